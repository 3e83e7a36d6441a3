import { CELL, boundsOf, type Point } from '../../model/geometry';
import { outlineOf, SIDE_DIRECTIONS, type PlacedShape } from '../../model/shape';
import { toScreen, type View } from './viewport';

function trace(context: CanvasRenderingContext2D, view: View, corner: Point, points: readonly Point[]): void {
  context.beginPath();
  for (const point of points) {
    const { x, y } = toScreen(view, { x: corner.x + point.x, y: corner.y + point.y });
    context.lineTo(x, y);
  }
  context.closePath();
}

/** Makes the path of a shape whose cell has its top left at `corner`, in px of the art. */
export function traceShape(context: CanvasRenderingContext2D, view: View, shape: PlacedShape, corner: Point): void {
  trace(context, view, corner, outlineOf(shape));
}

/** Half the width of the arrowhead: in px of the art, and at most in CSS px. */
const ARROW = CELL / 4;
const LARGEST_ARROW = 24;

/** Makes the path of an arrowhead within a shape, which points to the one side that it hurts from. False if it has no such side. */
export function traceHurtingSide(
  context: CanvasRenderingContext2D,
  view: View,
  shape: PlacedShape,
  corner: Point,
): boolean {
  if (!shape.hurtsFrom) return false;
  const box = boundsOf(outlineOf(shape).map((point) => ({ ...point, width: 0, height: 0 })));
  const out = SIDE_DIRECTIONS[shape.hurtsFrom];
  const tip = { x: box.x + (box.width * (1 + out.x)) / 2, y: box.y + (box.height * (1 + out.y)) / 2 };
  const size = Math.min(ARROW, (LARGEST_ARROW * view.ratio) / view.scale);
  const wing = (side: number): Point => ({
    x: tip.x + size * (side * out.y - out.x),
    y: tip.y + size * (side * out.x - out.y),
  });
  trace(context, view, corner, [tip, wing(1), wing(-1)]);
  return true;
}
