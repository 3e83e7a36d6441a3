import { Gunzip, Inflate, Unzlib } from 'fflate';
import { Decompress } from 'fzstd';
import { LIMITS } from '../../model/limits';
import { Refusal } from '../../model/refusal';
import { decoding } from './damage';

const DECODERS = { deflate: Inflate, zlib: Unzlib, gzip: Gunzip, zstd: Decompress };

export type Compression = keyof typeof DECODERS;

export function isCompression(name: string): name is Compression {
  return Object.hasOwn(DECODERS, name);
}

/** Deflate grows at most a thousandfold, so a bomb is noticed within 16 MB. */
const STEP_BYTES = 16_384;

/** How much memory a Zstandard frame asks for, which its decoder takes at once. */
function zstdWindow([, , , , descriptor = 0, ...rest]: Uint8Array): number {
  const isOneSegment = descriptor & 32;
  if (!isOneSegment) return 2 ** (10 + ((rest[0] ?? 0) >> 3));
  const size = rest.slice([0, 1, 2, 4][descriptor & 3]).slice(0, 1 << (descriptor >> 6));
  return size.reduceRight((sum, byte) => sum * 256 + byte, 0);
}

/** Unpacks data whose size is known, and stops as soon as there is more. The caller has paid for `size`. */
export function unpack(packed: Uint8Array, compression: Compression, size: number, what: string): Uint8Array {
  const tooMuch = (): Refusal =>
    new Refusal(`${what} unpacks to more than the ${size.toLocaleString('en')} bytes that it should have.`);
  if (compression === 'zstd' && zstdWindow(packed.subarray(0, 18)) > LIMITS.fileBytes * 2) throw tooMuch();
  const bytes = new Uint8Array(size);
  let filled = 0;
  const take = (chunk: Uint8Array): void => {
    if (filled + chunk.length > size) throw tooMuch();
    bytes.set(chunk, filled);
    filled += chunk.length;
  };
  decoding(what, () => {
    const decoder = new DECODERS[compression](take);
    for (let at = 0; at < packed.length; at += STEP_BYTES)
      decoder.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length);
  });
  if (filled < size) throw new Refusal(`${what} is damaged or cut off.`);
  return bytes;
}

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((at, part) => (bytes.set(part, at), at + part.length), 0);
  return bytes;
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Whether the bytes from `at` on are these Latin-1 characters. */
export function hasMark(bytes: Uint8Array, mark: string, at = 0): boolean {
  return [...mark].every((character, index) => bytes[at + index] === character.charCodeAt(0));
}
