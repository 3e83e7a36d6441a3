import { eachTick, parseInputs } from '../model/inputs';
import { findLevel } from '../model/lookup';
import type { Project } from '../model/project';
import { toRgba } from '../render/colours';
import { screenSurface } from '../render/surface';
import { firstLevel } from '../model/world';
import { failureOf, startGame, type LevelFailure } from './games';
import type { JobContext } from './job';

const TICKS = 90;

/** The game's screen as RGBA, a moment into its first level. A winning replay plays it, if there is one. */
export async function screenshot(
  { project }: { project: Project },
  { onTick }: JobContext,
): Promise<{ rgba: Uint8ClampedArray; failure: LevelFailure | undefined }> {
  const level = findLevel(project, firstLevel(project).id)!;
  const game = await startGame(project, { level: level.id });
  const replay = level.replays.find(({ outcome, from }) => outcome === 'won' && !from);
  const inputs = eachTick(parseInputs(replay?.inputs ?? '-'));
  while (game.ticks < TICKS && game.outcome === 'running') {
    onTick();
    game.step((inputs.next().value as number | undefined) ?? 0);
  }
  const screen = screenSurface(project);
  game.draw(screen);
  return { rgba: toRgba(screen.pixels, project.palette, 'opaque'), failure: failureOf(game) };
}
