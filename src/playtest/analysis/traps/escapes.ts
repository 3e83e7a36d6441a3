import type { Scene } from '../../../engine/scene';
import type { Buttons } from '../../../model/inputs';
import type { Prover } from '../../solver/proof';
import type { Work } from '../../work';
import type { Explorer } from '../explore/explorer';
import { spotsAfter, type FootingGraph, type Spot } from '../footing-graph';
import { hasFooting } from '../ledges';
import type { Play } from '../runner';
import type { Searcher } from '../search-from';
import { steer } from '../steer';

/** A spot from which no way to a win was found. */
export interface Loss {
  readonly spot: Spot;
  readonly isProven: boolean;
  /** Whether he was seen to die in the search for a way out. */
  readonly canDie: boolean;
}

const QUICK_MOVES = 80;
/** Two coarse rounds of the solver, the second with its subgoals, and a fine one. */
const THOROUGH = { rounds: [0, 1, 2], moves: 8000 };
const WHERE_SHUT = { rounds: [1], moves: 4000 };
/** Footing is no trap unless he can stay on it this long. Otherwise it is a part of a fall, or of being hit. */
const LASTING_TICKS = 90;

/** Looks for a way to a win from every spot at which the hero is at rest, with more effort each time that it fails. */
export class Escapes {
  private readonly isWinning = (scene: Scene): boolean =>
    this.graph.spotAt(scene)?.wins ?? (hasFooting(scene.world.hero) && this.graph.hasLeft(scene));

  constructor(
    private readonly graph: FootingGraph,
    private readonly explorer: Explorer,
    private readonly searcher: Searcher,
    private readonly prover: Prover,
  ) {}

  /** Calls back with the first spot of each loss. The spots that edges lead to from there are not tried again. */
  *findLosses(onLoss: (loss: Loss) => void): Work<void> {
    const { graph, explorer } = this;
    const settled = new Set<Spot>();
    const triedQuickly = new Set<string>();
    for (;;) {
      yield* explorer.spread();
      // In a graph that is not complete, too many spots lack their way on.
      if (explorer.isFull) return;
      const open = graph.spots.filter(
        (spot) => spot.pace === 0 && spot.ledge !== 0 && !spot.wins && !settled.has(spot),
      );
      if (open.length === 0) return;
      // The last ones first: they are the nearest to a win, and may be the way out for the others.
      for (const spot of open.toReversed()) {
        const key = `${spot.ledge} ${spot.progress}`;
        if (spot.wins || triedQuickly.has(key)) continue;
        triedQuickly.add(key);
        yield* this.tryQuickly(spot);
      }
      for (const spot of open.sort((a, b) => a.play.snapshot.flow.ticks - b.play.snapshot.flow.ticks)) {
        if (spot.wins || settled.has(spot)) continue;
        settled.add(spot);
        const loss = yield* this.tryThoroughly(spot);
        if (!loss) continue;
        for (const after of spotsAfter(spot)) settled.add(after);
        onLoss(loss);
      }
    }
  }

  /** A short search along the distance field, to any spot that is known to win. */
  *tryQuickly(spot: Spot, moves = QUICK_MOVES): Work<void> {
    const { field, isOpen } = yield* this.searcher.roughFieldAt(spot.play);
    if (!isOpen) return;
    const inputs = yield* steer(this.graph.runner, spot.play, {
      estimate: ({ world }) => field.estimate(world.hero),
      hasArrived: this.isWinning,
      moves,
    });
    if (inputs) this.graph.followInputs(spot, inputs);
  }

  /** Whether a state that is no spot's, such as a life's start, has a way to a win or to a spot that wins. */
  *canEscape(play: Play): Work<boolean> {
    const { runner } = this.graph;
    runner.restore(play.snapshot);
    if (this.isWinning(runner.game.scene)) return true;
    if (yield* this.prover.rulesOutWinFrom(runner.game.scene)) return false;
    return (yield* this.search(play)) !== undefined;
  }

  private *tryThoroughly(spot: Spot): Work<Loss | undefined> {
    const { graph } = this;
    const fate = this.fateOfStaying(spot);
    if (fate === 'leaves' || spot.wins) return undefined;
    if (fate === 'stays') yield* this.tryQuickly(spot, 4 * QUICK_MOVES);
    if (spot.wins) return undefined;
    graph.runner.restore(spot.play.snapshot);
    const isProven = yield* this.prover.rulesOutWinFrom(graph.runner.game.scene);
    // An enemy may be too near to get away from, which says nothing about the place.
    if (fate === 'isHit' && !isProven) return undefined;
    yield* this.makeAllJumpsAfter(spot);
    if (spot.wins) return undefined;
    let canDie = fate === 'isHit';
    if (isProven) return { spot, isProven, canDie };

    const isForbidden = ({ world }: Scene): boolean => {
      canDie ||= world.outcome === 'died';
      return false;
    };
    const inputs = yield* this.search(spot.play, isForbidden);
    if (!inputs) return { spot, isProven, canDie };
    graph.followInputs(spot, inputs);
    return undefined;
  }

  /** The distance field overrates him, so where even that knows no way, only a subgoal can open one. */
  private *search(from: Play, isForbidden?: (scene: Scene) => boolean): Work<Buttons[] | undefined> {
    const { isOpen } = yield* this.searcher.fieldAt(from);
    return yield* this.searcher.search(from, {
      ...(isOpen ? THOROUGH : WHERE_SHUT),
      hasArrived: this.isWinning,
      isForbidden,
    });
  }

  private fateOfStaying(spot: Spot): 'stays' | 'leaves' | 'isHit' {
    const { graph } = this;
    const { game } = graph.runner;
    let hasLeft = false;
    graph.follow(spot, (_hero, tick, here) => {
      hasLeft ||= !here;
      return tick < LASTING_TICKS && !hasLeft ? 0 : undefined;
    });
    if (graph.runner.isRunning) return hasLeft ? 'leaves' : 'stays';
    return game.events.some(({ kind, detail }) => kind === 'die' && detail === 'enemy') ? 'isHit' : 'leaves';
  }

  private *makeAllJumpsAfter(first: Spot): Work<void> {
    const spots = new Set([first]);
    // The loop goes on to the spots that it adds.
    for (const spot of spots) {
      if (first.wins || this.explorer.isFull) return;
      this.explorer.makeAllJumps(spot);
      yield* this.explorer.spread();
      for (const { to } of spot.out) if (to !== 'win') spots.add(to);
      yield;
    }
  }
}
