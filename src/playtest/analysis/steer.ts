import FlatQueue from 'flatqueue';
import type { Scene } from '../../engine/scene';
import type { Buttons } from '../../model/inputs';
import type { Snapshot } from '../../runtime/game';
import type { Estimate } from '../solver/guide/distance-field';
import { MOVES, likeliestMove, usefulMoves, type Hint, type MoveSet } from '../solver/moves';
import { spotKey, stateKey } from '../solver/search/keys';
import type { Work } from '../work';
import type { Ledge } from './ledges';
import { progressKey } from './progress';
import { inputsOf, type Play, type Runner } from './runner';

export interface Steering {
  readonly estimate: (scene: Scene) => Estimate;
  /** Asked after every tick in which he lives. A win always counts. */
  readonly hasArrived: (scene: Scene, ledge: Ledge) => boolean;
  /** Whether he may not go straight from the one ledge to the other. */
  readonly isBanned?: (from: Ledge, to: Ledge) => boolean;
  /** How many moves to try before giving up. */
  readonly moves: number;
}

interface State {
  readonly parent: State | undefined;
  readonly inputs: readonly Buttons[];
  readonly snapshot: Snapshot;
  readonly cost: number;
  readonly hint: Hint;
  /** The last that he was on. */
  readonly ledge: Ledge;
  untried: MoveSet;
}

const MOVE_TICKS = 6;
const MIN_MOVE_TICKS = 3;
const GRAIN = 6;
// These adjust a state's priority, in the units of `COSTS`, as in the solver's search.
const CROWDING_PRICE = 3;
const RETRY_PRICE = 3;
const SPEED_REWARD = 0.03;
const MAX_RISE = 30;
const NO_WAY_KNOWN = 1e5;

/**
 * A short best-first search, for a way that is near and that needs nothing in the level to change. It costs nothing to
 * set up, so it can be run thousands of times. Gives the inputs, and leaves the game where they end.
 */
export function* steer(runner: Runner, from: Play, steering: Steering): Work<Buttons[] | undefined> {
  const { game, ledges } = runner;
  const queue = new FlatQueue<State>();
  const seen = new Set<number>();
  const crowds = new Map<number, number>();
  let current: State | undefined;

  const add = (parent: State | undefined, inputs: readonly Buttons[], ledge: Ledge): void => {
    const { scene } = game;
    const { hero } = scene.world;
    const progress = progressKey(scene);
    const key = stateKey(scene, progress, GRAIN);
    if (seen.has(key)) return;
    seen.add(key);
    const spot = spotKey(scene, progress);
    const crowd = crowds.get(spot) ?? 0;
    crowds.set(spot, crowd + 1);
    const estimate = steering.estimate(scene);
    const { hint } = estimate;
    const isTrusted = hero.grounded && estimate.cost < Infinity;
    const cost = isTrusted ? estimate.cost : Math.min(estimate.cost, parent ? parent.cost + MAX_RISE : NO_WAY_KNOWN);
    current = { parent, inputs, snapshot: game.snapshot(), cost, hint, ledge, untried: usefulMoves(scene) };
    queue.push(current, cost + crowd * CROWDING_PRICE - hero.vx * hint.direction * SPEED_REWARD);
  };

  runner.restore(from.snapshot);
  add(undefined, [], ledges.under(game.scene));
  for (let tried = 0; tried < steering.moves && queue.length > 0; tried++) {
    const priority = queue.peekValue()!;
    const state = queue.pop()!;
    const index = likeliestMove(state.untried, state.hint);
    state.untried &= ~(1 << index);
    if (state.untried !== 0) queue.push(state, priority + RETRY_PRICE);
    if (current !== state) runner.restore(state.snapshot);
    current = undefined;

    const { buttons, length } = MOVES[index]!;
    const wasGrounded = game.world.hero.grounded;
    const inputs: Buttons[] = [];
    let last = state.ledge;
    for (;;) {
      runner.step(buttons);
      inputs.push(buttons);
      if (!runner.isRunning) {
        if (runner.hasWon) return inputsOf({ parent: state, inputs });
        break;
      }
      const { hero } = game.world;
      const ledge = ledges.under(game.scene);
      if (ledge !== 0 && ledge !== last && steering.isBanned?.(last, ledge)) break;
      last = ledge || last;
      if (steering.hasArrived(game.scene, ledge)) return inputsOf({ parent: state, inputs });
      const hasLandedOrFallen = hero.grounded !== wasGrounded && hero.vy >= 0 && inputs.length >= MIN_MOVE_TICKS;
      // There is nothing to choose on the way through a door.
      if (hero.transit || (inputs.length < MOVE_TICKS * length && !hasLandedOrFallen)) continue;
      add(state, inputs, last);
      break;
    }
    yield;
  }
  return undefined;
}
