import { abilitiesOf } from '../../../engine/abilities';
import type { Scene } from '../../../engine/scene';
import { feetOf } from '../../../engine/world';
import { CELL, type Point } from '../../../model/geometry';
import { cellsToTouch } from '../../solver/search/subgoals';
import type { Work } from '../../work';
import type { FootingGraph, Spot } from '../footing-graph';
import { hasFooting } from '../ledges';
import type { Searcher } from '../search-from';
import { steer } from '../steer';
import type { Thing } from '../things';
import type { Explorer } from './explorer';

const MAX_PASSES = 12;
/** Only the first few sets of things done are searched from. The rest seldom open anything new. */
const MAX_PROGRESSES = 6;
const MOVES = { plain: 100, withAbilities: 400 };
/** In the units of `COSTS`. A search starts only from spots that are at most this far from something new. */
const NEAR = 160;
/** In px. Of the spots within this of each other, a pass tries only the best. */
const APART = 4 * CELL;
/** How many searches for one ledge or thing may fail. */
const MAX_FAILURES = 2;

/** Footing that has not been stood on, or a thing that has not been got. */
interface Target {
  /** The ledge or the thing that it is a part of. */
  readonly whole: number | Thing;
  readonly place: number | Thing;
  readonly cells: readonly number[];
  readonly at: Point;
}

function distance(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** Searches for what the explorer's usual jumps have not got to, such as the top of a shaft or the far side of a lift. */
export class Seeker {
  private readonly failures = new Map<number | Thing, number>();
  private readonly tried = new Set<Spot>();

  constructor(
    private readonly graph: FootingGraph,
    private readonly explorer: Explorer,
    private readonly searcher: Searcher,
  ) {}

  *seek(): Work<void> {
    const { graph, explorer } = this;
    const isHome = ({ play, ledge }: Spot): boolean =>
      ledge !== 0 && play.snapshot.compiled.level.id === graph.runner.level.id;
    for (let pass = 0, hasTried = true; pass < MAX_PASSES && hasTried && !explorer.isFull; pass++) {
      hasTried = false;
      const home = graph.spots.filter(isHome);
      // The latest come first, since they have most abilities and most ways open.
      for (const progress of [...new Set(home.map((spot) => spot.progress))].reverse().slice(0, MAX_PROGRESSES)) {
        const spots = home.filter((spot) => spot.progress === progress && !this.tried.has(spot));
        if (spots.length > 0 && (yield* this.seekFrom(spots))) hasTried = true;
      }
      yield* explorer.spread();
    }
  }

  private targets(): Target[] {
    const { runner, things } = this.graph;
    const ledges = runner.ledges.in(runner.start.snapshot.compiled);
    const targets: Target[] = [];
    for (let cell = 0; cell < ledges.grid.footings.length; cell++) {
      if (!ledges.isFooting(cell) || this.explorer.hasVisited(cell + ledges.offset)) continue;
      const at = feetOf(ledges.boxOfCell(cell));
      targets.push({ whole: ledges.ledgeAt(cell), place: cell + ledges.offset, cells: [cell], at });
    }
    for (const thing of things.all) {
      if (thing.kind === 'room' || thing.kind === 'lock' || thing.kind === 'boss' || this.explorer.hasVisited(thing))
        continue;
      targets.push({ whole: thing, place: thing, cells: cellsToTouch(ledges.grid, thing.box), at: feetOf(thing.box) });
    }
    return targets.filter((target) => this.isOpen(target));
  }

  private isOpen({ whole, place }: Target): boolean {
    return !this.explorer.hasVisited(place) && (this.failures.get(whole) ?? 0) < MAX_FAILURES;
  }

  /** False if no spot is near anything new. */
  private *seekFrom(spots: readonly Spot[]): Work<boolean> {
    const { graph, explorer, searcher } = this;
    const { runner } = graph;
    const targets = this.targets();
    if (targets.length === 0) return false;
    runner.restore(spots[0]!.play.snapshot);
    const field = yield* searcher.graph.fieldTo(runner.game.scene, () => targets.flatMap(({ cells }) => cells));
    const starts = spots
      .filter(({ pace }) => pace === 0)
      .map((spot) => ({ spot, cost: field.costFromStanding(spot.play.snapshot.world.hero) }))
      .filter(({ cost }) => cost <= NEAR)
      .sort((a, b) => a.cost - b.cost);

    const begun: Point[] = [];
    const seen = new Set<Target>();
    for (const { spot } of starts) {
      const feet = feetOf(spot.play.snapshot.world.hero);
      if (begun.some((other) => distance(other, feet) < APART)) continue;
      const nearest = targets
        .filter(({ at }) => Math.abs(at.x - feet.x) <= NEAR * CELL)
        .reduce<Target | undefined>((a, b) => (a && distance(a.at, feet) <= distance(b.at, feet) ? a : b), undefined);
      if (!nearest || seen.has(nearest) || !this.isOpen(nearest)) continue;
      seen.add(nearest);
      begun.push(feet);
      this.tried.add(spot);
      const inputs = yield* steer(runner, spot.play, {
        estimate: ({ world }) => field.estimate(world.hero),
        hasArrived: (scene) => this.isAtSomethingNew(scene),
        moves: abilitiesOf(spot.play.snapshot) === 0 ? MOVES.plain : MOVES.withAbilities,
      });
      if (inputs) yield* this.comeDown(spot, inputs);
      if (inputs) yield* explorer.spread();
      if (!explorer.hasVisited(nearest.place))
        this.failures.set(nearest.whole, (this.failures.get(nearest.whole) ?? 0) + (inputs ? 0.5 : 1));
    }
    return begun.length > 0;
  }

  private isAtSomethingNew(scene: Scene): boolean {
    const { graph, explorer } = this;
    if (scene.events.length > 0) {
      const used = new Set<Thing>();
      graph.things.note(scene, used);
      if ([...used].some((thing) => thing.kind !== 'room' && !explorer.hasVisited(thing))) return true;
    }
    if (!hasFooting(scene.world.hero)) return false;
    const ledges = graph.runner.ledges.in(scene.compiled);
    const cell = ledges.cellOf(scene.world.hero);
    return ledges.isFooting(cell) && !explorer.hasVisited(cell + ledges.offset);
  }

  /** Adds a play to the graph. If it ends in the air, as after a coin, it first looks for footing to go on to. */
  private *comeDown(from: Spot, inputs: readonly number[]): Work<void> {
    const { runner } = this.graph;
    const end = runner.extend(from.play, inputs);
    let rest: number[] | undefined;
    if (runner.isRunning && !hasFooting(end.snapshot.world.hero)) {
      const { field } = yield* this.searcher.roughFieldAt(from.play);
      rest = yield* steer(runner, end, {
        estimate: ({ world }) => field.estimate(world.hero),
        hasArrived: (_scene, ledge) => ledge !== 0,
        moves: MOVES.plain,
      });
    }
    this.graph.followInputs(from, [...inputs, ...(rest ?? [])]);
  }
}
