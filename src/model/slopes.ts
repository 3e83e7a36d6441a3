import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, spriteOf, type Cell } from './cell';
import { CELL } from './geometry';
import { memoize } from './memo';
import type { Terrain } from './project';
import { placedShape, type Shape } from './shape';
import { NEIGHBOURS, NORTH, tileAmong } from './terrain';

// A terrain's `slopes` are six tiles for each of four directions. The first three are the slope itself, and the other
// three are the whole cells that back them: under a floor, or over a ceiling.

export const SLOPE_PIECES = ['steep', 'low', 'high'] as const;
export type SlopePiece = (typeof SLOPE_PIECES)[number];

/** At the left and right edges of a floor that rises to the right. `low` and `high` are the halves of a gentle slope. */
export const SLOPE_HEIGHTS: Readonly<Record<SlopePiece, readonly [left: number, right: number]>> = {
  steep: [0, 16],
  low: [0, 8],
  high: [8, 16],
};

/** As the flips that turn a floor that rises to the right: that, a floor that falls, and the two ceilings. */
export const SLOPE_DIRECTIONS = [0, FLIP_X, FLIP_Y, FLIP_X | FLIP_Y] as const;

export interface SlopeSlot {
  readonly direction: number;
  readonly piece: SlopePiece;
  readonly isBacking: boolean;
}

export const SLOPE_SLOTS: readonly SlopeSlot[] = SLOPE_DIRECTIONS.flatMap((direction) =>
  [false, true].flatMap((isBacking) => SLOPE_PIECES.map((piece) => ({ direction, piece, isBacking }))),
);

export function slotIndex({ direction, piece, isBacking }: SlopeSlot): number {
  return (direction / FLIP_X) * 6 + (isBacking ? 3 : 0) + SLOPE_PIECES.indexOf(piece);
}

export function isCeiling({ direction }: Pick<SlopeSlot, 'direction'>): boolean {
  return (direction & FLIP_Y) !== 0;
}

/** The shape of a slope's sprite that is placed without flips. */
export function slopeShape({ direction, piece }: Omit<SlopeSlot, 'isBacking'>): Shape {
  const [left, right] = SLOPE_HEIGHTS[piece];
  return {
    slope: direction & FLIP_X ? [right, left] : [left, right],
    ...(isCeiling({ direction }) && { ceiling: true }),
  };
}

/** The shape that a tile's sprite needs so that, with the tile's flips, it suits a slot. Undefined if none does. */
export function shapeForSlot(slot: SlopeSlot, tile: Cell): Shape | undefined {
  const wanted = JSON.stringify(placedShape(slopeShape(slot), 0));
  const shapes = SLOPE_DIRECTIONS.map((direction) => slopeShape({ ...slot, direction }));
  return shapes.find((shape) => JSON.stringify(placedShape(shape, tile)) === wanted);
}

/** A slot that is empty takes the tile of the other direction of its floor or ceiling, mirrored. 0 if there is none. */
export function slopeTile({ slopes }: Terrain, slot: SlopeSlot): Cell {
  if (!slopes) return 0;
  const mirror = slopes[slotIndex({ ...slot, direction: slot.direction ^ FLIP_X })]!;
  return slopes[slotIndex(slot)]! || (mirror && mirror ^ FLIP_X);
}

/** In `slopeCodes`, a slope that was turned on its side. It has no slot, and is left as it is. */
export const TURNED_SLOPE = 255;

/** For each cell value, the index in `SLOPE_SLOTS` of the slope that it is, plus one, or else 0. */
export const slopeCodes = memoize((terrain: Terrain): Uint8Array => {
  const codes = new Uint8Array(0x10000);
  const slots = SLOPE_SLOTS.filter((slot) => !slot.isBacking && slopeTile(terrain, slot) !== 0);
  for (const slot of slots) {
    for (const flips of SLOPE_DIRECTIONS) codes[slopeTile(terrain, slot) ^ flips ^ FLIP_DIAGONAL] = TURNED_SLOPE;
  }
  // A floor that was flipped over with the rest of a selection is a ceiling now, and so on.
  for (const slot of slots) {
    for (const flips of SLOPE_DIRECTIONS)
      codes[slopeTile(terrain, slot) ^ flips] = slotIndex({ ...slot, direction: slot.direction ^ flips }) + 1;
  }
  return codes;
});

export function slopeSlotOf(terrain: Terrain, cell: Cell): SlopeSlot | undefined {
  return spriteOf(cell) === 0 ? undefined : SLOPE_SLOTS[slopeCodes(terrain)[cell]! - 1];
}

/** Whether ground counts a slope at this offset from it as more of itself: along the slope's base, and its full side. */
function joinsSlope(slot: SlopeSlot, dx: number, dy: number): boolean {
  const towardsBase = isCeiling(slot) ? dy : -dy;
  const towardsTallSide = slot.direction & FLIP_X ? dx : -dx;
  return towardsBase > 0 || (towardsTallSide > 0 && SLOPE_HEIGHTS[slot.piece][1] === CELL);
}

/**
 * The tile for a whole cell of ground that has slopes beside it. `mask` has a bit for each neighbour of the terrain, and
 * `slopeAt` gives those that are slopes.
 */
export function tileBesideSlopes(
  terrain: Terrain,
  mask: number,
  slopeAt: (dx: number, dy: number) => SlopeSlot | undefined,
): Cell {
  let joined = mask;
  let backing = 0;
  for (const [bit, dx, dy] of NEIGHBOURS) {
    const slot = mask & bit ? slopeAt(dx, dy) : undefined;
    if (!slot) continue;
    // Over a ceiling, a cell with nothing above it stays the ground's top, and keeps its grass.
    if (!joinsSlope(slot, dx, dy)) joined &= ~bit;
    else if (dx === 0 && (dy < 0 || joined & NORTH)) backing ||= slopeTile(terrain, { ...slot, isBacking: true });
  }
  return backing || tileAmong(terrain, joined);
}

/** What a slot's sprite is called, after the name of its terrain. The two directions share it. */
export function slopeName(slot: SlopeSlot): string {
  const name = `${isCeiling(slot) ? 'ceiling' : 'slope'}-${slot.piece}`;
  if (!slot.isBacking) return name;
  return `${isCeiling(slot) ? 'over' : 'under'}-${name}`;
}
