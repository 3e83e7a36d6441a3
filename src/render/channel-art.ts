import {
  CHANNEL_COLOURS,
  CHANNEL_SYMBOLS,
  COLOUR_NAMES,
  SYMBOL_NAMES,
  type ChannelColour,
  type ChannelLook,
} from '../model/channel-looks';
import { memoize } from '../model/memo';
import type { Sprite } from '../model/project';
import { seedFromText } from '../model/random';
import { nearestColour, toRgb } from '../model/rgb';
import { inksOf } from './colours';
import { createSurface, setPixel, type Surface } from './surface';
import { LINE_PITCH, drawLabel, textWidth } from './text';

// These sprites are in no project. The painter keeps its images by id, so each has an id of its own, below zero.

type Palette = readonly string[];

/** With its outline. */
export const SYMBOL_SIDE = 8;
const FIRST_SYMBOL_ID = -1_000_000;
const FIRST_LABEL_ID = -2_000_000;

const rampsOf = memoize((palette: Palette) => {
  const rampOf = (colour: ChannelColour): number[] =>
    CHANNEL_COLOURS[colour].map((shade) => nearestColour(palette, toRgb(shade)));
  return new Map(COLOUR_NAMES.map((colour) => [colour, rampOf(colour)]));
});

const tintsOf = memoize((_palette: Palette) => memoize((_sprite: Sprite) => new Map<ChannelColour, Sprite>()));

/** A sprite with its reds in a channel's colour. */
export function tinted(sprite: Sprite, palette: Palette, colour: ChannelColour): Sprite {
  const tints = tintsOf(palette)(sprite);
  if (!tints.has(colour)) {
    const from = rampsOf(palette).get('red')!;
    const to = rampsOf(palette).get(colour)!;
    const frames = sprite.frames.map((frame) => frame.map((ink) => to[from.lastIndexOf(ink)] ?? ink));
    tints.set(colour, { ...sprite, id: -(sprite.id * COLOUR_NAMES.length + COLOUR_NAMES.indexOf(colour)), frames });
  }
  return tints.get(colour)!;
}

function spriteOf({ width, height, pixels }: Surface, id: number): Sprite {
  return { id, name: '', group: '', flags: 0, width, height, fps: 0, frames: [pixels] };
}

const madeSprites = memoize((_palette: Palette) => new Map<number, Sprite>());

/** A channel's symbol with a dark outline: in white for on top of its colour, or else in that colour. */
export function symbolSprite(palette: Palette, { colour, symbol }: ChannelLook, ink: 'white' | 'coloured'): Sprite {
  const shade = ink === 'white' ? COLOUR_NAMES.length : COLOUR_NAMES.indexOf(colour);
  const id = FIRST_SYMBOL_ID - shade * SYMBOL_NAMES.length - SYMBOL_NAMES.indexOf(symbol);
  const made = madeSprites(palette);
  if (made.has(id)) return made.get(id)!;
  const surface = createSurface(SYMBOL_SIDE, SYMBOL_SIDE);
  const { dark, light } = inksOf(palette);
  const ramp = rampsOf(palette).get(colour)!;
  const points = CHANNEL_SYMBOLS[symbol]
    .split(' ')
    .flatMap((row, y) => [...row].flatMap((pixel, x) => (pixel === '#' ? [{ x: x + 1, y: y + 1 }] : [])));
  for (const { x, y } of points) {
    for (const step of [-1, 1]) {
      setPixel(surface, x + step, y, dark);
      setPixel(surface, x, y + step, dark);
    }
  }
  for (const { x, y } of points) setPixel(surface, x, y, ink === 'white' ? light : ramp[y <= 2 ? 3 : 2]!);
  made.set(id, spriteOf(surface, id));
  return made.get(id)!;
}

/** A few letters, for a pen to draw. */
export function labelSprite(palette: Palette, text: string): Sprite {
  const id = FIRST_LABEL_ID - (seedFromText(text) >>> 0);
  const made = madeSprites(palette);
  if (made.has(id)) return made.get(id)!;
  const surface = createSurface(textWidth(text), LINE_PITCH);
  drawLabel(surface, inksOf(palette), text, 0, 0);
  made.set(id, spriteOf(surface, id));
  return made.get(id)!;
}
