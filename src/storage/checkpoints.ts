import { randomId } from '../model/ids';
import { reading, writing, type CheckpointKey, type Reading, type Writing } from './database';
import { unpack } from './packing';
import { asCheckpoint, type Checkpoint, type Reason, type Shelved } from './records';

const MINUTE = 60_000;
const ROLLING_EVERY = 5 * MINUTE;
/** How many are kept: the latest of each kind, and before those the last of each hour and each day with work in it. */
const KEPT = { rolling: 12, guard: 20, hours: 8, days: 20 };

/** Why the stored version must be kept before the next one replaces it, if it must. */
export function reasonToKeep(old: Shelved, next: Shelved): Reason | undefined {
  if (old.format !== next.format) return { kind: 'guard', label: `Before the upgrade to format ${next.format}` };
  if (old.revision === 1) return { kind: 'guard', label: 'First version' };
  const slotOf = ({ savedAt }: Shelved): number => Math.floor(savedAt / ROLLING_EVERY);
  return slotOf(old) === slotOf(next) ? undefined : { kind: 'rolling', label: 'Automatic' };
}

/** Of a list with the latest first. Named ones never expire. */
export function expired(checkpoints: readonly Checkpoint[]): Checkpoint[] {
  const ofKind = (kind: Checkpoint['kind']): Checkpoint[] => checkpoints.filter((each) => each.kind === kind);
  const rolling = ofKind('rolling');
  const lastOfEach = (period: number): Checkpoint[] => {
    const periodOf = (index: number): number => Math.floor((rolling[index]?.savedAt ?? Infinity) / period);
    return rolling.filter((_, index) => periodOf(index) !== periodOf(index - 1));
  };
  const kept = new Set([
    ...ofKind('named'),
    ...ofKind('guard').slice(0, KEPT.guard),
    ...rolling.slice(0, KEPT.rolling),
    ...lastOfEach(60 * MINUTE).slice(0, KEPT.hours),
    ...lastOfEach(24 * 60 * MINUTE).slice(0, KEPT.days),
  ]);
  return checkpoints.filter((each) => !kept.has(each));
}

function allOf(project: string): IDBKeyRange {
  return IDBKeyRange.bound([project], [project, []]);
}

export async function checkpointsIn(transaction: Reading, project: string): Promise<Checkpoint[]> {
  const store = transaction.objectStore('checkpoints');
  const [keys, records] = await Promise.all([store.getAllKeys(allOf(project)), store.getAll(allOf(project))]);
  return keys.map((key, index) => asCheckpoint(key, records[index])).sort((a, b) => b.savedAt - a.savedAt);
}

async function removeIn(transaction: Writing, keys: CheckpointKey | IDBKeyRange): Promise<void> {
  await transaction.objectStore('checkpoints').delete(keys);
  await transaction.objectStore('checkpointFiles').delete(keys);
}

export async function addCheckpointIn(
  transaction: Writing,
  of: Shelved,
  packed: unknown,
  reason: Reason,
): Promise<void> {
  const { title, savedAt, step, scene } = of;
  const key: CheckpointKey = [of.id, randomId()];
  await transaction.objectStore('checkpoints').put({ title, savedAt, step, scene, ...reason }, key);
  await transaction.objectStore('checkpointFiles').put(packed, key);
  for (const { id } of expired(await checkpointsIn(transaction, of.id))) await removeIn(transaction, [of.id, id]);
}

export function removeCheckpointsIn(transaction: Writing, project: string): Promise<void> {
  return removeIn(transaction, allOf(project));
}

/** The latest first. */
export function listCheckpoints(project: string): Promise<Checkpoint[]> {
  return reading((transaction) => checkpointsIn(transaction, project));
}

/** The text of its project file. */
export async function readCheckpoint({ project, id }: Checkpoint): Promise<string> {
  return unpack(await reading((transaction) => transaction.objectStore('checkpointFiles').get([project, id])));
}

export function removeCheckpoint({ project, id }: Checkpoint): Promise<void> {
  return writing((transaction) => removeIn(transaction, [project, id]));
}
