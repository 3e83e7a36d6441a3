import 'fake-indexeddb/auto';
import { afterEach, expect, test, vi } from 'vitest';
import { decodeText } from '../model/file/read';
import { writeProject } from '../model/file/write';
import { smallProject } from '../model/testing/small-project';
import { addFileCheckpoint, listCheckpoints, readCheckpoint } from './checkpoints';
import { writing } from './database';
import { newRecord, type Checkpoint, type ProjectRecord } from '../session/records';
import { amendRecord, deleteProject, findRecord, listRecords, readPacked, storeProject } from './project-store';
import { expired } from './retention';
import { readStored, salvage } from './stored-project';

const MINUTE = 60_000;
const titled = (title: string) => writeProject({ ...smallProject(), title });
const titleOf = async ({ id }: ProjectRecord) => (await readStored(id)).project.title;

async function writeAt(minute: number, record: ProjectRecord, title: string) {
  vi.spyOn(Date, 'now').mockReturnValue(minute * MINUTE);
  return (await storeProject({ ...record, title }, titled(title)))!;
}

async function history({ id }: ProjectRecord) {
  const read = async (checkpoint: Checkpoint) =>
    /"title": "(.*)"/.exec(decodeText(await readCheckpoint(checkpoint)))![1];
  return Promise.all((await listCheckpoints(id)).map(read));
}

/** Makes the writes to one store fail as a full disk does. */
function fill(storeName: string) {
  // oxlint-disable-next-line typescript/unbound-method
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (this: IDBObjectStore, ...given) {
    if (this.name === storeName) throw new DOMException('Full', 'QuotaExceededError');
    return put.apply(this, given);
  });
}

afterEach(() => vi.restoreAllMocks());

test('of two writes on one revision, one is stored, and a rename meanwhile is no conflict', async () => {
  const record = await writeAt(1, newRecord('game.json'), 'a');
  await amendRecord(record.id, { fileName: 'renamed.json' });
  const written = (await Promise.all([writeAt(2, record, 'b'), writeAt(2, record, 'c')])).filter(Boolean);
  expect(written).toMatchObject([{ title: await titleOf(record), fileName: 'renamed.json', revision: 2 }]);
});

test('the first version is kept, and the last of every five minutes, each once', async () => {
  let record = newRecord('game.json');
  for (const minute of [1, 2, 4, 6, 9, 60]) record = await writeAt(minute, record, `${minute}`);
  vi.spyOn(Date, 'now').mockReturnValue(61 * MINUTE);
  record = (await storeProject(record, titled('61'), { kind: 'guard', label: 'Before an import' }))!;
  await writeAt(70, record, '70');
  expect(await history(record)).toEqual(['61', '9', '4', '1']);
});

test('a project in another format is kept before it is written in this one', async () => {
  const record = await writeAt(1, await writeAt(1, newRecord('game.json'), 'a'), 'b');
  await writing((transaction) =>
    transaction.objectStore('projects').put({ ...record, format: 0, savedAt: 2e5 }, record.id),
  );
  await writeAt(4, record, 'c');
  expect((await listCheckpoints(record.id))[0]).toMatchObject({ title: 'b', label: 'Before the upgrade to format 2' });
});

test('a year of checkpoints thins out, and named ones stay', () => {
  const made = (kind: Checkpoint['kind'], savedAt: number) => ({ kind, savedAt }) as Checkpoint;
  let kept = [made('named', 0)];
  const end = 365 * 24 * 60;
  for (let minute = 5; minute < end; minute += 5) {
    if (minute % (24 * 60) >= 180) continue;
    const all = [made(minute % 60 === 20 ? 'guard' : 'rolling', minute * MINUTE), ...kept];
    const gone = expired(all);
    kept = all.filter((each) => !gone.includes(each));
  }
  const count = (kind: string) => kept.filter((each) => each.kind === kind).length;
  const days = new Set(kept.map(({ savedAt }) => Math.floor(savedAt / (24 * 60 * MINUTE))));
  expect([count('named'), count('guard'), count('rolling'), days.size]).toEqual([1, 20, 12 + 6 + 17, 21]);
});

test('a version of a served file is kept once, and a save only until the next, unless something else replaced it', async () => {
  const record = newRecord('game.json');
  const steps = ['found a', 'saved b', 'saved c', 'found c', 'saved d', 'found a', 'saved e', 'saved f'];
  for (const [minute, step] of steps.entries()) {
    const [label, title] = step.split(' ') as [string, string];
    vi.spyOn(Date, 'now').mockReturnValue(minute * MINUTE);
    await addFileCheckpoint(record, titled(title), { kind: label === 'found' ? 'outside' : 'lastSave', label });
  }
  expect(await history(record)).toEqual(['f', 'a', 'd']);
});

test('versions from outside stay for 30 days however many there are, and the latest 50 for good', () => {
  const every = (minutes: number) =>
    Array.from(
      { length: 200 },
      (_, age) => ({ kind: 'outside', savedAt: 1e12 - age * minutes * MINUTE }) as Checkpoint,
    );
  expect([expired(every(1)).length, expired(every(24 * 60)).length]).toEqual([0, 150]);
});

test('a write that fails halfway changes nothing, and work is saved where a checkpoint would not fit', async () => {
  const record = await writeAt(1, newRecord('game.json'), 'a');
  fill('projects');
  await expect(writeAt(2, record, 'b')).rejects.toMatchObject({ name: 'QuotaExceededError' });
  expect([await titleOf(record), await history(record)]).toEqual(['a', []]);
  vi.restoreAllMocks();
  fill('checkpointFiles');
  await writeAt(9, record, 'c');
  expect([await titleOf(record), await history(record)]).toEqual(['c', []]);
});

test('whatever a record has turned into, the latest version is found', async () => {
  for (const store of ['projects', 'files', 'spares'] as const) {
    for (const junk of [undefined, null, 'text', 7, { revision: 'x', savedAt: 1e99 }, new Uint8Array(9)]) {
      const { id } = await writeAt(2, await writeAt(1, newRecord('game.json'), 'old'), 'latest');
      await writing((transaction): Promise<unknown> => {
        const damaged = transaction.objectStore(store);
        return junk === undefined ? damaged.delete(id) : damaged.put(junk, id);
      });
      expect((await listRecords()).map((record) => record.id)).toContain(id);
      expect((await readStored(id).catch(() => salvage(id)))?.project.title).toBe('latest');
    }
  }
});

test('no damaged byte goes unnoticed', async () => {
  const { id } = await writeAt(1, newRecord('game.json'), 'whole');
  const packed = (await readPacked(id))!.packed as Uint8Array;
  for (let at = 10; at < packed.length; at += 7) {
    await writing((transaction) => transaction.objectStore('files').put(packed.with(at, packed[at]! ^ 0xff), id));
    await expect(readStored(id)).rejects.toThrow('Its stored data is damaged.');
  }
});

test('what a newer Coyote stored is refused and not written over, and its last checkpoint is found', async () => {
  const record = await writeAt(1, newRecord('game.json'), 'ours');
  await storeProject(record, titled('theirs').replace('"version": 2', '"version": 3'));
  expect(await writeAt(2, record, 'late')).toBeUndefined();
  await expect(readStored(record.id)).rejects.toThrow('A newer Coyote');
  expect(await salvage(record.id)).toMatchObject({ project: { title: 'ours' }, savedAt: MINUTE });
});

test('a project is deleted for good with its checkpoints, but not once it has changed', async () => {
  const first = await writeAt(1, newRecord('game.json'), 'a');
  const record = await writeAt(2, first, 'b');
  await deleteProject(first);
  await deleteProject({ ...record, binnedAt: 1 });
  expect(await history(record)).toEqual(['a']);
  await deleteProject(record);
  expect([await findRecord(record.id), await salvage(record.id)]).toEqual([undefined, undefined]);
});
