import type { Definitions } from '../script/definitions';
import { failureOf, startGame, type InLevel, type LevelFailure } from './games';
import type { JobContext } from './job';

/** Enough for `_update` and `_draw` to run, at 30 a second too. */
const TICKS = 2;

/** Opens a level, and tells what its scripts define and whether they fail at once. */
export async function tryScripts(
  { project, level }: InLevel,
  { onTick }: JobContext,
): Promise<{ definitions: Definitions | undefined; failure: LevelFailure | undefined }> {
  const game = await startGame(project, { level });
  const { definitions } = game;
  for (let tick = 0; tick < TICKS && !game.failure; tick++) {
    onTick();
    game.step(0);
  }
  return { definitions, failure: failureOf(game) };
}
