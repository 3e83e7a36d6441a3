import { describe, expect, test } from 'vitest';
import { sketchLevel, sketchProject } from '../../engine/testing/sketch';
import { Game } from '../../runtime/game';
import { play } from '../../runtime/testing/play';
import { FLAT_LEVEL, testFolder } from '../testing/test-folder';
import reference from '../testing/reference-motion.json';

interface Result {
  outcome: string;
  ticks: number;
  log: string[];
  trace: number[][];
}

const parse = (out: string) => JSON.parse(out) as Result;

async function runScript(script: string, inputs = '-*10', name = 'rules.ts') {
  const { coyote, write } = testFolder();
  return coyote('run', write('flat.txt', FLAT_LEVEL), '--inputs', inputs, '--script', write(name, script), '--json');
}

test.each(reference.traces)('the hero follows $name within 0.05 px', async ({ inputs, x, y }) => {
  const { coyote, write } = testFolder();
  const { trace } = parse(
    (await coyote('run', write('flat.txt', FLAT_LEVEL), '--inputs', inputs, '--trace', '--json')).out,
  );
  // The hero is 14 px wide, in the middle of the cell of the M.
  const start = [2 * 16 + 1, 12 * 16];
  [x, y].forEach((words, axis) => {
    const offsets = words.split(' ').map(Number);
    expect(trace).toHaveLength(offsets.length);
    const errors = offsets.map((offset, tick) => Math.abs(trace[tick]![axis]! - start[axis]! - offset));
    expect(Math.max(...errors)).toBeLessThan(0.05);
  });
});

describe('outcomes', () => {
  test("a win ends the run, with the game's own figures and no trace", async () => {
    const { coyote, write } = testFolder();
    const project = sketchProject('@.oo.G.\n#######');
    const game = await Game.create(project);
    while (game.outcome === 'running') play(game, 'right');
    const { code, out, err } = await coyote('run', write('game.json', project), '--inputs', 'right*999', '--json');
    expect([code, err]).toEqual([0, '']);
    expect(out).toBe(`{"outcome":"won","ticks":${game.ticks},"coins":2,"hash":"${game.hash()}","log":[]}\n`);
  });

  test('a death in the chosen level is exit 0 too', async () => {
    const { coyote, write } = testFolder();
    const project = sketchProject('@G\n##');
    const levels = [...project.levels, sketchLevel('@...\n#...', {}, { id: 'pit', name: 'The Pit' })];
    const file = write('game.json', { ...project, levels });
    const { code, out } = await coyote('run', file, '--inputs', 'right*999', '--level', 'the pit');
    expect([code, out]).toEqual([0, expect.stringMatching(/^died after \d+ ticks, with 0 coins/)]);
  });
});

describe('scripts', () => {
  test("--script replaces the project's and the level's", async () => {
    const { coyote, write } = testFolder();
    const file = write('game.json', {
      ...sketchProject('@\n#', {}, { script: 'printh("level")' }),
      script: 'printh("project")',
    });
    const script = write('RULES.TS', '\ufeffconst word: string = "own";\r\nprinth(word);\r\n');
    expect(parse((await coyote('run', file, '--inputs', '-', '--json')).out).log).toEqual(['project', 'level']);
    expect(parse((await coyote('run', file, '--inputs', '-', '--json', '--script', script)).out).log).toEqual(['own']);
  });

  test('an error is exit 1 with its file and line, and the log up to it', async () => {
    const { code, out, err } = await runScript(
      'let n = 0;\nfunction _update60() {\n  printh(++n);\n  if (n === 2) nope();\n}',
    );
    expect([code, err]).toEqual([1, "coyote: rules.ts, line 4: ReferenceError: 'nope' is not defined\n"]);
    expect(parse(out)).toMatchObject({ ticks: 2, log: ['1', '2'] });
  });

  test('an error is not forgotten behind a door', async () => {
    const { coyote, write } = testFolder();
    const first = sketchProject(
      '..\n@D\n##',
      { D: ['door', { target: { level: 'next' } }] },
      { script: '\nthrow new Error("no")' },
    );
    const file = write('game.json', { ...first, levels: [...first.levels, sketchLevel('@\n#', {}, { id: 'next' })] });
    const { code, err } = await coyote('run', file, '--inputs', 'right*30 up*120');
    expect([code, err]).toEqual([1, 'coyote: game.json: Sketch: Level script, line 2: Error: no\n']);
  });

  test.each([
    ['an endless loop', 'function _update() { while (true) {} }', 'ran too long'],
    ['a long built-in', 'function _update() { Array.prototype.indexOf.call({ length: 2 ** 50 }) }', 'was stuck'],
    ['a long built-in at the top', 'Array.prototype.indexOf.call({ length: 2 ** 50 })', 'was stuck'],
  ])('%s is stopped', async (_, script, message) => {
    const { code, err } = await runScript(script);
    expect([code, err]).toEqual([1, expect.stringContaining(message)]);
  });

  test('a Lua file runs as Lua, whatever the project is in', async () => {
    const { code, out, err } = await runScript(
      '\ufeffn = 4 / 2\r\nif (n != 1) printh(n, os)\r\nnope()',
      '-',
      'RULES.LUA',
    );
    expect([code, parse(out).log]).toEqual([1, ['2 nil']]);
    expect(err).toBe("coyote: RULES.LUA, line 3: attempt to call a nil value (global 'nope')\n");
  });

  test('a long built-in of Lua is stopped', async () => {
    const { code, err } = await runScript('("a"):rep(1e4):find(".-.-.-.-b")', '-', 'rules.lua');
    expect([code, err]).toEqual([1, expect.stringContaining('was stuck')]);
  });

  test('a flood of log lines is cut short, and the run goes on', async () => {
    const { code, out } = await runScript('function _update60() { for (let i = 0; i < 1000; i++) printh(i) }', '-*101');
    const { log, ticks } = parse(out);
    expect([code, ticks, log.length, log.at(-1)]).toEqual([
      0,
      101,
      100_001,
      '(The log is full. Lines left out: 1,000.)',
    ]);
  });

  test("a script's text cannot steer the terminal", async () => {
    const { coyote, write } = testFolder();
    const file = write('game.json', sketchProject('@\n#', {}, { script: 'printh("\\x1b[2Jhi")' }));
    expect((await coyote('run', file, '--inputs', '-')).out).toMatch(/^\\x1b\[2Jhi\nrunning after 1 tick,/);
  });
});
