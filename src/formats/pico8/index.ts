import { addSoundsFrom } from '../../model/edits/sounds';
import { CELL } from '../../model/geometry';
import { NO_SOUNDTRACK } from '../../model/sound';
import { assemble } from '../draft/assemble';
import { still, type Tile } from '../draft/draft';
import { scaleFor } from '../draft/tiles';
import type { Format, OpenedFile, SourceFile } from '../format';
import type { ImportJob } from '../job';
import { isBlank, parseColour, pictureOf } from '../picture/picture';
import { pngSize } from '../picture/png';
import { readClues } from './code-clues';
import { guessFlags, withMeanings } from './flags';
import { SCREEN, levelOfMap } from './level';
import { ADDRESS, hasCartSize, looksLikeCart, readCartImage, readCartText, type Cart } from './memory';
import { readSoundtrack } from './sound';

const COLOURS =
  '000000 1d2b53 7e2553 008751 ab5236 5f574f c2c3c7 fff1e8 ff004d ffa300 ffec27 00e436 29adff 83769c ff77a8 ffccaa'
    .split(' ')
    .map((digits) => parseColour(digits)!);

const SIDE = 8;
const MOST_INCLUDES = 64;
/** PICO-8's sprite 0 cannot keep its number, because 0 is our empty cell. */
const ID_OF_SPRITE_0 = 256;

function readSprite(memory: Uint8Array, number: number, group: string): Tile {
  const picture = pictureOf({ width: CELL, height: CELL }, (across, down) => {
    const x = (number % 16) * SIDE + (across >> 1);
    const y = (number >> 4) * SIDE + (down >> 1);
    // A byte holds two pixels, the left one in its low four bits.
    const pair = memory[y * 64 + (x >> 1)]!;
    const index = x & 1 ? pair >> 4 : pair & 15;
    return index && COLOURS[index]!;
  });
  const flags = memory[ADDRESS.flags + number]!;
  return { ...still(picture), name: `sprite-${number}`, group, flags, order: number, id: number || ID_OF_SPRITE_0 };
}

/** A cart does not say whether its shared memory is art or map. It is taken for map if it mostly has the upper map's tiles. */
function readMap(memory: Uint8Array, key: string, job: ImportJob): Uint8Array {
  const upper = memory.subarray(ADDRESS.map, ADDRESS.flags);
  const lower = memory.subarray(ADDRESS.shared, ADDRESS.map);
  const filled = lower.filter(Boolean);
  if (filled.length === 0) return upper;
  const used = new Set(upper.filter((number) => number < 128));
  const isMap = filled.filter((number) => used.has(number)).length > filled.length * 0.7;
  const asSprites = 'sprites 128-255';
  const asMap = 'map rows 32-63 too';
  const choice = job.choose('Shared memory', [asSprites, asMap], isMap ? asMap : asSprites, key);
  return choice === asSprites ? upper : Uint8Array.of(...upper, ...lower);
}

/** The cart's code with that of the files that it includes. One that is missing only makes the guesses poorer. */
function wholeCode({ code }: Cart, file: SourceFile, job: ImportJob): string {
  const names = [...code.matchAll(/^#include\s+(\S+\.lua)/gim)].slice(0, MOST_INCLUDES).map(([, name]) => name!);
  return [code, ...names.map((name) => new TextDecoder().decode(job.open(file, name)?.bytes))].join('\n');
}

function openCart(cart: Cart, file: SourceFile, title: string, job: ImportJob): OpenedFile {
  const { memory } = cart;
  if (cart.code) job.note('The code was left out.');
  scaleFor({ width: SIDE, height: SIDE }, job);
  const plain = Array.from({ length: 256 }, (_, number) => readSprite(memory, number, title));
  const cells = readMap(memory, title, job);
  const placed = new Set(cells.filter(Boolean));
  const clues = readClues(wholeCode(cart, file, job));
  const { flags, bits } = guessFlags(plain, cells, clues, job);
  const { project, part, spriteLabels } = job.withFlags(flags, () => {
    const sprites = withMeanings(plain, placed, bits, clues, job);
    const art = sprites.filter((tile, number) => tile.flags || placed.has(number) || !isBlank(tile.frames[0]!));
    if (art[0] === sprites[0]) job.note(`Sprite 0 became sprite ${ID_OF_SPRITE_0}, since 0 is the empty cell.`);
    const levels = placed.size > 0 ? [{ ...levelOfMap(title, cells, sprites, clues, job), sky: COLOURS[0] }] : [];
    // Black goes last, so that the others keep their numbers.
    const colours = [...COLOURS.slice(1), COLOURS[0]!];
    return assemble(
      title,
      [{ levels, art, colours, keepsColours: true, ...(placed.size > 0 && { screen: SCREEN }) }],
      job,
    );
  });
  const soundtrack = { ...NO_SOUNDTRACK, ...readSoundtrack(memory, job) };
  const { titleSong, ...untitled } = project;
  const { project: withStarterSounds, songIds } = addSoundsFrom({ ...untitled, ...soundtrack }, project);
  const renumbered = project.levels.map((level) =>
    level.song === undefined ? level : { ...level, song: songIds.get(level.song) },
  );
  return {
    project: { ...withStarterSounds, levels: renumbered },
    part: { ...part, ...soundtrack },
    spriteLabels,
    report: [],
    isImport: true,
  };
}

export const pico8Text: Format = {
  extensions: ['.p8'],
  recognises: ({ opening }) => /^pico-8 cartridge/i.test(opening),
  read: (file, job) => openCart(readCartText(file.bytes, job), file, file.stem, job),
};

export const pico8Image: Format = {
  extensions: ['.png'],
  recognises: ({ bytes, stem }) =>
    /\.p8$/i.test(stem) ? pngSize(bytes) !== undefined : hasCartSize(bytes) && looksLikeCart(bytes),
  read: (file, job) => openCart(readCartImage(file.bytes, job), file, file.stem.replace(/\.p8$/i, ''), job),
};
