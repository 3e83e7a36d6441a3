import { readProject } from '../model/file/read';
import type { Project } from '../model/project';
import { Refusal } from '../model/refusal';
import { listCheckpoints, readCheckpoint } from './checkpoints';
import { unpack } from './packing';
import type { Shelved } from './records';
import { readShelved } from './shelf';

/** Refuses a project that is damaged, newer or gone. */
export async function readStored(id: string, copy?: 'spares'): Promise<{ entry: Shelved; project: Project }> {
  const stored = await readShelved(id, copy);
  if (!stored) throw new Refusal('It is no longer in this browser.');
  return { entry: stored.entry, project: readProject(await unpack(stored.packed)) };
}

/** The latest version that can still be read: the spare, or else a checkpoint, with the time of that. */
export async function salvage(id: string): Promise<{ project: Project; savedAt?: number } | undefined> {
  const spare = await readStored(id, 'spares').catch(() => undefined);
  if (spare) return { project: spare.project };
  for (const checkpoint of await listCheckpoints(id)) {
    const project = await readCheckpoint(checkpoint)
      .then(readProject)
      .catch(() => undefined);
    if (project) return { project, savedAt: checkpoint.savedAt };
  }
  return undefined;
}
