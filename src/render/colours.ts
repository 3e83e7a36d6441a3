import { memoize } from '../model/memo';
import { nearestColour, toRgb } from '../model/rgb';

/** The colours in which the game writes, picked from whatever palette the project has. */
export const inksOf = memoize((palette: readonly string[]) => ({
  light: nearestColour(palette, [255, 255, 255]),
  dark: nearestColour(palette, [0, 0, 0]),
  shade: nearestColour(palette, [66, 61, 94]),
  gold: nearestColour(palette, [255, 200, 50]),
  red: nearestColour(palette, [240, 40, 60]),
}));

export type Inks = ReturnType<typeof inksOf>;

const packedPalettes = memoize((palette: readonly string[]) => {
  const bytes = new Uint8Array(256 * 4);
  for (let index = 0; index < 256; index++) bytes.set([...toRgb(palette[index] ?? '#000000'), 255], index * 4);
  const opaque = new Int32Array(bytes.buffer);
  return { opaque, transparent: opaque.with(0, 0) };
});

/** Palette indices as RGBA bytes. On a screen, index 0 has a colour; elsewhere it is transparent. */
export function toRgba(
  pixels: Uint8Array,
  palette: readonly string[],
  zero: 'transparent' | 'opaque',
  rgba = new Uint8ClampedArray(pixels.length * 4),
): Uint8ClampedArray<ArrayBuffer> {
  const colours = packedPalettes(palette)[zero];
  const packed = new Int32Array(rgba.buffer);
  const words = new DataView(pixels.buffer, pixels.byteOffset, pixels.length);
  let index = 0;
  // Reading four pixels at once nearly halves the time.
  for (const end = pixels.length - 3; index < end; index += 4) {
    const four = words.getInt32(index, true);
    packed[index] = colours[four & 255]!;
    packed[index + 1] = colours[(four >> 8) & 255]!;
    packed[index + 2] = colours[(four >> 16) & 255]!;
    packed[index + 3] = colours[four >>> 24]!;
  }
  for (; index < pixels.length; index++) packed[index] = colours[pixels[index]!]!;
  return rgba;
}
