import { CELL } from '../../model/geometry';
import { LIMITS } from '../../model/limits';
import { Refusal } from '../../model/refusal';
import { isSameShape } from '../../model/shape';
import { getOrCreate } from '../get-or-create';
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

export interface TileImage extends Art {
  /** The first tile that has this image. Without one, the image was made of several tiles, or of a part of one. */
  readonly tile?: Tile;
  readonly isTranslucent: boolean;
  /** Some of its colours come from mixing translucent pixels, and are not in the source. */
  readonly isMixed: boolean;
}

/** An image's index in the high 16 bits, and a cell's flips in the low 16. 0 is an empty cell. */
export type ImageRef = number;

const INDEX_STEP = 0x10000;
const SQUARE = { width: CELL, height: CELL };
/** Fainter than this, a pixel with nothing behind it stays transparent. */
const FAINTEST = 24;

export class TooManySprites extends Refusal {
  constructor() {
    super(`A project may have at most ${LIMITS.sprites.toLocaleString('en')} sprites, and this needs more.`);
  }
}

export function imageIndexOf(ref: ImageRef): number {
  return ref >>> 16;
}

export function flipsOf(ref: ImageRef): number {
  return ref & 0xffff;
}

function hashOf({ frames }: Art): number {
  let hash = frames[0]!.width;
  for (const { pixels } of frames) {
    for (const colour of pixels) hash = Math.imul(hash ^ (hash >>> 15) ^ colour, 0x2c1b3c6d);
  }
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

/** Tiles that look alike but act otherwise keep their own names. */
function actsTheSame(a: Tile | undefined, b: Tile | undefined): boolean {
  return isSameShape(a?.shape, b?.shape) && a?.material?.name === b?.material?.name;
}

/** The frame that shows at a time in ms. */
function frameAtTime({ frames, durations }: Art, time: number): Picture {
  let timeLeft = time % (durations.reduce((sum, duration) => sum + duration) || 1);
  for (const [index, duration] of durations.entries()) {
    timeLeft -= duration;
    if (timeLeft < 0) return frames[index]!;
  }
  return frames[0]!;
}

/** Every distinct image that a cell shows, and the ways to cut and combine them. Each result is worked out once. */
export class TileImages {
  private readonly all: TileImage[] = [{ ...still(pictureOf(SQUARE, () => 0)), isTranslucent: false, isMixed: false }];
  private readonly byHash = new Map<number, number[]>();
  private readonly ofTiles = new Map<Tile, ImageRef>();
  private readonly shown = new Set<number>();
  private readonly results = new Map<string, ImageRef>();

  constructor(private readonly budget: Budget) {}

  get hasTranslucent(): boolean {
    return this.all.some((image) => image.isTranslucent);
  }

  get(ref: ImageRef): TileImage {
    return this.all[imageIndexOf(ref)]!;
  }

  ofTile(tile: Tile): ImageRef {
    const known = this.ofTiles.get(tile);
    if (known !== undefined) return known;
    const ref = this.add(tile, false, tile);
    this.ofTiles.set(tile, ref);
    return ref;
  }

  /** Each image that a cell shows will need a sprite. This refuses too many before the other layers are painted. */
  noteShown(refs: readonly ImageRef[]): void {
    for (const ref of refs) if (ref !== 0) this.shown.add(imageIndexOf(ref));
    if (this.shown.size > LIMITS.sprites) throw new TooManySprites();
  }

  /** The part of an image that falls in one cell, when the image's top-left lies at x, y px from the cell's. */
  part(ref: ImageRef, x: number, y: number): ImageRef {
    return this.cached(`part ${ref} ${x} ${y}`, () => {
      const { frames, durations } = this.withFlipsApplied(ref);
      const parts = frames.map((frame) => this.square((across, down) => colourAt(frame, across - x, down - y)));
      return parts.every(isBlank) ? 0 : this.add({ frames: parts, durations }, false);
    });
  }

  stacked(top: ImageRef, under: ImageRef): ImageRef {
    return top && under ? this.combined('over', top, under, over) : top || under;
  }

  /** Makes translucent pixels opaque, with the colours that they show in front of what is behind them. */
  flattened(top: ImageRef, behind: ImageRef, sky: Colour): ImageRef {
    return this.combined(`on ${sky}`, top, behind, (colour, under) => {
      const leastAlpha = under ? 1 : FAINTEST;
      return colour >>> 24 < leastAlpha ? 0 : over(colour, over(under, sky));
    });
  }

  private combined(
    operation: string,
    top: ImageRef,
    under: ImageRef,
    mix: (top: Colour, under: Colour) => Colour,
  ): ImageRef {
    return this.cached(`${operation} ${top} ${under}`, () => {
      const upper = this.withFlipsApplied(top);
      const lower = this.withFlipsApplied(under);
      // Two animations follow the timing of the one with more frames.
      const { durations } = upper.frames.length >= lower.frames.length ? upper : lower;
      let time = 0;
      const frames = durations.map((duration, index) => {
        const frameOf = (art: Art): Picture =>
          art.durations === durations ? art.frames[index]! : frameAtTime(art, time);
        const upperFrame = frameOf(upper);
        const lowerFrame = frameOf(lower);
        time += duration;
        return this.square((x, y) => mix(colourAt(upperFrame, x, y), colourAt(lowerFrame, x, y)));
      });
      const { isTranslucent, isMixed } = this.get(top);
      return this.add({ frames, durations }, isTranslucent || isMixed || this.get(under).isMixed);
    });
  }

  private square(colour: (x: number, y: number) => Colour): Picture {
    this.budget.spend('drawn', CELL * CELL);
    return pictureOf(SQUARE, colour);
  }

  private withFlipsApplied(ref: ImageRef): Art {
    const image = this.get(ref);
    if (flipsOf(ref) === 0) return image;
    return this.get(
      this.cached(`turned ${ref}`, () => {
        this.budget.spend('drawn', image.frames.length * image.frames[0]!.pixels.length);
        const frames = image.frames.map((frame) => flipped(frame, flipsOf(ref)));
        return this.add({ frames, durations: image.durations }, image.isMixed);
      }),
    );
  }

  private cached(key: string, make: () => ImageRef): ImageRef {
    return this.results.get(key) ?? getOrCreate(this.results, key, make);
  }

  private add({ frames, durations }: Art, isMixed: boolean, tile?: Tile): ImageRef {
    const art = { frames, durations };
    const alike = getOrCreate(this.byHash, hashOf(art), () => []);
    // Tiles with ids of their own stay apart, however alike.
    const fits = (other: TileImage): boolean => isSame(other, art) && actsTheSame(other.tile, tile);
    let index = tile?.id ? undefined : alike.find((other) => fits(this.all[other]!));
    if (index === undefined) {
      if (this.all.length === INDEX_STEP) throw new TooManySprites();
      index = this.all.length;
      this.all.push({ ...art, isTranslucent: frames.some(isTranslucent), isMixed });
      alike.push(index);
    }
    if (tile && !this.all[index]!.tile) this.all[index] = { ...this.all[index]!, tile, isMixed: false };
    return index * INDEX_STEP;
  }
}
