import type { Scene } from '../../../engine/scene';
import { centreX } from '../../../engine/world';
import { CELL } from '../../../model/geometry';
import type { Buttons } from '../../../model/inputs';
import type { Work } from '../../work';
import { AT_REST, braking, towards, type Ledge } from '../ledges';
import { progressKey } from '../progress';
import { inputsOf, type Play, type Runner } from '../runner';
import type { Searcher } from '../search-from';
import { steer } from '../steer';
import { repeated } from './flights';
import { alongTrail } from './follow';
import { slackOf, takeOffOf } from './measure';
import type { TakeOff } from './take-off';
import { Trail, type Press } from './trail';

/** In ticks. A leg whose jumps all have this much slack is kind enough to be left as it is. */
const KIND_ENOUGH = 30;
/** A leg ends on a ledge at least this many px wide, or after so many stays on smaller ones. */
const ROOMY = 3 * CELL;
const MAX_STAYS_A_LEG = 3;
/** A way round a tight jump may join the route again this many legs on. */
const LEGS_TO_REJOIN = 3;
const MAX_DETOURS = 4;
/** The moves that a search for one leg may try: so many, and more for each tick that the route takes over it. */
const LEG_MOVES = { least: 120, aTick: 1.5 };
/** In px. Enough to come to a full run. */
const RUN_UP = 7 * CELL;
const MAX_PRELUDE_TICKS = 150;
const WAITS = [40, 90];
const RESCUE = { rounds: [0], moves: 6000 };
const MAX_RESCUES = 6;

/** One way to play a leg. */
interface Leg {
  readonly trail: Trail;
  /** The index, in the guide's `ends`, of the end that it has come to. */
  readonly end: number;
  /** Of its tightest jump, up to `KIND_ENOUGH`. */
  readonly slack: number;
  readonly tightest: TakeOff | undefined;
}

/** A winning route, split into legs at the ledges where he has room to start afresh. */
class Guide {
  /** The sample at which each leg ends. The last is the win. */
  readonly ends: number[] = [];

  constructor(
    runner: Runner,
    readonly trail: Trail,
  ) {
    const { samples, stays } = trail;
    let before = samples[0]!;
    let small = 0;
    for (const stay of stays.slice(1)) {
      const sample = samples[stay.first]!;
      if (stay.ledge === before.ledge && sample.progress === before.progress) continue;
      if (runner.ledges.widthOf(stay.ledge) < ROOMY && ++small < MAX_STAYS_A_LEG) continue;
      if (stay.first < samples.length - 1) this.ends.push(stay.first);
      before = sample;
      small = 0;
    }
    this.ends.push(samples.length - 1);
  }

  startOf(leg: number): number {
    return this.ends[leg - 1] ?? 0;
  }

  /** Which of some legs' ends he is at, or -1. */
  endAt(scene: Scene, ledge: Ledge, first: number, last: number): number {
    if (ledge === 0) return -1;
    for (let leg = Math.min(last, this.ends.length - 2); leg >= first; leg--) {
      const sample = this.trail.samples[this.ends[leg]!]!;
      if (sample.ledge === ledge && sample.progress === progressKey(scene)) return leg;
    }
    return -1;
  }
}

/**
 * Makes a winning route kinder, leg by leg from the start. Where a leg has a tight jump, it tries other ways to play it:
 * from a standstill, with a run-up, after a wait, with other timing, and round that jump by other ledges.
 */
export class KindRoute {
  private guide: Guide;

  constructor(
    private readonly runner: Runner,
    private readonly searcher: Searcher,
    route: Trail,
  ) {
    this.guide = new Guide(runner, route);
  }

  /** Gives the inputs from the start. */
  *find(): Work<Buttons[]> {
    const { runner } = this;
    let leg = yield* this.ownLeg(0);
    /** The first leg of the guide that has been played in another way. The guide's own inputs fit only up to there. */
    let firstChanged: number | undefined;
    let index = 0;
    let rescues = 0;
    for (;;) {
      const choices = yield* this.choicesFor(leg, index);
      let next: Leg | undefined;
      let chosen = leg;
      for (chosen of choices) {
        if (chosen.trail.hasWon) return inputsOf(chosen.trail.end);
        const isOnGuide = firstChanged === undefined && chosen === leg;
        next = yield* isOnGuide ? this.ownLeg(chosen.end + 1) : this.follow(chosen.trail.end, [], chosen.end + 1);
        if (next) break;
      }
      if (chosen !== leg) firstChanged ??= index;
      if (next) {
        leg = next;
        index = chosen.end + 1;
        continue;
      }

      // The enemies and lifts are no longer where the guide met them, so the solver has to find the rest anew.
      const from = chosen.trail.start;
      const rest = rescues++ < MAX_RESCUES ? yield* this.searcher.search(from, RESCUE) : undefined;
      const { trail } = this.guide;
      if (rescues > MAX_RESCUES) return inputsOf(trail.end);
      if (rest) this.guide = new Guide(runner, yield* Trail.record(runner, from, rest));
      // Failing that, it goes back to the guide, and leaves the leg as it was that it had changed first.
      index = rest ? 0 : firstChanged! + 1;
      firstChanged = undefined;
      if (index >= this.guide.ends.length) return inputsOf(trail.end);
      leg = yield* this.ownLeg(index);
    }
  }

  /** A leg as the guide plays it. */
  private *ownLeg(index: number): Work<Leg> {
    const { trail, ends } = this.guide;
    const first = this.guide.startOf(index);
    trail.goTo(first);
    const start = this.runner.playAfter(trail.start, trail.inputs.slice(0, first));
    return yield* this.judge(start, trail.inputs.slice(first, ends[index]), index);
  }

  /** Ways to play a leg that are kinder than the first, the kindest first, and then the first. */
  private *choicesFor(first: Leg, index: number): Work<Leg[]> {
    const { start } = first.trail;
    const choices = [first];
    const consider = (leg: Leg | undefined): boolean => {
      if (leg && leg.slack > choices[0]!.slack) choices.unshift(leg);
      return choices[0]!.slack >= KIND_ENOUGH;
    };
    if (consider(undefined)) return choices;
    const preludes = this.preludes(first, index);
    for (const prelude of preludes) {
      if (consider(yield* this.follow(start, prelude, index))) return choices;
    }

    const bans = new Set<string>();
    let latest: Leg | undefined = choices[0];
    while (latest?.tightest && bans.size < MAX_DETOURS) {
      const ban = crossingOf(latest.trail, latest.tightest.press);
      if (!ban || bans.has(ban)) break;
      latest = yield* this.follow(start, preludes[0] ?? [], index, bans.add(ban));
      if (consider(latest)) return choices;
    }

    // In a row of presses, one that is made later or sooner may leave more time for the next.
    const best = choices[0]!;
    const before = best.trail.presses[best.trail.presses.indexOf(best.tightest!.press) - 1];
    if (!before) return choices;
    const takeOff = takeOffOf(this.runner, best.trail, before);
    yield* takeOff.findWindow('rough');
    const ticks = takeOff.workingTicks;
    for (const tick of new Set([ticks.at(-1)!, ticks[ticks.length >> 1]!, ticks[0]!])) {
      if (tick !== before.tick && consider(yield* this.follow(start, takeOff.retimed(tick)!, index))) break;
    }
    return choices;
  }

  /** Inputs that set him up for a leg: stopping, going back for a run-up, and waiting for what moves. */
  private preludes({ trail, tightest }: Leg, index: number): Buttons[][] {
    const { runner } = this;
    const { game, ledges } = runner;
    const play = (buttonsNow: () => Buttons | undefined): Buttons[] => {
      const inputs: Buttons[] = [];
      while (inputs.length < MAX_PRELUDE_TICKS && runner.isRunning) {
        const buttons = buttonsNow();
        if (buttons === undefined) break;
        runner.step(buttons);
        inputs.push(buttons);
      }
      return inputs;
    };
    const stop = (): Buttons[] =>
      play(() => (Math.abs(game.world.hero.vx) < AT_REST ? undefined : braking(game.world.hero)));

    runner.restore(trail.start.snapshot);
    const box = ledges.boxOf(game.scene, ledges.under(game.scene));
    const stopping = stop();
    const preludes = [stopping];
    const takeOff = trail.samples[trail.presses[0]?.tick ?? 0]!;
    const way = Math.sign(this.guide.trail.samples[this.guide.ends[index]!]!.x - takeOff.x);
    if (box && way !== 0) {
      const room = way > 0 ? box.x : box.x + box.width;
      const wanted = takeOff.x - way * RUN_UP;
      const place = way > 0 ? Math.max(room, wanted) : Math.min(room, wanted);
      // He needs about as far to stop as he has come since he set off, up to two cells.
      const stoppingDistance = (): number => Math.abs(game.world.hero.vx) / 5;
      const back = play(() =>
        (centreX(game.world.hero) - place) * way > stoppingDistance() + 2 ? towards(-way) : undefined,
      );
      if (back.length > 0) preludes.push([...stopping, ...back, ...stop()]);
    }
    trail.goTo(tightest!.press.tick);
    const hasMovers = game.world.awake.some(
      (entity) => entity.x !== entity.previousX || entity.y + entity.height !== entity.previousBottom,
    );
    if (hasMovers) preludes.push(...WAITS.map((ticks) => [...stopping, ...repeated(0, ticks)]));
    return preludes;
  }

  /** Plays some inputs, and then searches along the guide to the end of a leg. */
  private *follow(start: Play, prelude: Buttons[], index: number, bans?: ReadonlySet<string>): Work<Leg | undefined> {
    const { runner, guide } = this;
    const from = runner.extend(start, prelude);
    const won = guide.ends.length - 1;
    if (!runner.isRunning) return runner.hasWon ? yield* this.judge(start, from.inputs, won) : undefined;
    const last = Math.min(won, bans ? index + LEGS_TO_REJOIN - 1 : index);
    const firstSample = guide.startOf(index);
    let end = won;
    const inputs = yield* steer(runner, from, {
      estimate: alongTrail(guide.trail, firstSample, guide.ends[last]!),
      hasArrived: (scene, ledge) => (end = guide.endAt(scene, ledge, index, last)) >= 0,
      isBanned: (left, reached) => bans?.has(`${left} ${reached}`) === true,
      moves: LEG_MOVES.least + LEG_MOVES.aTick * (guide.ends[index]! - firstSample),
    });
    return inputs && (yield* this.judge(start, [...prelude, ...inputs], runner.hasWon ? won : end));
  }

  private *judge(start: Play, inputs: readonly Buttons[], end: number): Work<Leg> {
    const trail = yield* Trail.record(this.runner, start, inputs);
    let slack = KIND_ENOUGH;
    let tightest: TakeOff | undefined;
    for (const press of trail.presses) {
      const takeOff = takeOffOf(this.runner, trail, press);
      const found = slackOf((yield* takeOff.findWindow('rough', slack))!);
      if (found >= slack || (yield* takeOff.isNeedless('rough'))) continue;
      slack = found;
      tightest = takeOff;
    }
    return { trail, end, slack, tightest };
  }
}

/** The ledges that a press takes him from and to, unless they are the same. */
export function crossingOf({ stays }: Trail, press: Press): string | undefined {
  const from = stays.findLast(({ first }) => first < press.started)?.ledge;
  const to = stays.find(({ first }) => first > press.started)?.ledge;
  return from === undefined || to === undefined || from === to ? undefined : `${from} ${to}`;
}
