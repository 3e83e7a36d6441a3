import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { moveLayer, renameLayer } from '../editor/actions/levels';
import { nameSprite } from '../editor/actions/sheet';
import { addBlankSong, duplicateSong } from '../editor/actions/songs';
import { addBlankSound } from '../editor/actions/sounds';
import { artAsText, pasteArt } from '../editor/actions/sprite-clipboard';
import { TestEditor } from '../editor/testing/test-editor';
import { readProject } from './file/read';
import { writeProject } from './file/write';
import { identityOf } from './identity';
import { nextNumber } from './numbering';
import type { Project } from './project';
import { smallProject } from './testing/small-project';

const VERSION_1 = readFileSync(new URL('file/frozen/version-1.json', import.meta.url), 'utf8');

const identitiesOf = ({ sprites, sounds, songs, levels }: Project) => [
  ...sprites.map((sprite) => `sprite ${identityOf(sprite)}`),
  ...sounds.map((sound) => `sound ${identityOf(sound)}`),
  ...songs.map((song) => `song ${identityOf(song)}`),
  ...levels.flatMap((level) => level.layers.map(({ id }) => `layer ${level.id} ${id}`)),
];

/** One branch's work on the version 1 file, saved and read again. */
function branch(seed: string, work: (editor: TestEditor) => void): Project {
  const editor = new TestEditor(readProject(VERSION_1), seed);
  work(editor);
  return readProject(writeProject(editor.state.project));
}

const base = identitiesOf(readProject(VERSION_1));

test('what two branches add gets the same numbers and different identities', () => {
  const addAll = (editor: TestEditor) => {
    editor.run('layer.add').run('sprite.add').run('sprite.duplicate').run('sprite.variant');
    pasteArt(editor, artAsText(editor));
    addBlankSound(editor);
    duplicateSong(editor);
    addBlankSong(editor);
  };
  const ours = branch('ours', addAll);
  const theirs = branch('theirs', addAll);
  expect(ours.sprites.map(({ id }) => id)).toEqual(theirs.sprites.map(({ id }) => id));
  expect(identitiesOf(ours).filter((identity) => identitiesOf(theirs).includes(identity))).toEqual(base);
  expect(new Set(identitiesOf(ours)).size).toBe(identitiesOf(ours).length);
  expect(identitiesOf(ours).length).toBeGreaterThan(base.length + 8);
});

test('renaming and moving keep identities, and a file that has had neither holds none', () => {
  const moved = branch('ours', (editor) => {
    renameLayer(editor, 1, 'Floor');
    moveLayer(editor, 1, 0);
    nameSprite(editor, 1, 'pebble');
  });
  expect(identitiesOf(moved).toSorted()).toEqual(base.toSorted());
  const saved = JSON.parse(writeProject(readProject(VERSION_1))) as Project;
  expect(saved.levels.flatMap(({ layers }) => layers.filter((layer) => 'id' in layer))).toEqual([]);
  expect(JSON.stringify(saved)).not.toMatch(/"uid"|"retired"/);
});

test('layers of one name get different ids, and an id that is given twice is refused', () => {
  const file = JSON.parse(writeProject(smallProject())) as { levels: { layers: object[] }[] };
  const readLayers = (...layers: object[]) => {
    file.levels[0]!.layers = layers;
    return readProject(JSON.stringify(file)).levels[0]!.layers.map(({ id }) => id);
  };
  expect(readLayers({ name: 'a' }, { name: 'a' }, { name: 'b', id: 'a-2' })).toEqual(['a', 'a-3', 'a-2']);
  expect(() => readLayers({ name: 'a', id: 'x' }, { name: 'b', id: 'x' })).toThrow('"x" is used twice');
});

test('once every number has been used, one that no script holds is given out again', () => {
  const songs = Array.from({ length: 256 }, (_, id) => id);
  const project = { ...smallProject(), script: 'music(0)', retired: { sprites: [], sounds: [], songs } };
  expect(nextNumber(project, 'songs')).toBe(1);
});
