import type { Behaviour } from '../../model/flags';
import type { Shape } from '../../model/shape';
import { paletteIndex } from './palette';
import { widthOf, type Picture } from './picture';

export interface Drawing {
  name: string;
  group: string;
  width: number;
  height: number;
  /** Palette indices, row by row. */
  frames: readonly Uint8Array[];
  holds?: readonly number[];
  fps: number;
  behaviours: readonly Behaviour[];
  shape?: Shape;
  material?: string;
}

/** A drawing in its source form. */
export interface Sketch {
  name: string;
  frames: readonly Picture[];
  fps: number;
  behaviours: readonly Behaviour[];
  shape?: Shape;
  /** The name of one of the starter materials. */
  material?: string;
}

/** The rate that a still drawing takes when a designer gives it more frames. */
const DEFAULT_FPS = 8;

export function still(name: string, picture: Picture, ...behaviours: Behaviour[]): Sketch {
  return { name, frames: [picture], fps: DEFAULT_FPS, behaviours };
}

export function animated(name: string, fps: number, frames: readonly Picture[], ...behaviours: Behaviour[]): Sketch {
  return { name, frames, fps, behaviours };
}

/** A plain loop, since every command that needs the starter art begins by running this over all of it. */
function pixelsOf(inks: string): Uint8Array {
  const pixels = new Uint8Array(inks.length);
  for (let index = 0; index < inks.length; index++) pixels[index] = paletteIndex(inks.charAt(index));
  return pixels;
}

export function toDrawing(group: string, sketch: Sketch): Drawing {
  const first = sketch.frames[0] ?? [];
  // A picture that is listed several times in a row is one frame that lasts longer, so that one edit changes all of it.
  const texts = sketch.frames.map((frame) => frame.join(''));
  const starts = [...texts.keys()].filter((index) => texts[index] !== texts[index - 1]);
  const frames = starts.map((index) => pixelsOf(texts[index]!));
  const holds = starts.map((start, index) => (starts[index + 1] ?? texts.length) - start);
  return {
    ...sketch,
    group,
    width: widthOf(first),
    height: first.length,
    frames,
    ...(frames.length < texts.length && { holds }),
  };
}
