import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { editCells, updateLevel } from '../src/model/edits/levels';
import { readProject } from '../src/model/file/read';
import { eachTick, parseInputs, type Buttons } from '../src/model/inputs';
import { groundLayerIndex } from '../src/model/lookup';
import type { Project } from '../src/model/project';
import { nextRandom } from '../src/model/random';
import { TICKS_PER_SECOND } from '../src/model/tuning';
import { PlaySession } from '../src/playtest/session';
import { createSurface } from '../src/render/surface';
import { median, type Row } from './report';

const TEN_MINUTES = 600 * TICKS_PER_SECOND;
const TEN_SECONDS = 10 * TICKS_PER_SECOND;
const SEEKS = 200;
const MEGABYTE = 2 ** 20;
/** It rewrites a megabyte twice a second, so no two snapshots share it, and the keyframes have to be thinned. */
const LARGE_HEAP_SCRIPT =
  'const hoard = new Uint8Array(1e6); let at = 0; function _update() { if (++at % 15 === 0) hoard.fill(at); }';

const sample = readProject(readFileSync(new URL('../levels/meadow.json', import.meta.url), 'utf8'));
const meadow = sample.levels[0]!;
const route = [...eachTick(parseInputs(meadow.replays[0]!.inputs))];

/** Without a time limit, so that one attempt can last: the hardest case for a seek. */
function meadowWith(script: string): Project {
  return { ...sample, script: '', levels: [{ ...meadow, timeLimit: 0, script }] };
}

function usedBytes(): number {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  // It takes a second collection to free the ArrayBuffers.
  collect();
  collect();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function measureRecording(
  name: string,
  script: string,
  inputAt: (session: PlaySession) => Buttons,
): Promise<Row[]> {
  const project = meadowWith(script);
  const session = await PlaySession.create(project, { level: meadow.id });
  const before = usedBytes();
  const playing = await timed(() => {
    for (let tick = 0; tick < TEN_MINUTES; tick++) session.play([inputAt(session)]);
  });
  const megabytes = (usedBytes() - before) / MEGABYTE;

  const screen = createSurface();
  const random = { seed: 1 };
  const positions = Array.from({ length: SEEKS }, () => Math.floor(nextRandom(random) * session.length));
  const quickest = positions.map(() => Infinity);
  // Other processes only ever add time, so each position counts with its quickest of three visits.
  for (let round = 0; round < 3; round++) {
    for (const [index, position] of positions.entries()) {
      const ms = await timed(() => {
        session.seek(position);
        session.game.draw(screen);
      });
      quickest[index] = Math.min(quickest[index]!, ms);
    }
  }
  const label = `10 minutes, ${name} (${session.attempts.length} ${session.attempts.length === 1 ? 'try' : 'tries'})`;
  const baseline = { name: 'playing it all', figure: playing };
  return [
    { name: `${label}: slowest of ${SEEKS} seeks`, figure: Math.max(...quickest), unit: 'ms', baseline, target: 50 },
    { name: `${label}: memory`, figure: megabytes, unit: 'MB', target: 64 },
  ];
}

/** From an edit to the trail as the page receives it. */
async function measureTrail(name: string, script: string, target?: number): Promise<Row> {
  const project = meadowWith(script);
  const session = await PlaySession.create(project, { level: meadow.id });
  const playing = await timed(() => session.play(route.slice(0, TEN_SECONDS)));
  const screen = createSurface();
  const times: number[] = [];
  for (let x = 0; x < 100; x++) {
    const edited = updateLevel(project, meadow.id, (level) =>
      editCells(level, groundLayerIndex(level), (cells) => cells.set(x, 0, project.sprites[0]!.id)),
    );
    const redraw = async (): Promise<void> => {
      await session.edit(edited, true);
      session.game.draw(screen);
      structuredClone(session.attempt.trail);
    };
    times.push(await timed(redraw));
  }
  if (session.game.ticks !== TEN_SECONDS) throw new Error('The trail is shorter than ten seconds.');
  const baseline = { name: 'playing it first', figure: playing };
  return { name: `10 s trail after an edit, ${name}: median`, figure: median(times), unit: 'ms', baseline, target };
}

/** Follows the route into the level, and then hops about among the pipes. */
function hopInPlace({ game: { ticks } }: PlaySession): Buttons {
  return ticks < 480 ? route[ticks]! : HOPS[ticks % HOPS.length]!;
}
const HOPS = [...eachTick(parseInputs('left*20 jump*20 right*20 -*20'))];

/** Follows the route for a while that differs from try to try, and then walks on blindly. */
function dieOften({ game: { ticks, outcome }, attempt }: PlaySession): Buttons {
  const routeTicks = 900 + ((attempt.number * 97) % 600);
  const isOnRoute = outcome === 'running' && ticks < routeTicks;
  return isOnRoute ? route[ticks]! : BLIND[ticks % BLIND.length]!;
}
const BLIND = [...eachTick(parseInputs('right*70 right+jump*10'))];

export async function measurePlaytest(): Promise<Row[]> {
  return [
    ...(await measureRecording('no script', '', hopInPlace)),
    ...(await measureRecording("Meadow's script", meadow.script, dieOften)),
    ...(await measureRecording('a 1 MB script heap', LARGE_HEAP_SCRIPT, hopInPlace)),
    await measureTrail('no script', '', 16),
    await measureTrail("Meadow's script", meadow.script),
  ];
}
