import { writeProject } from '../../model/file/write';
import type { Project } from '../../model/project';
import type { Checkpoint } from '../../session/records';
import { readSource } from '../projects/source';

/** Versions that someone else may have had. Any other is later than what they began from, or earlier, only by chance. */
function mayBeShared({ kind, label }: Checkpoint): boolean {
  return (
    kind === 'shared' ||
    kind === 'copied' ||
    label === 'First version' ||
    label === 'Found on disk' ||
    kind === 'lastSave'
  );
}

/** How many lines one text has that the other lacks. A project's file has a line for each row, entity and setting. */
function distance(a: string, b: string): number {
  const surplus = new Map<string, number>();
  for (const line of a.split('\n')) surplus.set(line, (surplus.get(line) ?? 0) + 1);
  for (const line of b.split('\n')) surplus.set(line, (surplus.get(line) ?? 0) - 1);
  return [...surplus.values()].reduce((sum, count) => sum + Math.abs(count), 0);
}

/**
 * The shared checkpoint that is most like their copy. The list has the latest first, and of two that are equally like
 * it the earlier is taken: too early a version only makes more conflicts, while too late a one would undo my edits.
 */
export async function findCommonVersion(
  checkpoints: readonly Checkpoint[],
  theirs: Project,
): Promise<Checkpoint | undefined> {
  const theirText = writeProject(theirs);
  let best: { checkpoint: Checkpoint; distance: number } | undefined;
  for (const checkpoint of checkpoints.filter(mayBeShared)) {
    const text = await readSource(checkpoint).catch(() => undefined);
    const found = text === undefined ? undefined : { checkpoint, distance: distance(text, theirText) };
    if (found && found.distance <= (best?.distance ?? Infinity)) best = found;
  }
  return best?.checkpoint;
}
