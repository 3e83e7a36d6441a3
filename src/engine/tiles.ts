import { spriteOf, type Cell } from '../model/cell';
import { BEHAVIOURS, type Behaviour } from '../model/flags';
import { CELL, type Box, type Point } from '../model/geometry';
import { CHUNK, EMPTY_CHUNK, getCell, type Chunk } from '../model/grid';
import { LIMITS } from '../model/limits';
import { PLAIN_MATERIAL } from '../model/materials';
import { cellKey, emptyOverlay, mayHaveRow, unpackCellKey, writeOverlay } from './overlay';
import { EPSILON } from './rules';
import type { CompiledLevel } from './scene';
import { formOf } from './tile-forms';
import type { World } from './world';

/** Bit 0 is no tile's behaviour: it marks a hidden block, which stops only the hero's head. */
export const HIDDEN_BLOCK = 1;
/** A set of behaviours is a 32-bit number with a bit for each. */
const MAX_BEHAVIOURS = 31;

export function behaviourBit(behaviour: Behaviour): number {
  const index = BEHAVIOURS.indexOf(behaviour);
  if (index >= MAX_BEHAVIOURS) throw new RangeError(`There is no bit left for the behaviour "${behaviour}".`);
  return 2 << index;
}

export const SOLID = behaviourBit('solid');
export const ONE_WAY = behaviourBit('oneWay');
export const HAZARD = behaviourBit('hazard');
export const BREAKABLE = behaviourBit('breakable');
export const LADDER = behaviourBit('ladder');
export const COIN = behaviourBit('coin');
export const ICE = behaviourBit('ice');

/** A level's tiles, and what play has done to them. A scene will do. */
export interface Tiles {
  compiled: CompiledLevel;
  readonly world: Pick<World, 'cells' | 'flags' | 'blocks'>;
}

/** A level's tiles as they were painted, with no block entities. For asking about a level that is not in play. */
export function paintedTiles(compiled: CompiledLevel): Tiles {
  return { compiled, world: { cells: emptyOverlay(), flags: emptyOverlay(), blocks: emptyOverlay() } };
}

/** The first cell that a span of px overlaps. */
export function firstCell(start: number): number {
  return Math.floor((start + EPSILON) / CELL);
}

/** The last cell that a span of px overlaps. */
export function lastCell(end: number): number {
  return Math.floor((end - EPSILON) / CELL);
}

function isInLevel({ compiled }: Tiles, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < compiled.columns && y < compiled.rows;
}

export function tileAt(tiles: Tiles, layer: number, x: number, y: number): Cell {
  const cells = tiles.compiled.level.layers[layer]?.cells;
  if (!cells || !isInLevel(tiles, x, y)) return 0;
  return tiles.world.cells.entries.get(cellKey(x, y, layer)) ?? getCell(cells, x, y);
}

/** Takes the compiled level off its quicker paths if play brings in a shape or a material that the painted level lacks. */
export function allowForSprite(tiles: Tiles, id: number): void {
  const { compiled } = tiles;
  const form = formOf(compiled.tileForms, id);
  const hasShapes = compiled.hasShapes || !form.fillsCell;
  const hasOverhangs = compiled.hasOverhangs || !form.isPlainGround;
  const hasMaterials = compiled.hasMaterials || form.material !== PLAIN_MATERIAL;
  if (
    hasShapes === compiled.hasShapes &&
    hasOverhangs === compiled.hasOverhangs &&
    hasMaterials === compiled.hasMaterials
  )
    return;
  tiles.compiled = { ...compiled, hasShapes, hasOverhangs, hasMaterials };
}

export function setTile(tiles: Tiles, layer: number, x: number, y: number, cell: Cell): void {
  const cells = tiles.compiled.level.layers[layer]?.cells;
  if (!cells || !isInLevel(tiles, x, y)) return;
  const change = cell === getCell(cells, x, y) ? undefined : cell;
  tiles.world.cells = writeOverlay(tiles.world.cells, cellKey(x, y, layer), change);
  if (change) allowForSprite(tiles, change);
}

export function flagsOf({ compiled, world }: Tiles, id: number): number {
  const { entries, rows } = world.flags;
  return (rows !== 0 ? entries.get(id) : undefined) ?? compiled.flags[id] ?? 0;
}

export function setFlags(tiles: Tiles, id: number, byte: number): void {
  const { compiled, world } = tiles;
  if (byte !== compiled.flags[id]) allowForSprite(tiles, id);
  world.flags = writeOverlay(world.flags, id, byte === compiled.flags[id] ? undefined : byte);
}

/** Several blocks may share a cell, so `world.blocks` counts them: a solid one adds 1, and a hidden one adds this. */
const ONE_HIDDEN = 0x8000;
/** A lock or a shut gate counts as a solid block, and adds this as well. */
const ONE_BARRIER = ONE_HIDDEN * ONE_HIDDEN;

/** Blocks outside the level are counted too, because an edit may enlarge it. */
function addToCount({ world }: Tiles, { x, y }: Point, amount: number): void {
  if (Math.min(x, y) < 0 || Math.max(x, y) >= LIMITS.levelSide) return;
  const total = (world.blocks.entries.get(cellKey(x, y)) ?? 0) + amount;
  world.blocks = writeOverlay(world.blocks, cellKey(x, y), total || undefined);
}

export function countBlock(tiles: Tiles, cell: Point, isHidden: boolean, count: number): void {
  addToCount(tiles, cell, count * (isHidden ? ONE_HIDDEN : 1));
}

export function countBarrier(tiles: Tiles, cell: Point, count: number): void {
  addToCount(tiles, cell, count * (ONE_BARRIER + 1));
}

export function isBarrierAt(tiles: Tiles, x: number, y: number): boolean {
  return isInLevel(tiles, x, y) && (tiles.world.blocks.entries.get(cellKey(x, y)) ?? 0) >= ONE_BARRIER;
}

export function behavioursOfBlocks({ world }: Tiles, x: number, y: number): number {
  const count = mayHaveRow(world.blocks, y) ? world.blocks.entries.get(cellKey(x, y)) : undefined;
  if (count === undefined) return 0;
  return count % ONE_HIDDEN > 0 ? SOLID : HIDDEN_BLOCK;
}

/** What a tile would do on a colliding layer. */
export function behavioursOf(tiles: Tiles, tile: Cell): number {
  return tile === 0 ? 0 : tiles.compiled.behaviours[flagsOf(tiles, spriteOf(tile))]!;
}

/** `tile` is the sprite's id with the cell's flips. */
export type TileVisitor = (tile: Cell, behaviours: number, layer: number) => void;

/**
 * The collision query. The engine, the solver and the editor's overlays learn what a cell does from here alone.
 *
 * It gives the behaviours of all the cell's colliding tiles and block entities together. A caller that must tell the
 * tiles apart, or needs their sprites or flips, passes a visitor, which is called for each tile that is not empty.
 * `colliders.ts` does so to find where in their cells the tiles act.
 */
export function behavioursAt(tiles: Tiles, x: number, y: number, visit?: TileVisitor): number {
  if (!isInLevel(tiles, x, y)) return 0;
  const { colliders } = tiles.compiled;
  const changes = mayHaveRow(tiles.world.cells, y) ? tiles.world.cells.entries : undefined;
  let all = behavioursOfBlocks(tiles, x, y);
  // This is the hottest loop of the game, and `for...of` is measurably slower here.
  for (let index = 0; index < colliders.length; index++) {
    const { layer, cells } = colliders[index]!;
    const change = changes?.get(cellKey(x, y, layer));
    const tile = change ?? getCell(cells, x, y);
    if (tile === 0) continue;
    const behaviours = behavioursOf(tiles, tile);
    visit?.(tile, behaviours, layer);
    all |= behaviours;
  }
  return all;
}

export const SEVERAL_TILES = -1;

/** A quicker form of the query for the usual cell: its one colliding tile, or 0. A block entity makes it `SEVERAL_TILES`. */
export function onlyTileAt(tiles: Tiles, x: number, y: number): Cell {
  const { colliders } = tiles.compiled;
  const isAsPainted = !mayHaveRow(tiles.world.cells, y) && !mayHaveRow(tiles.world.blocks, y);
  return isAsPainted && colliders.length === 1 ? getCell(colliders[0]!.cells, x, y) : onlyTileOfLayers(tiles, x, y);
}

function onlyTileOfLayers(tiles: Tiles, x: number, y: number): Cell {
  if (behavioursOfBlocks(tiles, x, y) !== 0) return SEVERAL_TILES;
  const { colliders } = tiles.compiled;
  const isAsPainted = !mayHaveRow(tiles.world.cells, y);
  let only = 0;
  for (let index = 0; index < colliders.length; index++) {
    const { layer, cells } = colliders[index]!;
    const tile = isAsPainted ? getCell(cells, x, y) : tileAt(tiles, layer, x, y);
    if (tile !== 0) only = only === 0 ? tile : SEVERAL_TILES;
  }
  return only;
}

/** The behaviours of all the cells that a box of px overlaps. */
export function behavioursIn(tiles: Tiles, box: Box): number {
  const right = lastCell(box.x + box.width);
  const bottom = lastCell(box.y + box.height);
  let all = 0;
  for (let y = firstCell(box.y); y <= bottom; y++) {
    for (let x = firstCell(box.x); x <= right; x++) all |= behavioursAt(tiles, x, y);
  }
  return all;
}

/** Visits every cell that has a behaviour or may have a material, some perhaps twice. Empty parts of the level cost next to nothing. */
export function forEachActiveCell(tiles: Tiles, visit: (x: number, y: number, behaviours: number) => void): void {
  const { compiled, world } = tiles;
  const ask = (x: number, y: number): void => {
    const behaviours = behavioursAt(tiles, x, y);
    if (behaviours !== 0 || compiled.hasMaterials) visit(x, y, behaviours);
  };
  for (let top = 0; top < compiled.rows; top += CHUNK) {
    for (let left = 0; left < compiled.columns; left += CHUNK) {
      const chunks = compiled.colliders.map(({ cells }) => cells.bands[top / CHUNK]![left / CHUNK]!);
      const painted = chunks.filter((chunk) => chunk !== EMPTY_CHUNK);
      if (painted.length === 0) continue;
      for (let index = 0; index < CHUNK * CHUNK; index++) {
        if (hasTileAt(painted, index)) ask(left + (index % CHUNK), top + Math.floor(index / CHUNK));
      }
    }
  }
  for (const key of [...world.cells.entries.keys(), ...world.blocks.entries.keys()]) {
    const { x, y } = unpackCellKey(key);
    ask(x, y);
  }
}

function hasTileAt(chunks: readonly Chunk[], index: number): boolean {
  for (const chunk of chunks) if (chunk[index] !== 0) return true;
  return false;
}

/** Whether a body that comes down on the cell stands on it, whatever its shape. Of a ladder, only the top holds. */
export function holdsFromAbove(tiles: Tiles, x: number, y: number): boolean {
  const behaviours = behavioursAt(tiles, x, y);
  if (behaviours & (SOLID | ONE_WAY)) return true;
  return (behaviours & LADDER) !== 0 && !(behavioursAt(tiles, x, y - 1) & LADDER);
}

/** Empties the cell on every colliding layer where it has this behaviour. */
export function clearTiles(tiles: Tiles, x: number, y: number, behaviour: number): void {
  behavioursAt(tiles, x, y, (_tile, behaviours, layer) => {
    if (behaviours & behaviour) setTile(tiles, layer, x, y, 0);
  });
}
