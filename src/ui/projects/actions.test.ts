import { expect, test } from 'vitest';
import { openFile } from '../../formats';
import { writeCartridge } from '../../formats/cartridge';
import { writeLink } from '../../formats/link';
import { readProject } from '../../model/file/read';
import { writeProject } from '../../model/file/write';
import type { Project } from '../../model/project';
import { gameKey } from '../../player/standalone/saving';
import type { Opened } from '../../session/opening';
import { newRecord } from '../../session/records';
import { TestBrowser, titled } from '../../session/testing/test-browser';
import { listCheckpoints } from '../../storage/checkpoints';
import { amendRecord, listRecords, storeProject } from '../../storage/project-store';
import type { App } from '../app/app';
import { asGameFrom } from '../import/finish';
import { duplicateProject, openCheckpointCopy, restoreProject } from './actions';
import { readSource } from './source';

const WITH_ID = { ...titled('Cave'), id: 'first' };
/** As version 1 left it. */
const WITHOUT_ID = titled('Cave');

const names = async () => (await listRecords()).map(({ fileName }) => fileName).sort();

async function stored(project: Project) {
  await TestBrowser.start();
  return (await storeProject(newRecord('cave.json'), writeProject(project), { kind: 'named', label: 'Kept' }))!;
}

test.each([WITH_ID, WITHOUT_ID])('a duplicate and a copy of a checkpoint each have their own save', async (project) => {
  const record = await stored(project);
  const copies: Project[] = [];
  const session = { storeNow: () => true, open: (opened: Opened) => copies.push(opened.project) };
  const app = { session } as unknown as App;
  await openCheckpointCopy(app, record, (await listCheckpoints(record.id))[0]!);
  await duplicateProject(app, record);
  await duplicateProject(app, record);
  for (const other of await listRecords())
    if (other.id !== record.id) copies.push(readProject(await readSource(other)));

  expect(await names()).toEqual(['cave (copy) 2.json', 'cave (copy).json', 'cave.json']);
  expect(new Set([project, ...copies].map(gameKey)).size).toBe(4);
  for (const copy of copies) expect(writeProject({ ...copy, id: project.id })).toBe(writeProject(project));
  expect(await readSource(record)).toBe(writeProject(project));
});

test.each([WITH_ID, WITHOUT_ID])(
  'a file is the same game, and a link or a cartridge begins another',
  async (project) => {
    const keyFrom = (name: string, content: string | Uint8Array) => {
      const opened = openFile(name, Uint8Array.from(Buffer.from(content)));
      return gameKey(asGameFrom(opened, opened.project));
    };
    expect(keyFrom('cave.json', writeProject(project))).toBe(gameKey(project));
    const others = [
      keyFrom('cave.txt', await writeLink(project, 'https://example.org/')),
      keyFrom('cave.png', await writeCartridge(project, new Uint8ClampedArray(256 * 240 * 4))),
      keyFrom('level.txt', '----\nXXXX\n'),
      keyFrom('level.txt', '----\nXXXX\n'),
    ];
    expect(new Set([gameKey(project), ...others]).size).toBe(5);
  },
);

test('a project that comes out of the bin gives way to one that has taken its name', async () => {
  const record = await stored(WITH_ID);
  await amendRecord(record.id, { binnedAt: 1 });
  await storeProject(newRecord('Cave.json'), writeProject(WITH_ID));
  await restoreProject(record);
  expect(await names()).toEqual(['Cave.json', 'cave 2.json']);
});
