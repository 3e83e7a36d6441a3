import { withConflicts } from '../conflicts';
import type { EntityType } from '../entity-type';
import { isSame } from '../equality';
import { fieldFault } from '../fields';
import { entityTypeSchema } from '../file/type-schema';
import { editGrid, emptyGrid, getCell } from '../grid';
import { identityOf } from '../identity';
import type { Project, Stamp, Terrain } from '../project';
import { forEachDifference } from './cells';
import { addItemConflict } from './file-values';
import { asOptionalSet, keepOpenConflicts, mergeLevel, mergeReplays } from './levels';
import { mergeList, withAdditionsApart, type ListRule } from './lists';
import { mergeSong, mergeSound } from './sounds';
import { mergeSprite } from './sprites';
import {
  CLASH,
  asWhole,
  byWholeValues,
  inside,
  leftForLater,
  mapSides,
  mergeObject,
  mergePlaces,
  type Rule,
  type Rules,
  type Scope,
  type Sides,
} from './three-way';

// A key without a rule here is merged by value, as `three-way.ts` tells.

const byName = ({ name }: { name: string }): string => name;

function list<Item>(rule: ListRule<Item>): Rule<readonly Item[]> {
  return (sides, scope) => mergeList(sides, scope, rule);
}

function numberedList<Item extends { readonly id: number; readonly uid?: string }>(
  kind: 'sprite' | 'sound' | 'song',
  merge: ListRule<Item>['merge'],
): Rule<readonly Item[]> {
  return list({ identity: identityOf, merge, thing: ({ id }) => ({ kind, id }), separator: '-' });
}

/** Merges lists of one length place by place, unless both sides changed one place. */
function mergedSlots<Item>(
  { base, mine, theirs }: Sides<readonly Item[] | undefined>,
  scope: Scope,
): readonly Item[] | undefined | typeof CLASH {
  const whole = asWhole({ base, mine, theirs }, scope);
  if (whole !== CLASH || !scope.hasBase || !base || mine?.length !== base.length || theirs?.length !== base.length)
    return whole;
  const slots = mergePlaces(base, mine, theirs);
  return isSame(slots.mine, slots.theirs) ? slots.mine : CLASH;
}

/** Merges an item by its keys if that leaves no conflict and a sound item. Otherwise the whole item is the conflict. */
function wholeOnConflict<List extends 'terrains' | 'stamps'>(
  listName: List,
  rules: Rules<Project[List][number]>,
): ListRule<Project[List][number]>['merge'] {
  return (sides, scope) => {
    const trial = { ...scope, conflicts: [] };
    const merged = mergeObject(sides, trial, rules);
    if (trial.conflicts.length === 0) return merged;
    addItemConflict(scope, listName, sides);
    return sides.mine;
  };
}

const mergeStampCells: Rule<Stamp['cells']> = (sides, scope) => {
  const { mine, theirs, base = emptyGrid(0, 0) } = sides;
  const whole = asWhole(sides, scope);
  const isOneSize = [mine, theirs].every(({ width, height }) => width === base.width && height === base.height);
  if (whole !== CLASH || !isOneSize || !scope.hasBase) return whole;
  let hasClash = false;
  const merged = editGrid(mine, (draft) =>
    forEachDifference(base, theirs, (x, y) => {
      hasClash ||= ![base, theirs].some((grid) => getCell(grid, x, y) === getCell(mine, x, y));
      draft.set(x, y, getCell(theirs, x, y));
    }),
  );
  return hasClash ? CLASH : merged;
};

const mergeTerrain = wholeOnConflict('terrains', { tiles: mergedSlots as Rule<Terrain['tiles']>, slopes: mergedSlots });
const mergeStamp = wholeOnConflict('stamps', { cells: mergeStampCells });

function isSoundType(type: EntityType): boolean {
  return (
    entityTypeSchema.safeParse(type).success &&
    Object.values(type.fields).every((field) => !fieldFault(field, field.default))
  );
}

function mergeType(sides: Sides<EntityType>, scope: Scope): EntityType {
  const trial = { ...scope, conflicts: [] };
  const merged = mergeObject(sides, trial, { traits: asOptionalSet as Rule<EntityType['traits']> });
  // A script declares its type anew when it next runs, and any conflict is in its lines.
  if (sides.mine.definedBy !== undefined && sides.theirs.definedBy !== undefined)
    return isSoundType(merged) ? merged : sides.mine;
  // Two sound changes may not go together, such as two traits that exclude each other.
  if (sides.base && isSoundType(merged) && trial.conflicts.length === 0) return merged;
  const swapped = { ...sides, mine: sides.theirs, theirs: sides.mine };
  const other = mergeObject(
    swapped,
    { ...scope, conflicts: [] },
    { traits: asOptionalSet as Rule<EntityType['traits']> },
  );
  const outcomes = sides.base && isSoundType(merged) && isSoundType(other) ? { mine: merged, theirs: other } : sides;
  const keys = Object.keys({ ...outcomes.mine, ...outcomes.theirs }) as (keyof EntityType)[];
  addItemConflict(
    scope,
    'entityTypes',
    outcomes,
    keys.filter((key) => !isSame(outcomes.mine[key], outcomes.theirs[key])),
  );
  return outcomes.mine;
}

const mergeFlags: Rule<Project['flags']> = (sides, scope) =>
  sides.mine.map((_, bit) =>
    mergeObject(
      mapSides(sides, (flags) => flags[bit]!),
      inside(scope, String(bit)),
    ),
  );

const RULES: Rules<Project> = {
  flags: mergeFlags,
  glyphs: byWholeValues,
  abilities: asOptionalSet as Rule<Project['abilities']>,
  materials: list<Project['materials'][number]>({
    identity: byName,
    merge: mergeObject,
    thing: ({ name }) => ({ kind: 'material', id: name }),
  }),
  entityTypes: list({ identity: byName, merge: mergeType, thing: ({ name }) => ({ kind: 'type', id: name }) }),
  sprites: numberedList('sprite', mergeSprite),
  sounds: numberedList('sound', mergeSound),
  songs: numberedList('song', mergeSong),
  terrains: (sides, scope) =>
    mergeList(withAdditionsApart(sides, scope), scope, { identity: byName, merge: mergeTerrain }),
  stamps: (sides, scope) => mergeList(withAdditionsApart(sides, scope), scope, { identity: byName, merge: mergeStamp }),
  replays: (sides, scope) => {
    const whole = asWhole(sides, scope);
    return whole === CLASH
      ? mergeReplays({ base: sides.base, mine: sides.mine ?? [], theirs: sides.theirs ?? [] }, scope)
      : whole;
  },
  conflicts: keepOpenConflicts,
  levels: leftForLater,
  palette: leftForLater,
  retired: leftForLater,
  script: leftForLater,
};

/** Merges all but the palette, the retired numbers and the scripts. */
export function mergeData(start: Omit<Scope, 'path' | 'conflicts'>): Project {
  const scope: Scope = { ...start, path: [], conflicts: [] };
  const merged = mergeObject(scope.versions, scope, RULES);
  const levels = mergeList(
    mapSides(scope.versions, (project) => project.levels),
    inside(scope, 'levels'),
    {
      identity: ({ id }) => id,
      merge: (sides, inLevel) => mergeLevel(sides, inLevel, merged.terrains),
      thing: ({ id }) => ({ kind: 'level', id }),
      order: 'counts',
      holdsThings: true,
      separator: ' ',
    },
  );
  return withConflicts({ ...merged, levels }, [...(merged.conflicts ?? []), ...scope.conflicts]);
}
