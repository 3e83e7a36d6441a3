// Joins levels that lie side by side in their world into one level, with a room for each.
import { CELL, boundsOf, clamp, intersection, type Box, type Point } from '../../model/geometry';
import { LIMITS } from '../../model/limits';
import { memoize } from '../../model/memo';
import { LARGEST_SCREEN, SMALLEST_SCREEN, type ScreenSize } from '../../model/screen';
import { getOrCreate } from '../get-or-create';
import type { ImportJob } from '../job';
import { NO_MEANING } from '../meanings/meaning';
import { cut } from '../picture/picture';
import type { Draft, LayerDraft, LevelDraft, PlaceTile, SourceObject, Tile } from './draft';
import { sizeOf } from './paint';
import { flippedTile } from './object-art';

const JOINED = 'rooms of one level';
const APART = 'separate levels';

type Placed = Pick<LevelDraft, 'place' | 'width' | 'height'>;

const boxOf = ({ place, width, height }: Placed): Box => ({ x: place!.x, y: place!.y, width, height });

/** They share a stretch of an edge. Levels that overlap are alternatives, or lie at different depths. */
export function areNeighbours(a: Placed, b: Placed): boolean {
  if (!a.place || a.place.plane !== b.place?.plane) return false;
  const across = Math.min(a.place.x + a.width, b.place.x + b.width) - Math.max(a.place.x, b.place.x);
  const down = Math.min(a.place.y + a.height, b.place.y + b.height) - Math.max(a.place.y, b.place.y);
  // A size that is no whole number of cells was rounded up, and so reaches one cell into its neighbour.
  return Math.min(across, down) >= 0 && Math.min(across, down) <= 1 && Math.max(across, down) > 1;
}

/** `box` is in cells. */
export function roomObject(name: string, key: string, { x, y, width, height }: Box): SourceObject {
  const box = { x: x * CELL, y: y * CELL, width: width * CELL, height: height * CELL };
  const meaning = { ...NO_MEANING, role: 'room' };
  return { key: `room ${key}`, meaning, kind: 'room', name, box, properties: {}, references: [] };
}

const partsOf = memoize((_tile: Tile) => new Map<string, Tile>());

function partOf(tile: Tile, part: Box, job: ImportJob): Tile {
  return getOrCreate(partsOf(tile), Object.values(part).join(), () => {
    job.budget.spend('drawn', tile.frames.length * part.width * part.height);
    return { ...tile, frames: tile.frames.map((frame) => cut(frame, part)), shape: undefined };
  });
}

/** Paints a room's layer at its place. What overhangs the room is cut off, as the source does not show it either. */
function paintRoom(layer: LayerDraft, room: Box, placeTile: PlaceTile, job: ImportJob): void {
  const inside = { x: 0, y: 0, width: room.width * CELL, height: room.height * CELL };
  layer.paint((tile, x, y, flips, flags) => {
    const [width, height] = sizeOf(tile, flips);
    const shown = intersection(inside, { x, y, width, height });
    if (shown.width <= 0 || shown.height <= 0) return;
    const left = room.x * CELL + shown.x;
    const top = room.y * CELL + shown.y;
    if (shown.width === width && shown.height === height) return placeTile(tile, left, top, flips, flags);
    placeTile(partOf(flippedTile(tile, flips), { ...shown, x: shown.x - x, y: shown.y - y }, job), left, top, 0, flags);
  });
}

interface Part {
  readonly layer: LayerDraft;
  readonly room: Box;
}

function joinedLayer(parts: readonly Part[], job: ImportJob): LayerDraft {
  const valued = parts.filter(({ layer }) => layer.actsAt);
  const byRow = new Map<number, Part[]>();
  const actsAt: LayerDraft['actsAt'] = (column, row) => {
    const inRow =
      byRow.get(row) ??
      getOrCreate(byRow, row, () => valued.filter(({ room }) => row >= room.y && row < room.y + room.height));
    const part = inRow.find(({ room }) => column >= room.x && column < room.x + room.width);
    return part?.layer.actsAt!(column - part.room.x, row - part.room.y);
  };
  return {
    ...parts[0]!.layer,
    visible: parts.some(({ layer }) => layer.visible),
    collides: parts.some(({ layer }) => layer.collides),
    paint: (placeTile) => parts.forEach(({ layer, room }) => paintRoom(layer, room, placeTile, job)),
    ...(valued.length > 0 && { actsAt }),
  };
}

/** Layers of one name become one, unless they act or scroll otherwise. Each keeps its place among its room's others. */
function groupedLayers(levels: readonly LevelDraft[], rooms: readonly Box[]): Part[][] {
  const order: string[] = [];
  const groups = new Map<string, Part[]>();
  levels.forEach(({ layers }, index) => {
    const room = rooms[index]!;
    let next = 0;
    for (const layer of layers) {
      const { name, visible, parallax, material, actsAt, collides } = layer;
      let key = JSON.stringify([name, parallax, material?.name, actsAt ? 'values' : [visible, collides]]);
      while (groups.get(key)?.at(-1)?.room === room) key += '+';
      if (!groups.has(key)) order.splice(next, 0, key);
      next = order.indexOf(key) + 1;
      getOrCreate(groups, key, () => []).push({ layer, room });
    }
  });
  return order.map((key) => groups.get(key)!);
}

/** Undefined if they are too large for one level. */
function joined(levels: readonly LevelDraft[], job: ImportJob): LevelDraft | undefined {
  const { x, y, width, height } = boundsOf(levels.map(boxOf));
  const rooms = levels.map(boxOf).map((box) => ({ ...box, x: box.x - x, y: box.y - y }));
  const groups = groupedLayers(levels, rooms);
  const entities = levels.reduce((sum, { objects }) => sum + objects.length + 1, 0);
  const fits = Math.max(width, height) <= LIMITS.levelSide && width * height <= LIMITS.levelCells;
  if (!fits || groups.length > LIMITS.layers || entities > LIMITS.entities) return undefined;
  const objects = levels.flatMap((level, index) => {
    const room = rooms[index]!;
    const moved = <Place extends Point>(place: Place): Place => ({
      ...place,
      x: place.x + room.x * CELL,
      y: place.y + room.y * CELL,
    });
    const own = level.objects.map((object) => ({
      ...object,
      box: moved(object.box),
      points: object.points?.map(moved),
    }));
    return [roomObject(level.name, level.keys[0]!, room), ...own];
  });
  if (levels.some(({ sky }) => sky !== levels[0]!.sky))
    job.note('All rooms have the sky of the first in', levels[0]!.name);
  // The layers still line up where they did in the first room.
  const first = rooms[0]!;
  const origin = levels[0]!.parallaxOrigin;
  return {
    ...levels[0]!,
    parallaxOrigin: origin && [origin[0] + first.x * CELL, origin[1] + (height - first.y - first.height) * CELL],
    keys: levels.flatMap(({ keys }) => keys),
    width,
    height,
    layers: groups.map((parts) => joinedLayer(parts, job)),
    objects,
    behindEntities: new Set(levels.flatMap(({ behindEntities = [] }) => [...behindEntities])),
  };
}

/** Each group of levels that can be reached from each other, in the source's order. */
function neighbourhoods(levels: readonly LevelDraft[]): LevelDraft[][] {
  const left = new Set(levels);
  return levels.flatMap((first) => {
    if (!left.delete(first)) return [];
    const group = [first];
    for (const level of group) {
      for (const other of left) if (areNeighbours(level, other) && left.delete(other)) group.push(other);
    }
    return [levels.filter((level) => group.includes(level))];
  });
}

/** The smallest room is one screen, as far as a screen can be that size. */
function screenFor(rooms: readonly LevelDraft[]): ScreenSize {
  const side = (axis: 0 | 1, cells: number[]): number =>
    clamp(Math.min(...cells) * CELL, SMALLEST_SCREEN[axis], LARGEST_SCREEN[axis]);
  return [
    side(
      0,
      rooms.map(({ width }) => width),
    ),
    side(
      1,
      rooms.map(({ height }) => height),
    ),
  ];
}

export function withRooms(levels: readonly LevelDraft[], job: ImportJob): Pick<Draft, 'levels' | 'screen'> {
  const groups = neighbourhoods(levels);
  const rooms = groups.filter((group) => group.length > 1).flat();
  if (rooms.length === 0 || job.choose('Neighbouring levels', [JOINED, APART], JOINED) === APART) return { levels };
  const results = groups.flatMap((group) => {
    const level = group.length > 1 ? joined(group, job) : group[0];
    if (!level) job.note('These neighbours are too large for one level, and stay apart', group[0]!.name);
    else if (group.length > 1) job.note('Neighbouring levels became the rooms of', level.name);
    return level ?? group;
  });
  return { levels: results, screen: screenFor(rooms) };
}
