import { filmReplay } from '../../formats/export/gif';
import type { Project } from '../../model/project';
import { finish } from '../../playtest/work';
import { failureOf, startWatched, type LevelFailure, type Watcher } from './job';
import type { Subject } from './test-replays';

export async function film(
  { project, level, replay }: Subject & { project: Project },
  { beat }: Watcher<never>,
): Promise<{ bytes: Uint8Array; failure: LevelFailure | undefined }> {
  const game = await startWatched(project, level, beat);
  return { bytes: finish(filmReplay(game, level, replay), beat), failure: failureOf(game) };
}
