import type { Project } from '../model/project';
import { ghostOf, type Summary, type Trail } from '../playtest/attempt';
import { Session } from '../playtest/session';
import { toRgba } from '../render/colours';
import { drawPaused } from '../render/screens';
import { createSurface } from '../render/surface';
import { viewOf } from '../render/world-picture';
import { diff } from './patch';
import type { Answer, Request } from './protocol';
import { serve, type Line } from './serve';

const MAX_LOG_LINES = 500;

const screen = createSurface();
let session: Session | undefined;
let sent: { attempts?: readonly Summary[]; trail?: Trail } = {};

async function respond(project: Project, request: Request, { beat }: Line): Promise<Answer> {
  const { begin, seek, step, takesOver, ticks, isPaused, debug } = request;
  session ??= await Session.create(project, begin!.start, beat);
  const { game } = session;
  if (begin) await session.begin(begin, project);
  else if (project !== game.project) await session.edit(project, isPaused);
  if (seek !== undefined) session.seek(seek);
  if (step) session.step(step);
  if (takesOver) session.takeOver();
  const hasEnded = session.play(ticks);

  const { attempt, lastDeath, position, length, hasFuture } = session;
  game.draw(screen, debug);
  if (isPaused && attempt.start === 'whole' && game.phase === 'playing' && !hasFuture) drawPaused(screen, project);
  const before = sent;
  sent = { attempts: session.attempts.map(({ summary }) => summary), trail: isPaused ? attempt.trail : undefined };
  return {
    rgba: toRgba(screen.pixels, project.palette, 'opaque'),
    ticks: game.ticks,
    phase: game.phase,
    outcome: game.outcome,
    attempt: attempt.number,
    start: attempt.start,
    lastDeath,
    level: game.scene.stage.level.id,
    hero: { x: game.world.hero.x, y: game.world.hero.y },
    camera: viewOf(game),
    log: session.takeLog().slice(-MAX_LOG_LINES),
    failure: game.failure,
    position,
    length,
    hasFuture,
    hasEnded,
    isSought: seek !== undefined || Boolean(step),
    attempts: diff(before.attempts, sent.attempts),
    ...(isPaused && {
      trail: sent.trail === before.trail ? 'same' : sent.trail,
      figure: ghostOf(game),
      hash: game.hash(),
    }),
  };
}

serve(respond, ({ rgba }) => [rgba.buffer]);
