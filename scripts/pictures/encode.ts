// Screenshots with 255 colours, which makes them a fraction of the size.
import { decode, encode } from 'fast-png';
import { GIFEncoder } from 'gifenc/dist/gifenc.esm.js';
import { Palette, type ColourCounts } from '../../src/formats/draft/colours';
import { rgba, type Picture } from '../../src/formats/picture/picture';
import { toRgb } from '../../src/model/rgb';

export interface Frame {
  readonly png: Buffer;
  readonly ms: number;
}

/** So many of the commonest colours stay exact, so that flat areas and pixel art keep theirs. */
const EXACT_COLOURS = 150;
/** GIF's disposal method that leaves a frame in place, to show through the next. */
const KEEP_FRAME = 1;

function pictureOf(png: Buffer): Picture {
  const { width, height, channels, data } = decode(png);
  const pixels = new Uint32Array(width * height).map((_, index) => {
    const at = index * channels;
    return rgba(data[at]!, data[at + 1]!, data[at + 2]!);
  });
  return { width, height, pixels };
}

function paletteOf(pictures: readonly Picture[]): Palette {
  const counts: ColourCounts = new Map();
  for (const { pixels } of pictures) for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, EXACT_COLOURS);
  return new Palette([new Map(commonest), counts], []);
}

function channelsOf({ hexColours }: Palette): number[][] {
  return hexColours.map((hex) => [...toRgb(hex)]);
}

export function palettePng(png: Buffer): Uint8Array {
  const picture = pictureOf(png);
  const { width, height } = picture;
  const palette = paletteOf([picture]);
  const image = { width, height, data: palette.indexed(picture), channels: 1, depth: 8 as const };
  return encode({ ...image, palette: channelsOf(palette) }, { zlib: { level: 9 } });
}

/** Each frame holds only what differs from the one before. The rest has index 0, which is transparent. */
export function animatedGif(frames: readonly Frame[]): Uint8Array {
  const pictures = frames.map(({ png }) => pictureOf(png));
  const palette = paletteOf(pictures.filter((_, index) => index % 8 === 0 || index === pictures.length - 1));
  const encoder = GIFEncoder();
  let before: Uint8Array | undefined;
  for (const [index, picture] of pictures.entries()) {
    const pixels = palette.indexed(picture);
    const changes = pixels.map((colour, at) => (colour === before?.[at] ? 0 : colour));
    encoder.writeFrame(changes, picture.width, picture.height, {
      delay: frames[index]!.ms,
      dispose: KEEP_FRAME,
      ...(before ? { transparent: true } : { palette: channelsOf(palette) }),
    });
    before = pixels;
  }
  encoder.finish();
  return encoder.bytes();
}
