import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sketchProject } from '../../engine/testing/sketch';
import { keepReplay } from '../../model/edits/replays';
import { readProject } from '../../model/file/read';
import type { Project } from '../../model/project';
import { testFolder } from '../testing/test-folder';

const sample = readProject(readFileSync('levels/meadow.json', 'utf8'));
const withReplay = (project: Project, name: string, inputs: string) =>
  keepReplay(project, 'sketch', { name, inputs, outcome: 'won', coins: 0, ticks: 0, trace: '' });
const corridor = sketchProject('@..G\n####');

test('the sample passes, and fails with where and how once gravity is raised', async () => {
  const { coyote, write } = testFolder();
  const good = await coyote('test', write('good.json', sample));
  expect([good.code, good.err]).toEqual([0, '']);
  expect(good.out).toMatch(/^good.json: Meadow: "Meadow at a walk" passes. The hero won in [\d.]+ s with \d+ coins.\n/);
  expect(good.out).toMatch(/\n(\d+) of \1 replays passed.\n$/);

  const heavy = await coyote(
    'test',
    write('heavy.json', { ...sample, physics: { gravity: 2200 } }),
    '--level',
    'meadow',
  );
  expect(heavy.code).toBe(1);
  expect(heavy.out).toMatch(
    /FAILS. It must win. The hero .* at [\d.]+ s \(tick \d+, cell \d+, \d+\). He left the recorded path at [\d.]+ s \(tick \d+, cell \d+, \d+\), \d+ px lower than before.\n0 of 1 replay passed/,
  );
});

test('JUnit and JSON have every replay and every unreadable file, and names stay text', async () => {
  const { coyote, write, path, read } = testFolder();
  const game = write('game.json', withReplay(withReplay(corridor, 'walk', 'right*90'), '<a & "b">\0\ud800', 'left*9'));
  const { code, out } = await coyote('test', game, path('gone.json'), '--junit', path('out.xml'), '--json');
  expect(code).toBe(2);
  expect(
    out
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line) as unknown),
  ).toMatchObject([
    { level: 'Sketch', replay: 'walk', ok: true, outcome: 'won' },
    { ok: false, outcome: 'running', ticks: 9 },
    { file: 'gone.json', ok: false },
  ]);
  const xml = read('out.xml');
  expect(xml).toContain('<testsuites name="coyote" tests="3" failures="1" errors="1"');
  expect(xml).toMatch(/<testcase classname="Sketch" name="walk" time="[\d.]+"\/>/);
  expect(xml).toMatch(
    /name="&#60;a &#38; &#34;b&#34;&#62;\ufffd\ufffd" time="[\d.]+">\s+<failure message="It must win/,
  );
});

test('testing nothing is no success', async () => {
  const { coyote, write } = testFolder();
  expect(await coyote('test', write('game.json', corridor))).toMatchObject({
    code: 1,
    out: '',
    err: expect.stringContaining('no replays') as string,
  });
});

test('a script that hangs fails its own replay only', async () => {
  const { coyote, write } = testFolder();
  const script = 'function _update60() { if (btn(0)) [].indexOf.call({ length: 2 ** 50 }, 1); }';
  const game = withReplay(withReplay({ ...corridor, script }, 'hangs', 'left*9'), 'walk', 'right*90');
  const { code, out } = await coyote('test', write('game.json', game));
  expect(code).toBe(1);
  expect(out).toMatch(/"hangs" FAILS. The script was stuck.*\n.*"walk" passes/);
});
