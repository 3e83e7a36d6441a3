// The designer's corrections of an import, and their file.
import * as z from 'zod';
import { ABILITY_NAMES, type AbilityName } from '../../model/abilities';
import type { Picture } from '../picture/picture';
import { within } from '../source/file-errors';
import { describeFile } from '../source/file';
import { checked, parseJson } from '../source/json';
import { parseMeaning } from './meaning';

export const SECTIONS = ['files', 'layers', 'tiles', 'objects'] as const;
export type Section = (typeof SECTIONS)[number];

/** Something that the files do not say, and that the designer may correct. */
export interface Guess {
  readonly section: Section;
  /** Unique within its section. */
  readonly label: string;
  /** Without these, it may be any meaning. */
  readonly options?: readonly string[];
  readonly guessed: string;
  /** The designer's correction, or else the guess. */
  readonly choice: string;
  /** It is about one tile, which is as its layer and its tags say until it is corrected. */
  readonly isOneTile?: boolean;
  /** How many cells or objects it decides. */
  count?: number;
  picture?: Picture;
}

export const SHEET_USES = ['tiles', 'sprites', 'frames'] as const;

/** How an image is cut up, in px. */
export interface Slicing {
  readonly width: number;
  readonly height: number;
  readonly margin: number;
  readonly spacing: number;
  /** Tiles are rescaled to one cell, sprites keep their size, and frames make one animation. */
  readonly use: (typeof SHEET_USES)[number];
}

export const LANDMARKS = ['start', 'goal'] as const;
export type Landmark = (typeof LANDMARKS)[number];
export type Places = Readonly<Partial<Record<Landmark, readonly [column: number, row: number]>>>;

/** Each section has its corrections by the labels of the guesses. */
export interface Meanings extends Readonly<Partial<Record<Section, Readonly<Record<string, string>>>>> {
  /** By the names of levels. */
  readonly places?: Readonly<Record<string, Places>>;
  readonly abilities?: readonly AbilityName[];
  readonly slicing?: Partial<Slicing>;
}

const AS_GUESSED = 'as guessed';

const corrections = z.record(z.string(), z.string('Expected a meaning in quotes, such as "solid".')).optional();
const cell = z.tuple([z.int().min(0), z.int().min(0)], 'Expected [column, row].').optional();
const pixels = z.int().min(0).max(4096);

const meaningsSchema = z.strictObject({
  files: corrections,
  layers: corrections,
  tiles: corrections,
  objects: corrections,
  places: z.record(z.string(), z.strictObject({ start: cell, goal: cell })).optional(),
  abilities: z.array(z.enum(ABILITY_NAMES)).optional(),
  slicing: z
    .strictObject({
      width: pixels.min(1),
      height: pixels.min(1),
      margin: pixels,
      spacing: pixels,
      use: z.enum(SHEET_USES),
    })
    .partial()
    .optional(),
});

/** Labels and options are matched in any letter case, with any kind of quotes and spaces. */
export function folded(text: string): string {
  return text.normalize('NFKC').trim().replace(/\s+/g, ' ').replace(/[“”]/g, '"').toLowerCase();
}

/** Refuses what is no meaning. Lines that are still as a starting file has them are dropped. */
export function checkedMeanings(data: unknown): Meanings {
  const meanings = checked(meaningsSchema, data);
  for (const section of SECTIONS) {
    const lines = Object.entries(meanings[section] ?? {}).filter(([, text]) => !folded(text).startsWith(AS_GUESSED));
    if (meanings[section]) meanings[section] = Object.fromEntries(lines);
    if (section !== 'tiles' && section !== 'objects') continue;
    for (const [label, text] of lines)
      within(`${section}, "${label.slice(0, 80)}"`, () => parseMeaning(text, section === 'tiles' ? 'tile' : 'object'));
  }
  return meanings;
}

export function readMeanings(bytes: Uint8Array): Meanings {
  return checkedMeanings(parseJson(describeFile('', bytes)));
}

export function countCorrections(meanings: Meanings): number {
  const lists = [...SECTIONS.map((section) => meanings[section]), ...Object.values(meanings.places ?? {})];
  const lines = lists.reduce((sum, list) => sum + Object.keys(list ?? {}).length, 0);
  return lines + (meanings.abilities?.length ?? 0) + (meanings.slicing ? 1 : 0);
}

/** With `guesses`, each that is not corrected gets a line too, for the designer to write over. */
export function writeMeanings(meanings: Meanings, guesses: readonly Guess[] = []): string {
  const sections = SECTIONS.map((section) => {
    const open = guesses.filter((guess) => guess.section === section && guess.choice === guess.guessed);
    const lines = open.map(({ label, guessed }) => [label, `${AS_GUESSED} (${guessed})`] as const);
    return [section, { ...Object.fromEntries(lines), ...meanings[section] }] as const;
  });
  const { places, abilities, slicing } = meanings;
  const parts = [...sections, ...Object.entries({ places, abilities, slicing })]
    .filter(([, part]) => part && Object.keys(part).length > 0)
    .map(([name, part]) => {
      if (Array.isArray(part)) return `  "${name}": ${JSON.stringify(part)}`;
      const lines = Object.entries(part!).map(([key, value]) => `    ${JSON.stringify(key)}: ${JSON.stringify(value)}`);
      return `  "${name}": {\n${lines.join(',\n')}\n  }`;
    });
  return parts.length > 0 ? `{\n${parts.join(',\n')}\n}\n` : '{}\n';
}
