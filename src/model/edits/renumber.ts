import { SPRITE_MASK, formatCell, parseCell, spriteOf, type Cell } from '../cell';
import type { Conflict } from '../conflicts';
import { mapTiles, type Grid } from '../grid';
import type { Level, Project, Sprite } from '../project';
import type { Song } from '../sound';
import { mapTerrain } from '../terrain';
import { mapChanged, withChanges } from './lists';

// The one place that knows which keys hold the number of a sprite, colour, sound or song. The tables name every key, so
// the compiler asks about each new one. Scripts are rewritten apart, by `uses/rewrite-scripts.ts`. Levels, layers and
// entities have random ids, which never change.

type NewNumber = (number: number) => number;

/** A kind that is left out keeps its numbers. */
export interface NewNumbers {
  readonly sprite?: NewNumber;
  readonly colour?: NewNumber;
  readonly sound?: NewNumber;
  readonly song?: NewNumber;
}

export type NumberedKind = keyof NewNumbers;

const NO_NUMBERS = null;

type Renumbering<Target> = {
  readonly [Key in keyof Target]-?:
    ((value: NonNullable<Target[Key]>, numbers: NewNumbers) => Target[Key]) | typeof NO_NUMBERS;
};

function byTable<Target extends object>(table: Renumbering<Target>): (target: Target, numbers: NewNumbers) => Target {
  const keys = (Object.keys(table) as (keyof Target)[]).filter((key) => table[key] !== NO_NUMBERS);
  return (target, numbers) => {
    const changes: Partial<Target> = {};
    for (const key of keys) if (target[key] !== undefined) changes[key] = table[key]!(target[key]!, numbers);
    return withChanges(target, changes);
  };
}

function each<Item>(
  renumber: (item: Item, numbers: NewNumbers) => Item,
): (items: readonly Item[], numbers: NewNumbers) => readonly Item[] {
  return (items, numbers) => mapChanged(items, (item) => renumber(item, numbers));
}

function numberOf(kind: NumberedKind): (number: number, numbers: NewNumbers) => number {
  return (number, numbers) => numbers[kind]?.(number) ?? number;
}

function recordOf(kind: NumberedKind): <Table extends object>(table: Table, numbers: NewNumbers) => Table {
  return (table, numbers) => {
    const entries = Object.entries(table).filter((entry): entry is [string, number] => typeof entry[1] === 'number');
    const changes = entries.map(([key, number]) => [key, numberOf(kind)(number, numbers)]);
    return withChanges(table, Object.fromEntries(changes) as Partial<typeof table>);
  };
}

export function renumberedCell(cell: Cell, { sprite }: NewNumbers): Cell {
  return cell === 0 || !sprite ? cell : (cell & ~SPRITE_MASK) | sprite(spriteOf(cell));
}

export function withCellsRenumbered<Holder extends { readonly cells: Grid }>(
  holder: Holder,
  numbers: NewNumbers,
): Holder {
  if (!numbers.sprite) return holder;
  const cells = mapTiles(holder.cells, (cell) => renumberedCell(cell, numbers));
  return cells === holder.cells ? holder : { ...holder, cells };
}

function renumberedConflict(conflict: Conflict, numbers: NewNumbers): Conflict {
  if (conflict.kind !== 'cells' || !numbers.sprite) return conflict;
  const word = (old: string): string => formatCell(renumberedCell(parseCell(old) ?? 0, numbers));
  return { ...conflict, cells: conflict.cells.map(([x, y, mine, theirs]) => [x, y, word(mine), word(theirs)]) };
}

function renumberedFrame(frame: Uint8Array, { colour }: NewNumbers): Uint8Array {
  return colour && frame.some((index) => colour(index) !== index) ? frame.map(colour) : frame;
}

function renumberedVariant(variant: NonNullable<Sprite['variant']>, numbers: NewNumbers): Sprite['variant'] {
  const colour = (index: number): number => numberOf('colour')(index, numbers);
  const swaps = mapChanged(variant.swaps, (swap) =>
    swap.every((index) => colour(index) === index) ? swap : ([colour(swap[0]), colour(swap[1])] as const),
  );
  return withChanges(variant, {
    of: numberOf('sprite')(variant.of, numbers),
    swaps: swaps === variant.swaps ? swaps : swaps.toSorted(([a], [b]) => a - b),
  });
}

const renumberedSprite = byTable<Sprite>({
  id: NO_NUMBERS,
  uid: NO_NUMBERS,
  name: NO_NUMBERS,
  group: NO_NUMBERS,
  flags: NO_NUMBERS,
  shape: NO_NUMBERS,
  material: NO_NUMBERS,
  width: NO_NUMBERS,
  height: NO_NUMBERS,
  fps: NO_NUMBERS,
  foot: NO_NUMBERS,
  frames: each(renumberedFrame),
  holds: NO_NUMBERS,
  variant: renumberedVariant,
});

const renumberedSong = byTable<Song>({
  id: NO_NUMBERS,
  uid: NO_NUMBERS,
  name: NO_NUMBERS,
  loop: NO_NUMBERS,
  patterns: each(each((id, numbers) => (id === null ? id : numberOf('sound')(id, numbers)))),
});

export const renumberedLevel = byTable<Level>({
  id: NO_NUMBERS,
  name: NO_NUMBERS,
  width: NO_NUMBERS,
  height: NO_NUMBERS,
  bonus: NO_NUMBERS,
  hero: NO_NUMBERS,
  hud: NO_NUMBERS,
  sky: numberOf('colour'),
  timeLimit: NO_NUMBERS,
  camera: NO_NUMBERS,
  scrollSpeed: NO_NUMBERS,
  parallaxOrigin: NO_NUMBERS,
  song: numberOf('song'),
  physics: NO_NUMBERS,
  abilities: NO_NUMBERS,
  arrivesWith: NO_NUMBERS,
  mapPlace: NO_NUMBERS,
  mapSprite: numberOf('sprite'),
  layers: each(withCellsRenumbered),
  entities: NO_NUMBERS,
  script: NO_NUMBERS,
  replays: NO_NUMBERS,
  conflicts: each(renumberedConflict),
});

/** Changes whatever refers to a sprite, colour, sound or song. Their own ids, and the palette, are the caller's to change. */
export const withUsesRenumbered = byTable<Project>({
  $schema: NO_NUMBERS,
  title: NO_NUMBERS,
  ending: NO_NUMBERS,
  words: NO_NUMBERS,
  glyphs: NO_NUMBERS,
  lives: NO_NUMBERS,
  quickRestart: NO_NUMBERS,
  screen: NO_NUMBERS,
  id: NO_NUMBERS,
  continues: NO_NUMBERS,
  keepsCoins: NO_NUMBERS,
  keepsLocks: NO_NUMBERS,
  mapScreen: NO_NUMBERS,
  mapBackdrop: NO_NUMBERS,
  mapSong: numberOf('song'),
  replays: NO_NUMBERS,
  palette: NO_NUMBERS,
  flags: NO_NUMBERS,
  materials: NO_NUMBERS,
  physics: NO_NUMBERS,
  abilities: NO_NUMBERS,
  sprites: each(renumberedSprite),
  terrains: each((terrain, numbers) => mapTerrain(terrain, (cell) => renumberedCell(cell, numbers))),
  stamps: each(withCellsRenumbered),
  entityTypes: NO_NUMBERS,
  poses: recordOf('sprite'),
  sounds: NO_NUMBERS,
  songs: each(renumberedSong),
  eventSounds: recordOf('sound'),
  titleSong: numberOf('song'),
  retired: NO_NUMBERS,
  language: NO_NUMBERS,
  script: NO_NUMBERS,
  levels: each(renumberedLevel),
  conflicts: NO_NUMBERS,
  imports: NO_NUMBERS,
});

/** The numbers of one kind that the project's data holds. Those in scripts are not among them. */
export function numbersInUse(project: Project, kind: NumberedKind): Set<number> {
  const used = new Set<number>();
  const note = (number: number): number => {
    used.add(number);
    return number;
  };
  withUsesRenumbered(project, { [kind]: note });
  return used;
}
