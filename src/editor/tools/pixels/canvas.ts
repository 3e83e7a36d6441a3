import { areaOf, clamp, contains, intersection, wrapped, type Box, type Point } from '../../../model/geometry';
import { LIMITS } from '../../../model/limits';
import { drawnFrame, openSprite, selectedBox, sourceColour } from '../../sprite-canvas';
import type { EditorState } from '../../state';

/** The pixel under the pointer. It is kept near the sprite, since a line to a far-off pointer would take long to trace. */
export function pixelAt({ x, y }: Point): Point {
  const near = (place: number): number => clamp(Math.floor(place), -2 * LIMITS.spriteSide, 3 * LIMITS.spriteSide);
  return { x: near(x), y: near(y) };
}

/** The pixels that drawing at a place reaches: around the edges when tiled, in the mirrors, and within the selection. */
export function pixelsReachedBy(state: EditorState): (x: number, y: number) => Point[] {
  const { width, height } = openSprite(state);
  const { mirrorX, mirrorY, tiled } = state.options;
  const area = areaOf({ width, height });
  const allowed = intersection(selectedBox(state) ?? area, area);
  return (placeX, placeY) => {
    const [x, y] = tiled ? [wrapped(placeX, width), wrapped(placeY, height)] : [placeX, placeY];
    return (mirrorX ? [x, width - 1 - x] : [x])
      .flatMap((column) => (mirrorY ? [y, height - 1 - y] : [y]).map((row) => ({ x: column, y: row })))
      .filter((pixel) => contains(allowed, pixel));
  };
}

export function brushBoxAt({ brushSize }: EditorState, { x, y }: Point): Box {
  const back = (brushSize - 1) >> 1;
  return { x: x - back, y: y - back, width: brushSize, height: brushSize };
}

export type Pattern = (pixel: Point) => boolean;
const SOLID: Pattern = () => true;
export const CHECKS: Pattern = ({ x, y }) => (x + y) % 2 === 0;

/** A copy of the frame, and a way to colour it. */
export function canvasOf(
  state: EditorState,
  colour: number,
  pattern = SOLID,
): { pixels: Uint8Array; plot: (x: number, y: number) => void } {
  const frame = drawnFrame(state);
  const pixels = frame.pixels.slice();
  const ink = sourceColour(state, colour);
  const reach = pixelsReachedBy(state);
  const plot = (x: number, y: number): void => {
    for (const pixel of reach(x, y)) if (pattern(pixel)) pixels[pixel.y * frame.width + pixel.x] = ink;
  };
  return { pixels, plot };
}
