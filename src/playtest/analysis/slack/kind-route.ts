import type { Buttons } from '../../../model/inputs';
import type { Work } from '../../work';
import { AT_REST } from '../ledges';
import { inputsOf, type Play, type Runner } from '../runner';
import type { Searcher } from '../search-from';
import { steer } from '../steer';
import { alongTrail } from './follow';
import { Legs } from './legs';
import { slackOf, takeOffOf } from './measure';
import { stoppedBefore } from './preparations';
import type { TakeOff } from './take-off';
import { Trail } from './trail';
import { VARIATIONS, type Leg, type Tries, type Variation } from './variations';

/** In ticks. A leg whose jumps all have this much slack is kind enough to be left as it is. */
const KIND_ENOUGH = 30;
/** A way round a tight jump may join the route again this many legs on. */
const LEGS_TO_REJOIN = 4;
/** In ticks. Under this, a rough measure is checked by an exact one. */
const DOUBTFUL = 8;
/** The moves that a search for one leg may try: so many, and more for each tick that the route takes over it. */
const LEG_MOVES = { least: 120, aTick: 1.5 };
const RESCUE = { rounds: [0], moves: 6000 };
const MAX_RESCUES = 6;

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
      const choices = yield* this.choicesFor(leg, previous);
      let next: Leg | undefined;
      let chosen = leg;
      for (const choice of choices) {
        chosen = choice;
        if (chosen.trail.hasWon) return inputsOf(chosen.trail.end);
        const isOnGuide = firstChanged === undefined && chosen === leg;
        next = yield* isOnGuide
          ? this.ownLeg(chosen.end + 1)
          : this.follow({ start: chosen.trail.end }, chosen.end + 1);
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
  private *choicesFor(first: Leg, previous: Leg | undefined): Work<Leg[]> {
    const choices = [first];
    if (!first.tightest) return choices;
    // If he has come too fast to stop, the leg before is played again so that it ends at rest.
    let { start } = first.trail;
    let enough = KIND_ENOUGH;
    if (previous && !stoppedBefore(this.runner, first.trail, first.tightest.press)) {
      const gentle = yield* this.follow({ start: previous.trail.start, endsAtRest: true }, previous.index);
      if (gentle?.end === first.index - 1) {
        start = gentle.trail.end;
        // Nothing is gained by making this leg kinder than that has made the one before.
        if (gentle.slack < previous.slack) enough = gentle.slack;
      }
    }

    const follow = (variation: Variation): Work<Leg | undefined> => this.follow(variation, first.index);
    const tries: Tries = {
      runner: this.runner,
      start,
      best: () => choices[0]!,
      isOver: () => choices[0]!.slack >= enough,
      *play(variation) {
        const leg = yield* follow(variation);
        const slack = Math.min(leg?.slack ?? 0, enough);
        if (leg && slack > choices[0]!.slack) choices.unshift({ ...leg, slack });
        return leg;
      },
    };
    for (const tryVariations of VARIATIONS) if (!tries.isOver()) yield* tryVariations(tries);
    return choices;
  }

  /** Searches along the guide to the end of a leg. */
  private *follow({ start, first = [], bans, endsAtRest }: Variation, index: number): Work<Leg | undefined> {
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
