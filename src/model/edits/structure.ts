import { movedConflicts, withConflicts } from '../conflicts';
import { entityTypesOf, findField, placementBox, withDefaults } from '../entity-types';
import { MAX_COORDINATE, type Path } from '../fields';
import { CELL, clamp, type Box, type Point } from '../geometry';
import { countTiles, editGrid, emptyGrid, forEachTile } from '../grid';
import { checkLevelSize } from '../limits';
import { fieldsOfKind } from '../links';
import { repeatOf } from '../lookup';
import { boxMask } from '../mask';
import { parallaxOf, parallaxOriginOf } from '../parallax';
import type { Layer, Level, Placement, Project, Terrain } from '../project';
import { Refusal } from '../refusal';
import { counted } from '../wording';
import { paintCells, shownCell } from './auto-tile';
import { checkedPlace, withField } from './entities';
import { withChanges } from './lists';
import { moveReplays } from './replays';

export type Axis = 'x' | 'y';

/** Inserts `count` columns or rows before the one at `at`, or deletes from there on if `count` is negative. */
export interface Splice {
  readonly axis: Axis;
  readonly at: number;
  readonly count: number;
}

const EXTENT = { x: 'width', y: 'height' } as const;

/**
 * A layer with parallax scrolls at another rate than the ground. So it gains or loses that much less, at the place that
 * shows behind the seam, and all that was in view of a stretch of ground stays in view of it.
 */
function spliceBehind(layer: Layer, splice: Splice, level: Level, project: Project): Splice {
  const rate = parallaxOf(layer).x;
  if (splice.axis === 'y' || rate === 1) return splice;
  const isAtRightEdge = splice.at + Math.max(0, -splice.count) >= level.width;
  if (isAtRightEdge) return splice;
  const middle = parallaxOriginOf(project, level).x / CELL;
  const at = splice.at === 0 ? 0 : Math.max(0, Math.round(middle + (splice.at - middle) * rate));
  return { axis: 'x', at, count: Math.round(splice.count * rate) };
}

function spliceLayer(
  layer: Layer,
  { axis, at, count }: Splice,
  size: Pick<Box, 'width' | 'height'>,
  terrains: readonly Terrain[],
): Layer {
  // A repeating backdrop has no place along the level, so its pattern stays whole.
  const isFixed = axis === 'x' && repeatOf(layer) > 0;
  const cells = editGrid(emptyGrid(size.width, size.height), (draft) =>
    forEachTile(layer.cells, (cell, x, y) => {
      const place = axis === 'x' ? x : y;
      if (isFixed || place < at) draft.set(x, y, cell);
      else if (place >= at - count) draft.set(axis === 'x' ? x + count : x, axis === 'y' ? y + count : y, cell);
    }),
  );
  if (isFixed) return { ...layer, cells };
  // Only the cells beside a seam have new neighbours, so only they are auto-tiled again.
  const seams = count > 0 ? [at, at + count] : [at];
  return seams.reduce<Layer>(
    (result, seam) => {
      const strip = boxMask({ x: 0, y: 0, ...size, [axis]: seam - 1, [EXTENT[axis]]: 2 });
      return { ...result, cells: paintCells(result, terrains, strip, (x, y) => shownCell(result, x, y)) };
    },
    { ...layer, cells },
  );
}

function spliceEntity(project: Project, entity: Placement, { axis, at, count }: Splice): Placement[] {
  const type = entityTypesOf(project).get(entity.type);
  const seam = at * CELL;
  const shift = count * CELL;
  const moved = (place: number): number => (place < seam ? place : Math.max(seam, place + shift));
  const start = entity[axis];
  const length = placementBox(type, entity)[EXTENT[axis]];
  const extent = findField(type, EXTENT[axis]);
  let result: Placement;

  if (extent?.kind === 'number' && !type?.traits.includes('platform')) {
    // An area stretches over what is inserted into it, and loses what is deleted from it.
    const end = start + length <= seam ? start + length : moved(start + length);
    if (end <= moved(start)) return [];
    const cells = clamp((end - moved(start)) / CELL, extent.min, extent.max);
    result = withField(project, withChanges(entity, { [axis]: moved(start) }), EXTENT[axis], cells);
  } else {
    const centre = start + length / 2;
    if (centre >= seam && centre < seam - shift) return [];
    result = withChanges(entity, { [axis]: centre < seam ? start : start + shift });
  }

  const part = axis === 'x' ? 0 : 1;
  for (const name of fieldsOfKind(project, entity, 'path')) {
    const path = (withDefaults(type, entity.fields)[name] as Path).map((point) => {
      const place = start + length / 2 + point[part];
      // A point whose cell is deleted keeps its place within the next cell, so that it stays on the grid.
      const offset =
        (place < seam ? place : Math.max(seam + (place % CELL), place + shift)) - (result[axis] + length / 2);
      return part === 0 ? [offset, point[1]] : [point[0], offset];
    });
    result = withField(project, result, name, path);
  }
  return [checkedPlace(result)];
}

/** Feet on the line between two rows belong to the row below, on which they stand. */
function spliceFeet(feet: Point, { axis, at, count }: Splice): Point {
  const seam = at * CELL;
  const shift = count * CELL;
  const place = feet[axis];
  const growsAtStart = at === 0 && count > 0;
  const spliced = place < seam ? place : Math.max(seam, place + shift);
  const moved = growsAtStart ? place + shift : spliced;
  return { ...feet, [axis]: Math.min(moved, MAX_COORDINATE) };
}

/** Entities, their paths, their areas, replays and open conflicts follow the tiles. Terrain at a new seam gets its edges. */
export function spliceLevel(project: Project, level: Level, wanted: Splice, terrains: readonly Terrain[]): Level {
  const extent = level[EXTENT[wanted.axis]];
  const at = clamp(wanted.at, 0, extent);
  const splice = { axis: wanted.axis, at, count: Math.max(wanted.count, at - extent) };
  if (splice.count === 0) return level;
  const size = { width: level.width, height: level.height, [EXTENT[splice.axis]]: extent + splice.count };
  if (size.width < 1 || size.height < 1) throw new Refusal('A level needs at least one column and one row.');
  checkLevelSize(size.width, size.height);
  // Growing at an edge moves a whole entity or leaves it alone, so that a path or an area that hangs over that edge keeps its shape.
  const follow = (entity: Placement): Placement[] => {
    if (splice.count < 0 || (at > 0 && at < extent)) return spliceEntity(project, entity, splice);
    return [at > 0 ? entity : checkedPlace({ ...entity, [splice.axis]: entity[splice.axis] + splice.count * CELL })];
  };
  const spliced = {
    ...level,
    ...size,
    layers: level.layers.map((layer) =>
      spliceLayer(layer, spliceBehind(layer, splice, level, project), size, terrains),
    ),
    entities: level.entities.flatMap(follow),
    replays: moveReplays(level, (feet) => spliceFeet(feet, splice)),
  };
  const moveLine = (line: number): number | undefined => {
    if (line < at) return line;
    return line < at - splice.count ? undefined : line + splice.count;
  };
  const movePoint = ({ x, y }: Point): Point => spliceFeet({ x, y }, splice);
  return withConflicts(spliced, movedConflicts(level.conflicts ?? [], splice.axis, moveLine, movePoint));
}

/** Cells added at each edge. A negative number crops. */
export interface Margins {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

export function resizeLevel(project: Project, level: Level, margins: Margins, terrains: readonly Terrain[]): Level {
  const width = level.width + margins.left + margins.right;
  const height = level.height + margins.top + margins.bottom;
  const kept = (extent: number, ...edges: number[]): number =>
    edges.reduce((sum, edge) => sum + Math.min(0, edge), extent);
  if (kept(level.width, margins.left, margins.right) < 1 || kept(level.height, margins.top, margins.bottom) < 1) {
    throw new Refusal('That would crop away the whole level.');
  }
  checkLevelSize(width, height);
  const edges = [
    { axis: 'x', count: margins.right, isFar: true },
    { axis: 'x', count: margins.left, isFar: false },
    { axis: 'y', count: margins.bottom, isFar: true },
    { axis: 'y', count: margins.top, isFar: false },
  ] as const;
  // Cropping first keeps every step within the limits.
  return edges
    .toSorted((a, b) => a.count - b.count)
    .reduce((result, { axis, count, isFar }) => {
      const at = isFar ? result[EXTENT[axis]] + Math.min(0, count) : 0;
      return spliceLevel(project, result, { axis, at, count }, terrains);
    }, level);
}

function tilesIn({ layers }: Level): number {
  return layers.reduce((sum, { cells }) => sum + countTiles(cells), 0);
}

/** "12 tiles and 1 entity", or empty when nothing was lost. */
export function describeLoss(before: Level, after: Level): string {
  const tiles = tilesIn(before) - tilesIn(after);
  const entities = before.entities.length - after.entities.length;
  return [tiles > 0 && counted(tiles, 'tile'), entities > 0 && counted(entities, 'entity', 'entities')]
    .filter(Boolean)
    .join(' and ');
}
