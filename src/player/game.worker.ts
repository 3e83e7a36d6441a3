import type { Project } from '../model/project';
import { messageOf } from '../model/refusal';
import { Session } from '../playtest/session';
import { toRgba } from '../render/colours';
import { drawPaused } from '../render/screens';
import { createSurface } from '../render/surface';
import { viewOf } from '../render/world-picture';
import { ScriptHost, hasScripts } from '../script/script-host';
import { applyPatch } from './patch';
import type { Frame, Reply, Request } from './protocol';

const HEARTBEAT_MS = 200;
const MAX_LOG_LINES = 500;

const screen = createSurface();
let project: Project;
let session: Session | undefined;
let hasMachine = false;
let lastBeat = 0;
let isWholeGame = false;

function reply(message: Reply, transfer: Transferable[] = []): void {
  lastBeat = performance.now();
  postMessage(message, { transfer });
}

function beat(): void {
  if (performance.now() - lastBeat > HEARTBEAT_MS) reply('working');
}

/** A slow network must not look like a stuck script, so the VM is fetched before any script runs. */
async function fetchMachine(): Promise<void> {
  if (hasMachine || !hasScripts(project)) return;
  reply('loading');
  await ScriptHost.load();
  hasMachine = true;
}

async function answer({ project: patch, restart, ticks, isPaused, debug }: Request): Promise<Frame> {
  if (patch) project = applyPatch(project, patch);
  await fetchMachine();
  reply('working');
  if (restart) isWholeGame = restart === 'whole';
  if (!session) {
    session = await Session.create(project, restart!, beat);
  } else if (restart) {
    await session.restart(restart, project);
  } else if (patch) {
    await session.edit(project, isPaused);
  }
  for (const buttons of ticks) {
    session.advance(buttons);
    beat();
  }

  const { game, attempt, lastDeath, trail } = session;
  game.draw(screen, debug);
  if (isPaused && isWholeGame && game.phase === 'playing') drawPaused(screen, project);
  return {
    rgba: toRgba(screen.pixels, project.palette, 'opaque'),
    ticks: game.ticks,
    phase: game.phase,
    outcome: game.outcome,
    attempt,
    lastDeath,
    level: game.scene.stage.level.id,
    hero: { x: game.world.hero.x, y: game.world.hero.y },
    camera: viewOf(game),
    log: session.takeLog().slice(-MAX_LOG_LINES),
    failure: game.failure,
    ...(isPaused && { trail, hash: game.hash() }),
  };
}

onmessage = ({ data }: MessageEvent<Request>) => {
  answer(data).then(
    (frame) => reply(frame, [frame.rgba.buffer]),
    (error: unknown) => reply({ crash: messageOf(error) }),
  );
};
