import { CELL } from '../../model/geometry';
import { LIMITS } from '../../model/limits';
import { Refusal } from '../../model/refusal';
import type { Budget } from '../source/budget';
import {
  colourAt,
  flipped,
  isBlank,
  isTranslucent,
  over,
  pictureOf,
  type Colour,
  type Picture,
} from '../picture/picture';
import { still, type Art, type Tile } from './draft';

export interface Look extends Art {
  /** The first tile that looks so. Without one, it was made of several, or of a part of one. */
  readonly tile?: Tile;
  readonly isTranslucent: boolean;
  /** Some of its colours were mixed here. */
  readonly isMixed: boolean;
}

/** A look's number above the flips of a cell. 0 is nothing. */
export type Shown = number;

const LOOK = 0x10000;
const SQUARE = { width: CELL, height: CELL };
/** Fainter than this, a pixel with nothing behind it stays transparent. */
const FAINTEST = 24;

export class TooManySprites extends Refusal {
  constructor() {
    super(`A project may have at most ${LIMITS.sprites.toLocaleString('en')} sprites, and this needs more.`);
  }
}

export function lookOf(shown: Shown): number {
  return shown >>> 16;
}

export function flipsOf(shown: Shown): number {
  return shown & 0xffff;
}

function hashOf({ frames }: Art): number {
  let hash = frames[0]!.width;
  for (const { pixels } of frames)
    for (const colour of pixels) hash = Math.imul(hash ^ (hash >>> 15) ^ colour, 0x2c1b3c6d);
  return hash;
}

function isSame(a: Art, b: Art): boolean {
  const isSameFrame = ({ width, pixels }: Picture, other: Picture): boolean =>
    width === other.width &&
    pixels.length === other.pixels.length &&
    pixels.every((colour, at) => colour === other.pixels[at]);
  return (
    a.frames.length === b.frames.length &&
    (a.frames.length === 1 || a.durations.join() === b.durations.join()) &&
    a.frames.every((frame, index) => isSameFrame(frame, b.frames[index]!))
  );
}

/** The frame that shows at a time in ms. */
function frameAtTime({ frames, durations }: Art, time: number): Picture {
  let left = time % (durations.reduce((sum, duration) => sum + duration) || 1);
  return frames[durations.findIndex((duration) => (left -= duration) < 0)] ?? frames[0]!;
}

/** Every distinct picture that a cell shows, and the ways to make one of others. Each is worked out once. */
export class Looks {
  private readonly all: Look[] = [{ ...still(pictureOf(SQUARE, () => 0)), isTranslucent: false, isMixed: false }];
  private readonly byHash = new Map<number, number[]>();
  private readonly ofTiles = new Map<Tile, Shown>();
  private readonly results = new Map<string, Shown>();

  constructor(private readonly budget: Budget) {}

  get(shown: Shown): Look {
    return this.all[lookOf(shown)]!;
  }

  ofTile(tile: Tile): Shown {
    return this.ofTiles.get(tile) ?? this.ofTiles.set(tile, this.add(tile, false, tile)).get(tile)!;
  }

  /** One cell's worth of a look, whose top-left lies at x, y from the cell's. */
  part(shown: Shown, x: number, y: number): Shown {
    return this.remembered(`part ${shown} ${x} ${y}`, () => {
      const { frames, durations } = this.turned(shown);
      const parts = frames.map((frame) => this.square((across, down) => colourAt(frame, across - x, down - y)));
      return parts.every(isBlank) ? 0 : this.add({ frames: parts, durations }, false);
    });
  }

  stacked(top: Shown, under: Shown): Shown {
    return top && under ? this.combined('over', top, under, over) : top || under;
  }

  /** Makes translucent pixels opaque, with the colours that they show in front of what is behind them. */
  settled(top: Shown, behind: Shown, sky: Colour): Shown {
    return this.combined(`on ${sky}`, top, behind, (colour, under) =>
      colour >>> 24 < (under ? 1 : FAINTEST) ? 0 : over(colour, over(under, sky)),
    );
  }

  private combined(way: string, top: Shown, under: Shown, mix: (top: Colour, under: Colour) => Colour): Shown {
    return this.remembered(`${way} ${top} ${under}`, () => {
      const upper = this.turned(top);
      const lower = this.turned(under);
      // Two animations follow the timing of the one with more frames.
      const { durations } = upper.frames.length >= lower.frames.length ? upper : lower;
      let time = 0;
      const frames = durations.map((duration, index) => {
        const [a, b] = [upper, lower].map((art) =>
          art.durations === durations ? art.frames[index]! : frameAtTime(art, time),
        );
        time += duration;
        return this.square((x, y) => mix(colourAt(a!, x, y), colourAt(b!, x, y)));
      });
      const { isTranslucent, isMixed } = this.get(top);
      return this.add({ frames, durations }, isTranslucent || isMixed || this.get(under).isMixed);
    });
  }

  private square(colour: (x: number, y: number) => Colour): Picture {
    this.budget.spend('drawn', CELL * CELL);
    return pictureOf(SQUARE, colour);
  }

  private turned(shown: Shown): Art {
    const look = this.get(shown);
    if (flipsOf(shown) === 0) return look;
    return this.get(
      this.remembered(`turned ${shown}`, () => {
        this.budget.spend('drawn', look.frames.length * look.frames[0]!.pixels.length);
        const frames = look.frames.map((frame) => flipped(frame, flipsOf(shown)));
        return this.add({ frames, durations: look.durations }, look.isMixed);
      }),
    );
  }

  private remembered(key: string, make: () => Shown): Shown {
    return this.results.get(key) ?? this.results.set(key, make()).get(key)!;
  }

  private add({ frames, durations }: Art, isMixed: boolean, tile?: Tile): Shown {
    const art = { frames, durations };
    const hash = hashOf({ frames, durations });
    const alike = this.byHash.get(hash) ?? this.byHash.set(hash, []).get(hash)!;
    // Tiles with ids of their own stay apart, however alike.
    let number = tile?.id ? undefined : alike.find((other) => isSame(this.all[other]!, art));
    if (number === undefined) {
      if (this.all.length === LOOK) throw new TooManySprites();
      number = this.all.push({ ...art, isTranslucent: frames.some(isTranslucent), isMixed }) - 1;
      alike.push(number);
    }
    if (tile && !this.all[number]!.tile) this.all[number] = { ...this.all[number]!, tile, isMixed: false };
    return number * LOOK;
  }
}
