import { transfer } from 'comlink';
import { abilitiesOf } from '../engine/abilities';
import type { JobContext } from '../jobs/job';
import type { Project } from '../model/project';
import { ghostOf, type AttemptSummary, type Trail } from '../playtest/attempt';
import { PlaySession } from '../playtest/session';
import { extraGlyphsOf } from '../render/extra-glyphs';
import { drawPaused } from '../render/screens';
import { withGlyphs } from '../render/text';
import { screenSurface, type Surface } from '../render/surface';
import { viewOf } from '../render/world-picture';
import type { Definitions } from '../script/definitions';
import { diff } from '../model/patch';
import type { FrameReply, ConsoleLine, FrameRequest } from './protocol';
import { SaveWatch } from './save-watch';
import { ScriptCost } from './script-cost';

const MAX_LOG_LINES = 500;
/** Only tools that drive the page read the hash. Hashing a larger script heap would slow down scrubbing. */
const MAX_HASHED_BYTES = 512 * 1024;

let screen: Surface | undefined;
let cost = new ScriptCost();
const saves = new SaveWatch();
let session: PlaySession | undefined;
let sent: { attempts?: readonly AttemptSummary[]; trail?: Trail; definitions?: Definitions } = {};

async function nextFrame(request: FrameRequest & { project: Project }, { onTick }: JobContext): Promise<FrameReply> {
  const { project, begin, seek, step, takesOver, ticks, evaluate = [], isPaused, debug } = request;
  session ??= await PlaySession.create(project, begin!.start, onTick);
  const { game } = session;
  if (begin?.isFirst) cost = new ScriptCost();
  if (begin) await session.begin(begin, project);
  else if (project !== game.project) await session.edit(project, isPaused);
  if (seek !== undefined) session.seek(seek);
  if (step) session.step(step);
  if (takesOver) session.takeOver();
  const hasEnded = cost.measure(game, ticks.length, () => session!.play(ticks));
  let log: ConsoleLine[] = session.takeLogLines();
  for (const code of evaluate) {
    const { text, isError } = await session.evaluate(code);
    const answer: ConsoleLine[] = text === '' ? [] : [{ text, kind: isError ? 'error' : 'answer' }];
    log = [...log, { text: code, kind: 'asked' }, ...session.takeLogLines(), ...answer];
    onTick();
  }

  const { attempt, lastDeath, position, length, hasFuture } = session;
  const { x, y, width, height } = game.world.hero;
  screen = screenSurface(project, screen);
  game.draw(screen, debug);
  if (isPaused && attempt.start === 'whole' && game.phase === 'playing' && !hasFuture) {
    const paused = screen;
    withGlyphs(extraGlyphsOf(project), () => drawPaused(paused, project));
  }
  const before = sent;
  sent = {
    attempts: session.attempts.map(({ summary }) => summary),
    trail: isPaused ? attempt.trail : undefined,
    definitions: game.definitions,
  };
  const answer: FrameReply = {
    pixels: screen.pixels.slice(),
    screen: game.scene.compiled.screen,
    ticks: game.ticks,
    played: ticks,
    phase: game.phase,
    outcome: game.outcome,
    attempt: attempt.number,
    start: attempt.start,
    lastDeath,
    level: game.scene.compiled.level.id,
    hero: { x, y, width, height },
    abilities: abilitiesOf(game.scene),
    camera: viewOf(game),
    music: game.music,
    cues: session.cues,
    log: log.slice(-MAX_LOG_LINES),
    definitions: sent.definitions === before.definitions ? undefined : sent.definitions,
    scriptMs: cost.ms,
    failure: game.failure,
    position,
    length,
    hasFuture,
    hasEnded,
    isAfterSeek: seek !== undefined || Boolean(step),
    save: attempt.save && saves.changed(game, isPaused),
    attempts: diff(before.attempts, sent.attempts),
    ...(isPaused && {
      trail: sent.trail === before.trail ? 'same' : sent.trail,
      figure: ghostOf(game),
      hash: game.scriptBytes <= MAX_HASHED_BYTES ? game.hash() : '',
    }),
  };
  return transfer(answer, [answer.pixels.buffer]);
}

export const GAME_JOBS = { nextFrame };
export type GameJobs = typeof GAME_JOBS;
