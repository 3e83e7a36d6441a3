import { decode, encode, convertIndexedToRgb } from 'fast-png';
import { GIFEncoder } from 'gifenc/dist/gifenc.esm.js';
import type { Level, Project, Sprite } from '../../model/project';
import { toRgba } from '../../render/colours';
import { drawLevel } from '../../render/level-picture';
import { channelsOf, pictureOf, rgba, type Picture } from '../picture/picture';

export function pngOf({ width, height, pixels }: Picture, interlace: 'null' | 'Adam7' = 'null'): Uint8Array {
  return encode({ width, height, data: new Uint8Array(pixels.slice().buffer), channels: 4, depth: 8 }, { interlace });
}

export function gifOf({ width, height, pixels }: Picture): Uint8Array {
  const colours = [...new Set(pixels)];
  const encoder = GIFEncoder();
  const indices = Uint8Array.from(pixels, (colour) => colours.indexOf(colour));
  encoder.writeFrame(indices, width, height, {
    delay: 0,
    palette: colours.map((colour) => channelsOf(colour).slice(0, 3)),
  });
  encoder.finish();
  return encoder.bytes();
}

/** Decodes with fast-png, so that our own decoder has something to be compared with. */
export function readPng(bytes: Uint8Array): Picture {
  const png = decode(bytes);
  const data = png.palette ? convertIndexedToRgb(png) : png.data;
  const channels = data.length / (png.width * png.height);
  return pictureOf(png, (x, y) => {
    const at = (y * png.width + x) * channels;
    const alpha = channels % 2 ? 255 : data[at + channels - 1];
    const isGrey = channels < 3;
    return isGrey ? rgba(data[at]!, data[at]!, data[at]!, alpha) : rgba(data[at]!, data[at + 1]!, data[at + 2]!, alpha);
  });
}

function trueColour(width: number, height: number, indices: Uint8Array, { palette }: Project): Picture {
  return { width, height, pixels: new Uint32Array(toRgba(indices, palette, 'transparent').buffer) };
}

export function tilesOf(project: Project, level: Level = project.levels[0]!): Picture {
  const { width, height, pixels } = drawLevel(project, level, { tilesOnly: true });
  return trueColour(width, height, pixels, project);
}

export function frameOf(project: Project, { width, height, frames }: Sprite, frame = 0): Picture {
  return trueColour(width, height, frames[frame]!, project);
}

/** How many pixels differ by more than `tolerance` in a channel. */
export function differences(found: Picture, expected: Picture, tolerance = 0): number {
  if (found.width !== expected.width || found.height !== expected.height) return Infinity;
  let count = 0;
  for (let at = 0; at < found.pixels.length; at++) {
    const a = found.pixels[at]!;
    const b = expected.pixels[at]!;
    if (a !== b && channelsOf(a).some((value, channel) => Math.abs(value - channelsOf(b)[channel]!) > tolerance))
      count++;
  }
  return count;
}
