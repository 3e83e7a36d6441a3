import { eachTick, parseInputs } from '../../../model/inputs';
import type { Project } from '../../../model/project';
import { NO_SAVE } from '../../../runtime/flow-state';
import { formatSave } from '../../../runtime/save-text';
import { PlaySession } from '../../session';
import { buildOf } from '../build';
import { writePlays, type Play } from '../play';
import { PlayRecorder } from '../recorder';

export const PAST_THE_TITLE = 'jump -*90';

/** Records inputs as a play-test's page does, a tick a frame. */
export async function record(project: Project, inputs: string, id = 'first', save = NO_SAVE) {
  const session = await PlaySession.create(project, 'whole');
  await session.begin({ start: 'whole', save, isFirst: true });
  const began = '2025-03-01T10:00:00.000Z';
  const recorder = new PlayRecorder({ id, build: buildOf(project), began, save: formatSave(save) });
  for (const buttons of eachTick(parseInputs(inputs))) {
    session.play([buttons]);
    const { ticks, phase, outcome, world, scene } = session.game;
    const attempts = [session.attempt.summary];
    recorder.note({
      played: [buttons],
      ticks,
      phase,
      outcome,
      level: scene.compiled.level.id,
      hero: world.hero,
      attempts,
    });
  }
  return { play: recorder.play, game: session.game };
}

export function fileOf({ id: game, title }: Project, ...plays: Play[]): string {
  return writePlays({ game, title, plays });
}
