import { areaOf, intersection, type Box } from '../../model/geometry';
import { inksOf } from '../../render/colours';
import { CLEAR, NO_SWAPS, type Swaps } from '../../render/script-drawing';
import { WHOLE_SCREEN } from '../draw-recorder';
import type { Value } from '../sandbox';
import { whole, type ApiEntry, type ApiContext } from './api';

export function penColour({ scene, recorder }: ApiContext): number {
  return recorder.pen.colour ?? inksOf(scene.compiled.project.palette).light;
}

/** The colour that reaches the screen. A colour that is given becomes the default for later calls. */
export function inkOf(context: ApiContext, colour: Value): number {
  const { pen } = context.recorder;
  if (colour !== undefined) pen.colour = whole(colour) & 255;
  return pen.swaps[penColour(context)]! & 255;
}

export function setClip({ recorder }: ApiContext, box: Box): void {
  if (box !== recorder.pen.clip) recorder.draw(['clip', (recorder.pen.clip = box)]);
}

/** `NO_SWAPS` itself whenever it can be, since sprites are drawn faster then. */
function settled(swaps: Swaps): Swaps {
  return swaps.every((value, colour) => value === NO_SWAPS[colour]) ? NO_SWAPS : swaps;
}

export const DRAW_STATE_API: readonly ApiEntry[] = [
  {
    name: 'pal',
    forms: [
      'function pal(from: number, to: number, screen?: number): void',
      'function pal(swaps: Record<number, number>, screen?: number): void',
      'function pal(screen?: number): void',
    ],
    doc: 'Draws one colour in place of another from now on. With `screen` 1, recolours the whole picture, level and HUD too. `pal(0)` and `pal(1)` reset one of the two; `pal()` resets both, and `palt`.',
    example: 'pal(18, 44)\nspr("walker", 120, 100)\npal()',
    cost: 25,
    run({ recorder: { pen } }, [from, to, screen]) {
      const colour = whole(from) & 255;
      if (from === undefined) pen.swaps = pen.display = NO_SWAPS;
      else if (to === undefined && colour === 1) pen.display = NO_SWAPS;
      else if (to === undefined && colour === 0)
        pen.swaps = settled(pen.swaps.map((old, index) => (old & CLEAR) | index));
      else if (to === undefined || whole(screen) > 1) return;
      else if (whole(screen) === 1) pen.display = pen.display.with(colour, whole(to) & 255);
      else pen.swaps = settled(pen.swaps.with(colour, (pen.swaps[colour]! & CLEAR) | (whole(to) & 255)));
    },
  },
  {
    name: 'palt',
    forms: ['function palt(colour: number, transparent: boolean): void', 'function palt(mask?: number): void'],
    doc: 'Says whether `spr` and `map` leave a colour out. One number sets colours 0 to 15 by its bits, the highest first. `palt()` leaves only 0 transparent.',
    example: 'palt(1, true)\nspr("walker", 120, 100)\npalt()',
    cost: 50,
    run({ recorder: { pen } }, [first = 0x8000, isClear]) {
      const given = whole(first);
      const isLeftOut = (old: number, colour: number): unknown => {
        if (isClear === undefined) return colour < 16 && given & (0x8000 >> colour);
        return colour === (given & 255) ? isClear : old & CLEAR;
      };
      pen.swaps = settled(pen.swaps.map((old, colour) => (old & 255) | (isLeftOut(old, colour) ? CLEAR : 0)));
    },
  },
  {
    name: 'camera',
    forms: ['function camera(x?: number, y?: number): [number, number]'],
    doc: 'Subtracts a point from all later drawing, and gives the one before. `camera(view.x, view.y)` draws in level positions, and `camera()` on the screen again.',
    example: 'camera(view.x, view.y)\nprint("Me", hero.x, hero.y - 12)\ncamera()',
    cost: 20,
    givesMany: true,
    run({ recorder: { pen } }, [x, y]) {
      const before = pen.origin;
      pen.origin = { x: whole(x), y: whole(y) };
      return [before.x, before.y];
    },
  },
  {
    name: 'clip',
    forms: [
      'function clip(x: number, y: number, width: number, height: number, withinLast?: boolean): [number, number, number, number]',
      'function clip(): [number, number, number, number]',
    ],
    doc: 'Keeps later drawing inside a rectangle of the screen, and gives the one before. `clip()` frees the whole screen.',
    example: 'clip(0, 100, 256, 20)\ncircfill(128, 110, 30, 20)\nclip()',
    cost: 20,
    givesMany: true,
    run(context, [x, y, width, height, isWithinLast]) {
      const screen = areaOf(context.scene.compiled.screen);
      const before = intersection(context.recorder.pen.clip, screen);
      const box = { x: whole(x), y: whole(y), width: whole(width), height: whole(height) };
      setClip(context, height === undefined ? WHOLE_SCREEN : intersection(isWithinLast ? before : screen, box));
      return [before.x, before.y, before.width, before.height];
    },
  },
];
