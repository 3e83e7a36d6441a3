// The two low bits of each red, green and blue, row by row, are the bytes of a payload, high bits first.
import { encode } from 'fast-png';
import type { Project } from '../../model/project';
import { Refusal } from '../../model/refusal';
import type { Format } from '../format';
import { readPayload, writePayload } from '../payload';
import { decodePng, pngSize } from '../picture/png';
import { extraGlyphsOf, loadFontFor } from '../../render/extra-glyphs';
import { withGlyphs } from '../../render/text';
import { ART_HEIGHT, ART_WIDTH, drawCartridge, fillWindow } from './artwork';

/** The picture grows until the game fits. Past scale 8, reading a damaged one would take more than a second. */
const SCALES = [2, 3, 4, 5, 6, 7, 8];

const DAMAGED =
  'This cartridge is damaged: its pixels no longer match its checksum. Some sites and chat programs recompress ' +
  'pictures, so ask for the original file.';

function capacityAt(scale: number): number {
  return Math.floor((ART_WIDTH * ART_HEIGHT * scale * scale * 3) / 4);
}

function enlargedRgb(rgba: Uint8ClampedArray, scale: number): Uint8Array {
  const data = new Uint8Array(ART_WIDTH * ART_HEIGHT * scale * scale * 3);
  for (let y = 0, at = 0; y < ART_HEIGHT * scale; y++) {
    for (let x = 0; x < ART_WIDTH * scale; x++) {
      const from = (Math.floor(y / scale) * ART_WIDTH + Math.floor(x / scale)) * 4;
      for (let channel = 0; channel < 3; channel++) data[at++] = rgba[from + channel]!;
    }
  }
  return data;
}

/** The screenshot is the game's screen as RGBA. */
export async function writeCartridge(project: Project, screenshot: Uint8ClampedArray): Promise<Uint8Array> {
  const payload = await writePayload(project);
  const scale = SCALES.find((each) => capacityAt(each) >= payload.length);
  if (!scale) {
    const most = capacityAt(SCALES.at(-1)!).toLocaleString('en');
    const found = payload.length.toLocaleString('en');
    throw new Refusal(`A cartridge holds at most ${most} compressed bytes, and this game has ${found}.`);
  }
  await loadFontFor(project);
  const data = enlargedRgb(
    withGlyphs(extraGlyphsOf(project), () => drawCartridge(project)),
    scale,
  );
  fillWindow(data, scale, project, screenshot);
  for (let at = 0; at < payload.length * 4; at++) {
    const twoBits = (payload[at >> 2]! >> (6 - 2 * (at & 3))) & 3;
    data[at] = (data[at]! & ~3) | twoBits;
  }
  return encode(
    { width: ART_WIDTH * scale, height: ART_HEIGHT * scale, data, channels: 3, depth: 8 },
    { zlib: { level: 7 } },
  );
}

function hiddenBytes(pixels: Uint32Array): Uint8Array {
  const rgba = new Uint8Array(pixels.buffer, pixels.byteOffset, pixels.byteLength);
  const bytes = new Uint8Array(Math.floor((pixels.length * 3) / 4));
  for (let from = 0, at = 0; at < bytes.length * 4; from++) {
    const isAlpha = (from & 3) === 3;
    if (isAlpha) continue;
    bytes[at >> 2]! |= (rgba[from]! & 3) << (6 - 2 * (at & 3));
    at++;
  }
  return bytes;
}

export const cartridge: Format = {
  // `.png` is listed by `imageSheet`, which reports a damaged PNG.
  extensions: [],
  // Only the size is checked, so that a cartridge whose pixels were changed is not taken for a sheet of sprites.
  recognises({ bytes }) {
    const size = pngSize(bytes);
    return SCALES.some((scale) => size?.width === ART_WIDTH * scale && size.height === ART_HEIGHT * scale);
  },
  read: ({ bytes }) => ({
    project: readPayload(hiddenBytes(decodePng(bytes).pixels), { cutOff: DAMAGED, damaged: DAMAGED }),
    report: [],
    isImport: true,
    isPublished: true,
  }),
};
