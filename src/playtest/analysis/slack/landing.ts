import type { Scene } from '../../../engine/scene';
import { bottomOf, centreX } from '../../../engine/world';
import { CELL, clamp, type Point } from '../../../model/geometry';
import { AT_REST, braking, hasFooting, towards, type Ledge } from '../ledges';
import { progressKey } from '../progress';
import type { Runner } from '../runner';
import type { Press, Sample, Stay, Trail } from './trail';

/** How many of the route's next stays a flight may end on. */
const STAYS_AHEAD = 4;
/** And how many steps of a stair from the first of them. */
const MAX_STEPS = 3;
/** px/s. Within this of the route's own speed on a ledge, he can go on as it does. */
const SIMILAR_SPEED = 20;
const BRAKING_TICKS = 40;
/** He must outlive a landing by this long. What happens later is no longer the jump's doing. */
const SAFE_TICKS = 6;
/** px from where the route jumps off a wall, within which he is at that wall too. */
const AT_WALL = 3;
/** px beyond the place where an enemy would have hit him, from which he has got past it. */
const PAST_ENEMY = 1.5 * CELL;

interface Target {
  readonly stay: Stay;
  ledge: Ledge;
  /** The route's first and last sample there. */
  readonly first: Sample;
  readonly last: Sample;
}

/** Says whether a flight has done what the route's own does: brought him to where the route goes on from. */
export class Landing {
  /** The index of the sample at which the route's own flight has arrived. */
  readonly end: number;
  /** Which way it goes: -1, 0 or 1. */
  readonly direction: number;
  private readonly targets: Target[];
  private steps: Target[] | undefined;
  /** The stay that the flight begins from. */
  private readonly left: Stay | undefined;
  private ledgeLeft: Ledge | undefined;
  /** For a flight that comes down on the ledge that it left, such as one over an enemy: the x that he must get past. */
  private readonly hop: (Target & { readonly past: number }) | undefined;
  /** For one that ends in a jump off a wall: the lowest place on that wall that will do. */
  private readonly wall: Point | undefined;

  constructor(
    private runner: Runner,
    trail: Trail,
    press: Press,
  ) {
    const { samples, stays, presses } = trail;
    const takeOff = samples[press.tick]!;
    const targets = stays
      .filter(({ last }) => last > press.started)
      .slice(0, STAYS_AHEAD)
      .map((stay) => ({
        stay,
        ledge: stay.ledge,
        first: samples[Math.max(stay.first, press.started + 1)]!,
        last: samples[stay.last]!,
      }));
    const [next] = targets;
    const landed = next ? Math.max(next.stay.first, press.started + 1) : samples.length - 1;
    const offWall = presses.find(({ kind, started }) => kind === 'wallJump' && started > press.started);
    this.end = Math.min(landed, offWall?.started ?? Infinity);
    this.direction = Math.sign(Math.round(samples[this.end]!.x - takeOff.x));
    if (offWall && offWall.started < landed) this.wall = lowestOnWall(takeOff, samples[offWall.started - 1]!);

    this.left = stays.findLast(({ first }) => first <= press.started);
    const left = this.left?.ledge;
    this.ledgeLeft = left;
    this.targets = targets.filter(({ ledge }) => ledge !== left);
    if (next && next.ledge === left) this.hop = { ...next, past: this.pastObstacle(trail, press, next.first) };
  }

  /** For a level that has been edited since: gives the game that plays it, and says what has become of each ledge. */
  moveTo(runner: Runner, ledgeOf: (stay: Stay, end: 'first' | 'last') => Ledge): void {
    this.runner = runner;
    for (const target of this.hop ? [this.hop, ...this.targets] : this.targets)
      target.ledge = ledgeOf(target.stay, 'first');
    this.ledgeLeft = this.left && ledgeOf(this.left, 'last');
    this.steps = undefined;
  }

  /** Whether he may yet arrive by walking on from this ledge. */
  isOnTheWay(ledge: Ledge): boolean {
    return ledge === this.hop?.ledge || this.targets.some((target) => target.ledge === ledge);
  }

  /** It may play some ticks further to find out, after which the game is in no state to go on from. */
  judge(ledge: Ledge): 'arrived' | 'failed' | 'notYet' {
    const { scene } = this.runner.game;
    const { hero } = scene.world;
    const { wall, hop } = this;
    if (wall && Math.abs(centreX(hero) - wall.x) <= AT_WALL && bottomOf(hero) <= wall.y) return 'arrived';
    if (ledge === 0) return 'notYet';
    const progress = progressKey(scene);
    const fits = ({ ledge: wanted, first, last }: Target): boolean =>
      wanted === ledge && (progress === first.progress || progress === last.progress);
    const isPastHop = hop && fits(hop) && (centreX(hero) - hop.past) * this.direction >= 0;
    const target = isPastHop ? hop : (this.targets.find(fits) ?? this.stepsOf(scene).find(fits));
    if (!target) return 'notYet';
    return this.canGoOn(target) ? 'arrived' : 'failed';
  }

  /** How far he is from arriving, in px. Being too low counts most, since that is the harder to mend. */
  distance(scene: Scene): number {
    const { hero } = scene.world;
    const { wall, hop, targets } = this;
    const point = wall ?? (hop && { x: hop.past, y: hop.first.y });
    const box = point ? undefined : targets[0] && this.runner.ledges.boxOf(scene, targets[0].ledge);
    const x = centreX(hero);
    const nearest = point ?? (box && { x: clamp(x, box.x, box.x + box.width), y: bottomOf(box) });
    if (!nearest) return 0;
    const below = bottomOf(hero) - nearest.y;
    return Math.abs(x - nearest.x) + Math.max(2 * below, -below / 2);
  }

  /** On stairs, any step will do that leads to the route's own without going back. */
  private stepsOf({ compiled }: Scene): Target[] {
    const [first] = this.targets;
    if (this.steps || !first) return this.steps ?? [];
    const ledges = this.runner.ledges.in(compiled);
    const steps = new Set([first.ledge]);
    for (let count = 0; count < MAX_STEPS; count++) {
      for (const step of [...steps].flatMap((ledge) => ledges.stepsBeside(ledge))) {
        if (step !== this.ledgeLeft) steps.add(step);
      }
    }
    return (this.steps = [...steps].map((ledge) => ({ ...first, ledge })));
  }

  /** A hop need not be as long as the route's, if it clears the enemy or gets the key that it is made for. */
  private pastObstacle(trail: Trail, press: Press, landing: Sample): number {
    const { runner, direction } = this;
    const takeOff = trail.samples[press.tick]!;
    if (landing.progress !== takeOff.progress) return takeOff.x - direction * 8 * CELL;
    trail.goTo(press.tick);
    while (runner.isRunning && runner.game.ticks < trail.start.snapshot.flow.ticks + this.end)
      runner.step(towards(direction));
    const past = centreX(runner.game.world.hero) + direction * PAST_ENEMY;
    return runner.game.outcome === 'died' && (landing.x - past) * direction > 0 ? past : landing.x;
  }

  /** He can stop on the ledge, or else has about the speed with which the route goes on from it. */
  private canGoOn({ first, last }: Target): boolean {
    const { runner } = this;
    const { game } = runner;
    const { vx } = game.world.hero;
    if (Math.abs(vx - first.vx) < SIMILAR_SPEED || Math.abs(vx - last.vx) < SIMILAR_SPEED) return true;
    for (let tick = 0; tick < BRAKING_TICKS; tick++) {
      const { hero } = game.world;
      if (tick >= SAFE_TICKS && Math.abs(hero.vx) < AT_REST) return true;
      runner.step(braking(hero));
      if (!runner.isRunning) return runner.hasWon || tick >= SAFE_TICKS;
      if (!hasFooting(game.world.hero)) return false;
    }
    return true;
  }
}

/** In a climb any gain in height will do, within reason. Otherwise he must be about as high as the route is. */
function lowestOnWall(takeOff: Point, onWall: Point): Point {
  return { x: onWall.x, y: clamp(takeOff.y - CELL / 2, onWall.y + CELL, onWall.y + 3 * CELL) };
}
