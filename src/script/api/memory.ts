import { flagsOf, setFlags } from '../../engine/tiles';
import { clamp } from '../../model/geometry';
import { LIMITS } from '../../model/limits';
import { memoize } from '../../model/memo';
import type { Sprite } from '../../model/project';
import { noteRead } from '../../model/reads';
import { whole, type ApiEntry, type ApiContext } from './api';

const FLAGS = 0x3000;
const FREE = 0x4300;
const SCREEN = 0x6000;
/** Free memory is copied a page at a time when it is written, since snapshots share it. */
const PAGE = 64;
const BLANK_PAGE: readonly number[] = new Array<number>(PAGE).fill(0);
/** As in PICO-8. */
const MAX_PEEKED = 8192;
const BYTES_A_UNIT = 16;

/** Offsets count from the region's start, and are within it. */
interface Region {
  readonly start: number;
  readonly end: number;
  readonly read: (context: ApiContext, offset: number) => number;
  readonly write?: (context: ApiContext, offset: number, bytes: ArrayLike<number>) => void;
}

const artOf = memoize((sprites: readonly Sprite[]) => {
  const bytes = new Uint8Array(FLAGS);
  let at = 0;
  for (const { frames } of sprites) {
    const pixels = frames[0]!.subarray(0, FLAGS - at);
    bytes.set(pixels, at);
    at += pixels.length;
  }
  return bytes;
});

const REGIONS: readonly Region[] = [
  {
    start: 0,
    end: FLAGS,
    read({ scene }, offset) {
      noteRead('pixels');
      return artOf(scene.compiled.project.sprites)[offset]!;
    },
  },
  {
    start: FLAGS,
    end: FLAGS + LIMITS.sprites + 1,
    read: ({ scene }, id) => flagsOf(scene, id),
    write({ scene }, id, bytes) {
      for (let index = 0; index < bytes.length; index++) setFlags(scene, id + index, bytes[index]!);
    },
  },
  {
    start: FREE,
    end: SCREEN,
    read: ({ state }, offset) => state.freeMemory[Math.floor(offset / PAGE)]?.[offset % PAGE] ?? 0,
    write({ state }, offset, bytes) {
      const pages = state.freeMemory.slice();
      let page: number[] = [];
      for (let index = 0; index < bytes.length; index++) {
        const at = offset + index;
        const number = Math.floor(at / PAGE);
        if (index === 0 || at % PAGE === 0) pages[number] = page = (pages[number] ?? BLANK_PAGE).slice();
        page[at % PAGE] = bytes[index]!;
      }
      state.freeMemory = pages;
    },
  },
  {
    start: SCREEN,
    // It ends with the project's screen: see `endOfMemory`.
    end: Infinity,
    read: ({ recorder, scene }, offset) => recorder.pixels(scene)[offset]!,
    write: ({ recorder }, offset, bytes) => recorder.draw(['write', offset, bytes]),
  },
];

function endOfMemory({ scene: { compiled } }: ApiContext): number {
  return SCREEN + compiled.screen.width * compiled.screen.height;
}

function readBytes(context: ApiContext, address: number, length: number): number[] {
  context.spend(length / BYTES_A_UNIT);
  const bytes = new Array<number>(length).fill(0);
  for (const { start, end, read } of REGIONS) {
    const last = Math.min(end, endOfMemory(context), address + length);
    for (let at = Math.max(start, address); at < last; at++) bytes[at - address] = read(context, at - start);
  }
  return bytes;
}

function writeBytes(context: ApiContext, address: number, bytes: readonly number[]): void {
  context.spend(2 + bytes.length / BYTES_A_UNIT);
  for (const { start, end, write } of REGIONS) {
    const first = Math.max(start, address);
    const last = Math.min(end, endOfMemory(context), address + bytes.length);
    if (first >= last) continue;
    const part = bytes.slice(first - address, last - address);
    write?.(context, first - start, part.length > PAGE ? Uint8Array.from(part) : part);
  }
}

/** The first address and the length of the part of a range that lies in memory at all. */
function inMemory(context: ApiContext, address: number, length: number): [number, number] {
  const end = endOfMemory(context);
  const first = clamp(address, 0, end);
  return [first, clamp(address + length, first, end) - first];
}

export const MEMORY_API: readonly ApiEntry[] = [
  {
    name: 'peek',
    forms: ['function peek(address: number): number', 'function peek(address: number, count: number): number[]'],
    doc: 'The byte at an address, or several from there on. 0 where there is no memory.',
    example: 'printh(peek(0x4300))',
    givesMany: true,
    run(context, args) {
      const address = whole(args[0]);
      if (args[1] !== undefined) {
        const count = clamp(whole(args[1]), 0, MAX_PEEKED);
        // Each byte is also copied into the VM.
        context.spend(20 + count);
        return readBytes(context, address, count);
      }
      if (address >= endOfMemory(context)) return 0;
      const region = REGIONS.find(({ start, end }) => address >= start && address < end);
      return region?.read(context, address - region.start) ?? 0;
    },
  },
  {
    name: 'poke',
    forms: ['function poke(address: number, ...bytes: number[]): void'],
    doc: 'Writes bytes, from an address on.',
    example: 'poke(0x4300, hero.coins)',
    run(context, args) {
      const bytes = args.length > 1 ? args.slice(1).map((byte) => whole(byte) & 255) : [0];
      writeBytes(context, whole(args[0]), bytes);
    },
  },
  {
    name: 'memcpy',
    forms: ['function memcpy(to: number, from: number, length: number): void'],
    doc: 'Copies bytes. The two ranges may overlap.',
    example: 'memcpy(0x6000 + 256 * 100, rnd(0x2000), 256 * 8)',
    run(context, args) {
      const [to, length] = inMemory(context, whole(args[0]), whole(args[2]));
      const from = whole(args[1]) + to - whole(args[0]);
      // A copy within the screen is only recorded, so a game that nobody watches never has to compose its pixels.
      if (to >= SCREEN && from >= SCREEN && from + length <= endOfMemory(context))
        context.recorder.draw(['copy', to - SCREEN, from - SCREEN, length]);
      else writeBytes(context, to, readBytes(context, from, length));
    },
  },
  {
    name: 'memset',
    forms: ['function memset(to: number, byte: number, length: number): void'],
    doc: 'Fills a range with one byte.',
    example: 'memset(0x6000, 1, 256 * 32)',
    run(context, args) {
      const [to, length] = inMemory(context, whole(args[0]), whole(args[2]));
      const byte = whole(args[1]) & 255;
      if (to >= SCREEN) context.recorder.draw(['fill', to - SCREEN, length, byte]);
      else writeBytes(context, to, new Array<number>(length).fill(byte));
    },
  },
];
