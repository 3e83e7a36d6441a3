import { expect, test } from 'vitest';
import { readProject } from '../file/read';
import { writeProject } from '../file/write';
import type { Replay } from '../replay';
import { smallProject } from '../testing/small-project';
import { changeReplay, deleteReplay, keepReplay } from './replays';
import { resizeLevel, spliceLevel } from './structure';

const hop: Replay = {
  name: 'hop',
  outcome: 'won',
  coins: 0,
  ticks: 0,
  from: { x: 72, y: 48 },
  inputs: 'right*24',
  trace: '80,48 . 20,-5',
};
const kept = keepReplay(smallProject(), 'one', hop);

test('a replay is one line of the file, and one of the same name replaces it whole', () => {
  const { from, ...fromStart } = hop;
  const again = keepReplay(kept, 'one', { ...fromStart, name: ' hop ', coins: 2 });
  expect(writeProject(again)).toContain(
    '\n        {"name": "hop", "outcome": "won", "coins": 2, "inputs": "right*24", "trace": "80,48 . 20,-5"}\n',
  );
  expect(again.levels[0]!.replays).toHaveLength(1);
  expect(deleteReplay(again, 'one', 'hop').levels[0]!.replays).toEqual([]);
});

test('what could not be read again is refused', () => {
  expect(() => keepReplay(kept, 'one', { ...hop, name: ' ' })).toThrow('needs a name');
  expect(() => keepReplay(kept, 'one', { ...hop, inputs: 'fly*3' })).toThrow('not a button');
  const two = keepReplay(kept, 'one', { ...hop, name: 'skip' });
  expect(() => changeReplay(two, 'one', 'skip', { name: 'hop' })).toThrow('already named "hop"');
  const fill = () =>
    Array.from({ length: 256 }).reduce<typeof kept>(
      (project, _, at) => keepReplay(project, 'one', { ...hop, name: `${at}` }),
      kept,
    );
  expect(fill).toThrow('at most 256 replays');
});

test('a damaged replay is refused with its place', () => {
  const text = writeProject(keepReplay(kept, 'one', { ...hop, name: 'skip' }));
  expect(() => readProject(text.replace('right*24', 'rihgt*24'))).toThrow(/levels\[0\].replays\[0\].inputs: "rihgt"/);
  expect(() => readProject(text.replace('"skip"', '"hop"'))).toThrow(/replays\[1\].name: "hop" is used twice/);
});

test('its start and trace follow the tiles', () => {
  const level = kept.levels[0]!;
  const spliced = (axis: 'x' | 'y', at: number, count: number) =>
    spliceLevel(kept, level, { axis, at, count }, []).replays[0];
  expect(spliced('x', 3, 2)).toMatchObject({ from: { x: 104, y: 48 }, trace: '112,48 . 20,-5' });
  expect(spliced('x', 6, 2)).toEqual(hop);
  expect(spliced('x', 3, -4)).toMatchObject({ from: { x: 48, y: 48 } });
  expect(spliced('y', 3, 1)).toMatchObject({ from: { x: 72, y: 64 } });
  const grown = resizeLevel(kept, level, { left: 1, top: 2, right: 1, bottom: 1 }, []);
  expect(grown.replays[0]).toMatchObject({ from: { x: 88, y: 80 }, trace: '96,80 . 36,27' });
});
