import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openFile } from '..';
import { FLIP_X, spriteOf } from '../../model/cell';
import { addProject } from '../../model/edits/add-project';
import { readProject } from '../../model/file/read';
import { writeProject } from '../../model/file/write';
import { getCell } from '../../model/grid';
import { seededIds } from '../../model/ids';
import { findSprite } from '../../model/lookup';
import { Refusal } from '../../model/refusal';
import { mutationsOf } from '../../model/testing/mutation';
import { Game } from '../../runtime/game';
import { play } from '../../runtime/testing/play';
import { newProject } from '../../starter/new-project';
import { reopened } from '../testing/reopen';

function open(...rows: string[]) {
  const { project, report } = openFile('level.txt', new TextEncoder().encode(rows.join('\n')));
  const level = project.levels[0]!;
  const tile = (x: number, y: number, layer = 1) => {
    const cell = getCell(level.layers[layer]!.cells, x, y);
    return `${findSprite(project, spriteOf(cell))?.name ?? '-'}${cell & FLIP_X ? ' flipped' : ''}`;
  };
  const row = (y: number, layer = 1) => Array.from({ length: level.width }, (_, x) => tile(x, y, layer));
  const places = (type: string) =>
    level.entities.flatMap((entity) => (entity.type === type ? `${entity.x / 16},${entity.y / 16}` : [])).sort();
  return { project, report, level, tile, row, places };
}

test('merged into a new project, or into one with the first starter art, it adds no second terrain or tile', () => {
  const { part } = openFile('level.txt', new TextEncoder().encode('M-tt-S\nXXXXXX\nXXXXXX'));
  const released = readProject(readFileSync('levels/meadow.json', 'utf8'));
  for (const own of [newProject(), released]) {
    const { sprites, terrains } = addProject(own, part!, seededIds('merge')).project;
    expect(terrains).toBe(own.terrains);
    expect(
      sprites.filter(({ id, group }) => !findSprite(own, id) && !['Hero', 'Cast', 'Things'].includes(group)),
    ).toEqual([]);
  }
});

describe('characters', () => {
  test('/ and \\ are slopes that join the ground', () => {
    const { row, places, report } = open('-----', '/X\\--', 'XXXXX');
    expect(row(1)).toEqual(['meadow-slope-steep', 'meadow-top', 'meadow-slope-steep flipped', '-', '-']);
    expect(row(2).slice(0, 4)).toEqual([
      'meadow-under-slope-steep',
      'meadow-fill',
      'meadow-under-slope-steep flipped',
      'meadow-top',
    ]);
    expect([places('start'), report]).toEqual([['0,0'], []]);
  });

  test('water has a surface in the open, and goes on behind what is in it', () => {
    const { row, level } = open('M--#--', 'X~g~oX', 'X~H~-X', 'XXXXXX');
    expect(level.layers.map(({ name, collides }) => collides && name).filter(Boolean)).toEqual([
      'Water behind tiles',
      'Ground',
    ]);
    expect(row(1, 2).slice(1, 5)).toEqual(['water-top', 'water-top', 'water', 'coin']);
    expect([row(1), row(2)].map((names) => names.join(' '))).toEqual(['- - - - water-top -', '- - water - - -']);
    expect(open('M--', 'X~X', 'XXX').level.layers).toHaveLength(open('M--', 'XXX').level.layers.length);
  });

  test('a start is not put on spikes', () => {
    expect(open('----', '^^--', 'XXXX').places('start')).toEqual(['2,1']);
  });

  test.each([
    ['#', 'block', 1],
    ['D', 'prize-spent', 1],
    ['b', 'cannon-base', 1],
    ['S', 'brick', 9],
    ['%', 'platform', 2],
    ['o', 'coin', 32],
    ['^', 'spikes', 4],
    ['H', 'ladder', 16],
    ['{', 'conveyor-left', 1],
    ['}', 'conveyor-right', 1],
    ['=', 'crumbling', 1],
    ['~', 'water', 0],
  ])('%s is the tile %s', (character, name, flags) => {
    const { tile, project, report } = open(`-${character}-`, 'XXX');
    expect([tile(1, 0), findSprite(project, name)?.flags, report]).toEqual([name, flags, []]);
  });

  test.each([
    ['Q!', 'prize', {}],
    ['?@', 'prize', { contents: 'power' }],
    ['C', 'prize', { disguised: true }],
    ['U', 'prize', { contents: 'power', disguised: true }],
    ['L', 'prize', { contents: 'life', disguised: true }],
    ['1', 'prize', { contents: 'life', hidden: true }],
    ['2', 'prize', { hidden: true }],
    ['gE', 'walker', {}],
    ['G', 'walker', { winged: true }],
    ['k', 'shellback', {}],
    ['K', 'shellback', { winged: true }],
    ['r', 'shellback', { turnsAtLedges: true }],
    ['R', 'shellback', { turnsAtLedges: true, winged: true }],
    ['y', 'spiker', {}],
    ['Y', 'spiker', { winged: true }],
    ['B*', 'cannon', {}],
  ])('%s is a %s with %j', (characters, type, fields) => {
    for (const character of characters) {
      const { level, tile, report } = open(`-${character}-`, 'XXX');
      expect(level.entities.filter(({ x }) => x === 16).map((one) => [one.type, one.y, one.fields])).toEqual([
        [type, 0, fields],
      ]);
      expect([tile(1, 0), report]).toEqual(['-', []]);
    }
  });

  test('a support does not collide, and reaches up to its platform', () => {
    const { level, tile } = open('%-', '|-', 'g-', '|X');
    expect([0, 1, 2, 3].map((y) => tile(0, y, 0))).toEqual(Array(4).fill('support'));
    expect([level.layers[0]!.collides, tile(0, 1)]).toEqual([false, '-']);
  });

  test("ground has edges, except at the level's border", () => {
    const { row } = open('-----', 'XX-XX', 'XX-XX');
    expect(row(1)).toEqual(['meadow-top', 'meadow-top-edge flipped', '-', 'meadow-top-edge', 'meadow-top']);
    expect(row(2)[0]).toBe('meadow-fill');
  });

  test('a column of * is one cannon on its bases', () => {
    const { places, tile } = open('-*-', '-*-', '-*-', 'XXX');
    expect([places('cannon'), tile(1, 1), tile(1, 2)]).toEqual([['1,0'], 'cannon-base', 'cannon-base']);
  });

  test('unknown ones are counted and placed', () => {
    const { report, level } = open('', '  -🦊Z-', '  Z--\t-', '  XXXXX');
    expect(level.width).toBe(5);
    expect(report).toEqual([
      'The unknown character "🦊" was left empty: once, at line 2, column 4.',
      'The unknown character "Z" was left empty: 2 times, first at line 2, column 5.',
      'The unknown character U+0009 was left empty: once, at line 3, column 6.',
    ]);
  });
});

describe('pipes', () => {
  const shapes = (...rows: string[]) => {
    const { row } = open(...rows, 'X');
    const marks = { 'top-left': '<', 'top-right': '>', 'top-narrow': 'n', left: '[', right: ']', narrow: 'i' };
    return rows.map((_, y) =>
      row(y)
        .map((name) => marks[name.slice(5) as keyof typeof marks] ?? '-')
        .join(''),
    );
  };

  test.each([
    [
      ['tt-t-tttt-ttt', 'tt-t-tttt-ttt'],
      ['<>-n-<><>-<>n', '[]-i-[][]-[]i'],
    ],
    [
      ['-tt--', 'ttttt'],
      ['-<>--', 'n[]<>'],
    ],
    [
      ['tt', 't-'],
      ['<>', 'i-'],
    ],
    [
      ['<>-[]', '<>-[]'],
      ['<>-[]', '<>-[]'],
    ],
  ])('%j are shaped by their neighbours', (rows, shaped) => {
    expect(shapes(...rows)).toEqual(shaped);
  });

  test('a pipe with any T gets one snapper, on its mouth', () => {
    const { places } = open('------------', '-TT-Tt-tt-T-', '-TT-tt-tT-T-', 'XXXXXXXXXXXX');
    expect(places('snapper')).toEqual(['1,0', '4,0', '7,0', '9.5,0']);
  });
});

describe('start and goal', () => {
  test('are at M and in the whole column of F, with no time limit', () => {
    const { places, level } = open('-----', '-M-F-', 'XXXXX');
    expect([places('start'), places('goal'), level.timeLimit]).toEqual([['1,1'], ['3,0'], 0]);
    expect(level.entities.find(({ type }) => type === 'goal')?.fields).toEqual({ height: 3 });
  });

  test.each([
    ['above the lowest solid run', ['S--', '---', '#--', 'XXX'], '0,1'],
    ['on a one-way platform', ['---', '%--', '|XX'], '0,0'],
    ['past a pit', ['---', '---', '|-X'], '2,1'],
    ['past a wall', ['#--', '#--', 'XXX'], '1,1'],
    ['not on a hidden block or in an enemy', ['---', '2g-', '-XX'], '2,1'],
  ])('without M the start is %s', async (_, rows, place) => {
    const { places, report, project } = open(...rows);
    expect([places('start'), report]).toEqual([[place], []]);
    const game = await Game.create(project);
    const { y } = game.world.hero;
    play(game, '-*5');
    expect(game.world.hero.y).toBe(y);
  });

  test('without F the goal is in the last column that can be entered', () => {
    expect(open('----', 'XXX-').places('goal')).toEqual(['3,0']);
    expect(open('---#', 'XXXX').places('goal')).toEqual(['2,0']);
  });

  test('a second M, and having nowhere to stand, are reported', () => {
    expect(open('M-M', 'XXX').report).toEqual([expect.stringContaining('line 1, column 3')]);
    expect(open('---', '---').report).toEqual([expect.stringContaining('nowhere to stand')]);
  });

  test('the goal cannot be jumped over', async () => {
    const game = await Game.create(open('M---F-------', 'XXXXXXXXXXXX').project);
    play(game, 'right+run*10 right+run+jump*40');
    expect(game.outcome).toBe('won');
  });
});

describe('files as people save them', () => {
  const clean = '------\n--?---\nM--g-F\nXXXXXX\n';

  test.each([
    ['a byte order mark', `\ufeff${clean}`],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['CR', clean.replaceAll('\n', '\r')],
    ['no last line end', clean.trimEnd()],
    ['blank lines around', `\n \n${clean}\n\t\n\n`],
    ['blank lines between', clean.replaceAll('\n', '\n\n')],
    ['trailing spaces', clean.replaceAll('\n', ' \t\n')],
    ['an indent', clean.replace(/^/gm, '    ')],
  ])('%s changes nothing', (_, text) => {
    expect(open(text).report).toEqual([]);
    expect(writeProject(open(text).project)).toBe(writeProject(open(clean).project));
  });

  test('a title is reported, and does not become enemies', () => {
    const { project, report } = open('My first level', clean);
    expect(writeProject(project)).toBe(writeProject(open(clean).project));
    expect(report).toEqual(['Line 1 is words, not a row of cells, and was left out.']);
  });

  test('ragged rows lose nothing', () => {
    const { level, tile, report } = open('-', '     o', '', 'XXX');
    expect([level.width, level.height, tile(5, 1)]).toEqual([6, 4, 'coin']);
    expect(report).toEqual([expect.stringContaining('blank lines (first at line 3) were read as empty rows')]);
  });

  test.each([
    ['nothing', ' \n', 'The file is empty.'],
    ['prose', 'Shopping list\n-------------\n- eggs and milk\n- a loaf of bread\n- apples', 'This text is not a level'],
    ['a table', 'x,y,name\n1,-2,walker\n3,4,spring', 'This text is not a level'],
    ['one row', 'XXXXXXXX', 'This text is not a level'],
    ['a long row', `-\n${'X'.repeat(4097)}`, 'Line 2: A level may be at most 4,096 cells a side'],
    ['many rows', 'X\n'.repeat(1e6), 'at most 4,096 cells a side'],
    ['many cells', `${'X'.repeat(2000)}\n`.repeat(2000), 'at most 1,048,576 cells'],
    ['many enemies', `-${'g'.repeat(4000)}\n`.repeat(6), 'at most 20,000 entities'],
  ])('%s is refused', (_, text, message) => {
    expect(() => open(text)).toThrow(message);
  });

  test('seeded mutation ends in a refusal, or in a project that opens and plays', async () => {
    const pieces = [...'\n\r MFtT<]*B|%?2🦊', '\n\n'];
    const property = fc.asyncProperty(mutationsOf(`--Tt-*\n${clean}`, pieces), async (bytes) => {
      let project;
      try {
        ({ project } = openFile('level.txt', bytes));
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
        return;
      }
      const game = await Game.create(reopened(project));
      play(game, 'right+jump*30');
      expect(game.world.hero.x + game.world.hero.y).not.toBeNaN();
    });
    await fc.assert(property, { seed: 3, numRuns: 100 });
  });
});
