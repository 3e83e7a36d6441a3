import { decode as decodeBmp } from 'bmp-ts';
import jpeg from 'jpeg-js';
import { Refusal } from '../../model/refusal';
import { isAseprite, readAseprite } from '../aseprite/document';
import { flatten } from '../aseprite/flatten';
import type { SourceFile } from '../format';
import type { ImportJob } from '../job';
import { decoding, within } from '../source/file-errors';
import { hasSignature, viewOf } from '../source/unpack';
import { readGif } from './gif';
import { OPAQUE, opaque, type Picture, type Size } from './picture';
import { decodePng, isAnimatedPng, pngSize, type Png } from './png';

function fromRgba({ width, height }: Size, bytes: Uint8Array): Picture {
  if (!(width * height > 0) || bytes.length !== width * height * 4) throw new Error('no pixels');
  const pixels = new Uint32Array(new Uint8Array(bytes).buffer);
  return { width, height, pixels: pixels.map((colour) => (colour >>> 24 ? colour : 0)) };
}

export function isJpeg(bytes: Uint8Array): boolean {
  return hasSignature(bytes, '\xff\xd8\xff');
}

/** From its first frame header. */
export function jpegSize(bytes: Uint8Array): Size {
  const view = viewOf(bytes);
  let at = 2;
  while (![0xc0, 0xc1, 0xc2].includes(view.getUint8(at + 1))) {
    const isPadding = bytes[at + 1] === 0xff;
    at += isPadding ? 1 : view.getUint16(at + 2) + 2;
  }
  return { width: view.getUint16(at + 7), height: view.getUint16(at + 5) };
}

function readJpeg(bytes: Uint8Array, { budget }: ImportJob): Picture {
  const { width, height } = jpegSize(bytes);
  const area = width * height;
  budget.spend('pixels', area);
  const image = jpeg.decode(bytes, { useTArray: true, maxResolutionInMP: (area + 1) / 1e6 });
  return fromRgba(image, image.data);
}

const BMP_OLD_HEADER_BYTES = 12;
const BMP_BIT_FIELDS = 3;

/** bmp-ts only shifts the channels of a 16-bit picture up, so that white would come out grey. */
function stretchChannels(data: Uint8Array, header: DataView): void {
  const hasMasks = header.getUint32(30, true) === BMP_BIT_FIELDS;
  const hasAlphaMask = hasMasks && header.getUint32(14, true) >= 56;
  for (let channel = 0; channel < (hasAlphaMask ? 4 : 3); channel++) {
    const mask = hasMasks ? header.getUint32(54 + channel * 4, true) : 0x1f;
    const bits = mask.toString(2).replaceAll('0', '').length;
    if (bits === 0 || bits >= 8) continue;
    for (let at = channel; at < data.length; at += 4)
      data[at] = Math.round(((data[at]! >> (8 - bits)) * 255) / ((1 << bits) - 1));
  }
}

/** bmp-ts needs Node's `Buffer`, which the page's worker supplies. */
function readBmp(bytes: Uint8Array, { budget }: ImportJob): Picture {
  const view = viewOf(bytes);
  if (view.getUint32(14, true) === BMP_OLD_HEADER_BYTES)
    throw new Refusal('This BMP is in the old format of OS/2 and Windows 2, which is not supported. Save it as a PNG.');
  budget.spend('pixels', Math.abs(view.getInt32(18, true) * view.getInt32(22, true)));
  const { width, height, data } = decodeBmp(Buffer.from(bytes), { toRGBA: true });
  if (view.getUint16(28, true) === 16) stretchChannels(data, view);
  // Without an alpha channel, every pixel comes with an alpha of 0.
  const pixels = new Uint32Array(new Uint8Array(data).buffer);
  const hasAlpha = pixels.some((colour) => colour & OPAQUE);
  return hasAlpha ? fromRgba({ width, height }, data) : { width, height, pixels: pixels.map(opaque) };
}

function readPng(bytes: Uint8Array, job: ImportJob): Png {
  if (isAnimatedPng(bytes)) job.note('Only the first frame of an animated PNG was read.');
  return decodePng(bytes, job.budget);
}

type Decoder = (bytes: Uint8Array, job: ImportJob) => Png;

function decoderFor(bytes: Uint8Array): Decoder | undefined {
  if (pngSize(bytes)) return readPng;
  if (isJpeg(bytes)) return readJpeg;
  if (hasSignature(bytes, 'GIF8')) return readGif;
  return hasSignature(bytes, 'BM') && hasSignature(bytes, '\0\0', 16) ? readBmp : undefined;
}

export function isImage(bytes: Uint8Array): boolean {
  return decoderFor(bytes) !== undefined;
}

/** Of an animation, the first frame. */
export function decodeImage(bytes: Uint8Array, job: ImportJob): Png {
  if (isAseprite(bytes)) return flatten(readAseprite(bytes, job), 0, job);
  const decode = decoderFor(bytes);
  if (!decode) throw new Refusal('This is no PNG, JPEG, GIF, BMP or Aseprite image.');
  return decoding('The image', () => decode(bytes, job));
}

/** The image that a file names, unless it is missing. */
export function openImage(from: SourceFile, name: string, job: ImportJob): Picture | undefined {
  return within(name, () => {
    const file = job.open(from, name);
    return file && job.once(`image ${file.path}`, () => decodeImage(file.bytes, job));
  });
}
