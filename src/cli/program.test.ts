import { truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LIMITS } from '../model/limits';
import { FLAT_LEVEL, testFolder } from './testing/test-folder';

test.each([
  '',
  'edit',
  'validate',
  'import',
  'run',
  'render',
  'solve',
  'test',
  'export',
  'merge',
  'diff',
  'git-setup',
  'invader',
])('coyote %s --help has examples', async (name) => {
  const { code, out } = await testFolder().coyote(...(name ? [name] : []), '--help');
  expect([code, out]).toEqual([0, expect.stringContaining(`Examples:\n  coyote ${name}`)]);
});

test.each([
  ['', 'Usage: coyote'],
  ['rnu', 'Did you mean run?'],
  ['run level.txt', "required option '--inputs <text>'"],
  ['run level.txt --inputs hop*3', '"hop" in "hop*3" is not a button'],
  ['run level.txt --inputs - --level 2', 'There is no level "2". The levels are: 1 level.'],
  ['run level.txt --inputs - --script a.lua', 'a.lua: There is no such file.'],
  ['run level.txt --inputs - --script a.ts', 'a.ts: There is no such file.'],
  ['run gone.json --inputs - --json', 'gone.json: There is no such file.'],
  ['run huge.json --inputs -', 'huge.json: A file may be at most 64 MB, not 4,294,967,296 bytes.'],
  ['render level.txt level.txt -o a.png', 'too many arguments'],
  ['import level.txt -o no/a.json', 'no/a.json: Its folder does not exist.'],
  ['render level.txt -o a.json', "a.json: The output's name must end in .png."],
  ['edit a.json --port 65536', 'A port is a number'],
])('coyote %s exits with 2 and says why', async (line, message) => {
  const folder = testFolder();
  folder.write('level.txt', FLAT_LEVEL);
  truncateSync(folder.write('huge.json', ''), LIMITS.fileBytes * 64);
  const args = line.split(' ').flatMap((word) => (word.includes('.') ? folder.path(word) : word || []));
  const { code, out, err } = await folder.coyote(...args);
  expect([code, out, err]).toEqual([2, '', expect.stringContaining(message)]);
  expect(err).not.toMatch(/\n\s+at /);
  expect(folder.list()).toEqual(['huge.json', 'level.txt']);
});
