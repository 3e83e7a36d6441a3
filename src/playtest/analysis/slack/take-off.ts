import { feetOf } from '../../../engine/world';
import type { Point } from '../../../model/geometry';
import { DOWN, JUMP, heldDirection, type Buttons } from '../../../model/inputs';
import type { Snapshot } from '../../../runtime/game';
import type { Work } from '../../work';
import { hasFooting, towards } from '../ledges';
import { MOST_SLACK } from '../report';
import type { Runner } from '../runner';
import { abilityMoves, jumpsOfEveryHeight, plainFlights, repeated, stretched, varied, type Flight } from './flights';
import type { Landing } from './landing';
import { buttonOf, type Press, type Trail } from './trail';

/** The successive ticks of a trail at which a press works. Both ends are included. */
export interface Window {
  readonly first: number;
  readonly last: number;
}

/** `rough` tries only the usual flights, which is enough to compare two routes. */
export type Effort = 'rough' | 'exact';

/** Of the ticks of a window, one in each `stride` is tried. Its ends are then found to within a `step`. */
const PACES: Readonly<Record<Effort, { stride: number; step: number }>> = {
  rough: { stride: 9, step: 3 },
  exact: { stride: 4, step: 1 },
};
/** How many variations in a row may come no nearer, before a tick is given up. */
const PATIENCE = { plain: 10, withAbilities: 40 };
const MAX_VARIATIONS = 160;
/** How much longer than the route's own a flight may take. */
const SPARE_TICKS = 90;
const AIM_TICKS = 4;
const ARRIVED = -1;
/** The press did not start the move, whatever the steering. */
const NOT_STARTED = Infinity;

/** The first tick at which a press might be made instead: after the one before it, and within `MOST_SLACK`. */
export function earliestTick(trail: Trail, press: Press): number {
  const before = trail.presses[trail.presses.indexOf(press) - 1];
  return Math.min(press.tick, Math.max(press.tick - MOST_SLACK + 1, before ? before.started + 1 : 0));
}

/** Tries one press of a route at other ticks, with the same approach and any steering afterwards. */
export class TakeOff {
  /** The states of the approach, by tick from `earliest - 1`. Past the route's press, he holds on to the same buttons. */
  private readonly approach: Snapshot[] = [];
  private readonly earliest: number;
  /** The greatest y of his feet in the route's own flight, and in what follows it. */
  private readonly lowest: number;
  private readonly ownFlight: Flight;
  private readonly abilityMoves: readonly Buttons[];
  /** By tick, the flight that worked. */
  private readonly flights = new Map<number, Flight>();
  private hasHitRoof = false;

  /** The game must be in the state of the sample before `earliestTick`, or of the first. */
  constructor(
    private readonly runner: Runner,
    private readonly trail: Trail,
    readonly press: Press,
    private readonly landing: Landing,
  ) {
    this.earliest = earliestTick(trail, press);
    this.approach.push(runner.game.snapshot());
    this.ownFlight = trail.inputs.slice(press.tick, Math.max(landing.end, press.started));
    const ahead = trail.samples.slice(press.tick, landing.end + 2 * SPARE_TICKS);
    this.lowest = ahead.reduce((most, { y }) => Math.max(most, y), -Infinity);
    this.abilityMoves = abilityMoves(runner.game.scene);
  }

  /** Whether he can get as far with one press fewer. */
  *isNeedless(effort: Effort): Work<boolean> {
    const { press, ownFlight, trail, landing } = this;
    const isLater = ({ started }: Press): boolean => started > press.started && started < landing.end;
    const mostMoves = trail.presses.filter(isLater).length;
    const held = ownFlight.findIndex((buttons) => !(buttons & press.button));
    const before = this.approachInput(press.tick);
    const flights = [
      ownFlight.map((buttons, tick) => (held < 0 || tick < held ? buttons & ~press.button : buttons)),
      [towards(landing.direction)],
      [before],
      // A glide, or a jump that is held for longer, may do as well.
      ...(press.kind === 'jump' ? [] : [[towards(landing.direction) | JUMP]]),
    ];
    const from = this.stateAt(press.tick);
    if (!from) return false;
    const found = yield* this.bestOf(flights, effort, press.tick, (flight) => this.fly(from, flight, mostMoves));
    return found !== undefined;
  }

  /** The window around a tick that is known to work, or undefined if none near it does. It stops at `enough` ticks. */
  *findWindow(effort: Effort, enough = MOST_SLACK, isKnownToWork = true): Work<Window | undefined> {
    const middle = isKnownToWork ? this.press.tick : yield* this.findAnyTick(effort);
    if (middle === undefined) return undefined;
    if (isKnownToWork) this.flights.set(middle, this.ownFlight);
    const last = yield* this.findEnd(middle, middle + enough - 1, effort);
    const first = yield* this.findEnd(middle, Math.max(this.earliest, last - enough + 1), effort);
    return { first, last };
  }

  /** Where his feet are as he presses at that tick. */
  placeAt(tick: number): Point {
    return feetOf(this.stateAt(tick)!.world.hero);
  }

  /** The trail's inputs with the press at another tick of its window, up to the end of that flight's steering. */
  retimed(tick: number): Buttons[] | undefined {
    const flight = this.flights.get(tick);
    if (!flight) return undefined;
    const approach = Array.from({ length: tick }, (_, index) => this.approachInput(index));
    if (tick > 0) approach[tick - 1]! &= ~this.press.button;
    return [...approach, ...flight];
  }

  /** Those that have been seen to work, in order. */
  get workingTicks(): number[] {
    return [...this.flights.keys()].sort((a, b) => a - b);
  }

  private *findAnyTick(effort: Effort): Work<number | undefined> {
    for (let away = 0; away < MOST_SLACK; away++) {
      for (const tick of new Set([this.press.tick + away, this.press.tick - away])) {
        if (tick >= this.earliest && (yield* this.works(tick, tick, away === 0 ? effort : 'rough'))) return tick;
      }
    }
    return undefined;
  }

  /** Goes in strides until one fails, and then through that stride in short steps. */
  private *findEnd(from: number, limit: number, effort: Effort): Work<number> {
    const { stride, step } = PACES[effort];
    const way = Math.sign(limit - from);
    let end = from;
    /** The tick at which the latest stride has failed. */
    let doubted = from;
    while (end !== limit) {
      const isStride = (end - doubted) * way >= 0;
      const tick = end + way * Math.min(isStride ? stride : step, Math.abs(limit - end));
      if (effort === 'rough' && tick === doubted) break;
      if (yield* this.works(tick, end, isStride ? 'rough' : effort)) end = tick;
      else if (isStride) doubted = tick;
      else break;
    }
    return end;
  }

  /** What worked at a neighbouring tick is tried first. */
  private *works(tick: number, neighbour: number, effort: Effort): Work<boolean> {
    const { press, ownFlight } = this;
    const from = this.stateAt(tick);
    if (!from) return false;
    const near = this.flights.get(neighbour) ?? ownFlight;
    const plain = plainFlights(this.landing.direction);
    const isExact = effort === 'exact';
    const flights = [near];
    if (isExact || this.abilityMoves.length > 0) flights.push(stretched(near, neighbour - tick));
    if (isExact && near !== ownFlight) flights.push(stretched(ownFlight, press.tick - tick));
    if (press.button === JUMP) flights.push(...plain.slice(0, isExact ? Infinity : 2).filter((each) => each !== near));
    else flights.push(...this.aimedFlights(near, effort));
    const fly = (each: Flight): number => this.fly(from, each);
    this.hasHitRoof = false;
    let flight = yield* this.bestOf(flights, effort, tick, fly);
    // The longest jump under a roof just grazes it, and for that he must let go at the very tick.
    if (!flight && isExact && this.hasHitRoof && press.button === JUMP)
      flight = yield* this.bestOf(jumpsOfEveryHeight(this.landing.direction, from.compiled.tuning), 'rough', tick, fly);
    if (flight) this.flights.set(tick, flight);
    return flight !== undefined;
  }

  /** A dash is aimed as it is pressed, and each way that he can aim it counts as steering. */
  private aimedFlights(near: Flight, effort: Effort): Flight[] {
    const { direction } = this.landing;
    const aims = this.abilityMoves.filter(
      (buttons) =>
        buttons & this.press.button &&
        buttons !== near[0] &&
        (effort === 'exact'
          ? heldDirection(buttons) !== -direction
          : heldDirection(buttons) === direction && !(buttons & DOWN)),
    );
    return aims.map((buttons) => [...repeated(buttons, AIM_TICKS), towards(direction)]);
  }

  /** The first flight that arrives. If none does, the nearest is varied for as long as that brings it nearer. */
  private *bestOf(
    flights: readonly Flight[],
    effort: Effort,
    seed: number,
    fly: (flight: Flight) => number,
  ): Work<Flight | undefined> {
    let best = flights[0]!;
    let least = Infinity;
    for (const flight of flights) {
      const distance = fly(flight);
      if (distance === ARRIVED) return flight;
      if (distance < least) best = flight;
      least = Math.min(least, distance);
      yield;
    }
    if (effort === 'rough' || least === NOT_STARTED) return undefined;
    const random = { seed };
    const patience = this.abilityMoves.length > 0 ? PATIENCE.withAbilities : PATIENCE.plain;
    for (let tried = 0, inVain = 0; tried < MAX_VARIATIONS && inVain < patience; tried++) {
      const flight = varied(best, this.abilityMoves, random);
      const distance = fly(flight);
      if (distance === ARRIVED) return flight;
      inVain = distance < least - 0.5 ? 0 : inVain + 1;
      if (distance <= least) best = flight;
      least = Math.min(least, distance);
      yield;
    }
    return undefined;
  }

  /** `ARRIVED`, or how near he came. With `mostMoves`, the press is left out, and so many others are allowed. */
  private fly(from: Snapshot, flight: Flight, mostMoves?: number): number {
    const { runner, press, landing } = this;
    const { game, ledges } = runner;
    runner.restore(from);
    const isWithout = mostMoves !== undefined;
    const latestStart = game.scene.compiled.tuning.jumpBuffer + 1;
    let moves = 0;
    let least = Number.MAX_VALUE;
    let hasLanded = false;
    for (let tick = 0; tick < Math.max(flight.length, this.ownFlight.length) + SPARE_TICKS; tick++) {
      // A press that waits in the buffer must be held, and its flight begins only when the move does.
      const isWaiting = !isWithout && moves === 0;
      const steered = flight[Math.min(tick, flight.length - 1)]! | (isWaiting ? press.button : 0);
      runner.step(hasLanded && tick >= flight.length ? towards(landing.direction) : steered);
      for (const { kind } of game.events) {
        if (isWithout ? buttonOf(kind) !== 0 : kind === press.kind) moves++;
        this.hasHitRoof ||= kind === 'bump';
        // To land and jump again is another route, not other steering.
        if (kind === 'jump' && (press.kind !== 'jump' || moves > 1)) return least;
      }
      if (isWithout ? moves > mostMoves : moves === 0 && tick >= latestStart) return isWithout ? least : NOT_STARTED;
      if (!runner.isRunning) return runner.hasWon ? ARRIVED : least;
      if (isWaiting) continue;
      least = Math.min(least, landing.distance(game.scene));
      const ledge = ledges.under(game.scene);
      const judgement = landing.judge(ledge);
      if (judgement !== 'notYet') return judgement === 'arrived' ? ARRIVED : least;
      if (this.abilityMoves.length === 0 && this.hasFallenPast()) return least;
      hasLanded = ledge !== 0;
      if (hasLanded && !isWithout && !landing.isOnTheWay(ledge)) return least;
    }
    return least;
  }

  /** Most flights that fail end in a pit, and need not be followed to its bottom. */
  private hasFallenPast(): boolean {
    const { hero } = this.runner.game.world;
    return hero.vy > 0 && hero.y > this.lowest && !hasFooting(hero);
  }

  private approachInput(tick: number): Buttons {
    const { trail, press } = this;
    if (tick < press.tick) return trail.inputs[tick]!;
    return (trail.inputs[press.tick - 1] ?? trail.start.snapshot.world.hero.buttons) & ~press.button;
  }

  /** The state from which the press is made at that tick, with its button up. Undefined if the approach ends sooner. */
  private stateAt(tick: number): Snapshot | undefined {
    const { runner, approach } = this;
    const base = Math.max(0, this.earliest - 1);
    while (base + approach.length <= tick) {
      runner.restore(approach.at(-1)!);
      if (!runner.isRunning) return undefined;
      runner.step(this.approachInput(base + approach.length - 1));
      approach.push(runner.game.snapshot());
    }
    const state = approach[tick - base]!;
    if (state.world.outcome !== 'running') return undefined;
    if (!(state.world.hero.buttons & this.press.button) || tick === base) return state;
    runner.restore(approach[tick - base - 1]!);
    runner.step(this.approachInput(tick - 1) & ~this.press.button);
    return runner.game.snapshot();
  }
}
