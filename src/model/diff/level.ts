import type { Splice } from '../edits/structure';
import { entityTypesOf, placementBox } from '../entity-types';
import { isSame } from '../equality';
import { CELL, areaOf, type Box } from '../geometry';
import { forEachTile, getCell } from '../grid';
import { maskHas, maskWhere, type Mask } from '../mask';
import { forEachDifference, groundReader } from '../merge/cells';
import { splicesBetween, withSplices } from '../merge/common-frame';
import { GONE, findLineMaps } from '../merge/line-map';
import type { Level, Placement, Project } from '../project';
import { counted } from '../wording';
import { changedPairs, describeConflicts, describeScript, isReordered, pairsOf, type Pair } from './items';
import { describeKeys, several, type Compared } from './words';

/** What to outline in one version of a level. */
export interface Marks {
  readonly cells: Mask;
  /** In px. */
  readonly entities: readonly Box[];
}

export interface LevelDifference {
  readonly phrases: readonly string[];
  /** The old level with the columns and rows of the new one, so that it can be drawn over that. */
  readonly linedUp: Level;
  /** In `linedUp` and in the new level. */
  readonly entities: readonly Pair<Placement>[];
  readonly before: Marks;
  readonly after: Marks;
}

const byId = ({ id }: { id: string }): string => id;
const KEYS_WITH_OWN_WORDS = ['width', 'height', 'layers', 'entities', 'script', 'replays', 'conflicts'];

function describeSplice({ axis, at, count }: Splice, level: Level): string {
  const lines = counted(Math.abs(count), axis === 'x' ? 'column' : 'row');
  const [start, end] = axis === 'x' ? ['left', 'right'] : ['top', 'bottom'];
  const reachesEnd = at - Math.min(0, count) >= (axis === 'x' ? level.width : level.height);
  if (at === 0 || reachesEnd)
    return `${lines} ${count > 0 ? 'added at' : 'cropped from'} the ${at === 0 ? start : end}`;
  return `${lines} ${count > 0 ? 'inserted' : 'removed'} at ${axis === 'x' ? 'column' : 'row'} ${at}`;
}

/** Marks the cells too. Edges that auto-tiling changed are counted only if nothing else was. */
function describeCells(project: Project, before: Level, after: Level, marked: Mask): string[] {
  const groundOf = groundReader(project.terrains);
  const counts = { painted: 0, erased: 0 };
  const edges: number[] = [];
  const note = (verb: keyof typeof counts, x: number, y: number): void => {
    counts[verb]++;
    marked.bits[y * after.width + x] = 1;
  };
  for (const { before: old, after: layer } of pairsOf(before.layers, after.layers, byId)) {
    if (!old || !layer) {
      forEachTile((old ?? layer)!.cells, (_, x, y) => note(old ? 'erased' : 'painted', x, y));
      continue;
    }
    forEachDifference(old.cells, layer.cells, (x, y) => {
      const cell = getCell(layer.cells, x, y);
      if (groundOf(cell) !== 0 && groundOf(cell) === groundOf(getCell(old.cells, x, y)))
        edges.push(y * after.width + x);
      else note(cell === 0 ? 'erased' : 'painted', x, y);
    });
  }
  if (counts.painted + counts.erased === 0) {
    counts.painted = edges.length;
    for (const index of edges) marked.bits[index] = 1;
  }
  return Object.entries(counts).flatMap(([verb, count]) => (count > 0 ? [`${counted(count, 'cell')} ${verb}`] : []));
}

function describeEntities(projects: Compared, pairs: readonly Pair<Placement>[]): string[] {
  const counts = new Map<string, { type: string; verb: string; count: number }>();
  for (const { before, after } of pairs) {
    const { type } = (after ?? before)!;
    const verbs = [];
    if (before && after) {
      const details = describeKeys(projects, before, after, ['x', 'y']);
      if (before.x !== after.x || before.y !== after.y) verbs.push('moved');
      if (details.length > 0) verbs.push(`changed (${details.join('; ')})`);
    } else {
      verbs.push(after ? 'added' : 'removed');
    }
    for (const verb of verbs)
      counts.set(`${type} ${verb}`, { type, verb, count: (counts.get(`${type} ${verb}`)?.count ?? 0) + 1 });
  }
  return [...counts.values()].map(({ type, verb, count }) => `${several(count, type)} ${verb}`);
}

export function describeNamed<Item extends { name: string }>(
  projects: Compared,
  noun: string,
  pairs: readonly Pair<Item>[],
  skipped: string[],
): string[] {
  return pairs.flatMap(({ before, after }) => {
    const subject = `the ${noun} ${JSON.stringify((after ?? before)!.name)}`;
    if (!before || !after) return [`${subject} ${after ? 'added' : 'deleted'}`];
    const details = describeKeys(projects, before, after, skipped);
    return details.length > 0 ? [`${subject} changed (${details.join('; ')})`] : [];
  });
}

function boxesOf(project: Project, entities: readonly (Placement | undefined)[]): Box[] {
  return entities.flatMap((entity) => (entity ? [placementBox(entityTypesOf(project).get(entity.type), entity)] : []));
}

export function compareLevels(projects: Compared, before: Level, after: Level): LevelDifference {
  const maps = findLineMaps(before, after, projects.after.terrains);
  const splices = splicesBetween(before, after, maps);
  const linedUp = withSplices(projects.before, before, splices);
  const cells = maskWhere(areaOf(after), () => false);
  const remaining = new Set(linedUp.entities.map(byId));
  const entities = changedPairs(linedUp.entities, after.entities, byId);
  const cropped = before.entities.filter(({ id }) => !remaining.has(id));
  const changedIds = new Set([...entities.map((pair) => pair.before?.id), ...cropped.map(byId)]);
  const byName = ({ name }: { name: string }): string => name;
  const phrases = [
    ...splices.toReversed().map((splice) => describeSplice(splice, before)),
    ...describeCells(projects.after, linedUp, after, cells),
    ...describeEntities(projects, [...entities, ...cropped.map((entity) => ({ before: entity }))]),
    ...describeNamed(projects, 'layer', pairsOf(before.layers, after.layers, byId), ['cells']),
    ...(isReordered(before.layers, after.layers, byId) ? ['layers reordered'] : []),
    ...(isReordered(before.entities, after.entities, byId) ? ['entities reordered'] : []),
    ...describeNamed(projects, 'replay', changedPairs(linedUp.replays, after.replays, byName), []),
    ...(isReordered(before.replays, after.replays, byName) ? ['replays reordered'] : []),
    ...describeKeys(projects, before, after, KEYS_WITH_OWN_WORDS),
    ...describeScript(before.script, after.script),
    ...(isSame(linedUp.conflicts, after.conflicts) ? [] : describeConflicts(before.conflicts, after.conflicts)),
  ];
  const old = { x: new Set(maps.x), y: new Set(maps.y) };
  const wasChanged = (x: number, y: number): boolean =>
    maps.x[x] === GONE || maps.y[y] === GONE || maskHas(cells, maps.x[x]!, maps.y[y]!);
  const isChanged = (x: number, y: number): boolean => !old.x.has(x) || !old.y.has(y) || maskHas(cells, x, y);
  return {
    phrases,
    linedUp,
    entities,
    before: {
      cells: maskWhere(areaOf(before), wasChanged),
      entities: boxesOf(
        projects.before,
        before.entities.filter(({ id }) => changedIds.has(id)),
      ),
    },
    after: {
      cells: maskWhere(areaOf(after), isChanged),
      entities: boxesOf(
        projects.after,
        entities.map((pair) => pair.after),
      ),
    },
  };
}

/** The box in px around all marks. Undefined if there are none. */
export function boundsOfMarks({ cells, entities }: Marks): Box | undefined {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  const include = (x: number, y: number, width: number, height: number): void => {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
  };
  cells.bits.forEach((bit, index) => {
    if (bit) include((index % cells.width) * CELL, Math.floor(index / cells.width) * CELL, CELL, CELL);
  });
  for (const { x, y, width, height } of entities) include(x, y, width, height);
  return left < right ? { x: left, y: top, width: right - left, height: bottom - top } : undefined;
}
