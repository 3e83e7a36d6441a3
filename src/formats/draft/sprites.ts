import { CELL } from '../../model/geometry';
import { editGrid, emptyGrid } from '../../model/grid';
import { freeNameSource } from '../../model/ids';
import { LIMITS, checkLevelSize, checkLimit } from '../../model/limits';
import type { Sprite, Stamp } from '../../model/project';
import { Refusal } from '../../model/refusal';
import type { ImportJob } from '../job';
import { formatShape } from '../meanings/meaning';
import { cut, isBlank, isTranslucent } from '../picture/picture';
import type { Palette } from './colours';
import type { Acts, Art, Tile } from './draft';
import { TooManySprites, imageIndexOf, type TileImages, type ImageRef } from './tile-images';

/** A sprite that is still in true colour. */
export interface PlannedSprite extends Tile {
  /** Its priority for exact colours: `seen` is visible in a level, `second` is hidden or mixed, and `spare` is unused. */
  rank: 'seen' | 'second' | 'spare';
  id: number;
}

interface PlannedStamp {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly pieces: readonly { readonly x: number; readonly y: number; readonly sprite: PlannedSprite }[];
}

const MAX_SIDE = LIMITS.spriteSide;
const MERGED_GROUP = 'Merged tiles';

/** The rate at which each frame lasts a whole number of beats, as nearly as 60 a second allows. */
function timingOf({ durations }: Art): Pick<Sprite, 'fps' | 'holds'> {
  if (durations.length === 1) return { fps: 8 };
  const greatestCommonDivisor = (a: number, b: number): number => (b ? greatestCommonDivisor(b, a % b) : a);
  const common = durations.map(Math.round).reduce(greatestCommonDivisor);
  const beat = Math.max(common, 1000 / 60, Math.max(...durations) / LIMITS.hold);
  const holds = durations.map((duration) => Math.max(1, Math.round(duration / beat)));
  return { fps: Math.round(1e6 / beat) / 1000, ...(holds.some((beats) => beats > 1) && { holds }) };
}

function keyOf(ref: ImageRef, { flags, shape, material }: Acts): string {
  return `${imageIndexOf(ref)} ${flags} ${formatShape(shape).join()} ${material?.name}`;
}

/** Decides which sprites an import makes. */
export class SpritePlan {
  readonly all: PlannedSprite[] = [];
  private readonly stamps: PlannedStamp[] = [];
  private readonly byImageAndActs = new Map<string, PlannedSprite>();
  private readonly byImage = new Map<number, PlannedSprite>();
  /** How many sprites were made of several tiles, or of a part of one. */
  mergedCount = 0;

  constructor(
    private readonly images: TileImages,
    private readonly job: ImportJob,
  ) {}

  /** On a layer that does not collide, a tile without flags may reuse a sprite of the same image that has some. */
  forCell(ref: ImageRef, acts: Acts, collides: boolean, isVisible: boolean): PlannedSprite {
    const image = this.images.get(ref);
    const rank = isVisible && !image.isMixed ? 'seen' : 'second';
    let sprite = this.find(ref, acts, collides);
    if (!sprite) {
      if (!image.tile) this.mergedCount++;
      const order = image.tile ? 0 : this.mergedCount;
      const tile = image.tile ?? { name: `merged-${order}`, group: MERGED_GROUP, order };
      const { flags, shape, material } = acts;
      const { frames, durations } = image;
      // A cart's tile has its own sprite already, and a second one needs another number.
      sprite = this.add({ ...tile, id: undefined, frames, durations, flags, shape, material }, rank);
      this.remember(ref, sprite);
    }
    if (rank === 'seen') sprite.rank = rank;
    return sprite;
  }

  /** Art that is larger, or has more frames, than a sprite can hold becomes several sprites. */
  addArt(tile: Tile, rank: PlannedSprite['rank'] = 'seen'): void {
    const { name, frames, durations } = tile;
    if (frames.some(isTranslucent))
      this.job.note('Translucent pixels became opaque or clear, whichever was nearer, in', tile.group);
    if (tile.id) return this.remember(this.images.ofTile(tile), this.add(tile, rank));
    if (frames.length <= LIMITS.frames) return this.addFitting(tile, rank);
    this.job.note(`Animations of more than ${LIMITS.frames} frames were split`, name);
    for (let from = 0; from < frames.length; from += LIMITS.frames) {
      const part = from / LIMITS.frames + 1;
      const to = from + LIMITS.frames;
      this.addFitting(
        { ...tile, name: `${name}-${part}`, frames: frames.slice(from, to), durations: durations.slice(from, to) },
        rank,
      );
    }
  }

  /** Adds the tiles that no level uses, while `room` lasts. */
  addSpare(name: string, tiles: () => Iterable<Tile>, room: number): void {
    const placed = new Set(this.all.flatMap((sprite) => (sprite.group === name ? sprite.name : [])));
    try {
      for (const tile of tiles()) {
        if (tile.frames.every(isBlank) && tile.flags === 0) continue;
        const ref = this.images.ofTile(tile);
        if (placed.has(tile.name) || this.find(ref, tile, false)) continue;
        const { width, height } = tile.frames[0]!;
        const count = this.all.length;
        if (count + Math.ceil(width / MAX_SIDE) * Math.ceil(height / MAX_SIDE) > room) throw new TooManySprites();
        this.addArt(tile, 'spare');
        if (this.all.length > count) this.remember(ref, this.all.at(-1)!);
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.job.note(`Unused tiles of ${name} were left out. ${error.message}`);
    }
  }

  /** Sprites from Coyote's own export take the ids of the starter sprites of their names. Returns the other starter sprites. */
  replaceStarterSprites(starter: readonly Sprite[]): Sprite[] {
    return starter.filter(({ name, id, group }) => {
      const own = this.all.find((sprite) => sprite.isFromCoyote && sprite.name === name);
      if (own) Object.assign(own, { id, group });
      return !own;
    });
  }

  /** Puts them in the picker's order, and gives them ids and names that are not taken. */
  finish(palette: Palette, taken: readonly Sprite[]): { sprites: Sprite[]; stamps: Stamp[] } {
    const groups = [
      ...new Set([...this.all.map(({ group }) => group).filter((group) => group !== MERGED_GROUP), MERGED_GROUP]),
    ];
    const places = new Map(groups.map((group, index) => [group, index]));
    this.all.sort((a, b) => places.get(a.group)! - places.get(b.group)! || a.order - b.order);
    const used = new Set([...taken, ...this.all].map(({ id }) => id));
    const freeName = freeNameSource(taken.map(({ name }) => name));
    let nextId = 1;
    const named = new Set(taken.map(({ name }) => name));
    const sprites = this.all.map((planned): Sprite => {
      while (used.has(nextId)) nextId++;
      if (!planned.id) planned.id = nextId++;
      const { id, name, group, flags, shape, material, foot, frames } = planned;
      const { width, height } = frames[0]!;
      const indexed = frames.map((frame) => palette.indexed(frame));
      // A second sprite of one tile must not take the number of another tile.
      const wanted = named.has(name) && /\d$/.test(name) ? `${name}-alt` : name.trim() || 'sprite';
      named.add(name);
      const acts = { flags, ...(shape && { shape }), ...(material && { material: material.name }) };
      return {
        id,
        name: freeName(wanted),
        group,
        ...acts,
        width,
        height,
        ...(foot && { foot }),
        ...timingOf(planned),
        frames: indexed,
      };
    });
    const freeStampName = freeNameSource([], ' ');
    const stamps = this.stamps.map(({ name, width, height, pieces }) => ({
      name: freeStampName(name.trim() || 'Stamp'),
      width,
      height,
      cells: editGrid(emptyGrid(width, height), (cells) =>
        pieces.forEach(({ x, y, sprite }) => cells.set(x, y, sprite.id)),
      ),
    }));
    return { sprites, stamps };
  }

  private find(ref: ImageRef, acts: Acts, collides: boolean): PlannedSprite | undefined {
    const exact = this.byImageAndActs.get(keyOf(ref, acts));
    if (exact || collides || acts.flags) return exact;
    return this.byImage.get(imageIndexOf(ref));
  }

  private remember(ref: ImageRef, sprite: PlannedSprite): void {
    this.byImageAndActs.set(keyOf(ref, sprite), sprite);
    if (!this.byImage.has(imageIndexOf(ref))) this.byImage.set(imageIndexOf(ref), sprite);
  }

  private add(tile: Tile, rank: PlannedSprite['rank']): PlannedSprite {
    if (this.all.length === LIMITS.sprites) throw new TooManySprites();
    this.all.push({ ...tile, rank, id: tile.id ?? 0 });
    return this.all.at(-1)!;
  }

  /** A tile stands on its cell's bottom-left corner, so the lowest pieces are made whole cells high. */
  private addFitting(tile: Tile, rank: PlannedSprite['rank']): void {
    const { width, height } = tile.frames[0]!;
    if (Math.max(width, height) <= MAX_SIDE) {
      this.add(tile, rank);
      return;
    }
    const size = { width: Math.ceil(width / CELL), height: Math.ceil(height / CELL) };
    checkLevelSize(size.width, size.height);
    checkLimit('stamps', this.stamps.length + 1);
    const pieces: PlannedStamp['pieces'][number][] = [];
    for (let y = 0; y < height; y += MAX_SIDE) {
      for (let x = 0; x < width; x += MAX_SIDE) {
        const box = { x, y, width: Math.min(MAX_SIDE, width - x), height: Math.min(MAX_SIDE, size.height * CELL - y) };
        const frames = tile.frames.map((frame) => cut(frame, box));
        if (frames.every(isBlank)) continue;
        const name = `${tile.name}-${y / MAX_SIDE + 1}-${x / MAX_SIDE + 1}`;
        pieces.push({ x: x / CELL, y: (y + box.height) / CELL - 1, sprite: this.add({ ...tile, name, frames }, rank) });
      }
    }
    this.stamps.push({ name: tile.name, ...size, pieces });
    this.job.note(
      `Pictures larger than ${MAX_SIDE} px were sliced into sprites, each with a stamp that joins them`,
      tile.name,
    );
  }
}
