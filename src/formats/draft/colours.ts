import { quantize } from 'gifenc/dist/gifenc.esm.js';
import { LIMITS } from '../../model/limits';
import { channelsOf, formatColour, opaque, rgba, type Colour, type Picture } from '../picture/picture';
import type { Art } from './draft';

/** How many pixels have each colour. */
export type ColourCounts = Map<Colour, number>;

/** Index 0 is transparent. */
const FREE_SLOTS = LIMITS.colours - 1;
/** Beyond this many, colours are counted and quantised coarsely, which keeps a photograph quick. */
const MANY_COLOURS = 8192;

/** A palette has no alpha, so a pixel is opaque from half alpha up, and transparent below that. */
export function isVisibleColour(colour: Colour): boolean {
  return colour >>> 24 >= 128;
}

export function countColours(arts: Iterable<Art>): ColourCounts {
  const counts: ColourCounts = new Map();
  for (const { frames } of arts) {
    for (const { pixels } of frames) {
      // Each run of equal pixels is counted at once.
      for (let from = 0, to = 0; from < pixels.length; from = to) {
        const pixel = pixels[from]!;
        while (to < pixels.length && pixels[to] === pixel) to++;
        if (!isVisibleColour(pixel)) continue;
        const isCoarse = counts.size > MANY_COLOURS * 8;
        const colour = opaque(isCoarse ? pixel & 0xf8f8f8 : pixel);
        counts.set(colour, (counts.get(colour) ?? 0) + to - from);
      }
    }
  }
  return counts;
}

export function countEachOnce(colours: Iterable<Colour>): ColourCounts {
  return new Map([...colours].filter(isVisibleColour).map((colour) => [opaque(colour), 1]));
}

function quantised(counts: readonly (readonly [Colour, number])[], room: number): Colour[] {
  // The quantiser takes pixels, so a colour is repeated by how common it is, at most 32 times.
  const weighted = counts.flatMap(([colour, count]) =>
    Array<Colour>(Math.min(32, Math.ceil(Math.sqrt(count)))).fill(colour),
  );
  const format = counts.length > MANY_COLOURS ? 'rgb444' : 'rgb565';
  const found = quantize(new Uint8Array(Uint32Array.from(weighted).buffer), room, { format });
  // gifenc first merges colours that are close, and may then leave room for the commonest as they are.
  const commonest = counts
    .toSorted((a, b) => b[1] - a[1])
    .slice(0, room)
    .map(([colour]) => colour);
  return [...new Set([...found.map(([red, green, blue]) => rgba(red, green, blue)), ...commonest])].slice(0, room);
}

export class Palette {
  readonly colours: readonly Colour[];
  private readonly exact: ReadonlyMap<Colour, number>;
  private readonly nearestCache = new Uint8Array(1 << 18);

  /**
   * Each set of colours in turn is taken exactly if it fits, and is otherwise quantised to the room that is left.
   * Colours that are in `order` come first, in that order.
   */
  constructor(tallies: readonly ColourCounts[], order: readonly Colour[]) {
    const taken = new Set<Colour>();
    for (const counts of tallies) {
      const room = FREE_SLOTS - taken.size;
      if (room === 0) break;
      const newColours = [...counts].filter(([colour]) => !taken.has(colour));
      const added = newColours.length <= room ? newColours.map(([colour]) => colour) : quantised(newColours, room);
      for (const colour of added) taken.add(colour);
    }
    this.colours = [...new Set([...order.map(opaque).filter((colour) => taken.has(colour)), ...taken])];
    this.exact = new Map(this.colours.map((colour, index) => [colour, index + 1]));
  }

  get hexColours(): string[] {
    return ['#000000', ...this.colours.map(formatColour)];
  }

  /** How many of these colours it lacks. */
  countMissing(counts: ColourCounts): number {
    return [...counts.keys()].filter((colour) => !this.exact.has(colour)).length;
  }

  indexed({ pixels }: Picture): Uint8Array {
    const indices = new Uint8Array(pixels.length);
    for (let at = 0; at < pixels.length; at++) {
      const repeatsPrevious = at > 0 && pixels[at] === pixels[at - 1];
      indices[at] = repeatsPrevious ? indices[at - 1]! : this.indexOf(pixels[at]!);
    }
    return indices;
  }

  indexOf(colour: Colour): number {
    if (!isVisibleColour(colour)) return 0;
    const exact = this.exact.get(opaque(colour));
    if (exact !== undefined) return exact;
    // The cache is keyed by the top six bits of each channel.
    const key = ((colour >> 2) & 63) | ((colour >> 4) & 0xfc0) | ((colour >> 6) & 0x3f000);
    this.nearestCache[key] ||= this.nearest(colour);
    return this.nearestCache[key];
  }

  private nearest(wanted: Colour): number {
    const [red, green, blue] = channelsOf(wanted);
    let best = 0;
    let least = Infinity;
    this.colours.forEach((colour, index) => {
      const distance =
        ((colour & 255) - red) ** 2 + (((colour >> 8) & 255) - green) ** 2 + (((colour >> 16) & 255) - blue) ** 2;
      if (distance < least) {
        best = index;
        least = distance;
      }
    });
    return best + 1;
  }
}
