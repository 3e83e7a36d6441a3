import { FLIP_X, FLIP_Y, type Cell } from './cell';
import type { Terrain } from './project';
import type { Shape } from './shape';

// A terrain's `slopes` are six tiles for each of four directions. The first three are the slope itself, and the other
// three are the whole cells that back them: under a floor, or over a ceiling.

export const SLOPE_PIECES = ['steep', 'low', 'high'] as const;
export type SlopePiece = (typeof SLOPE_PIECES)[number];

/** For a floor that rises to the right. `low` and `high` are the two halves of a gentle slope. */
export const SLOPE_SHAPES: Readonly<Record<SlopePiece, Required<Pick<Shape, 'slope'>>>> = {
  steep: { slope: [0, 16] },
  low: { slope: [0, 8] },
  high: { slope: [8, 16] },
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

/** A slot that is empty takes the tile of the other direction of its floor or ceiling, mirrored. 0 if there is none. */
export function slopeTile({ slopes }: Terrain, slot: SlopeSlot): Cell {
  if (!slopes) return 0;
  const mirror = slopes[slotIndex({ ...slot, direction: slot.direction ^ FLIP_X })]!;
  return slopes[slotIndex(slot)]! || (mirror && mirror ^ FLIP_X);
}
