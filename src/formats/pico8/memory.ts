import { Refusal } from '../../model/refusal';
import type { ImportJob } from '../job';
import { decodePng, pngSize } from '../picture/png';
import { unpackCode } from './packed-code';

/** Where things lie in a cart's memory. The sheet's second half is also the map's. */
export const ADDRESS = {
  sheet: 0,
  shared: 0x1000,
  map: 0x2000,
  flags: 0x3000,
  music: 0x3100,
  sounds: 0x3200,
  code: 0x4300,
};
export const SOUND_BYTES = 68;

export interface Cart {
  readonly memory: Uint8Array;
  /** Only its ASCII is right, which is all that the guesses read. */
  readonly code: string;
}

const VERSION_AT = 0x8000;

function hiddenBytes(bytes: Uint8Array, job?: ImportJob): Uint8Array {
  const { pixels } = decodePng(bytes, job?.budget, { keepsHidden: true });
  // Two bits of each channel, in the order alpha, red, green, blue.
  return new Uint8Array(
    pixels.map((pixel) => ((pixel >>> 18) & 0xc0) | ((pixel & 3) << 4) | ((pixel >> 6) & 12) | ((pixel >> 16) & 3)),
  );
}

export function hasCartSize(bytes: Uint8Array): boolean {
  const size = pngSize(bytes);
  return size?.width === 160 && size.height === 205;
}

/** Tells by the version byte. In an ordinary picture of that size it is 0 (transparent) or 192 and more (opaque). */
export function looksLikeCart(bytes: Uint8Array): boolean {
  const version = hiddenBytes(bytes)[VERSION_AT]!;
  return version > 0 && version < 128;
}

export function readCartImage(bytes: Uint8Array, job: ImportJob): Cart {
  if (!hasCartSize(bytes))
    throw new Refusal('A PICO-8 cart is a PNG of 160x205 px. If this was one, it has been resized.');
  const memory = hiddenBytes(bytes, job);
  return { memory: memory.subarray(0, ADDRESS.code), code: unpackCode(memory.subarray(ADDRESS.code, VERSION_AT)) };
}

/** A new cart's memory: every pattern's channels are off, and every sound has its default speed. */
function emptyMemory(): Uint8Array {
  const memory = new Uint8Array(ADDRESS.code);
  for (let index = 0; index < 64; index++) {
    memory.set([0x41, 0x42, 0x43, 0x44], ADDRESS.music + index * 4);
    memory[ADDRESS.sounds + index * SOUND_BYTES + 65] = index === 0 ? 1 : 16;
  }
  return memory;
}

function parseHex(digits: string, digitsEach: number): number[] {
  return Array.from({ length: Math.floor(digits.length / digitsEach) }, (_, at) =>
    parseInt(digits.slice(at * digitsEach, (at + 1) * digitsEach), 16),
  );
}

/** For each section: its address, its rows, the digits in a row, and how they become bytes. */
const SECTIONS = new Map<string, readonly [number, number, number, (digits: string) => number[]]>([
  ['gfx', [ADDRESS.sheet, 128, 128, (digits) => parseHex(digits, 2).map((pair) => (pair >> 4) | ((pair & 15) << 4))]],
  ['gff', [ADDRESS.flags, 2, 256, (digits) => parseHex(digits, 2)]],
  ['map', [ADDRESS.map, 32, 256, (digits) => parseHex(digits, 2)]],
  ['sfx', [ADDRESS.sounds, 64, 168, soundBytes]],
  ['music', [ADDRESS.music, 64, 10, patternBytes]],
]);

function soundBytes(digits: string): number[] {
  const notes = parseHex(digits.slice(8), 5).flatMap((note) => {
    const pitch = (note >> 12) & 63;
    const waveform = (note >> 8) & 15;
    const volume = (note >> 4) & 7;
    const effect = note & 7;
    const word = pitch | ((waveform & 7) << 6) | (volume << 9) | (effect << 12) | ((waveform >> 3) << 15);
    return [word & 255, word >> 8];
  });
  return [...notes, ...parseHex(digits.slice(0, 8), 2)];
}

function patternBytes(digits: string): number[] {
  const [marks = 0, ...channels] = parseHex(digits, 2);
  return channels.map((byte, channel) => (byte & 127) | (((marks >> channel) & 1) << 7));
}

/** Old carts are not always UTF-8, which only their code and comments would mind. */
export function readCartText(bytes: Uint8Array, job: ImportJob): Cart {
  const text = new TextDecoder().decode(bytes);
  if (!/^\s*pico-8 cartridge/i.test(text)) throw new Refusal('A .p8 file begins with "pico-8 cartridge".');
  const memory = emptyMemory();
  let section = '';
  let row = 0;
  const code: string[] = [];
  text.split(/\r\n?|\n/).forEach((given, number) => {
    const line = given.trim();
    const heading = /^__(\w+|meta:.+)__$/i.exec(line)?.[1];
    if (heading) {
      section = heading.toLowerCase();
      row = 0;
      return;
    }
    if (line === '') return;
    if (section === 'lua') code.push(line);
    const [address = 0, rows = 0, length = 0, toBytes] = SECTIONS.get(section) ?? [];
    if (!toBytes) return;
    const digits = line.replace(' ', '');
    if (!/^[\da-f]+$/i.test(digits) || digits.length > length)
      throw new Refusal(`Line ${number + 1}: Expected up to ${length} hex digits in a row of __${section}__.`);
    if (row >= rows) return job.note('Rows beyond what a cart holds were left out of', `__${section}__`);
    const data = toBytes(digits.padEnd(length, '0'));
    memory.set(data, address + row * data.length);
    row++;
  });
  return { memory, code: code.join('\n') };
}
