import { strict as assert } from 'node:assert';
import { addEffect } from '../src/engine/scene';
import { isInView } from '../src/engine/sleep';
import type { Entity } from '../src/engine/world';
import { overlaps } from '../src/model/geometry';
import { JUMP, RIGHT, RUN } from '../src/model/inputs';
import type { Project } from '../src/model/project';
import { DEFAULT_SCREEN, LARGEST_SCREEN, type ScreenSize } from '../src/model/screen';
import { toRgba } from '../src/render/colours';
import { screenSurface } from '../src/render/surface';
import { Game } from '../src/runtime/game';
import { quickestBatch } from './batches';
import type { Row } from './report';
import { busyScreen, crowd, crowdOnHills, ordinaryLevel } from './scenes';

function countOverlaps(entities: readonly Entity[]): number {
  let count = 0;
  for (let a = 0; a < entities.length; a++) {
    for (let b = 0; b < a; b++) if (overlaps(entities[a]!, entities[b]!)) count++;
  }
  return count;
}

/** The ms of a tick of each crowd. They take turns at batches of equal work, so a busy spell falls on them alike. */
function timeTicks(games: readonly Game[]): number[] {
  const rounds = Array.from({ length: 20 }, () =>
    games.map((game) => quickestBatch(50, 10_000 / game.world.awake.length, () => game.step(0))),
  );
  return games.map((_, index) => Math.min(...rounds.map((round) => round[index]!)));
}

/** Checks that the crowd is a real one, and gives the ms of testing each of its pairs once. */
function timeAllPairs(game: Game, walkers: number): Row['baseline'] {
  const before = game.snapshot().world.awake;
  const turned = new Set<number>();
  for (let step = 0; step < 120; step++) {
    game.step(0);
    game.world.awake.forEach(({ facing }, index) => facing !== before[index]!.facing && turned.add(index));
  }
  const { awake } = game.world;
  assert(game.outcome === 'running' && awake.length === walkers, 'Every walker is awake.');
  assert(awake.filter(({ x }, index) => x !== before[index]!.x).length > 0.9 * walkers, 'The walkers walk.');
  assert(turned.size > walkers / 2, 'The walkers meet and turn.');
  let met = 0;
  const allPairs = quickestBatch(20_000 / walkers, 1, () => (met += countOverlaps(awake)));
  assert(met > 0, 'Some walkers overlap.');
  return { name: 'all pairs, tests alone', figure: allPairs };
}

async function timeBusyFrame(screen: ScreenSize): Promise<number> {
  const project = busyScreen(screen);
  const game = await Game.create(project, { level: project.levels[0]!.id, at: { x: 40, y: 224 } });
  game.step(0);
  for (const kind of ['debris', 'puff', 'sparkle', 'coin', 'knockedOut', 'text'] as const) {
    for (const x of [40, 100, 160, 220]) addEffect(game.scene, kind, x, 150, 'walker');
  }
  const seen = game.world.awake.filter((entity) => isInView(game.scene, entity, 0));
  assert(seen.length >= 60 && game.world.message !== '', 'The screen is busy.');
  const surface = screenSurface(project);
  return quickestBatch(100, 5, () => {
    game.draw(surface);
    toRgba(surface.pixels, project.palette, 'opaque');
  });
}

/** The µs of a search's step from states along a run through the level, and of a tick of the unbroken run. */
async function timeSearchStep(project: Project): Promise<{ branch: number; tick: number }> {
  const game = await Game.create(project);
  const buttonsAt = (tick: number): number => RIGHT | RUN | (tick % 45 < 20 ? JUMP : 0);
  game.world.hero.safe = Infinity;
  const states = Array.from({ length: 1000 }, (_, tick) => {
    game.step(buttonsAt(tick));
    return game.snapshot();
  });
  assert(game.outcome === 'running' && game.world.hero.x > 1500 && !game.failure, 'The hero is well on his way.');
  let at = 0;
  const branch = quickestBatch(40, states.length, () => {
    game.restore(states[at]!);
    game.step(buttonsAt(at + 1));
    game.snapshot();
    at = (at + 1) % states.length;
  });
  const tick = quickestBatch(40, states.length, () => {
    if (at === 0) game.restore(states[0]!);
    game.step(buttonsAt(at + 1));
    at = (at + 1) % states.length;
  });
  return { branch: branch * 1000, tick: tick * 1000 };
}

async function searchRow(name: string, script?: string): Promise<Row> {
  const { branch, tick } = await timeSearchStep(ordinaryLevel(script));
  return { name, figure: branch, unit: 'µs', baseline: { name: 'step alone', figure: tick } };
}

export async function measureEngine(): Promise<Row[]> {
  // The ordinary level goes first, so that the crowds run in code that has seen other traits and restored entities.
  const search = await searchRow('Restore, step and snapshot');
  const some = await Game.create(crowd(1000));
  const many = await Game.create(crowd(10_000));
  const hilly = await Game.create(crowdOnHills(1000));
  const [small = NaN, large = NaN, onHills = NaN] = timeTicks([some, many, hilly]);
  const busyFrame = await timeBusyFrame(DEFAULT_SCREEN);
  return [
    { name: 'Tick, 1,000 walkers', figure: small, unit: 'ms', baseline: timeAllPairs(some, 1000), target: 0.25 },
    {
      name: 'Tick, 1,000 walkers on hills',
      figure: onHills,
      unit: 'ms',
      baseline: timeAllPairs(hilly, 1000),
      target: 1.5 * small,
    },
    {
      name: 'Tick, 10,000 walkers',
      figure: large,
      unit: 'ms',
      baseline: timeAllPairs(many, 10_000),
      target: 15 * small,
    },
    { name: 'Busy frame, to RGBA', figure: busyFrame, unit: 'ms', target: 1.5 },
    {
      name: 'The same at 640x360',
      figure: await timeBusyFrame(LARGEST_SCREEN),
      unit: 'ms',
      baseline: { name: '256x240', figure: busyFrame },
      target: 4,
    },
    search,
    await searchRow('The same with a script', 'let far = 0; function _update60() { far = Math.max(far, hero.x); }'),
  ];
}
