import { bottomOf, centreX, type Hero } from '../../../engine/world';
import { CELL, clamp } from '../../../model/geometry';
import { JUMP, type Buttons } from '../../../model/inputs';
import { AT_REST, braking, towards, type Ledge } from '../ledges';
import type { Play, Runner } from '../runner';
import { repeated } from './flights';
import type { Press, Trail } from './trail';

// What a careful player does before a hard jump: he stops, goes back for a run-up, or waits for what moves.

/** In px. Enough to come to a full run. */
const RUN_UP = 7 * CELL;
/** In px. A jump from a standstill covers this with ease. */
const STANDING_JUMP = 2.5 * CELL;
const STILL = repeated(0, 2);
const TICKS_TO_STOP = 40;
const MAX_TICKS = 240;
const MAX_LIFT_WAIT = 600;
const WAITS = [40, 90];

/** Plays until there are no more buttons. Undefined if that costs his life, or takes him off his ledge. */
function playOnLedge(runner: Runner, from: Play, buttonsFor: (hero: Hero) => Buttons | undefined): Play | undefined {
  const { game, ledges } = runner;
  runner.restore(from.snapshot);
  const ledge = ledges.under(game.scene);
  const inputs: Buttons[] = [];
  for (let buttons = buttonsFor(game.world.hero); buttons !== undefined; buttons = buttonsFor(game.world.hero)) {
    runner.step(buttons);
    inputs.push(buttons);
    if (!runner.isRunning || inputs.length > MAX_TICKS) return undefined;
  }
  return ledge === 0 || ledges.under(game.scene) === ledge ? runner.playAfter(from, inputs) : undefined;
}

function stopped(runner: Runner, from: Play): Play | undefined {
  return playOnLedge(runner, from, (hero) => (Math.abs(hero.vx) < AT_REST ? undefined : braking(hero)));
}

/** Goes to about that x on his ledge, but no nearer to an edge than the middle of its last cell, and stops. */
function placedAt(runner: Runner, from: Play, x: number): Play | undefined {
  const { game, ledges } = runner;
  runner.restore(from.snapshot);
  const ledge = ledges.under(game.scene);
  // A lift moves on while he walks.
  const distanceLeft = (hero: Hero): number => {
    const box = ledges.boxOf(game.scene, ledge);
    return box ? clamp(x, box.x + CELL / 2, box.x + box.width - CELL / 2) - centreX(hero) : 0;
  };
  const way = Math.sign(distanceLeft(game.world.hero));
  const { acceleration } = game.scene.compiled.tuning;
  const near = playOnLedge(runner, from, (hero) =>
    distanceLeft(hero) * way > (hero.vx * hero.vx) / (2 * acceleration) + 2 ? towards(way) : undefined,
  );
  return near && stopped(runner, near);
}

/** For how many ticks he must stand still until a ledge is about as near as it gets, if one of the two is a lift. */
function ticksUntilNearest(runner: Runner, from: Play, ledge: Ledge): number {
  const { game, ledges } = runner;
  runner.restore(from.snapshot);
  const distances: number[] = [];
  while (distances.length < MAX_LIFT_WAIT && runner.isRunning) {
    const { hero } = game.world;
    const box = ledges.boxOf(game.scene, ledge);
    const across = box ? Math.abs(clamp(centreX(hero), box.x, box.x + box.width) - centreX(hero)) : Infinity;
    distances.push(across + Math.max(0, bottomOf(hero) - (box ? bottomOf(box) : 0)));
    runner.step(0);
  }
  const least = Math.min(...distances);
  return distances.findIndex((distance) => distance <= least + CELL / 2);
}

/** He is at rest a little before a press of a leg, or else at the leg's start. */
export function stoppedBefore(runner: Runner, leg: Trail, { tick }: Press): Play | undefined {
  const stay = leg.stays.findLast(({ first }) => first <= tick);
  const sample = Math.max(stay?.first ?? 0, Math.min(stay?.last ?? 0, tick) - TICKS_TO_STOP);
  return stopped(runner, runner.extend(leg.start, leg.inputs.slice(0, sample)));
}

/** A state to play on from, and the inputs to begin with. */
export interface Preparation {
  readonly from: Play;
  readonly first: readonly Buttons[];
}

/** Ways to go about a press of a leg, given a state in which he is at rest before it. */
export function* preparations(runner: Runner, atRest: Play, leg: Trail, { tick }: Press): Generator<Preparation> {
  const stay = leg.stays.findLast(({ first }) => first <= tick);
  const takeOff = leg.samples[Math.min(stay?.last ?? 0, tick)]!;
  const landing = leg.samples.find(({ ledge }, index) => index > tick + 1 && ledge !== 0) ?? leg.samples.at(-1)!;
  const way = Math.sign(landing.x - takeOff.x);

  const edge =
    (stay?.ledge ?? 0) < 0 || landing.ledge < 0 ? placedAt(runner, atRest, way * Number.MAX_VALUE) : undefined;
  if (edge) {
    const wait = repeated(0, Math.max(STILL.length, ticksUntilNearest(runner, edge, landing.ledge)));
    yield { from: edge, first: [...wait, ...repeated(towards(way) | JUMP, 12)] };
  }
  const back = placedAt(runner, atRest, takeOff.x - way * RUN_UP);
  if (back) yield { from: back, first: [] };
  const near = placedAt(runner, atRest, landing.x - way * STANDING_JUMP);
  if (near) {
    yield { from: near, first: [...STILL, ...repeated(towards(way) | JUMP, 12)] };
    if (landing.y < takeOff.y) yield { from: near, first: [...STILL, ...repeated(JUMP, 12)] };
  }
  yield { from: atRest, first: [] };
  const hasMovers = leg.end.snapshot.world.awake.some(
    (entity) => entity.x !== entity.previousX || bottomOf(entity) !== entity.previousBottom,
  );
  for (const ticks of hasMovers ? WAITS : []) yield { from: back ?? atRest, first: repeated(0, ticks) };
}
