import { CELL } from '../../model/geometry';
import { editGrid, emptyGrid } from '../../model/grid';
import { namer } from '../../model/ids';
import { LIMITS, checkLevelSize, checkLimit } from '../../model/limits';
import type { Sprite, Stamp } from '../../model/project';
import { Refusal } from '../../model/refusal';
import type { Job } from '../job';
import { cut, isBlank, isTranslucent } from '../picture/picture';
import type { Palette } from './colours';
import type { Art, Tile } from './draft';
import { TooManySprites, lookOf, type Looks, type Shown } from './looks';

/** A sprite that is still in true colour. */
export interface Planned extends Tile {
  /** Its claim to exact colours: what is seen, what is hidden or was mixed, and what is unused. */
  rank: 'seen' | 'second' | 'spare';
  id: number;
}

interface PlannedStamp {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly pieces: readonly { readonly x: number; readonly y: number; readonly sprite: Planned }[];
}

const SIDE = LIMITS.spriteSide;
const MERGED = 'Merged tiles';

/** The rate at which each frame lasts a whole number of beats, as nearly as 60 a second allows. */
function timingOf({ durations }: Art): Pick<Sprite, 'fps' | 'holds'> {
  if (durations.length === 1) return { fps: 8 };
  const divisor = (a: number, b: number): number => (b ? divisor(b, a % b) : a);
  const common = durations.map(Math.round).reduce(divisor);
  const beat = Math.max(common, 1000 / 60, Math.max(...durations) / LIMITS.hold);
  const holds = durations.map((duration) => Math.max(1, Math.round(duration / beat)));
  return { fps: Math.round(1e6 / beat) / 1000, ...(holds.some((beats) => beats > 1) && { holds }) };
}

/** Decides which sprites an import makes. */
export class SpritePlan {
  readonly all: Planned[] = [];
  private readonly stamps: PlannedStamp[] = [];
  /** By look and flags, and by look alone. */
  private readonly exact = new Map<number, Planned>();
  private readonly alike = new Map<number, Planned>();
  /** How many sprites are of no one tile. */
  mergedCount = 0;

  constructor(
    private readonly looks: Looks,
    private readonly job: Job,
  ) {}

  /** Where flags do nothing, a sprite that has some will do for a tile that has none. */
  forCell(shown: Shown, flags: number, collides: boolean, isVisible: boolean): Planned {
    const look = this.looks.get(shown);
    const rank = isVisible && !look.isMixed ? 'seen' : 'second';
    let sprite = this.find(shown, flags, collides);
    if (!sprite) {
      const order = look.tile ? 0 : ++this.mergedCount;
      const tile = look.tile ?? { name: `merged-${order}`, group: MERGED, order };
      sprite = this.add({ ...tile, frames: look.frames, durations: look.durations, flags }, rank);
      this.remember(shown, sprite);
    }
    if (rank === 'seen') sprite.rank = rank;
    return sprite;
  }

  /** Sliced, if it is larger or longer than a sprite can be. */
  addArt(tile: Tile, rank: Planned['rank'] = 'seen'): void {
    const { name, frames, durations } = tile;
    if (frames.some(isTranslucent))
      this.job.note('Translucent pixels became opaque or clear, whichever was nearer, in', tile.group);
    if (tile.id) return this.remember(this.looks.ofTile(tile), this.add(tile, rank));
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
    try {
      for (const tile of tiles()) {
        if (tile.frames.every(isBlank) && tile.flags === 0) continue;
        const shown = this.looks.ofTile(tile);
        if (this.find(shown, tile.flags, false)) continue;
        const { width, height } = tile.frames[0]!;
        const count = this.all.length;
        if (count + Math.ceil(width / SIDE) * Math.ceil(height / SIDE) > room) throw new TooManySprites();
        this.addArt(tile, 'spare');
        if (this.all.length > count) this.remember(shown, this.all.at(-1)!);
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.job.note(`Unused tiles of ${name} were left out. ${error.message}`);
    }
  }

  /** Sprites that were ours take the ids of their namesakes among these. Gives the rest. */
  standIn(starter: readonly Sprite[]): Sprite[] {
    return starter.filter(({ name, id, group }) => {
      const own = this.all.find((sprite) => sprite.isOurs && sprite.name === name);
      return !(own && Object.assign(own, { id, group }));
    });
  }

  /** Puts them in the picker's order, and gives them ids and names that are not taken. */
  finish(palette: Palette, taken: readonly Sprite[]): { sprites: Sprite[]; stamps: Stamp[] } {
    const groups = [...new Set([...this.all.map(({ group }) => group).filter((group) => group !== MERGED), MERGED])];
    const places = new Map(groups.map((group, index) => [group, index]));
    this.all.sort((a, b) => places.get(a.group)! - places.get(b.group)! || a.order - b.order);
    const used = new Set([...taken, ...this.all].map(({ id }) => id));
    const freeName = namer(taken.map(({ name }) => name));
    let next = 1;
    const named = new Set(taken.map(({ name }) => name));
    const sprites = this.all.map((planned): Sprite => {
      while (used.has(next)) next++;
      planned.id ||= next++;
      const { id, name, group, flags, frames } = planned;
      const { width, height } = frames[0]!;
      const indexed = frames.map((frame) => palette.indexed(frame));
      // A second sprite of one tile must not take the number of another tile.
      const wanted = named.has(name) && /\d$/.test(name) ? `${name}-alt` : name.trim() || 'sprite';
      named.add(name);
      return { id, name: freeName(wanted), group, flags, width, height, ...timingOf(planned), frames: indexed };
    });
    const freeStampName = namer([], ' ');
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

  private find(shown: Shown, flags: number, collides: boolean): Planned | undefined {
    return (
      this.exact.get(lookOf(shown) * 256 + flags) ?? (collides || flags ? undefined : this.alike.get(lookOf(shown)))
    );
  }

  private remember(shown: Shown, sprite: Planned): void {
    this.exact.set(lookOf(shown) * 256 + sprite.flags, sprite);
    if (!this.alike.has(lookOf(shown))) this.alike.set(lookOf(shown), sprite);
  }

  private add(tile: Tile, rank: Planned['rank']): Planned {
    if (this.all.length === LIMITS.sprites) throw new TooManySprites();
    this.all.push({ ...tile, rank, id: tile.id ?? 0 });
    return this.all.at(-1)!;
  }

  /** A tile stands on its cell's bottom-left corner, so the lowest pieces are made whole cells high. */
  private addFitting(tile: Tile, rank: Planned['rank']): void {
    const { width, height } = tile.frames[0]!;
    if (Math.max(width, height) <= SIDE) return void this.add(tile, rank);
    const size = { width: Math.ceil(width / CELL), height: Math.ceil(height / CELL) };
    checkLevelSize(size.width, size.height);
    checkLimit('stamps', this.stamps.length + 1);
    const pieces: PlannedStamp['pieces'][number][] = [];
    for (let y = 0; y < height; y += SIDE) {
      for (let x = 0; x < width; x += SIDE) {
        const box = { x, y, width: Math.min(SIDE, width - x), height: Math.min(SIDE, size.height * CELL - y) };
        const frames = tile.frames.map((frame) => cut(frame, box));
        if (frames.every(isBlank)) continue;
        const name = `${tile.name}-${y / SIDE + 1}-${x / SIDE + 1}`;
        pieces.push({ x: x / CELL, y: (y + box.height) / CELL - 1, sprite: this.add({ ...tile, name, frames }, rank) });
      }
    }
    this.stamps.push({ name: tile.name, ...size, pieces });
    this.job.note(
      `Pictures larger than ${SIDE} px were sliced into sprites, each with a stamp that joins them`,
      tile.name,
    );
  }
}
