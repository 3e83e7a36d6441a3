import { Gunzip, Inflate, Unzlib } from 'fflate';
import { Decompress } from 'fzstd';
import { clamp } from '../../model/geometry';
import { Refusal } from '../../model/refusal';
import { decoding } from './file-errors';

const DECODERS = { deflate: Inflate, zlib: Unzlib, gzip: Gunzip, zstd: Decompress };

export type Compression = keyof typeof DECODERS;

export function isCompression(name: string): name is Compression {
  return Object.hasOwn(DECODERS, name);
}

/** Deflate grows at most a thousandfold, so a bomb is noticed within 16 MB. */
const LONGEST_STEP_BYTES = 16_384;
/** The decoder grows and copies its buffer for a step that gives more than this. */
const BYTES_FROM_A_STEP = 65_536;
const SHORTEST_STEP_BYTES = 64;

const MOST_BLOCKS = 1024;

/**
 * The decoder takes the memory that a Zstandard frame asks for at once, and moves all of it for each block. So this gives
 * the first frame's blocks under a header that asks for no more than `size`, or undefined if they are too many.
 */
function boundedZstdFrame(packed: Uint8Array, size: number): Uint8Array | undefined {
  const view = viewOf(packed);
  const descriptor = view.getUint8(4);
  const isSingleSegment = (descriptor & 32) !== 0;
  const sizeFlag = descriptor >> 6;
  const sizeBytes = sizeFlag ? 1 << sizeFlag : Number(isSingleSegment);
  const windowBytes = isSingleSegment ? 0 : 1;
  const dictionaryBytes = [0, 1, 2, 4][descriptor & 3]!;
  const start = 5 + windowBytes + dictionaryBytes + sizeBytes;
  let end = start;
  let isLast = false;
  for (let count = 0; !isLast; count++) {
    if (count === MOST_BLOCKS) return undefined;
    const header = view.getUint16(end, true) | (view.getUint8(end + 2) << 16);
    const isOneByteRepeated = (header & 6) === 2;
    const contentBytes = isOneByteRepeated ? 1 : header >> 3;
    end += 3 + contentBytes;
    isLast = (header & 1) === 1;
  }
  const windowBits = Math.max(17, 32 - Math.clz32(size));
  return joinBytes([packed.subarray(0, 4), Uint8Array.of(0, (windowBits - 10) << 3), packed.subarray(start, end)]);
}

/**
 * Unpacks data whose size is known, and stops as soon as there is more. The caller counts `size` against its budget.
 * With a smaller `wanted`, it gives only that many bytes from the start.
 */
export function unpack(
  packed: Uint8Array,
  compression: Compression,
  size: number,
  what: string,
  wanted = size,
): Uint8Array {
  const tooMuch = (): Refusal =>
    new Refusal(`${what} unpacks to more than the ${size.toLocaleString('en')} bytes that it should have.`);
  const bytes = new Uint8Array(wanted);
  let filled = 0;
  const take = (chunk: Uint8Array): void => {
    if (filled + chunk.length > size) throw tooMuch();
    if (filled < wanted) bytes.set(chunk.subarray(0, wanted - filled), filled);
    filled += chunk.length;
  };
  decoding(what, () => {
    const decoder = new DECODERS[compression](take);
    const data = compression === 'zstd' ? boundedZstdFrame(packed, size) : packed;
    if (!data) throw tooMuch();
    const fitting = Math.ceil((BYTES_FROM_A_STEP * data.length) / (size + 1));
    const step = clamp(fitting, SHORTEST_STEP_BYTES, LONGEST_STEP_BYTES);
    for (let at = 0; at < data.length; at += step) {
      decoder.push(data.subarray(at, at + step), at + step >= data.length);
      if (wanted < size && filled >= wanted) return;
    }
  });
  if (filled < wanted) throw new Refusal(`${what} is damaged or cut off.`);
  return bytes;
}

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Whether the bytes from `at` on are these Latin-1 characters. */
export function hasSignature(bytes: Uint8Array, mark: string, at = 0): boolean {
  return [...mark].every((character, index) => bytes[at + index] === character.charCodeAt(0));
}
