import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { readProject } from '../../model/file/read';
import { writeProject } from '../../model/file/write';
import { painted, smallProject } from '../../model/testing/small-project';
import { testFolder } from '../testing/test-folder';

// `e2e/merge.spec.ts` runs both commands as git's drivers.

const BASE = smallProject();
const MINE = painted(BASE, 'one', 3, 5, 1);

function threeFiles(theirs: Parameters<ReturnType<typeof testFolder>['write']>[1]) {
  const folder = testFolder();
  return {
    ...folder,
    files: [folder.write('base.json', BASE), folder.write('mine.json', MINE), folder.write('theirs.json', theirs)],
  };
}

test('a merge is written to OURS, or else where it is told', async () => {
  const { coyote, read, path, files } = threeFiles(
    `\uFEFF${writeProject(painted(BASE, 'one', 15, 5, 2)).replaceAll('\n', '\r\n')}`,
  );
  const both = writeProject(painted(MINE, 'one', 15, 5, 2));
  expect(await coyote('merge', ...files, '-o', path('out.json'))).toEqual({
    code: 0,
    out: 'Merged out.json.\n',
    err: '',
  });
  expect([read('out.json'), read('mine.json')]).toEqual([both, writeProject(MINE)]);
  expect((await coyote('merge', ...files, '-o', files[2]!)).err).toContain('This is the input file');
  await coyote('merge', ...files);
  expect(read('mine.json')).toBe(both);
});

test('a conflict gives exit code 1 and a file that opens, which validate fails', async () => {
  const { coyote, files } = threeFiles(painted(BASE, 'one', 3, 5, 2));
  const message = 'Both sides painted the layer "Ground" at cell 3, 5, and differ in 1 cell.';
  const { code, out } = await coyote('merge', ...files, '--json');
  expect([code, JSON.parse(out)]).toEqual([
    1,
    { output: 'mine.json', ok: false, conflicts: [{ level: 'one', kind: 'cells', message }] },
  ]);
  expect(await coyote('validate', files[1]!)).toMatchObject({
    code: 1,
    out: expect.stringContaining(`A merge conflict is open. ${message}`) as string,
  });
});

test('files of version 1 merge', async () => {
  const { coyote, write, read } = testFolder();
  const old = (text: string) => text.replace('"version": 2', '"version": 1');
  const texts = [BASE, MINE, { ...BASE, lives: 5 }].map((project) => old(writeProject(project)));
  await coyote('merge', ...texts.map((text, index) => write(`${index}.json`, text)));
  expect(readProject(read('1.json'))).toEqual(readProject(writeProject({ ...MINE, lives: 5 })));
});

test.each([
  ['damaged', writeProject(BASE).slice(0, 500), 'cut off'],
  ['newer', writeProject(BASE).replace('"version": 2', '"version": 99'), 'A newer Coyote'],
  ['unrelated', writeProject(BASE).replace(/one"|two"/g, 'other-$&'), 'another game'],
])('a %s input is named, and nothing is written', async (_, text, cause) => {
  const { coyote, read, list, path, files } = threeFiles(text);
  const [base, mine, bad] = files as [string, string, string];
  for (const args of [
    ['merge', base, mine, bad],
    ['merge', bad, mine, base],
    ['diff', base, bad, '-o', path('out.png')],
  ]) {
    const { code, err } = await coyote(...args);
    expect([code, err]).toEqual([2, expect.stringMatching(new RegExp(`^coyote: theirs.json: .*${cause}`))]);
  }
  expect([read('mine.json'), list().length]).toEqual([writeProject(MINE), 3]);
});

test('a diff tells what changed, draws it, and gives exit code 1 if anything did', async () => {
  const { coyote, path, files } = threeFiles(BASE);
  const [base, mine, same] = files as [string, string, string];
  expect(await coyote('diff', base, same)).toEqual({ code: 0, out: '', err: '' });
  expect(await coyote('diff', base, mine, '-o', path('out.png'))).toEqual({
    code: 1,
    out: 'one: 1 cell painted\n',
    err: '',
  });
  const { data } = decode(readFileSync(path('out.png')));
  // The tile has two orange pixels, and is only in the picture of after.
  expect(
    Buffer.from(data)
      .toString('hex')
      .match(/.{6}/g)!
      .filter((colour) => colour === 'ffa300'),
  ).toHaveLength(2);
  expect(JSON.parse((await coyote('diff', base, mine, '--json')).out)).toEqual({
    kind: 'level',
    subject: 'one',
    status: 'changed',
    changes: ['1 cell painted'],
  });
});

test("a remix that comes back leaves my players' saves alone, while a new save on a branch of git is taken", async () => {
  const remix = { ...painted(BASE, 'one', 15, 5, 2), id: 'remix' };
  const { coyote, read, path, write } = testFolder();
  const files = [
    write('base.json', { ...BASE, id: 'first' }),
    write('mine.json', { ...MINE, id: 'first' }),
    write('theirs.json', remix),
  ];
  const both = painted(MINE, 'one', 15, 5, 2);
  await coyote('merge', ...files, '-o', path('out.json'));
  expect(read('out.json')).toBe(writeProject({ ...both, id: 'first' }));
  await coyote('merge', ...files, '--name', 'game.json');
  expect(read('mine.json')).toBe(writeProject({ ...both, id: 'remix' }));
});
