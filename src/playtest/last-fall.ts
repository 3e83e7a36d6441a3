import { JUMP, LEFT, RIGHT, RUN, UP, type Buttons } from '../model/inputs';
import type { Game } from '../runtime/game';
import type { Work } from './work';

/** A hero who is still in the air after this long counts as alive. */
const MOST_TICKS = 600;
/** In ticks. To come down on something narrow, he may stop steering after any multiple of the step, up to the longest. */
const STEERING_STEP = 2;
const LONGEST_STEERING = 60;
const JUMP_EVERY = 20;

/** The buttons for each tick from now. */
type Plan = (tick: number) => Buttons;

function* rescues(): Generator<Plan> {
  for (const direction of [RIGHT, LEFT, 0]) {
    // Up takes hold of a ladder. A new press of jump uses coyote time, or whatever a script makes of it.
    const steering = direction | RUN | UP;
    yield () => steering | JUMP;
    yield (tick) => steering | (tick % JUMP_EVERY === 0 ? 0 : JUMP);
    for (let ticks = STEERING_STEP; direction && ticks <= LONGEST_STEERING; ticks += STEERING_STEP)
      yield (tick) => (tick < ticks ? steering : RUN | UP) | JUMP;
  }
}

function isInAir({ outcome, failure, scene, world: { hero } }: Game): boolean {
  return outcome === 'running' && !failure && scene.compiled.hasHero && !hero.grounded && !hero.climbing;
}

/** The ticks until he is lost in a pit, or 0 if anything else comes of the plan. */
function* ticksToPit(game: Game, plan: Plan): Work<number> {
  let ticks = 0;
  for (; ticks < MOST_TICKS && isInAir(game); ticks++) {
    yield;
    game.step(plan(ticks));
  }
  return game.events.some(({ kind, detail }) => kind === 'die' && detail === 'pit') ? ticks : 0;
}

/**
 * If the hero is falling into a pit and no steering saves him, the ticks that he has left with these buttons held.
 * Otherwise 0. The game is left as it was, but for its events and its log.
 */
export function* lastFall(game: Game, held: Buttons): Work<number> {
  if (!isInAir(game)) return 0;
  const now = game.snapshot();
  let ticks = yield* ticksToPit(game, () => held);
  for (const plan of rescues()) {
    if (ticks === 0) break;
    game.restore(now);
    if ((yield* ticksToPit(game, plan)) === 0) ticks = 0;
  }
  game.restore(now);
  game.takeLog();
  return ticks;
}
