import { withConflicts, type Conflict } from '../conflicts';
import { isSame } from '../equality';
import type { Layer, Level, Placement, Terrain } from '../project';
import { Refusal } from '../refusal';
import type { Replay } from '../replay';
import { LIMITS } from '../limits';
import { mergeCells } from './cells';
import { inCommonFrame } from './common-frame';
import { addItemConflict } from './file-values';
import { mergeList, withAdditionsApart } from './lists';
import { mergeSet } from './order';
import {
  CLASH,
  addValuesConflict,
  asWhole,
  byWholeValues,
  leftForLater,
  mapSides,
  mergeObject,
  type Rule,
  type Rules,
  type Scope,
  type Sides,
} from './three-way';

/** For a list such as `abilities`, where leaving it out means something else than an empty one. */
export function asOptionalSet<Item>(
  sides: Sides<readonly Item[] | undefined>,
  scope: Scope,
): readonly Item[] | undefined | typeof CLASH {
  const { base, mine, theirs } = sides;
  const whole = asWhole(sides, scope);
  return whole === CLASH && scope.hasBase && mine && theirs ? mergeSet({ base, mine, theirs }) : whole;
}

/** Those that were open in either side stay open, unless the other side has resolved them. */
export const keepOpenConflicts: Rule<readonly Conflict[] | undefined> = (
  { base, mine = [], theirs = [] },
  { hasBase },
) => mergeSet({ base: hasBase ? base : [], mine, theirs });

function mergeEntity(sides: Sides<Placement>, scope: Scope): Placement {
  // A link's level and entity belong together, and so do the points of a path.
  return mergeObject(sides, scope, { fields: byWholeValues }, [{ keys: ['x', 'y'] }]);
}

function mergeLayer(sides: Sides<Layer>, scope: Scope, terrains: readonly Terrain[]): Layer {
  const layer = mergeObject(sides, scope, { cells: leftForLater });
  const grids = mapSides(sides, ({ cells }) => cells);
  const whole = asWhole(grids, scope);
  // Edges are mended around a repeating pattern, and must not depend on which side's width of it is shown.
  const hasDisputedRepeat =
    asWhole(
      mapSides(sides, ({ repeat }) => repeat),
      scope,
    ) === CLASH;
  const agreed = hasDisputedRepeat ? { ...layer, repeat: 0 } : layer;
  return { ...layer, cells: whole === CLASH ? mergeCells(agreed, grids, terrains, scope) : whole };
}

/** What a replay must do was found by playing its inputs, so two recordings do not mix. */
function mergeReplay(sides: Sides<Replay>, scope: Scope): Replay {
  const hasSameInputs = sides.mine.inputs === sides.theirs.inputs;
  if (!hasSameInputs)
    return mergeObject(sides, scope, {}, [
      { keys: ['outcome', 'cause', 'coins', 'ticks', 'from', 'gained', 'inputs', 'trace'] },
    ]);
  // A trace is only a hint, and is not worth a conflict.
  const trace: Rule<string> = (traces) => {
    const whole = asWhole(traces, scope);
    return whole === CLASH ? [traces.mine, traces.theirs].sort()[0]! : whole;
  };
  return mergeObject(sides, scope, { from: asWhole, trace }, [{ keys: ['outcome', 'cause'] }]);
}

export function mergeReplays(sides: Sides<readonly Replay[]>, scope: Scope): readonly Replay[] {
  return mergeList(withAdditionsApart(sides, scope), scope, { identity: ({ name }) => name, merge: mergeReplay });
}

function rulesFor(level: string, terrains: readonly Terrain[]): Rules<Level> {
  return {
    sky(sides, scope) {
      const sky = asWhole(sides, scope);
      if (sky !== CLASH) return sky;
      const { palette } = scope.versions.mine;
      addValuesConflict({ ...scope, path: [] }, { mine: { sky: sides.mine }, theirs: { sky: sides.theirs }, palette });
      return sides.mine;
    },
    abilities: asOptionalSet,
    layers: (sides, scope) =>
      mergeList(sides, scope, {
        identity: ({ id }) => id,
        merge: (layers, inLayer) => mergeLayer(layers, inLayer, terrains),
        thing: ({ id }) => ({ kind: 'layer', id, level }),
        order: 'counts',
        separator: ' ',
      }),
    entities: (sides, scope) =>
      mergeList(sides, scope, {
        identity: ({ id }) => id,
        merge: mergeEntity,
        thing: ({ id }) => ({ kind: 'entity', id, level }),
        order: 'sorted',
      }),
    replays: mergeReplays,
    arrivesWith: asOptionalSet,
    script: leftForLater,
    conflicts: keepOpenConflicts,
  };
}

/** Undefined if the two cannot be one level, as when together they have too many layers, or none. */
function mergeParts(
  { base, mine, theirs }: Sides<Level>,
  outer: Scope,
  terrains: readonly Terrain[],
): Level | undefined {
  const hasBase = outer.hasBase && base !== undefined;
  if (!hasBase && (mine.width !== theirs.width || mine.height !== theirs.height)) return undefined;
  const given = { base: mine, mine, theirs };
  const framed = hasBase ? inCommonFrame({ ...given, base }, outer.versions) : { levels: given, conflicts: [] };
  const scope: Scope = { ...outer, hasBase, path: [], conflicts: [...framed.conflicts] };
  const level = mergeObject(framed.levels, scope, rulesFor(mine.id, terrains));
  const fits = (['layers', 'entities', 'replays'] as const).every((list) => level[list].length <= LIMITS[list]);
  if (!fits || level.layers.length === 0) return undefined;
  return withConflicts(level, [...(level.conflicts ?? []), ...scope.conflicts]);
}

/** `terrains` are those of the merged project. */
export function mergeLevel(sides: Sides<Level>, scope: Scope, terrains: readonly Terrain[]): Level {
  if (isSame(sides.mine, sides.theirs)) return sides.mine;
  try {
    const level = mergeParts(sides, scope, terrains);
    if (level) return level;
  } catch (error) {
    // Together, the sides have made the level too large, or have removed all of it.
    if (!(error instanceof Refusal)) throw error;
  }
  const keys = Object.keys({ ...sides.mine, ...sides.theirs }).filter((key) => key !== 'script');
  addItemConflict(scope, 'levels', sides, keys);
  return sides.mine;
}
