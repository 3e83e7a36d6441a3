import { encode } from 'fast-png';
import { toRgb } from '../../model/rgb';
import type { Surface } from '../../render/surface';

/** Indexed, a byte a pixel. The largest level has 268 million pixels, which would be a gigabyte as RGBA. */
export function encodePng(
  { width, height, pixels }: Surface,
  colours: readonly string[],
  isZeroClear: boolean,
): Uint8Array {
  const opaque = colours.map((colour) => [...toRgb(colour)]);
  // fast-png writes a tRNS chunk for any palette with alphas. With none below 255 that chunk is empty, and so invalid.
  const palette = isZeroClear ? [[0, 0, 0, 0], ...opaque.slice(1).map((rgb) => [...rgb, 255])] : opaque;
  return encode({ width, height, data: pixels, channels: 1, depth: 8, palette });
}
