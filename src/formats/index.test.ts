import { expect, test } from 'vitest';
import { writeProject } from '../model/file/write';
import { smallProject } from '../model/testing/small-project';
import { OPENABLE_EXTENSIONS, openFile } from '.';

const open = (name: string, text: string) => openFile(name, new TextEncoder().encode(text));
const level = '-M--F\nXXXXX\n';

test('lists its extensions', () => {
  expect(OPENABLE_EXTENSIONS).toEqual(expect.arrayContaining(['.json', '.txt']));
});

test.each(['game.json', 'GAME.JSON', 'game.json.txt', 'game'])('a project opens as itself from %s', (name) => {
  expect(open(name, `\ufeff${writeProject(smallProject())}`)).toMatchObject({
    project: smallProject(),
    report: [],
    isImport: false,
  });
});

test.each([
  ['Niveau é.TXT', 'Niveau é'],
  ['some.folder/a.b.lvl', 'a.b'],
  ['folder\\plain', 'plain'],
  ['.txt', 'Untitled'],
])('a text level is imported from %s', (name, title) => {
  expect(open(name, level)).toMatchObject({ project: { title }, isImport: true });
});

test.each([
  ['game.json', level, 'Line 1, column 1: This is not valid JSON'],
  ['game.json', '', 'The file is empty.'],
  ['song.mp3', 'ID3', 'This is no kind of file that Coyote opens: .json, .ldtk'],
])('%s with %j is refused', (name, text, message) => {
  expect(() => open(name, text)).toThrow(message);
});
