import type { Size } from '../../model/geometry';
import { LIMITS, checkLevelSize, checkLimit } from '../../model/limits';
import { Refusal } from '../../model/refusal';
import { KNOWN } from './legend';

/** A text level's characters, as a rectangle. */
export interface TextGrid {
  readonly width: number;
  readonly height: number;
  /** Row by row, with short rows filled up. */
  readonly characters: readonly string[];
  /** `-` outside the level. */
  readonly at: (x: number, y: number) => string;
  /** Where a cell is in the file, as a text editor counts. */
  readonly placeOf: (x: number, y: number) => string;
}

interface Line {
  readonly number: number;
  readonly text: string;
}

const BLANK = '-';

/** Leaves room for a title and a credit, which are no rows. */
const MAX_LINES = LIMITS.levelSide + 64;

/** The lines that are not blank. A file of any length is refused as soon as it has too many. */
function writtenLines(text: string): Line[] {
  const lines: Line[] = [];
  const content = /[^\r\n]+/g;
  let number = 1;
  let scanned = 0;
  for (const { 0: raw, index } of text.matchAll(content)) {
    for (; scanned < index; scanned++) {
      if (text[scanned] === '\n' || (text[scanned] === '\r' && text[scanned + 1] !== '\n')) number++;
    }
    scanned += raw.length;
    const trimmed = raw.trimEnd();
    if (trimmed === '') continue;
    lines.push({ number, text: trimmed });
    if (lines.length > MAX_LINES) {
      throw new Refusal(`Line ${number}: A level may be at most 4,096 cells a side, and this has more rows.`);
    }
  }
  return lines;
}

/** Whether the line is words, such as a title. Their letters would otherwise become enemies and pipes. */
function isProse({ text }: Line): boolean {
  const opening = [...text.slice(0, 200).replace(/\s/g, '')];
  const unknownLetters = opening.filter((character) => /\p{L}/u.test(character) && !KNOWN.has(character));
  return new Set(unknownLetters).size >= 3 && unknownLetters.length * 3 >= opening.length && !text.includes('---');
}

function checkIsLevel(lines: readonly Line[]): void {
  // Dots say nothing either way: other games' levels use them for empty cells.
  const sample = lines.flatMap(({ text }) => [...text.slice(0, 64).replace(/[\s.]/g, '')]);
  const known = sample.filter((character) => KNOWN.has(character)).length;
  if (lines.length < 2 || known * 2 <= sample.length || !lines.some(({ text }) => /[-X#%]/.test(text))) {
    throw new Refusal(
      'This text is not a level. A level is two or more rows with a character for each cell, such as "-" for empty and "X" for ground.',
    );
  }
}

/** Among rows of one length a blank line is only spacing. Among ragged ones it is the shortest row of all. */
function withBlankRows(lines: readonly Line[], report: string[]): readonly Line[] {
  const first = lines[0]!;
  const last = lines.at(-1)!;
  const height = last.number - first.number + 1;
  if (height === lines.length || lines.every(({ text }) => text.length === first.text.length)) return lines;
  checkLimit('levelSide', height);
  const byNumber = new Map(lines.map((line) => [line.number, line]));
  const rows = Array.from({ length: height }, (_, y) => {
    const number = first.number + y;
    return byNumber.get(number) ?? { number, text: '' };
  });
  const firstBlank = rows.find(({ text }) => text === '')!.number;
  report.push(`The rows differ in length, so blank lines (first at line ${firstBlank}) were read as empty rows.`);
  return rows;
}

function withoutProse(lines: readonly Line[], report: string[]): readonly Line[] {
  const isRow = (line: Line): boolean => !isProse(line);
  const rows = lines.slice(Math.max(0, lines.findIndex(isRow)), lines.findLastIndex(isRow) + 1);
  checkIsLevel(rows);
  const skipped = lines.filter(({ number }) => number < rows[0]!.number || number > rows.at(-1)!.number);
  if (skipped.length > rows.length) checkIsLevel(lines);
  for (const { number } of skipped) report.push(`Line ${number} is words, not a row of cells, and was left out.`);
  return rows;
}

/** Adds to `report` what it leaves out or has to guess. */
export function readTextGrid(text: string, report: string[]): TextGrid {
  const lines = writtenLines(text);
  if (lines.length === 0) throw new Refusal('The file is empty.');
  const written = withoutProse(lines, report);
  const indent = Math.min(...written.map((line) => line.text.length - line.text.trimStart().length));
  const allRows = withBlankRows(written, report);
  const rows = allRows.map(({ number, text }) => {
    const row = text.slice(indent);
    // A character is one or two code units. A row that is too long either way is refused without splitting it.
    const cells = row.length > LIMITS.levelSide * 2 ? row : [...row];
    try {
      checkLevelSize(cells.length, allRows.length);
    } catch (error) {
      throw new Refusal(`Line ${number}: ${(error as Refusal).message}`);
    }
    return { number, cells };
  });
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const characters = new Array<string>(width * rows.length).fill(BLANK);
  for (const [y, { cells }] of rows.entries()) {
    for (let x = 0; x < cells.length; x++) characters[y * width + x] = cells[x]!;
  }
  const placeOf = (x: number, y: number): string => `line ${rows[y]!.number}, column ${indent + x + 1}`;
  return withCharacters({ width, height: rows.length, placeOf }, characters);
}

export function withCharacters(
  { width, height, placeOf }: Size & Pick<TextGrid, 'placeOf'>,
  characters: readonly string[],
): TextGrid {
  const at = (x: number, y: number): string =>
    x >= 0 && x < width && y >= 0 && y < height ? characters[y * width + x]! : BLANK;
  return { width, height, characters, at, placeOf };
}

/** Row by row, from the top left. Most cells are `-`, and those are left out. */
export function forEachCell(
  { width, characters }: TextGrid,
  visit: (character: string, x: number, y: number) => void,
): void {
  for (let index = 0; index < characters.length; index++) {
    const character = characters[index]!;
    if (character !== BLANK) visit(character, index % width, Math.floor(index / width));
  }
}
