import { writeFileSync } from 'node:fs';
import { expect, inject, test } from 'vitest';
import { sketchLevel, sketchProject, type Legend } from '../../engine/testing/sketch';
import { readProject } from '../../model/file/read';
import { writeProject } from '../../model/file/write';
import type { Project } from '../../model/project';
import { NEARLY_POSSIBLE, gap } from '../../playtest/solver/testing/trials';
import { runProgram } from '../program';
import { FLAT_LEVEL, testFolder } from '../testing/test-folder';

const lines = (out: string) =>
  out
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Record<string, string>);

function game(first: Project, second: string): Project {
  return { ...first, levels: [...first.levels, sketchLevel(second, {}, { id: 'second', name: 'Second' })] };
}

/** Runs with a terminal for standard error, and calls back on all that is written there. */
function onTerminal(args: string[], write: (text: string) => unknown) {
  const stderr = { isTTY: true, write };
  const workerFile = inject('workerFile');
  return runProgram(args, { stdout: { write: () => {} }, stderr, workerFile, editorFolder: '' });
}

test('gives a verdict for each level of each file, and inputs that win', async () => {
  const { coyote, write, path } = testFolder();
  const files = [write('flat.txt', FLAT_LEVEL), write('game.json', game(sketchProject(gap(5)), gap(25)))];
  const { code, out } = await coyote('solve', ...files, '--seconds', '100', '--json');
  expect(code).toBe(1);
  expect(lines(out)).toMatchObject([
    { file: 'flat.txt', verdict: 'solved', ms: expect.any(Number) as number },
    { file: 'game.json', level: 'Sketch', verdict: 'solved' },
    { file: 'game.json', level: 'Second', verdict: 'unreachable', inputs: '', at: { x: 312, y: 16 } },
  ]);
  expect((await coyote('run', path('game.json'), '--inputs', lines(out)[1]!.inputs!)).out).toMatch(/^won/);
});

test('--save keeps routes as replays, and a second time changes nothing', async () => {
  const { coyote, write, read } = testFolder();
  const file = write('game.json', game(sketchProject(gap(5)), gap(25)));
  expect(await coyote('solve', file, '--level', 'sketch', '--seconds', '100', '--save')).toMatchObject({ code: 0 });
  const saved = read('game.json');
  expect(readProject(saved).levels.map(({ replays }) => replays)).toMatchObject([
    [{ name: 'Solver route', outcome: 'won' }],
    [],
  ]);
  const { out } = await coyote('solve', file, '--seconds', '100', '--save');
  expect(out).toContain('Second: unreachable: The goal lies past any possible jump');
  expect(out).toContain('See column 19, row 0.\nSolved 1 of 2 levels.');
  expect(read('game.json')).toBe(saved);
});

test('--save leaves a file alone that changed during the search', async () => {
  const { write, read } = testFolder();
  const file = write('game.json', sketchProject(gap(5)));
  const edited = writeProject(sketchProject(gap(6)));
  let told = '';
  const code = await onTerminal(['solve', file, '--seconds', '100', '--save'], (text) => {
    writeFileSync(file, edited);
    told += text;
  });
  expect([code, read('game.json')]).toEqual([2, edited]);
  expect(told).toContain('changed during the search');
});

test('says where a route wins if that is another level, and does not count it for a level with a goal', async () => {
  const { coyote, write } = testFolder();
  const door: Legend = { d: ['door', { target: { level: 'hub' } }] };
  const levels = [
    sketchLevel(gap(0), {}, { id: 'hub', name: 'Hub' }),
    sketchLevel('......###\n......#G#\n.@.d..###\n#########', door, { id: 'sealed', name: 'Sealed' }),
    sketchLevel('....\n.@.d\n####', door, { id: 'porch', name: 'Porch' }),
  ];
  const { code, out } = await coyote(
    'solve',
    write('game.json', { ...sketchProject('@'), levels }),
    '--seconds',
    '100',
  );
  expect(code).toBe(1);
  expect(out).toMatch(/Sealed: unreachable: The goal is sealed off.* A route wins in Hub, which does not count/);
  expect(out).toMatch(/Porch: solved .* that wins in Hub/);
});

test('a stored replay solves a level that the search cannot', async () => {
  const { coyote, write } = testFolder();
  const script = 'function _update60() { if (btn(0) && btn(1) && btn(2) && btn(3)) win(); }';
  const replay = { name: 'Code', outcome: 'won', coins: 0, ticks: 0, inputs: 'left+right+up+down', trace: '' } as const;
  const file = write('game.json', sketchProject('@.\n##', {}, { script, replays: [replay] }));
  const { code, out } = await coyote('solve', file, '--json');
  expect([code, lines(out)]).toMatchObject([0, [{ verdict: 'solved', inputs: 'left+right+up+down*1' }]]);
});

test('a terminal shows progress', async () => {
  const file = testFolder().write('game.json', sketchProject(NEARLY_POSSIBLE));
  let told = '';
  expect(await onTerminal(['solve', file, '--seconds', '1'], (text) => (told += text))).toBe(1);
  expect(told).toMatch(/Level 1 of 1: \d+% of the way/);
});

test('a stuck script gives unknown, and the next level is still solved', async () => {
  const { coyote, write } = testFolder();
  const script = 'Array.prototype.indexOf.call({ length: 2 ** 50 })';
  const file = write('game.json', game(sketchProject(gap(0), {}, { script }), gap(0)));
  const { code, out } = await coyote('solve', file, '--seconds', '100', '--json');
  expect(code).toBe(1);
  expect(lines(out)).toMatchObject([
    { verdict: 'unknown', reason: expect.stringContaining('was stuck') as string },
    { verdict: 'solved' },
  ]);
});

test.each([
  [['--save'], '--save needs a project'],
  [['--seconds', '0'], 'seconds above 0'],
  [['--seconds', 'soon'], 'seconds above 0'],
  [['--level', '2'], 'There is no level "2"'],
])('%j is refused for a text level', async (args, message) => {
  const { coyote, write, read } = testFolder();
  const { code, out, err } = await coyote('solve', write('flat.txt', FLAT_LEVEL), ...args);
  expect([code, out, read('flat.txt')]).toEqual([2, '', FLAT_LEVEL]);
  expect(err).toContain(message);
});

test('--game finds a play from the title to the ending, and --save keeps it for coyote test', async () => {
  const { coyote, write, read } = testFolder();
  const file = write('game.json', { ...game(sketchProject(gap(3)), gap(4)), mapScreen: true });
  const solved = await coyote('solve', file, '--game', '--save', '--json');
  expect([solved.code, lines(solved.out)]).toMatchObject([
    0,
    [{ verdict: 'solved', levels: [expect.any(String), 'Second'] }],
  ]);
  expect(readProject(read('game.json')).replays).toMatchObject([{ name: 'Solver route', outcome: 'won' }]);
  const tested = await coyote('test', file);
  expect(tested.out).toContain('Whole game: "Solver route" passes. The hero came to the ending');
  expect((await coyote('solve', file, '--game', '--level', '1')).code).toBe(2);
});
