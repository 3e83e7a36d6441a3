import { spriteOf, type Cell } from '../model/cell';
import { CELL, type Box, type Point } from '../model/geometry';
import { getCell } from '../model/grid';
import { LIMITS } from '../model/limits';
import { cellKey, writeOverlay } from './overlay';
import { EPSILON } from './rules';
import type { Scene } from './scene';

// The first seven follow the order of `BEHAVIOURS`.
export const SOLID = 1;
export const ONE_WAY = 2;
export const HAZARD = 4;
export const BREAKABLE = 8;
export const LADDER = 16;
export const COIN = 32;
export const ICE = 64;
/** A block that stops only the hero's head. */
export const HIDDEN_BLOCK = 128;

type Tiles = Pick<Scene, 'stage' | 'world'>;

/** The first and last cell that a span of px overlaps. */
export function firstCell(start: number): number {
  return Math.floor((start + EPSILON) / CELL);
}

export function lastCell(end: number): number {
  return Math.floor((end - EPSILON) / CELL);
}

function isInLevel({ stage }: Tiles, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < stage.level.width && y < stage.level.height;
}

export function tileAt(scene: Tiles, layer: number, x: number, y: number): Cell {
  const cells = scene.stage.level.layers[layer]?.cells;
  if (!cells || !isInLevel(scene, x, y)) return 0;
  return scene.world.cells.entries.get(cellKey(x, y, layer)) ?? getCell(cells, x, y);
}

export function setTile(scene: Tiles, layer: number, x: number, y: number, cell: Cell): void {
  const cells = scene.stage.level.layers[layer]?.cells;
  if (!cells || !isInLevel(scene, x, y)) return;
  const change = cell === getCell(cells, x, y) ? undefined : cell;
  scene.world.cells = writeOverlay(scene.world.cells, cellKey(x, y, layer), change);
}

export function flagsOf({ stage, world }: Tiles, id: number): number {
  const { entries } = world.flags;
  return (entries.size > 0 ? entries.get(id) : undefined) ?? stage.flags[id] ?? 0;
}

export function setFlags({ stage, world }: Tiles, id: number, byte: number): void {
  world.flags = writeOverlay(world.flags, id, byte === stage.flags[id] ? undefined : byte);
}

/** Blocks are counted, because several may share a cell: solid ones in ones, and hidden ones in these. */
const ONE_HIDDEN = 0x8000;

/** Also outside the level, which an edit may enlarge. */
export function countBlock({ world }: Tiles, { x, y }: Point, isHidden: boolean, count: number): void {
  if (Math.min(x, y) < 0 || Math.max(x, y) >= LIMITS.levelSide) return;
  const total = (world.blocks.entries.get(cellKey(x, y)) ?? 0) + count * (isHidden ? ONE_HIDDEN : 1);
  world.blocks = writeOverlay(world.blocks, cellKey(x, y), total || undefined);
}

function behavioursOf(scene: Tiles, cell: Cell): number {
  return cell === 0 ? 0 : scene.stage.behaviours[flagsOf(scene, spriteOf(cell))]!;
}

/** What a cell does, over all colliding layers and block entities. */
export function behavioursAt(scene: Tiles, x: number, y: number): number {
  if (!isInLevel(scene, x, y)) return 0;
  const changed = scene.world.cells.entries;
  const blocks = scene.world.blocks.entries;
  const count = blocks.size > 0 ? blocks.get(cellKey(x, y)) : undefined;
  let bits = count === undefined ? 0 : count % ONE_HIDDEN ? SOLID : HIDDEN_BLOCK;
  for (const { layer, cells } of scene.stage.colliders) {
    const change = changed.size > 0 ? changed.get(cellKey(x, y, layer)) : undefined;
    bits |= behavioursOf(scene, change ?? getCell(cells, x, y));
  }
  return bits;
}

/** Empties the cell on every colliding layer where it has this behaviour. */
export function clearTiles(scene: Tiles, x: number, y: number, behaviour: number): void {
  for (const { layer } of scene.stage.colliders) {
    if (behavioursOf(scene, tileAt(scene, layer, x, y)) & behaviour) setTile(scene, layer, x, y, 0);
  }
}

export function behavioursIn(scene: Tiles, box: Box): number {
  const right = lastCell(box.x + box.width);
  const bottom = lastCell(box.y + box.height);
  let bits = 0;
  for (let y = firstCell(box.y); y <= bottom; y++) {
    for (let x = firstCell(box.x); x <= right; x++) bits |= behavioursAt(scene, x, y);
  }
  return bits;
}

/** Whether a body that comes down on the cell stands on it. */
export function holdsFromAbove(scene: Tiles, x: number, y: number): boolean {
  const bits = behavioursAt(scene, x, y);
  if (bits & (SOLID | ONE_WAY)) return true;
  return (bits & LADDER) !== 0 && !(behavioursAt(scene, x, y - 1) & LADDER);
}
