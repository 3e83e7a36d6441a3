import { expect, test } from 'vitest';
import { groundProject, type GroundTiles } from '../../engine/testing/ground';
import { Game } from '../../runtime/game';
import { play } from '../../runtime/testing/play';
import { prove, solveWithin } from './testing/trials';

const rows = (count: number, row: string) => `${row}\n`.repeat(count);

/** Each cannot be won once its special tiles are replaced by the last character. */
const LEVELS: [name: string, picture: string, special: RegExp, plain: string][] = [
  [
    'a hill',
    `${'.'.repeat(15)}G\n${Array.from({ length: 10 }, (_, y) => `${'.'.repeat(13 - y)}/${'h'.repeat(y)}##`)
      .join('\n')
      .replace(/\.(?=[^\n]*$)/, '@')}\n${'#'.repeat(16)}`,
    /[/h]/g,
    '.',
  ],
  ['a wide pool', `@${'.'.repeat(33)}G\n${rows(3, `###${'~'.repeat(29)}###`)}`, /~/g, '.'],
  [
    'a dive under a wall',
    `${rows(9, '.....#.....')}@....#....G\n${rows(6, '##~~~#~~~##')}${rows(9, '##~~~~~~~##')}`,
    /~/g,
    '.',
  ],
  ['a flooded shaft', `......G\n${rows(12, '..~~###')}@.~~###\n#######`, /~/g, '.'],
  ['an updraft', `..uu..G\n${rows(12, '..uu###')}@.uu###\n#######`, /u/g, '.'],
  [
    'a tail wind',
    `${rows(8, `${'.'.repeat(12)}${'>'.repeat(15)}`)}@${'.'.repeat(29)}G\n${'#'.repeat(14)}${'.'.repeat(13)}####`,
    />/g,
    '.',
  ],
  ['trampolines', `@${'.'.repeat(33)}G\n###${'......TT'.repeat(3)}.....###`, /T/g, '.'],
  ['a crumbling bridge', `@${'.'.repeat(43)}G\n###${'C'.repeat(39)}###`, /C/g, '.'],
  ['a floor that must crumble', '@......\n###C###\n.......\n......G\n#######', /C/g, '#'],
  ['conveyors against him', `@${'.'.repeat(33)}G\n###${'{{{{{...'.repeat(3)}{{{{{###`, /\{/g, '.'],
];

const TILES: GroundTiles = { h: {} };

test.each(LEVELS)('the solver wins %s, and never without it', async (_, picture, special, plain) => {
  const project = groundProject(picture, TILES);
  const solution = await solveWithin(project, 20_000);
  if (solution.verdict !== 'solved') throw new Error(`The verdict is ${solution.verdict}.`);
  const game = await Game.create(project);
  play(game, solution.inputs);
  expect(game.outcome).toBe('won');
  const without = await solveWithin(groundProject(picture.replace(special, plain), TILES), 2000);
  expect(without.verdict).not.toBe('solved');
});

test.each([...'/_Tm}~>uC'])('the proof still sees a gap that is far too wide beyond "%s"', (tile) => {
  const picture = `@${'.'.repeat(53)}G\n###${tile}###${'.'.repeat(44)}####`;
  expect(prove(groundProject(picture))?.verdict).toBe('unreachable');
});

test('a half block or a crumbling block is no wall to the proof', () => {
  const withDoorway = (tile: string) => groundProject(`#####\n#@#G#\n#.${tile}.#\n#####`);
  expect(prove(withDoorway('#'))?.verdict).toBe('unreachable');
  for (const tile of '_C') expect(prove(withDoorway(tile))).toBeUndefined();
});
