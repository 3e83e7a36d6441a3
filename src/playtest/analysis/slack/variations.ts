import { JUMP, type Buttons } from '../../../model/inputs';
import type { Work } from '../../work';
import { towards } from '../ledges';
import { inputsSince, type Play, type Runner } from '../runner';
import { abilityMoves, repeated, varied } from './flights';
import { takeOffOf } from './measure';
import { preparations, stoppedBefore } from './preparations';
import type { TakeOff } from './take-off';
import type { Press, Trail } from './trail';

/** One way to play a leg. */
export interface Leg {
  readonly trail: Trail;
  /** Which of the guide's legs it begins with, and which it ends with. */
  readonly index: number;
  readonly end: number;
  /** Of its tightest jump, up to `KIND_ENOUGH`. */
  readonly slack: number;
  readonly tightest: TakeOff | undefined;
}

export interface Variation {
  readonly start: Play;
  /** Inputs to play before the search. */
  readonly first?: readonly Buttons[];
  /** From `crossingOf`. */
  readonly bans?: ReadonlySet<string>;
  readonly endsAtRest?: boolean;
}

/** The search for a kinder way to play one leg. */
export interface Tries {
  readonly runner: Runner;
  /** Where the leg begins. If that is not where the first try began, he is at rest there. */
  readonly start: Play;
  readonly best: () => Leg;
  readonly isOver: () => boolean;
  /** Plays a variation to the end of the leg, and keeps it if it is the best so far. */
  readonly play: (variation: Variation) => Work<Leg | undefined>;
}

const MAX_ROUNDS = 2;
const MAX_DETOURS = 4;
/** In ticks. The costlier variations are tried only for a press with less slack than this. */
const TIGHT = 16;
const SOONER = [1, 12, 24];
const FULL_JUMP_TICKS = 24;
const RANDOM_TRIES = 16;

/** Once one press of a leg has been made easier, another may be the tightest, so this goes round again. */
function* prepareForPress({ runner, start, best, isOver, play }: Tries): Work<void> {
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const leg = best();
    const { trail, tightest } = leg;
    if (!tightest) return;
    const base = round === 0 ? start : trail.start;
    const atRest = base === trail.start ? stoppedBefore(runner, trail, tightest.press) : base;
    for (const { from, first } of atRest ? preparations(runner, atRest, trail, tightest.press) : []) {
      yield* play({ start: base, first: [...inputsSince(from, base), ...first] });
      if (isOver()) return;
    }
    if (best() === leg || best().trail.presses.length < 2) return;
  }
}

function* goByOtherLedges({ start, best, isOver, play }: Tries): Work<void> {
  const bans = new Set<string>();
  let latest: Leg | undefined = best();
  while (latest?.tightest && bans.size < MAX_DETOURS && !isOver()) {
    const ban = crossingOf(latest.trail, latest.tightest.press);
    if (!ban || bans.has(ban)) return;
    latest = yield* play({ start, bans: bans.add(ban) });
  }
}

/** A plain jump that is made sooner may clear what the search has only scraped past. */
function* jumpSooner({ best, isOver, play }: Tries): Work<void> {
  const { trail, tightest, slack } = best();
  if (tightest?.press.kind !== 'jump' || slack >= TIGHT) return;
  const { tick } = tightest.press;
  const onwards = towards(trail.samples.at(-1)!.x - trail.samples[tick]!.x);
  const jump = [onwards, ...repeated(onwards | JUMP, FULL_JUMP_TICKS)];
  for (const sooner of SOONER) {
    const approach = trail.inputs.slice(0, Math.max(0, tick - sooner));
    if (!isOver()) yield* play({ start: trail.start, first: [...approach, ...jump] });
  }
}

/** In a row of presses, one that is made later or sooner may leave more time for the next. */
function* retimePressBefore({ runner, best, isOver, play }: Tries): Work<void> {
  const { trail, tightest } = best();
  const before = tightest && trail.presses[trail.presses.indexOf(tightest.press) - 1];
  if (!before) return;
  const takeOff = takeOffOf(runner, trail, before);
  yield* takeOff.findWindow('rough');
  const ticks = takeOff.workingTicks;
  for (const tick of new Set([ticks.at(-1)!, ticks[ticks.length >> 1]!, ticks[0]!])) {
    if (tick !== before.tick && !isOver()) yield* play({ start: trail.start, first: takeOff.retimed(tick)! });
  }
}

/** A press in the air has the more slack the better the flight before it is, for which there is no rule. */
function* varyFlight({ best, play }: Tries): Work<void> {
  const random = { seed: 1 };
  for (let tried = 0; tried < RANDOM_TRIES; tried++) {
    const { trail, tightest, slack } = best();
    if (!tightest || tightest.press.kind === 'jump' || slack >= TIGHT) return;
    const { tick } = tightest.press;
    const takeOff = trail.presses.findLast((press) => press.kind === 'jump' && press.tick < tick)?.tick ?? 0;
    if (takeOff >= tick) return;
    const flight = varied(trail.inputs.slice(takeOff, tick), abilityMoves(trail.start.snapshot), random);
    const first = [...trail.inputs.slice(0, takeOff), ...flight.slice(0, tick - takeOff + 4)];
    yield* play({ start: trail.start, first });
  }
}

/** In the order in which they are tried. */
export const VARIATIONS = [prepareForPress, goByOtherLedges, jumpSooner, retimePressBefore, varyFlight];

/** The ledges that a press takes him from and to, unless they are the same. */
export function crossingOf({ stays }: Trail, press: Press): string | undefined {
  const from = stays.findLast(({ first }) => first <= press.started)?.ledge;
  const to = stays.find(({ first }) => first > press.started)?.ledge;
  return from === undefined || to === undefined || from === to ? undefined : `${from} ${to}`;
}
