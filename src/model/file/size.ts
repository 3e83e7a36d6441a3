import { SPRITE_MASK } from '../cell';
import { CHUNK, EMPTY_CHUNK, type Chunk, type Grid } from '../grid';
import { LIMITS, checkLimit, utf8Length } from '../limits';
import { memoize } from '../memo';
import type { Level, Project, Sprite } from '../project';
import { writeProject } from './write';

// Generous upper bounds, in bytes of the file. They spare nearly every edit from writing the file to measure it.
const PER_LINE = 24;
const PER_CHARACTER = 12;

function looseBound(value: unknown): number {
  return JSON.stringify(value, null, 2).length * PER_CHARACTER;
}

const MOST_FLIP_LETTERS = 3;

function digitsOf(id: number): number {
  return 1 + Number(id > 9) + Number(id > 99) + Number(id > 999);
}

function chunkBytes(chunk: Chunk): number {
  // A space follows each cell.
  let bytes = chunk.length;
  for (let at = 0; at < chunk.length; at++) {
    const cell = chunk[at]!;
    bytes += digitsOf(cell & SPRITE_MASK) + (cell > SPRITE_MASK ? MOST_FLIP_LETTERS : 0);
  }
  return bytes;
}

/** Cells are nearly all of a large file, so they are counted. An edit leaves most bands as they were. */
const bandBound = memoize((band: readonly Chunk[]) => {
  const used = band.slice(0, band.findLastIndex((chunk) => chunk !== EMPTY_CHUNK) + 1);
  return used.reduce((sum, chunk) => sum + chunkBytes(chunk), CHUNK * PER_LINE);
});

function gridBound({ bands }: Grid): number {
  return bands.reduce((sum, band) => sum + bandBound(band), 2 * PER_LINE);
}

/** A line has a space after each comma and colon, and those are at most every other character. */
const lineBound = memoize((item: object) => Math.ceil(utf8Length(JSON.stringify(item)) * 1.5) + PER_LINE);
const linesBound = memoize((items: readonly object[]) => items.reduce((sum, one) => sum + lineBound(one), 0));

const levelBound = memoize(
  ({ layers, entities, replays, script, ...rest }: Level) =>
    looseBound([rest, layers.map(({ cells, ...layer }) => layer)]) +
    layers.reduce((sum, { cells }) => sum + gridBound(cells), 0) +
    linesBound(entities) +
    linesBound(replays) +
    script.length * PER_CHARACTER,
);

const spriteBound = memoize(
  ({ frames, ...rest }: Sprite) =>
    looseBound(rest) + (rest.variant ? 0 : frames.length * (rest.height + 2) * (rest.width * 2 + PER_LINE)),
);

const songBound = memoize((song: object) => looseBound(song));

export function fileSizeBound({ levels, sprites, stamps, sounds, songs, script, ...rest }: Project): number {
  return (
    looseBound(rest) +
    script.length * PER_CHARACTER +
    linesBound(sounds) +
    songs.reduce((sum, song) => sum + songBound(song), 0) +
    levels.reduce((sum, level) => sum + levelBound(level), 0) +
    stamps.reduce((sum, { cells, ...stamp }) => sum + looseBound(stamp) + gridBound(cells), 0) +
    sprites.reduce((sum, sprite) => sum + spriteBound(sprite), 0)
  );
}

/** Refuses a project whose file we could not open again. */
export function checkFileSize(project: Project): void {
  if (fileSizeBound(project) > LIMITS.fileBytes) checkLimit('fileBytes', utf8Length(writeProject(project)));
}
