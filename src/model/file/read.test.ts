import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../limits';
import { Refusal } from '../refusal';
import { mutationsOf } from '../testing/mutation';
import { painted, smallProject } from '../testing/small-project';
import { decodeText, readProject } from './read';
import { writeProject } from './write';

const project = painted(smallProject(), 'one', 1, 4, 2);
const text = writeProject(project);

function refusalOf(damaged: string) {
  try {
    readProject(damaged);
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
  return 'accepted';
}

function lineOf(piece: string) {
  return text.slice(0, text.indexOf(piece)).split('\n').length;
}

function withValue(path: string, value: unknown) {
  const json = JSON.parse(text) as Record<string, unknown>;
  const steps = path.split('.');
  steps.slice(0, -1).reduce((object, step) => object[step] as typeof json, json)[steps.at(-1)!] = value;
  return JSON.stringify(json);
}

describe('a file as people save it', () => {
  test.each([
    ['a byte order mark', `\ufeff${text}`],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['blank lines', `\n\n${text}\n \n`],
    ['no layout', JSON.stringify(JSON.parse(text))],
    ['upper-case colours', text.replace('#ffa300', '#FFA300')],
    ['a row with loose spaces and dots at its end', text.replace('". 2"', '"  .   2 . . "')],
    ['empty rows left out', text.replaceAll(/"\d+": "",\n/g, '')],
  ])('is the same with %s', (_, variant) => {
    expect(writeProject(readProject(decodeText(new TextEncoder().encode(variant))))).toBe(text);
  });

  test('is refused by name if it is not UTF-8', () => {
    expect(() => decodeText(Buffer.from(`\ufeff${text}`, 'utf16le'))).toThrow('not UTF-8');
  });
});

describe('a damaged file gets its cause and place', () => {
  test.each([
    ['"version": 2', '"version": 3', 'version: A newer Coyote saved this file as version 3'],
    ['"version": 2', '"version": 0', 'version: Too small'],
    ['"lives": 3', '"lives": "3"', 'lives: Invalid input: expected number, received string'],
    ['"#ffa300"', '"orange"', 'palette[1]: Expected a colour'],
    ['". 2"', '". 9"', 'levels[0].layers[1].cells.4: Column 1 uses sprite 9, which does not exist'],
    ['". 2"', '". 2q"', 'levels[0].layers[1].cells.4: "2q" in column 1 is not a cell'],
    ['". 2"', `"${'1 '.repeat(21)}"`, 'levels[0].layers[1].cells.4: The row has 21 cells, but the level is 20 wide'],
    ['"4": ". 2"', '"40": ". 2"', "levels[0].layers[1].cells.40: The level's rows are numbered from 0 to 14"],
    ['"id": "two"', '"id": "one"', 'levels[1].id: "one" is used twice'],
    ['"..01"', '"..07"', 'sprites[0].frames[0][0]: "07" at pixel 1 is not one of the palette\'s 2 colours'],
    ['"x": 16, ', '', 'levels[0].entities[0].x: This is missing'],
    [
      '"y": 32',
      '"y": 32, "fields": {"facing": "up"}',
      'levels[0].entities[0].fields.facing: Expected one of: left, right',
    ],
    ['"lives": 3', '"lives" 3', 'column 11: This is not valid JSON (colon expected)'],
  ])('%s as %s', (from, to, message) => {
    expect(refusalOf(text.replace(from, to))).toContain(`Line ${lineOf(from)}, ${message}`);
  });

  test('a key that is there twice is not dropped in silence', () => {
    const twice = text.replace('"4": ". 2"', '"3": ". 2"');
    expect(refusalOf(twice)).toBe(`Line ${lineOf('". 2"')}: The key "3" is there twice. Remove one.`);
  });

  test('wherever it is cut off', () => {
    for (let length = 1; length < text.trimEnd().length; length++) {
      const kept = text.slice(0, length);
      const line = kept.trimEnd().split('\n').length;
      expect(refusalOf(kept), kept.slice(-40)).toBe(
        `Line ${line}: The file ends before its JSON does. It seems to be cut off.`,
      );
    }
  });

  test.each([
    ['', 'The file is empty.'],
    ['null', 'not a Coyote project'],
    ['{"type": "map"}', 'not a Coyote project'],
  ])('%j', (other, message) => {
    expect(refusalOf(other)).toContain(message);
  });
});

describe('a file past a limit', () => {
  // The items are nonsense: were they looked at before the length, the message would be about them.
  const tooMany = (count: number) => Array<null>(count + 1).fill(null);
  test.each([
    ['levels', tooMany(LIMITS.levels), 'levels: A project may have at most 256 levels, not 257.'],
    ['sprites', tooMany(LIMITS.sprites), 'sprites: A project may have at most 4,096 sprites'],
    ['palette', tooMany(LIMITS.colours), 'palette: A palette may have at most 256 colours'],
    ['levels.1.layers', tooMany(LIMITS.layers), 'levels[1].layers: A level may have at most 16 layers'],
    ['levels.0.entities', tooMany(LIMITS.entities), 'levels[0].entities: A level may have at most 20,000 entities'],
    ['levels.0.width', 1e9, 'levels[0].width: A level may be at most 4,096 cells a side'],
    ['levels.0', { id: 'a', name: 'a', width: 4096, height: 257, layers: [{ name: '' }] }, 'at most 1,048,576 cells'],
    ['levels.0.layers.0.cells.0', '1 '.repeat(1e6), 'cells.0: A row may have at most 4,096 cells'],
    ['sprites.0.width', 65, 'sprites[0].width: A sprite may be at most 64 pixels a side'],
    ['script', ['é'.repeat(LIMITS.scriptBytes / 2 + 1)], 'script: A script may be at most 1 MB'],
  ])('names it: %s', (path, value, message) => {
    expect(refusalOf(withValue(path, value))).toContain(message);
  });

  test('of 64 MB is not decoded', () => {
    expect(() => decodeText(new Uint8Array(LIMITS.fileBytes + 1).fill(0xff))).toThrow('at most 64 MB');
  });

  test.each([1, 2, 3])('of nesting is refused in version %i', (version) => {
    const deep = `{"format": "coyote", "version": ${version}, "x": ${'['.repeat(50_000)}${']'.repeat(50_000)}}`;
    expect(refusalOf(deep)).toContain('nested at most 64 deep');
  });

  test('only the first of very many faults is looked at', () => {
    expect(refusalOf(withValue('sprites.0.frames', [Array(500_000).fill(1)]))).toContain('sprites[0].frames[0][0]:');
    const entities = Array(LIMITS.entities).fill({ id: '', type: '', x: 1e9, y: 1e9 });
    const level = { id: 'a', name: 'a', width: 1, height: 1, layers: [{ name: '' }], entities };
    expect(refusalOf(withValue('levels', [level, level, level]))).toContain('levels[0].entities[0].id:');
  });
});

describe('seeded mutation ends in a refusal, or in a project that can be saved and opened', () => {
  const survives = (read: () => string) => {
    let saved;
    try {
      saved = writeProject(readProject(read()));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      expect(error.message).toMatch(/^(Line \d+|The file|This is)/);
      return;
    }
    expect(writeProject(readProject(saved))).toBe(saved);
  };

  test('of bytes', () => {
    const mutations = mutationsOf(text, ['"', '\\', '{', '[', ',', '-', '9999', '1e999', 'null', '\n']);
    fc.assert(
      fc.property(mutations, (bytes) => survives(() => decodeText(bytes))),
      { seed: 7, numRuns: 600 },
    );
  });

  test('of values', () => {
    const pathsIn = (value: unknown): string[] =>
      Object.entries(typeof value === 'object' && value ? value : {}).flatMap(([key, member]) => [
        key,
        ...pathsIn(member).map((path) => `${key}.${path}`),
      ]);
    const paths = fc.noBias(fc.constantFrom(...pathsIn(JSON.parse(text))));
    const values = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom(undefined, 0, -1, 0.5, 4096, '', '__proto__', [], {}),
    );
    fc.assert(
      fc.property(paths, values, (path, value) => survives(() => withValue(path, value))),
      { seed: 7, numRuns: 600 },
    );
  });
});
