import { expect, test } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, readdirSync, statSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COYOTE, whileEditing } from './support/command-line';

const SAMPLE = 'levels/meadow.json';
/** In bytes. */
const ROOM_LEFT = 30_000;

/** Each writes more than the room that is left beside the sample. */
const WRITES = [
  ['import', '../level.txt', '--into', 'game.json', '-o', 'game.json'],
  ['solve', 'game.json', '--level', '2', '--save'],
  ['export', 'game.json', '-o', 'old.html'],
];

function fill(folder: string) {
  copyFileSync(SAMPLE, join(folder, 'game.json'));
  writeFileSync(join(folder, 'old.html'), 'An earlier export');
  writeFileSync(join(folder, '..', 'level.txt'), 'M--F\nXXXX\n');
}

function expectWhole(folder: string) {
  expect(readdirSync(folder).sort()).toEqual(['game.json', 'old.html']);
  expect(readFileSync(join(folder, 'game.json')).equals(readFileSync(SAMPLE))).toBe(true);
  expect(readFileSync(join(folder, 'old.html'), 'utf8')).toBe('An earlier export');
}

/** Runs the command in a folder. In the shell's line, "$@" stands for it. */
function run(folder: string, args: string[], line = '"$@"') {
  return spawnSync('sh', ['-c', line, 'sh', process.execPath, COYOTE, ...args], { cwd: folder, encoding: 'utf8' });
}

function expectFullDisk({ status, stderr }: ReturnType<typeof run>) {
  expect(stderr).toContain('The disk is full.');
  expect(status).toBe(2);
}

test.skip(process.platform === 'win32', 'These need a POSIX shell.');

test('on a full disk every write fails by that name, and leaves the old file whole', async () => {
  const folder = test.info().outputPath('disk');
  mkdirSync(folder, { recursive: true });
  const mount = spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${statSync(SAMPLE).size + ROOM_LEFT}`, 'tmpfs', folder]);
  test.skip(mount.status !== 0, 'This user may not mount a small disk.');
  try {
    fill(folder);
    for (const args of WRITES) {
      expectFullDisk(run(folder, args));
      expectWhole(folder);
    }
    await whileEditing(join(folder, 'game.json'), async (url) => {
      const body = readFileSync(SAMPLE, 'utf8').replace('"lives": ', '"lives": 1');
      const reply = await fetch(`${url}file`, { method: 'PUT', body, headers: { 'If-Match': '*' } });
      expect([reply.status, await reply.text()]).toEqual([500, 'The disk is full.']);
    });
    expectWhole(folder);
    const { bavail, bsize } = statfsSync(folder);
    writeFileSync(join(folder, 'filler'), Buffer.alloc((bavail - 1) * bsize));
    const printed = run(folder, ['run', 'game.json', '--inputs=-*3000', '--trace', '--json'], '"$@" > trace.json');
    expectFullDisk(printed);
  } finally {
    spawnSync('umount', [folder]);
  }
});

test('a write that the system cuts short fails, and leaves the old file whole', () => {
  const folder = test.info().outputPath('limited');
  mkdirSync(folder, { recursive: true });
  fill(folder);
  // Like a full disk, a limit on the size of files lets the first write take only a part, without an error.
  for (const args of WRITES) {
    const result = run(folder, args, 'ulimit -f 100; "$@"');
    expect(result.status, args[0]).not.toBe(0);
    expect(result.stderr, args[0]).toMatch(/file size limit|file too large/i);
    expectWhole(folder);
  }
});
