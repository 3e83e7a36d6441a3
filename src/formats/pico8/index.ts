import { addSoundsFrom } from '../../model/edits/sounds';
import { BEHAVIOUR_TEXTS, DEFAULT_FLAGS, type Flag } from '../../model/flags';
import { CELL } from '../../model/geometry';
import { NO_SOUNDTRACK } from '../../model/sound';
import { assemble } from '../draft/assemble';
import { still, type LevelDraft, type Tile } from '../draft/draft';
import { scaleFor } from '../draft/tiles';
import type { Format, OpenedFile } from '../format';
import { BEHAVIOUR_NAMES, NOTHING, behaviourNamed } from '../guess/tiles';
import type { ImportJob } from '../job';
import { isBlank, parseColour, pictureOf } from '../picture/picture';
import { pngSize } from '../picture/png';
import { ADDRESS, hasCartSize, looksLikeCart, readCartImage, readCartText, type Cart } from './memory';
import { readSoundtrack } from './sound';

const COLOURS =
  '000000 1d2b53 7e2553 008751 ab5236 5f574f c2c3c7 fff1e8 ff004d ffa300 ffec27 00e436 29adff 83769c ff77a8 ffccaa'
    .split(' ')
    .map((digits) => parseColour(digits)!);

const SIDE = 8;
const MAP_WIDTH = 128;
const BITS = [0, 1, 2, 3, 4, 5, 6, 7];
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
  const choice = job.guess({
    key: `shared ${key}`,
    section: 'Layers',
    label: 'Shared memory',
    options: [asSprites, asMap],
    choice: isMap ? asMap : asSprites,
  });
  return choice === asSprites ? upper : Uint8Array.of(...upper, ...lower);
}

/** Only a cart's code knows what a flag means. By convention flag 0 is solid, unless far more of the map has another. */
function guessFlags(sprites: readonly Tile[], cells: Uint8Array, job: ImportJob): Flag[] {
  const uses = BITS.map((bit) => cells.filter((number) => number && sprites[number]!.flags & (1 << bit)).length);
  const solidBit = uses[0]! * 4 >= Math.max(...uses) ? 0 : uses.indexOf(Math.max(...uses));
  // For each bit: its behaviour, null if it has none, or undefined if no sprite has the bit.
  const chosen = BITS.map((bit) => {
    if (!sprites.some(({ flags }) => flags & (1 << bit))) return undefined;
    const guess = { key: `flag ${bit}`, label: `Flag ${bit}`, options: [...BEHAVIOUR_NAMES, NOTHING] };
    const choice = job.guess({ ...guess, section: 'Tiles', choice: bit === solidBit ? 'solid' : NOTHING });
    return behaviourNamed(choice) ?? null;
  });
  const spare = DEFAULT_FLAGS.filter(({ behaviour }) => behaviour && !chosen.includes(behaviour));
  return chosen.map((behaviour, bit) => {
    if (behaviour === undefined) return spare.shift() ?? { name: '', behaviour: null };
    return { name: behaviour ? BEHAVIOUR_TEXTS[behaviour].name : `flag ${bit}`, behaviour };
  });
}

function levelOf(name: string, cells: Uint8Array, sprites: readonly Tile[]): LevelDraft {
  const layer = { name: 'Map', collides: true, visible: true, locked: false, parallax: 1, repeat: 0 };
  const paint: LevelDraft['layers'][number]['paint'] = (placeTile) =>
    cells.forEach((number, at) => {
      const tile = sprites[number]!;
      if (number) placeTile(tile, (at % MAP_WIDTH) * CELL, Math.floor(at / MAP_WIDTH) * CELL, 0, tile.flags);
    });
  return {
    name,
    width: MAP_WIDTH,
    height: cells.length / MAP_WIDTH,
    sky: COLOURS[0],
    layers: [{ ...layer, paint }],
    objects: [],
  };
}

function openCart({ memory, hasCode }: Cart, title: string, job: ImportJob): OpenedFile {
  if (hasCode) job.note('The code was left out.');
  scaleFor({ width: SIDE, height: SIDE }, job);
  const sprites = Array.from({ length: 256 }, (_, number) => readSprite(memory, number, title));
  const cells = readMap(memory, title, job);
  const placed = new Set(cells.filter(Boolean));
  const art = sprites.filter(({ frames, flags }, number) => flags || placed.has(number) || !isBlank(frames[0]!));
  if (art[0] === sprites[0]) job.note(`Sprite 0 became sprite ${ID_OF_SPRITE_0}, since 0 is the empty cell.`);
  const levels = placed.size > 0 ? [levelOf(title, cells, sprites)] : [];
  // Black goes last, so that the others keep their numbers.
  const draft = { levels, art, colours: [...COLOURS.slice(1), COLOURS[0]!], keepsColours: true };
  const { project, part } = job.withFlags(guessFlags(sprites, cells, job), () => assemble(title, [draft], job));
  const soundtrack = { ...NO_SOUNDTRACK, ...readSoundtrack(memory, job) };
  const { titleSong, ...untitled } = project;
  const { project: withStarterSounds, songIds } = addSoundsFrom({ ...untitled, ...soundtrack }, project);
  const renumbered = project.levels.map((level) =>
    level.song === undefined ? level : { ...level, song: songIds.get(level.song) },
  );
  return {
    project: { ...withStarterSounds, levels: renumbered },
    part: { ...part, ...soundtrack },
    report: [],
    isImport: true,
  };
}

export const pico8Text: Format = {
  extensions: ['.p8'],
  recognises: ({ opening }) => /^pico-8 cartridge/i.test(opening),
  read: ({ bytes, stem }, job) => openCart(readCartText(bytes, job), stem, job),
};

export const pico8Image: Format = {
  extensions: ['.png'],
  recognises: ({ bytes, stem }) =>
    /\.p8$/i.test(stem) ? pngSize(bytes) !== undefined : hasCartSize(bytes) && looksLikeCart(bytes),
  read: ({ bytes, stem }, job) => openCart(readCartImage(bytes, job), stem.replace(/\.p8$/i, ''), job),
};
