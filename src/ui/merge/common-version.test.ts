import { expect, test } from 'vitest';
import { writeProject } from '../../model/file/write';
import type { Project } from '../../model/project';
import { painted, smallProject } from '../../model/testing/small-project';
import { asCheckpoint, type Checkpoint } from '../../session/records';
import { findCommonVersion } from './common-version';

/** The versions are given with the earliest first. Gives the place of the one that is found. */
async function found(versions: [Checkpoint['kind'], Project][], mine: Project, theirs: Project) {
  const checkpoints = versions.map(([kind], index) => asCheckpoint(['project', String(index)], { kind, label: '' }));
  const read = ({ id }: Checkpoint) => Promise.resolve(writeProject(versions[Number(id)]![1]));
  return (await findCommonVersion(checkpoints.reverse(), mine, theirs, read))?.id;
}

const first = smallProject();
const sent = painted(first, 'one', 1, 1, 1);
const mine = painted(sent, 'one', 3, 5, 1);
const theirs = painted(sent, 'one', 15, 5, 2);

test('it is the version that was sent, and not an earlier or a later one', async () => {
  expect(
    await found(
      [
        ['shared', first],
        ['copied', sent],
        ['shared', mine],
      ],
      mine,
      theirs,
    ),
  ).toBe('1');
  expect(await found([['rolling', mine]], mine, theirs)).toBeUndefined();
});

test('it is the copy that was last merged in, unless that merge was undone', async () => {
  const received = painted(sent, 'one', 9, 9, 2);
  const next = painted(received, 'one', 9, 11, 2);
  const versions: Parameters<typeof found>[0] = [
    ['shared', sent],
    ['received', received],
  ];
  expect(await found(versions, painted(mine, 'one', 9, 9, 2), next)).toBe('1');
  expect(await found(versions, mine, next)).toBe('0');
});
