import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, type Cell } from './cell';
import { CELL, type Box, type Point } from './geometry';

export const SIDES = ['top', 'right', 'bottom', 'left'] as const;
export type Side = (typeof SIDES)[number];

/** Where in its cell a tile acts, before the cell's flips, in whole px. With no slope and no box it is the whole cell. */
export interface Shape {
  /** The floor's height above the cell's bottom, at its left and right edges. */
  readonly slope?: readonly [left: number, right: number];
  /** The slope hangs from the cell's top, and its heights are measured from there. */
  readonly ceiling?: true;
  readonly box?: readonly [x: number, y: number, width: number, height: number];
  /** The one side from which a hazard hurts: `top` for spikes that point up. */
  readonly hurtsFrom?: Side;
}

export interface PlacedBox extends Readonly<Box> {
  readonly kind: 'box';
  readonly hurtsFrom?: Side | undefined;
}

export interface PlacedSlope {
  readonly kind: 'slope';
  /** The side of the cell that it rests on: `bottom` for a floor, `top` for a ceiling, and the others for a leaning wall. */
  readonly base: Side;
  /** How far it reaches from its base at the cell's left edge or, for a wall, at the top edge. */
  readonly start: number;
  /** The same at the right or bottom edge. It never equals `start`. */
  readonly end: number;
  readonly hurtsFrom?: Side | undefined;
}

/** A shape as it lies in a cell, in px from the cell's top left corner. */
export type PlacedShape = PlacedBox | PlacedSlope;

/** What is wrong with a shape whose numbers are each within the cell, if anything. */
export function shapeFault({ slope, ceiling, box }: Shape): string | undefined {
  if (ceiling && !slope) return 'Only a slope can be a ceiling.';
  if (slope && box) return 'A shape is a slope or a box, not both.';
  if (slope?.every((height) => height === 0)) return 'A slope needs a height at one edge at least.';
  if (box && (box[0] + box[2] > CELL || box[1] + box[3] > CELL)) return `A box must lie within its ${CELL} px cell.`;
  return undefined;
}

export const SIDE_DIRECTIONS: Record<Side, Point> = {
  top: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  bottom: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

/** A direction, such as a material's push, as a cell's flips turn it. */
export function flippedDirection(direction: Point, cell: Cell): Point {
  const { x, y } = cell & FLIP_DIAGONAL ? { x: direction.y, y: direction.x } : direction;
  // Subtracting from 0 gives no negative zero.
  return { x: cell & FLIP_X ? 0 - x : x, y: cell & FLIP_Y ? 0 - y : y };
}

function flippedSide(side: Side, cell: Cell): Side {
  const { x, y } = flippedDirection(SIDE_DIRECTIONS[side], cell);
  if (x === 0) return y < 0 ? 'top' : 'bottom';
  return x < 0 ? 'left' : 'right';
}

function flippedBox(box: NonNullable<Shape['box']>, cell: Cell): PlacedBox {
  const [x, y, width, height] = cell & FLIP_DIAGONAL ? [box[1], box[0], box[3], box[2]] : box;
  return {
    kind: 'box',
    x: cell & FLIP_X ? CELL - x - width : x,
    y: cell & FLIP_Y ? CELL - y - height : y,
    width,
    height,
  };
}

function flippedSlope([left, right]: NonNullable<Shape['slope']>, isCeiling: boolean, cell: Cell): PlacedShape {
  if (left === right) return flippedBox([0, isCeiling ? 0 : CELL - left, CELL, left], cell);
  const base = flippedSide(isCeiling ? 'top' : 'bottom', cell);
  const isWall = base === 'left' || base === 'right';
  const [start, end] = cell & (isWall ? FLIP_Y : FLIP_X) ? [right, left] : [left, right];
  if (!isWall || Math.abs(start - end) < CELL) return { kind: 'slope', base, start, end };
  // Half a cell, cut from corner to corner, rests on two sides. It counts as a floor or a ceiling.
  const atLeft = base === 'left' ? CELL : 0;
  return { kind: 'slope', base: start === 0 ? 'bottom' : 'top', start: atLeft, end: CELL - atLeft };
}

/** A sprite's shape as a cell's flips turn it. A level slope comes out as a box, and so does no shape at all. */
export function placedShape(shape: Shape | undefined, cell: Cell): PlacedShape {
  const placed = shape?.slope
    ? flippedSlope(shape.slope, shape.ceiling === true, cell)
    : flippedBox(shape?.box ?? [0, 0, CELL, CELL], cell);
  return shape?.hurtsFrom ? { ...placed, hurtsFrom: flippedSide(shape.hurtsFrom, cell) } : placed;
}

/** The corners of a shape, in order round it. Two may coincide. */
export function outlineOf(shape: PlacedShape): Point[] {
  if (shape.kind === 'box') {
    const { x, y, width, height } = shape;
    return [
      { x, y },
      { x: x + width, y },
      { x: x + width, y: y + height },
      { x, y: y + height },
    ];
  }
  const { base, start, end } = shape;
  const corner = (along: number, reach: number): Point => {
    const across = base === 'top' || base === 'left' ? reach : CELL - reach;
    return base === 'top' || base === 'bottom' ? { x: along, y: across } : { x: across, y: along };
  };
  return [corner(0, start), corner(CELL, end), corner(CELL, 0), corner(0, 0)];
}

export function isSameShape(a: Shape | undefined, b: Shape | undefined): boolean {
  return (['slope', 'ceiling', 'box', 'hurtsFrom'] as const).every((key) => String(a?.[key]) === String(b?.[key]));
}
