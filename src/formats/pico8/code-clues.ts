// Only a cart's code knows what its flags and tiles mean. It is never run: the words around each use are read.
import type { Point } from '../../model/geometry';
import { getOrCreate } from '../get-or-create';
import { HERO, TERRAIN_MEANINGS, anyOf, says, tileMeaningIn } from '../guess/words';
import { NO_MEANING, formatMeaning, type Meaning } from '../meanings/meaning';

export interface Clues {
  /** By bit. */
  readonly flags: ReadonlyMap<number, Meaning>;
  /** By sprite number, with the word that told. */
  readonly tiles: ReadonlyMap<number, { readonly meaning: Meaning; readonly word: string }>;
  /** In the cart's px. */
  readonly start?: Point;
  /** The camera follows the hero, and does not go from screen to screen. Undefined without code. */
  readonly scrolls?: boolean;
}

interface Line {
  readonly code: string;
  readonly comment: string;
  /** The name of the last function that began. */
  readonly within: string;
}

/** A cart holds 65,535 characters. Included files may be longer before they are minified. */
const MOST_CHARACTERS = 200_000;
const LONGEST_LINE = 300;
const SIDEWAYS = anyOf('left|right|up|front|top|above|side');
const DOWNWARDS = anyOf('down|below|under|beneath');
const entity = (role: string): Meaning => ({ ...NO_MEANING, role });

/** What the code does after it has found a tile. */
const EFFECTS: readonly (readonly [RegExp, Meaning])[] = [
  [
    /\b\w*(die|dead|death|kill|hurt|damage|respawn|game_?over)\w*\s*[(=]|\b(lives|health|hp)\s*-=/,
    TERRAIN_MEANINGS.hazard,
  ],
  [/\b\w*(win|won|victory|next_?l(eve|v)l)\w*\s*[(=]|\bl(eve|v)l\s*\+=/, entity('goal')],
  [/\b\w*(coin|gem|score)s?\s*\+=/, TERRAIN_MEANINGS.coin],
  [/\b\w*(dy|vy|jmp|jump)\s*=\s*-\s*[1-9]/, entity('spring')],
];

function linesOf(code: string): Line[] {
  let within = '';
  const texts = code
    .slice(0, MOST_CHARACTERS)
    .toLowerCase()
    .split(/\r\n?|\n/);
  return texts.flatMap((text) => {
    const [, statements = '', comment = ''] =
      /^(.*?)(?:(?:--|\/\/)(.*))?$/.exec(text.trim().slice(0, LONGEST_LINE)) ?? [];
    within = /\bfunction\s+([\w.:]+)/.exec(statements)?.[1] ?? /(\w+)\s*=\s*function\b/.exec(statements)?.[1] ?? within;
    return statements || comment ? { code: statements.trim(), comment, within } : [];
  });
}

/** Code runs its words together, as in `isspike`, and says "flag" and "player" of everything. */
function meaningOfWords(words: string): Meaning | undefined {
  const spaced = words.replace(/(?<![a-z])(is|on|hit|check)(?=solid|spike|wall|ground|ladder|ice|lava)/g, '$1 ');
  const plain = spaced.replace(/(?<![a-z])(player|hero|start)(?![a-z])/g, '');
  if (says(plain, anyOf('done|complete|end ?flag|level ?end'))) return entity('goal');
  const meaning = tileMeaningIn(plain);
  return meaning === NO_MEANING ? undefined : meaning;
}

/** The lines from a test to the end of its first branch, at most a few. */
function branchAt(lines: readonly Line[], at: number): string {
  const following = lines.slice(at, at + 5).map(({ code }) => code);
  const [first = ''] = following;
  if (!/^(else)?if\b/.test(first)) return '';
  const end = following.findIndex((code, index) => /\bend\b/.test(code) || (index > 0 && /^(else|if)/.test(code)));
  return following.slice(0, end < 0 ? undefined : end + 1).join('\n');
}

/** By the comments at a line and what it then does. */
function meaningAt(lines: readonly Line[], at: number): Meaning | undefined {
  const before = lines[at - 1];
  const branch = branchAt(lines, at);
  return (
    meaningOfWords(lines[at]!.comment) ??
    (before && !before.code ? meaningOfWords(before.comment) : undefined) ??
    EFFECTS.find(([pattern]) => pattern.test(branch))?.[1]
  );
}

/** The arguments of the call whose bracket opens before `from`, and the text after it. */
function callAt(code: string, from: number): { args: string[]; after: string } {
  const args = [''];
  let depth = 0;
  let at = from;
  for (; at < code.length && (depth > 0 || code[at] !== ')'); at++) {
    const character = code[at]!;
    if ('({['.includes(character)) depth++;
    if (')}]'.includes(character)) depth--;
    if (character === ',' && depth === 0) args.push('');
    else args[args.length - 1] += character;
  }
  return { args: args.map((arg) => arg.trim()), after: code.slice(at + 1) };
}

interface Call {
  readonly name: string;
  readonly args: readonly string[];
  readonly after: string;
  readonly at: number;
}

function callsIn(lines: readonly Line[]): Call[] {
  return lines.flatMap(({ code }, at) =>
    [...code.matchAll(/(?<!function\s+[\w.:]*)\b(\w+)\s*\(/g)].map(({ 0: opening, 1: name, index }) => ({
      name: name!,
      ...callAt(code, index + opening.length),
      at,
    })),
  );
}

/** For `fget` and the functions that pass a parameter on to it: which argument is the flag’s number. */
function flagReaders(lines: readonly Line[], calls: readonly Call[]): Map<string, number> {
  const parameters = new Map<string, string[]>();
  for (const { code, within } of lines) {
    const list = /\bfunction\b[\w.:\s]*\(([^)]*)\)/.exec(code)?.[1];
    if (list !== undefined)
      parameters.set(
        within,
        list.split(',').map((name) => name.trim()),
      );
  }
  const readers = new Map([['fget', 1]]);
  for (let depth = 0; depth < 3; depth++) {
    for (const { name, args, at } of calls) {
      const { within } = lines[at]!;
      const index = readers.has(name) ? (parameters.get(within)?.indexOf(args[readers.get(name)!]!) ?? -1) : -1;
      if (index >= 0 && within !== 'fget') readers.set(within.split(/[.:]/).at(-1)!, index);
    }
  }
  return readers;
}

/** `fget(tile)` gives all the flags, of which `==4` or `&4` picks one. */
function bitOfMask(after: string): number {
  return Math.log2(Number(/^\s*(?:==|&)\s*(\w+)/.exec(after)?.[1]));
}

function commonest(meanings: readonly Meaning[]): Meaning | undefined {
  const alike = new Map<string, Meaning[]>();
  for (const meaning of meanings) getOrCreate(alike, formatMeaning(meaning), () => []).push(meaning);
  return [...alike.values()].sort((a, b) => b.length - a.length)[0]?.[0];
}

function readFlags(lines: readonly Line[], constants: ReadonlyMap<string, number>): Map<number, Meaning> {
  const calls = callsIn(lines);
  const readers = flagReaders(lines, calls);
  const tests = new Map<string, number>();
  lines.forEach(({ code }, at) => getOrCreate(tests, /^(?:else)?if\s*\(?\s*(\w+)/.exec(code)?.[1] ?? '', () => at));
  const uses = new Map<number, { meanings: Meaning[]; isWall: boolean; isFloor: boolean }>();
  for (const { name, args, after, at } of calls.filter((call) => readers.has(call.name))) {
    const given = args[readers.get(name)!];
    const bit = given === undefined ? bitOfMask(after) : (constants.get(given) ?? Number(given || NaN));
    if (!Number.isInteger(bit) || bit < 0 || bit > 7) continue;
    const { code, within } = lines[at]!;
    const variable = /^(?:local\s+)?(?:\w+\.)?(\w+)\s*=[^=]/.exec(code)?.[1];
    const direction = [name, ...args.filter((arg) => /^["']/.test(arg))].join(' ');
    const isWall = says(direction, SIDEWAYS);
    const isFloor = says(direction, DOWNWARDS);
    const tested = variable === undefined ? undefined : tests.get(variable);
    const meaning =
      meaningOfWords(`${given ?? ''} ${variable ?? ''}`) ??
      meaningAt(lines, at) ??
      (tested === undefined ? undefined : meaningAt(lines, tested)) ??
      meaningOfWords(within) ??
      (isWall || isFloor ? undefined : meaningOfWords(name));
    const use = getOrCreate(uses, bit, () => ({ meanings: [], isWall: false, isFloor: false }));
    Object.assign(use, { isWall: use.isWall || isWall, isFloor: use.isFloor || isFloor });
    if (meaning) use.meanings.push(meaning);
  }
  const hasWalls = [...uses.values()].some(({ isWall }) => isWall);
  const flags = new Map<number, Meaning>();
  for (const [bit, { meanings, isWall, isFloor }] of uses) {
    const said = commonest(meanings);
    // What is sought only under the hero's feet, while something else is sought beside him, holds only from above.
    const isGround = (isWall || isFloor) && (!said || formatMeaning(said) === 'solid' || said.role === 'spring');
    const ground = !isWall && hasWalls ? TERRAIN_MEANINGS.oneWay : TERRAIN_MEANINGS.solid;
    const meaning = isGround ? ground : said;
    if (meaning) flags.set(bit, meaning);
  }
  return flags;
}

const TILE_WORD = anyOf('tile|t|spr|sprite|sp|id|k|block');

function readTiles(lines: readonly Line[], constants: ReadonlyMap<string, number>): Clues['tiles'] {
  const tiles = new Map<number, { meaning: Meaning; word: string }>();
  const add = (number: number, word: string, meaning: Meaning | undefined): void => {
    if (meaning && !tiles.has(number)) tiles.set(number, { meaning, word });
  };
  const byName = (name: string): Meaning | undefined => {
    if (says(name, anyOf('flag')) && !name.includes('_')) return entity('goal');
    return meaningOfWords(name) ?? (says(name, HERO) ? entity('start') : undefined);
  };
  for (const [name, number] of constants) if (says(name, TILE_WORD)) add(number, name, byName(name));
  let table = '';
  lines.forEach(({ code, within }, at) => {
    // A type that has a tile, as in `spring={tile=18}`.
    table = /^(\w+)\s*=\s*(\{|$)/.exec(code)?.[1] ?? table;
    const own = /(?:^|[{,]\s*)tile\s*=\s*(\d+)/.exec(code)?.[1];
    if (own) add(Number(own), table, byName(table));
    // A list of types by tile, as in `[18]=spring` or the line `18,spring` of a long string.
    for (const [, keyed, listed, name] of code.matchAll(/(?:\[(\d+)\]\s*=|^(\d+),)\s*["']?(\w*)/g)) {
      const meaning = byName(name!) ?? (keyed ? meaningOfWords(within) : undefined);
      // A listed platform is a thing that moves, and no ledge.
      add(Number(keyed ?? listed), byName(name!) ? name! : within, name === 'platform' ? entity('lift') : meaning);
    }
    for (const [, value] of code.matchAll(/(?:tile\w*|\bt|mget\s*\(.{0,60}?\)|tile\w*\(.{0,60}?\))\s*==\s*(\w+)/g)) {
      const number = constants.get(value!) ?? Number(value);
      const meaning = meaningOfWords(value!) ?? meaningAt(lines, at) ?? meaningOfWords(within);
      add(number, meaning ? formatMeaning(meaning) : '', meaning);
    }
  });
  return tiles;
}

/** From a table such as `player={x=8,y=96}`, or from `player.x=8` and `player.y=96`. */
function readStart(code: string): Point | undefined {
  const hero = '\\b(?:player|plr|pl|p|p1|hero)';
  const table = new RegExp(`${hero}\\s*=\\s*\\{([^}]{0,600})`).exec(code)?.[1] ?? '';
  const [x, y] = ['x', 'y'].map((axis) => {
    const value = `${axis}\\s*=\\s*(\\d+)(?:\\s*\\*\\s*(\\d+))?\\s*(?:[,\\n]|$)`;
    const found = new RegExp(`\\b${value}`).exec(table) ?? new RegExp(`${hero}\\.${value}`).exec(code.slice(0, 1500));
    return found ? Number(found[1]) * Number(found[2] ?? 1) : undefined;
  });
  return x === undefined || y === undefined ? undefined : { x, y };
}

export function readClues(source: string): Clues {
  const lines = linesOf(source);
  const code = lines.map((line) => line.code).join('\n');
  // A name that is given several values is no constant.
  const values = new Map<string, Set<string>>();
  for (const [, name, value] of code.matchAll(/(?<![\w.])([a-z_]\w*)\s*=(?!=)\s*(\w+)/g))
    getOrCreate(values, name!, () => new Set()).add(value!);
  const constants = new Map(
    [...values].flatMap(([name, [only, other]]) =>
      !other && /^\d/.test(only!) ? [[name, Number(only)] as const] : [],
    ),
  );
  const movesCamera = /\bcamera\s*\(\s*[a-z_(-]/.test(code);
  const snaps = /(cam\w*(\.[xy])?\s*=|camera\s*\().{0,60}(\*\s*128|128\s*\*)|\bmap\s*\([\w.]+\s*\*\s*16/.test(code);
  return {
    flags: readFlags(lines, constants),
    tiles: readTiles(lines, constants),
    start: readStart(code),
    scrolls: lines.length > 0 ? movesCamera && !snaps : undefined,
  };
}
