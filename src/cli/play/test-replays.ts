import type { Project } from '../../model/project';
import type { Replay } from '../../model/replay';
import { testReplay, type ReplayResult } from '../../playtest/replays';
import { finish } from '../../playtest/work';
import { startWatched, type Watcher } from './job';

/** A replay, with the id of its level. */
export interface Subject {
  readonly level: string;
  readonly replay: Replay;
}

/** Tells the result of each replay in turn. */
export async function testReplays(
  { project, subjects }: { project: Project; subjects: readonly Subject[] },
  { beat, tell }: Watcher<ReplayResult>,
): Promise<true> {
  const game = await startWatched(project, subjects[0]!.level, beat);
  for (const { level, replay } of subjects) tell(finish(testReplay(game, level, replay), beat));
  return true;
}
