import { writeProject } from '../../model/file/write';
import type { Project } from '../../model/project';
import { isShared, type Checkpoint } from '../../session/records';
import { readSource } from '../projects/source';

/** Versions that someone else may have had: those that left this browser, or came into it as files. */
function mayBeShared({ kind, label, fileVersion }: Checkpoint): boolean {
  return isShared(kind) || fileVersion !== undefined || label === 'First version';
}

/** How many lines one text has that the other lacks. A project's file has a line for each row, entity and setting. */
function distance(a: string, b: string): number {
  const surplus = new Map<string, number>();
  for (const line of a.split('\n')) surplus.set(line, (surplus.get(line) ?? 0) + 1);
  for (const line of b.split('\n')) surplus.set(line, (surplus.get(line) ?? 0) - 1);
  return [...surplus.values()].reduce((sum, count) => sum + Math.abs(count), 0);
}

/**
 * The shared checkpoint that is most like their copy. Of two that are equally like it the earlier is taken: too early a
 * version only makes more conflicts, while too late a one would undo my edits. The list has the latest first.
 */
export async function findCommonVersion(
  checkpoints: readonly Checkpoint[],
  mine: Project,
  theirs: Project,
  read: (checkpoint: Checkpoint) => Promise<string> = readSource,
): Promise<Checkpoint | undefined> {
  const myText = writeProject(mine);
  const theirText = writeProject(theirs);
  let best: { checkpoint?: Checkpoint; toMine: number; toTheirs: number } = { toMine: Infinity, toTheirs: Infinity };
  for (const checkpoint of checkpoints.filter(mayBeShared).reverse()) {
    const text = await read(checkpoint).catch(() => undefined);
    if (text === undefined) continue;
    const found = { checkpoint, toMine: distance(text, myText), toTheirs: distance(text, theirText) };
    // If its merge was undone, my project lacks the changes of a copy that was received, and does not come from it.
    const wasUndone = checkpoint.kind === 'received' && found.toMine >= best.toMine;
    if (found.toTheirs < best.toTheirs && !wasUndone) best = found;
  }
  return best.checkpoint;
}
