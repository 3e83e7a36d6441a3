import { areaOf, intersection, boxBetween, type Box } from '../model/geometry';
import { LIMITS } from '../model/limits';
import type { Sprite } from '../model/project';
import { drawCircle, drawLine } from './shapes';
import { createSurface, drawSprite, fillBox, flippedSize, outlineBox, setPixel, type Surface } from './surface';
import { drawText } from './text';

/** For each colour, the one that is drawn in its place, plus `CLEAR` if sprites leave it out. */
export type Swaps = Uint16Array;
export const CLEAR = 0x100;
export const NO_SWAPS: Swaps = Uint16Array.from({ length: 256 }, (_, colour) => colour || CLEAR);

/** What a script asked to have drawn, in screen pixels. It becomes pixels only when the picture is wanted. */
export type DrawCall =
  | readonly ['cls', colour: number]
  | readonly ['clip', box: Box]
  | readonly ['pset', x: number, y: number, colour: number]
  | readonly ['rect' | 'rectfill' | 'line', x0: number, y0: number, x1: number, y1: number, colour: number]
  | readonly ['circ' | 'circfill', x: number, y: number, radius: number, colour: number]
  | readonly ['spr', sprite: Sprite, x: number, y: number, flips: number, frame: number, swaps: Swaps]
  | readonly ['print', text: string, x: number, y: number, colour: number]
  // The screen as memory, by offsets in pixels.
  | readonly ['write', to: number, bytes: ArrayLike<number>]
  | readonly ['fill', to: number, length: number, byte: number]
  | readonly ['copy', to: number, from: number, length: number];

export function hasCall(calls: readonly DrawCall[], name: DrawCall[0], otherName = name): boolean {
  for (let index = 0; index < calls.length; index++) {
    const called = calls[index]![0];
    if (called === name || called === otherName) return true;
  }
  return false;
}

const scratch = createSurface(LIMITS.spriteSide, LIMITS.spriteSide);

function drawSwapped(
  surface: Surface,
  sprite: Sprite,
  x: number,
  y: number,
  flips: number,
  frame: number,
  swaps: Swaps,
): void {
  const [width, height] = flippedSize(sprite, flips);
  scratch.pixels.fill(0, 0, height * scratch.width);
  drawSprite(scratch, sprite, frame, 0, 0, flips);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const colour = swaps[scratch.pixels[row * scratch.width + column]!]!;
      if (colour < CLEAR) setPixel(surface, x + column, y + row, colour);
    }
  }
}

/** A `clip` call stays in force afterwards. Calls are read by index, since destructuring them is slower. */
export function drawCalls(surface: Surface, calls: readonly DrawCall[], first = 0): void {
  for (let index = first; index < calls.length; index++) {
    const call = calls[index]!;
    switch (call[0]) {
      case 'pset':
        setPixel(surface, call[1], call[2], call[3]);
        break;
      case 'spr':
        if (call[6] === NO_SWAPS) drawSprite(surface, call[1], call[5], call[2], call[3], call[4]);
        else drawSwapped(surface, call[1], call[2], call[3], call[4], call[5], call[6]);
        break;
      case 'rect':
      case 'rectfill': {
        const box = boxBetween({ x: call[1], y: call[2] }, { x: call[3], y: call[4] });
        const drawBox = call[0] === 'rect' ? outlineBox : fillBox;
        drawBox(surface, box, call[5]);
        break;
      }
      case 'line':
        drawLine(surface, call[1], call[2], call[3], call[4], call[5]);
        break;
      case 'circ':
      case 'circfill':
        drawCircle(surface, call[1], call[2], call[3], call[4], call[0] === 'circfill');
        break;
      case 'print':
        drawText(surface, call[1], call[2], call[3], call[4]);
        break;
      case 'cls':
        surface.pixels.fill(call[1]);
        break;
      case 'clip':
        surface.clip = intersection(call[1], areaOf(surface));
        break;
      case 'write':
        surface.pixels.set(call[2], call[1]);
        break;
      case 'fill':
        surface.pixels.fill(call[3], call[1], call[1] + call[2]);
        break;
      case 'copy':
        surface.pixels.copyWithin(call[1], call[2], call[2] + call[3]);
    }
  }
}
