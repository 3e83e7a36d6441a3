import { LIMITS, checkLimit, utf8Length } from '../limits';
import { memoize } from '../memo';
import type { Level, Project, Sprite } from '../project';
import { writeProject } from './write';

// Generous upper bounds, in bytes of the file. They spare nearly every edit from writing the file to measure it.
const PER_CELL = '4096xyd '.length;
const PER_LINE = 24;
const PER_CHARACTER = 12;

function looseBound(value: unknown): number {
  return JSON.stringify(value, null, 2).length * PER_CHARACTER;
}

function gridBound({ width, height }: { width: number; height: number }): number {
  return (height + 2) * (width * PER_CELL + PER_LINE);
}

const lineBound = memoize((item: object) => JSON.stringify(item).length * 3 + PER_LINE);
const linesBound = memoize((items: readonly object[]) => items.reduce((sum, one) => sum + lineBound(one), 0));

const levelBound = memoize(
  ({ layers, entities, replays, script, ...rest }: Level) =>
    looseBound([rest, layers.map(({ cells, ...layer }) => layer)]) +
    layers.length * gridBound(rest) +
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
