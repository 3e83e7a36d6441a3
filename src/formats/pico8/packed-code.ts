// The code in a .p8.png is plain, or packed in one of two ways. Only guesses are made from it, so damage just ends it early.
import { hasSignature } from '../source/unpack';

const HEADER_BYTES = 8;
/** In the older way, the bytes from 1 stand for these. */
const COMMON_CHARACTERS = '\n 0123456789abcdefghijklmnopqrstuvwxyz!#%(){}[]<>+=/*:;.,~_';

/** False if the copy would begin before the text does. */
function repeat(text: number[], distance: number, count: number): boolean {
  if (distance < 1 || distance > text.length) return false;
  for (let step = 0; step < count; step++) text.push(text[text.length - distance]!);
  return true;
}

function unpackBytes(packed: Uint8Array, length: number): number[] {
  const text: number[] = [];
  for (let at = 0; text.length < length && at < packed.length - 1; at++) {
    const byte = packed[at]!;
    if (byte > 0 && byte <= COMMON_CHARACTERS.length) {
      text.push(COMMON_CHARACTERS.charCodeAt(byte - 1));
      continue;
    }
    const next = packed[++at]!;
    if (byte === 0) text.push(next);
    else if (!repeat(text, (byte - COMMON_CHARACTERS.length - 1) * 16 + (next & 15), (next >> 4) + 2)) break;
  }
  return text;
}

/** The newer way: a stream of bits, lowest first, with characters ranked by how lately they were used. */
function unpackBits(packed: Uint8Array, length: number): number[] {
  let position = 0;
  const take = (count: number): number => {
    let value = 0;
    for (let bit = 0; bit < count; bit++, position++)
      value |= (((packed[position >> 3] ?? 0) >> (position & 7)) & 1) << bit;
    return value;
  };
  const recent = Array.from({ length: 256 }, (_, character) => character);
  const text: number[] = [];
  while (text.length < length && position < packed.length * 8) {
    if (take(1)) {
      let width = 4;
      while (width < 9 && take(1)) width++;
      const [character] = recent.splice(take(width) + (1 << width) - 16, 1);
      if (character === undefined) break;
      recent.unshift(character);
      text.push(character);
      continue;
    }
    let width = 15;
    if (take(1)) width = take(1) ? 5 : 10;
    const distance = take(width) + 1;
    if (distance === 1 && width === 10) {
      // Plain bytes follow, up to a zero.
      for (let byte = take(8); byte !== 0; byte = take(8)) text.push(byte);
      continue;
    }
    let count = 3;
    for (let more = 7; more === 7; count += more) more = take(3);
    if (!repeat(text, distance, count)) break;
  }
  return text;
}

export function unpackCode(bytes: Uint8Array): string {
  const length = bytes[4]! * 256 + bytes[5]!;
  const packed = bytes.subarray(HEADER_BYTES);
  let text: ArrayLike<number> = bytes.subarray(0, bytes.includes(0) ? bytes.indexOf(0) : undefined);
  if (hasSignature(bytes, '\0pxa')) text = unpackBits(packed, length);
  else if (hasSignature(bytes, ':c:\0')) text = unpackBytes(packed, length);
  return new TextDecoder('latin1').decode(Uint8Array.from(text));
}
