import { expect, test } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { COYOTE, coyote, whileEditing } from './support/command-line';

// What only the built command, as a process, can show. The rest is tested beside its source.

function write(name: string, content: string) {
  const path = test.info().outputPath(name);
  writeFileSync(path, content);
  return path;
}

const level = () => write('level.txt', '------\nM----F\nXXXXXX\n');

test('a script runs, and megabytes of output come through a pipe whole', () => {
  const script = write('rules.ts', 'printh("hello" as string)');
  const { status, stdout, stderr } = coyote(
    'run',
    level(),
    '--inputs',
    '-*200000',
    '--script',
    script,
    '--trace',
    '--json',
  );
  const { log, trace } = JSON.parse(stdout) as { log: string[]; trace: unknown[] };
  expect([status, stderr, log, trace.length]).toEqual([0, '', ['hello'], 200_000]);
});

test('a reader that leaves early is no error', async () => {
  const child = spawn(process.execPath, [COYOTE, 'run', level(), '--inputs', '-*200000', '--trace']);
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});

test('a script that is stuck in a built-in ends the process with 1', () => {
  const script = write('stuck.ts', 'Array.prototype.indexOf.call({ length: 2 ** 50 })');
  const { status, stderr } = coyote('run', level(), '--inputs', '-', '--script', script);
  expect([status, stderr]).toEqual([1, expect.stringContaining('The script was stuck')]);
});

test('edit serves the built editor and the file', async ({ request }) => {
  const file = test.info().outputPath('new.json');
  await whileEditing(file, async (url) => {
    const html = await (await request.get(url)).text();
    expect(html).toContain('<meta name="coyote-file" content="new.json">');
    const script = await request.get(new URL(/<script[^>]* src="([^"]+)"/.exec(html)![1]!, url).href);
    expect(script.headers()['content-type']).toContain('javascript');
    expect(await (await request.get(`${url}file`)).text()).toBe(readFileSync(file, 'utf8'));
  });
});
