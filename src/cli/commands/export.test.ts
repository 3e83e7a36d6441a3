import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sketchProject } from '../../engine/testing/sketch';
import { keepReplay } from '../../model/edits/replays';
import type { Project } from '../../model/project';
import { openDesk } from '../testing/desk';

const withReplay = (project: Project, name: string, inputs: string) =>
  keepReplay(project, 'sketch', { name, inputs, outcome: 'running', coins: 0, ticks: 0, trace: '' });
const corridor = sketchProject('@.........\n##########');
const game = withReplay(withReplay(corridor, 'Stroll', 'right*60'), 'Nap', '-*18001');

test('a GIF is the size of the screen, and lasts as long as its replay with a pause', async () => {
  const { coyote, write, path } = openDesk();
  const { code, out } = await coyote(
    'export',
    write('game.json', game),
    '-o',
    path('a.GIF'),
    '--replay',
    'stroll',
    '--json',
  );
  const bytes = readFileSync(path('a.GIF'));
  expect([code, JSON.parse(out)]).toEqual([0, { file: 'game.json', output: 'a.GIF', bytes: bytes.length }]);
  expect([bytes.toString('latin1', 0, 6), bytes.readUInt16LE(6), bytes.readUInt16LE(8)]).toEqual(['GIF89a', 256, 240]);
  // Each frame's control block, with its delay in hundredths of a second, and the start of its picture.
  const delays = [...bytes.toString('hex').matchAll(/21f90400(..)0000002c/g)].map(([, delay]) => parseInt(delay!, 16));
  expect(delays).toEqual([...Array<number>(20).fill(5), 50]);
});

test.each([
  [['a.bmp'], 2, 'must end in one of: .gif'],
  [['a.gif'], 2, 'Say which replay, with --replay: "Stroll" in Sketch, "Nap" in Sketch.'],
  [['a.gif', '--replay', 'Run'], 2, 'There is no replay "Run". The replays are: "Stroll"'],
  [['a.gif', '--replay', 'Nap'], 2, 'at most five minutes'],
  [['a.gif', '--replay', 'Stroll'], 1, 'Project script, line 1'],
])('%j writes nothing, and says why', async ([output, ...options], exit, message) => {
  const { coyote, write, path, list } = openDesk();
  const { code, err } = await coyote(
    'export',
    write('game.json', { ...game, script: 'nothing();' }),
    '-o',
    path(output!),
    ...options,
  );
  expect([code, list()]).toEqual([exit, ['game.json']]);
  expect(err).toContain(message);
});
