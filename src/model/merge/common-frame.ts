import type { MergeSide, SpanConflict } from '../conflicts';
import { addEntities } from '../edits/entities';
import { spliceLevel, type Axis, type Splice } from '../edits/structure';
import { isSame } from '../equality';
import { CELL, clamp, type Point } from '../geometry';
import { editGrid, forEachTile, getCell } from '../grid';
import { placementBox, entityTypesOf } from '../entity-types';
import { repeatOf } from '../lookup';
import type { Level, Placement, Project } from '../project';
import { terrainOwners } from '../edits/auto-tile';
import { spriteOf } from '../cell';
import { EXTENT, GONE, findLineMaps, type LineMap, type LineMaps } from './line-map';
import { forEachVersion, type VersionName } from './numbers';
import type { Versions } from './three-way';

// Before a level's cells and entities are compared, each version gets the columns and rows that the others inserted or
// removed, by the editor's own edit. So paint, entities, paths and replays follow as they would have in one copy.

const AXES = ['x', 'y'] as const;

/** What one version did to the lines along an axis. */
interface LineChanges {
  readonly map: LineMap;
  /** How many it inserted before each old line, and last after them all. */
  readonly inserted: Int32Array;
}

function lineChanges(map: LineMap, newLength: number): LineChanges {
  const inserted = new Int32Array(map.length + 1);
  let next = 0;
  map.forEach((line, old) => {
    if (line === GONE) return;
    inserted[next === 0 ? 0 : old] = line - next;
    next = line + 1;
  });
  inserted[map.length] = newLength - next;
  return { map, inserted };
}

/** The splices that give a version exactly these insertions, and those of the old lines that are kept. The last comes first. */
function splicesFor(
  own: LineChanges,
  wanted: LineChanges['inserted'],
  isKept: (old: number) => boolean,
  axis: Axis,
): Splice[] {
  const splices: Splice[] = [];
  const add = (at: number, count: number): void => {
    const last = splices.at(-1);
    const continues = last && Math.sign(last.count) === Math.sign(count) && at === last.at - Math.min(0, last.count);
    if (continues) splices[splices.length - 1] = { ...last, count: last.count + count };
    else if (count !== 0) splices.push({ axis, at, count });
  };
  let at = 0;
  wanted.forEach((count, old) => {
    // Where both sides inserted lines at one seam, they share them, beginning at the side of the old content.
    add(old === 0 ? 0 : at + own.inserted[old]!, count - own.inserted[old]!);
    at += own.inserted[old]!;
    if (old === own.map.length) return;
    const isHere = own.map[old] !== GONE;
    if (isHere !== isKept(old)) add(at, isHere ? -1 : 1);
    if (isHere) at++;
  });
  return splices.reverse();
}

/** The splices that turn the base's columns and rows into the side's. */
export function splicesBetween(base: Level, side: Level, maps: LineMaps): Splice[] {
  return AXES.flatMap((axis) => {
    const { inserted } = lineChanges(maps[axis], side[EXTENT[axis]]);
    const unchanged = lineChanges(
      maps[axis].map((_, old) => old),
      base[EXTENT[axis]],
    );
    return splicesFor(unchanged, inserted, (old) => maps[axis][old] !== GONE, axis);
  });
}

export function withSplices(project: Project, level: Level, splices: readonly Splice[]): Level {
  return splices.reduce((result, splice) => spliceLevel(project, result, splice, project.terrains), level);
}

function middleCell(project: Project, entity: Placement): Point {
  const { x, y, width, height } = placementBox(entityTypesOf(project).get(entity.type), entity);
  return { x: Math.floor((x + width / 2) / CELL), y: Math.floor((y + height / 2) / CELL) };
}

/** The old columns and rows in which a side painted, or placed or changed an entity. */
function linesWorkedIn(project: Project, base: Level, side: Level, maps: LineMaps): Record<Axis, Set<number>> {
  const worked = { x: new Set<number>(), y: new Set<number>() };
  const inverse = (axis: Axis): LineMap => {
    const olds = new Int32Array(side[EXTENT[axis]]).fill(GONE);
    maps[axis].forEach((line, old) => line !== GONE && (olds[line] = old));
    return olds;
  };
  const columns = inverse('x');
  const rows = inverse('y');
  const owners = terrainOwners(project.terrains);
  const kindOf = (cell: number): number => -owners[spriteOf(cell)]! || cell;
  for (const layer of side.layers) {
    const before = base.layers.find(({ id }) => id === layer.id)?.cells;
    const repeats = repeatOf(layer) > 0;
    // What a side erased is no loss if the line goes too.
    forEachTile(layer.cells, (cell, x, y) => {
      const column = repeats ? x : columns[x]!;
      if (before && kindOf(getCell(before, column, rows[y]!)) === kindOf(cell)) return;
      if (!repeats) worked.x.add(column);
      worked.y.add(rows[y]!);
    });
  }
  const untouched = new Map(
    withSplices(project, base, splicesBetween(base, side, maps)).entities.map((entity) => [entity.id, entity]),
  );
  for (const entity of side.entities) {
    if (isSame(entity, untouched.get(entity.id))) continue;
    const { x, y } = middleCell(project, entity);
    worked.x.add(columns[x] ?? GONE);
    worked.y.add(rows[y] ?? GONE);
  }
  return worked;
}

interface Span {
  readonly first: number;
  readonly last: number;
  readonly deletedBy: MergeSide;
}

/** The runs of old lines that only one side removed, and in which the other worked. */
function disputedSpans(own: LineMap, other: LineMap, worked: () => ReadonlySet<number>, deletedBy: MergeSide): Span[] {
  const isRemoved = (old: number): boolean => own[old] === GONE && other[old] !== GONE;
  const spans: Span[] = [];
  for (let first = 0; first < own.length; first++) {
    if (!isRemoved(first) || isRemoved(first - 1)) continue;
    let isDisputed = false;
    let end = first;
    for (; isRemoved(end); end++) isDisputed ||= worked().has(end);
    if (isDisputed) spans.push({ first, last: end - 1, deletedBy });
  }
  return spans;
}

/** The side that removed the lines gets back what the base had there, as if it had left them alone. */
function withSpanRestored(project: Project, level: Level, base: Level, { axis, at, count }: SpanConflict): Level {
  const isInSpan = (place: Point): boolean => {
    const line = clamp(place[axis], 0, level[EXTENT[axis]] - 1);
    return line >= at && line < at + count;
  };
  const layers = level.layers.map((layer) => {
    const before = base.layers.find(({ id }) => id === layer.id);
    if (!before || (axis === 'x' && repeatOf(layer) > 0)) return layer;
    const cells = editGrid(layer.cells, (draft) =>
      forEachTile(before.cells, (cell, x, y) => isInSpan({ x, y }) && draft.set(x, y, cell)),
    );
    return { ...layer, cells };
  });
  const present = new Set(level.entities.map(({ id }) => id));
  const lost = base.entities.filter((entity) => !present.has(entity.id) && isInSpan(middleCell(project, entity)));
  return addEntities({ ...level, layers }, lost);
}

type Levels = Readonly<Record<VersionName, Level>>;

/** The three versions of a level with the same columns and rows. Removed lines that the other side worked in are kept. */
export function inCommonFrame(levels: Levels, versions: Versions): { levels: Levels; conflicts: SpanConflict[] } {
  const maps = forEachVersion((name) => findLineMaps(levels.base, levels[name], versions[name].terrains));
  const worked: Partial<Record<MergeSide, Record<Axis, Set<number>>>> = {};
  const workedBy = (side: MergeSide, axis: Axis) => (): Set<number> =>
    (worked[side] ??= linesWorkedIn(versions[side], levels.base, levels[side], maps[side]))[axis];
  const splices = forEachVersion((): Splice[] => []);
  const conflicts: SpanConflict[] = [];
  for (const axis of AXES) {
    const changes = forEachVersion((name) => lineChanges(maps[name][axis], levels[name][EXTENT[axis]]));
    const { mine, theirs } = changes;
    const spans = [
      ...disputedSpans(mine.map, theirs.map, workedBy('theirs', axis), 'mine'),
      ...disputedSpans(theirs.map, mine.map, workedBy('mine', axis), 'theirs'),
    ];
    const isKept = (old: number): boolean =>
      (mine.map[old] !== GONE && theirs.map[old] !== GONE) ||
      spans.some(({ first, last }) => old >= first && old <= last);
    const inserted = mine.inserted.map((count, old) => Math.max(count, theirs.inserted[old]!));
    forEachVersion((name) => splices[name].push(...splicesFor(changes[name], inserted, isKept, axis)));
    let next = 0;
    const places = mine.map.map((_, old) => {
      const place = next + inserted[old]!;
      next = place + Number(isKept(old));
      return place;
    });
    for (const { first, last, deletedBy } of spans)
      conflicts.push({ kind: 'span', axis, at: places[first]!, count: places[last]! - places[first]! + 1, deletedBy });
  }
  const framed = forEachVersion((name) => withSplices(versions[name], levels[name], splices[name]));
  for (const span of conflicts)
    framed[span.deletedBy] = withSpanRestored(versions.base, framed[span.deletedBy], framed.base, span);
  return { levels: framed, conflicts };
}
