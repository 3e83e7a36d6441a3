import { encode } from 'fast-png';
import { toRgb } from '../../model/rgb';
import type { Surface } from '../../render/surface';

/** Indexed, a byte a pixel. The largest level has 268 million pixels, which would be a gigabyte as RGBA. */
export function encodePng(
  { width, height, pixels }: Surface,
  colours: readonly string[],
  isZeroClear: boolean,
): Uint8Array {
  const palette = colours.map((colour, index) => (index === 0 && isZeroClear ? [0, 0, 0, 0] : [...toRgb(colour), 255]));
  return encode({ width, height, data: pixels, channels: 1, depth: 8, palette });
}
