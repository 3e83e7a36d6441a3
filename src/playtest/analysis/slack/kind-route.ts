import { JUMP, type Buttons } from '../../../model/inputs';
import type { Work } from '../../work';
import { AT_REST, towards } from '../ledges';
import { inputsOf, inputsSince, type Play, type Runner } from '../runner';
import type { Searcher } from '../search-from';
import { steer } from '../steer';
import { repeated } from './flights';
import { alongTrail } from './follow';
import { Legs } from './legs';
import { slackOf, takeOffOf } from './measure';
import { preparations, stoppedBefore } from './preparations';
import type { TakeOff } from './take-off';
import { Trail, type Press } from './trail';

/** In ticks. A leg whose jumps all have this much slack is kind enough to be left as it is. */
const KIND_ENOUGH = 30;
/** A way round a tight jump may join the route again this many legs on. */
const LEGS_TO_REJOIN = 4;
const DOUBTFUL = 8;
const SOONER = [1, 12, 24];
const FULL_JUMP_TICKS = 24;
const MAX_ROUNDS = 2;
const MAX_DETOURS = 4;
/** The moves that a search for one leg may try: so many, and more for each tick that the route takes over it. */
const LEG_MOVES = { least: 120, aTick: 1.5 };
const RESCUE = { rounds: [0], moves: 6000 };
const MAX_RESCUES = 6;

/** One way to play a leg. */
interface Leg {
  readonly trail: Trail;
  /** Which of the guide's legs it begins with, and which it ends with. */
  readonly index: number;
  readonly end: number;
  /** Of its tightest jump, up to `KIND_ENOUGH`. */
  readonly slack: number;
  readonly tightest: TakeOff | undefined;
}

interface Variation {
  /** Inputs to play before the search. */
  readonly first?: readonly Buttons[];
  /** From `crossingOf`. */
  readonly bans?: ReadonlySet<string>;
  readonly endsAtRest?: boolean;
}

/**
 * Makes a winning route kinder, leg by leg from the start. Where a leg has a tight jump, it tries other ways to play it:
 * from a standstill, with a run-up, after a wait, with other timing, and round that jump by other ledges.
 */
export class KindRoute {
  /** The latest route that is known to win. */
  private guide: Legs;

  constructor(
    private readonly runner: Runner,
    private readonly searcher: Searcher,
    route: Trail,
  ) {
    this.guide = new Legs(route);
  }

  /** Gives the inputs from the start. */
  *find(): Work<Buttons[]> {
    const { runner } = this;
    let leg = yield* this.ownLeg(0);
    /** The first leg of the guide that has been played in another way. The guide's own inputs fit only up to there. */
    let firstChanged: number | undefined;
    let previous: Leg | undefined;
    let index = 0;
    let rescues = 0;
    for (;;) {
      const choices = yield* this.choicesFor(leg, index, previous);
      let next: Leg | undefined;
      let chosen = leg;
      for (chosen of choices) {
        if (chosen.trail.hasWon) return inputsOf(chosen.trail.end);
        const isOnGuide = firstChanged === undefined && chosen === leg;
        next = yield* isOnGuide ? this.ownLeg(chosen.end + 1) : this.follow(chosen.trail.end, chosen.end + 1);
        if (next) break;
      }
      if (chosen !== leg) firstChanged ??= index;
      previous = next && chosen;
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
      if (rest) this.guide = new Legs(yield* Trail.record(runner, from, rest));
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
    return yield* this.judge(start, trail.inputs.slice(first, ends[index]), index, index);
  }

  /** Ways to play a leg that are kinder than the first, the kindest first, and then the first. */
  private *choicesFor(first: Leg, index: number, previous: Leg | undefined): Work<Leg[]> {
    const choices = [first];
    if (first.slack >= KIND_ENOUGH) return choices;
    /** True once there is no need to look further. */
    const consider = (leg: Leg | undefined, atMost = KIND_ENOUGH): boolean => {
      const slack = Math.min(leg?.slack ?? 0, atMost);
      if (leg && slack > choices[0]!.slack) choices.unshift({ ...leg, slack });
      return choices[0]!.slack >= atMost;
    };

    // If he has come too fast to stop, the leg before is played again so that it ends at rest.
    let { start } = first.trail;
    let atMost = KIND_ENOUGH;
    if (previous && !stoppedBefore(this.runner, first.trail, first.tightest!.press)) {
      const gentle = yield* this.follow(previous.trail.start, previous.index, { endsAtRest: true });
      if (gentle?.end === index - 1) {
        start = gentle.trail.end;
        if (gentle.slack < previous.slack) atMost = gentle.slack;
      }
    }
    // Once one press of a leg has been made easier, another may be the tightest.
    for (let round = 0, leg = first; round < MAX_ROUNDS && leg.tightest; round++, leg = choices[0]!) {
      const { trail, tightest } = leg;
      const isReplayed = leg === first && start !== trail.start;
      const atRest = isReplayed ? start : stoppedBefore(this.runner, trail, tightest.press);
      for (const { from, first: inputs } of atRest ? preparations(this.runner, atRest, trail, tightest.press) : []) {
        const base = isReplayed ? start : trail.start;
        const prepared = [...inputsSince(from, base), ...inputs];
        if (consider(yield* this.follow(base, index, { first: prepared }), atMost)) return choices;
      }
      if (choices[0] === leg || choices[0]!.trail.presses.length < 2) break;
    }

    const bans = new Set<string>();
    let latest: Leg | undefined = choices[0];
    while (latest?.tightest && bans.size < MAX_DETOURS) {
      const ban = crossingOf(latest.trail, latest.tightest.press);
      if (!ban || bans.has(ban)) break;
      latest = yield* this.follow(start, index, { bans: bans.add(ban) });
      if (consider(latest, atMost)) return choices;
    }

    // A plain jump that is made sooner may clear what the search has only scraped past.
    const scraped = choices[0]!;
    const press = scraped.tightest?.press;
    for (const sooner of press?.kind === 'jump' && scraped.slack < 2 * DOUBTFUL ? SOONER : []) {
      const { samples, inputs, start: from } = scraped.trail;
      const way = Math.sign(samples.at(-1)!.x - samples[press!.tick]!.x);
      const approach = inputs.slice(0, Math.max(0, press!.tick - sooner));
      const jump = [towards(way), ...repeated(towards(way) | JUMP, FULL_JUMP_TICKS)];
      if (consider(yield* this.follow(from, index, { first: [...approach, ...jump] }), atMost)) return choices;
    }

    // In a row of presses, one that is made later or sooner may leave more time for the next.
    const { trail, tightest } = choices[0]!;
    const before = tightest && trail.presses[trail.presses.indexOf(tightest.press) - 1];
    if (!before) return choices;
    const takeOff = takeOffOf(this.runner, trail, before);
    yield* takeOff.findWindow('rough');
    const ticks = takeOff.workingTicks;
    for (const tick of new Set([ticks.at(-1)!, ticks[ticks.length >> 1]!, ticks[0]!])) {
      if (tick === before.tick) continue;
      if (consider(yield* this.follow(trail.start, index, { first: takeOff.retimed(tick)! }), atMost)) break;
    }
    return choices;
  }

  /** Searches along the guide to the end of a leg. */
  private *follow(start: Play, index: number, { first = [], bans, endsAtRest }: Variation = {}): Work<Leg | undefined> {
    const { runner, guide } = this;
    const from = runner.extend(start, first);
    const won = guide.ends.length - 1;
    if (!runner.isRunning) return runner.hasWon ? yield* this.judge(start, from.inputs, index, won) : undefined;
    const last = Math.min(won, bans ? index + LEGS_TO_REJOIN - 1 : index);
    const firstSample = guide.startOf(index);
    let end = won;
    const inputs = yield* steer(runner, from, {
      estimate: alongTrail(guide.trail, firstSample, guide.ends[last]!),
      hasArrived: (scene, ledge) => {
        end = guide.endAt(scene, ledge, index, last);
        return end >= 0 && (!endsAtRest || Math.abs(scene.world.hero.vx) < AT_REST);
      },
      isBanned: (left, reached) => bans?.has(`${left} ${reached}`) === true,
      moves: LEG_MOVES.least + LEG_MOVES.aTick * (guide.ends[index]! - firstSample),
    });
    return inputs && (yield* this.judge(start, [...first, ...inputs], index, runner.hasWon ? won : end));
  }

  private *judge(start: Play, inputs: readonly Buttons[], index: number, end: number): Work<Leg> {
    const trail = yield* Trail.record(this.runner, start, inputs);
    let slack = KIND_ENOUGH;
    let tightest: TakeOff | undefined;
    for (const press of trail.presses) {
      const takeOff = takeOffOf(this.runner, trail, press);
      let found = slackOf((yield* takeOff.findWindow('rough', slack))!);
      // The usual flights say little about a very tight press.
      if (found < Math.min(slack, DOUBTFUL)) found = slackOf((yield* takeOff.findWindow('exact', slack))!);
      if (found >= slack || (yield* takeOff.isNeedless('rough'))) continue;
      slack = found;
      tightest = takeOff;
    }
    return { trail, index, end, slack, tightest };
  }
}

/** The ledges that a press takes him from and to, unless they are the same. */
export function crossingOf({ stays }: Trail, press: Press): string | undefined {
  const from = stays.findLast(({ first }) => first <= press.started)?.ledge;
  const to = stays.find(({ first }) => first > press.started)?.ledge;
  return from === undefined || to === undefined || from === to ? undefined : `${from} ${to}`;
}
