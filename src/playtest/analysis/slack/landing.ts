import type { Scene } from '../../../engine/scene';
import { bottomOf, centreX } from '../../../engine/world';
import { CELL, clamp, type Box, type Point } from '../../../model/geometry';
import { AT_REST, braking, hasFooting, type Ledge } from '../ledges';
import { progressKey } from '../progress';
import type { Runner } from '../runner';
import type { Press, Sample, Stay, Trail } from './trail';

/** How many of the route's next stays a flight may end on. */
const STAYS_AHEAD = 4;
/** px/s. Within this of the route's own speed on a ledge, he can go on as it does. */
const SIMILAR_SPEED = 20;
const BRAKING_TICKS = 40;
/** He must outlive a landing by this long. What happens later is no longer the jump's doing. */
const SAFE_TICKS = 6;
/** px from where the route jumps off a wall, within which he is at that wall too. */
const AT_WALL = 3;

interface Target {
  readonly ledge: Ledge;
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
  /** For a flight that comes down on the ledge that it left, such as one over an enemy. */
  private readonly hop: Target | undefined;
  /** For one that ends in a jump off a wall: the lowest place on that wall that will do. */
  private readonly wall: Point | undefined;

  /** `ledgeOf` gives what has become of a stay's ledge, if the level has been edited since. */
  constructor(
    private readonly runner: Runner,
    trail: Trail,
    press: Press,
    ledgeOf = (stay: Stay): Ledge => stay.ledge,
  ) {
    const { samples, stays, presses } = trail;
    const takeOff = samples[press.tick]!;
    const later = stays.filter(({ last }) => last > press.started).slice(0, STAYS_AHEAD);
    const left = stays.findLast(({ first }) => first < press.started);
    // A jump may start in the very tick of a landing, which then makes no stay.
    const nextJump = presses.find(({ kind, started }) => kind === 'jump' && started > press.started);
    const landed = later[0] ? Math.max(later[0].first, press.started + 1) : samples.length - 1;
    const offWall = presses.find(({ kind, started }) => kind === 'wallJump' && started > press.started);
    this.end = Math.min(landed, offWall?.started ?? Infinity);
    this.direction = Math.sign(Math.round(samples[this.end]!.x - takeOff.x));
    if (offWall && offWall.started < landed) this.wall = lowestOnWall(takeOff, samples[offWall.started - 1]!);
    const touchdown = nextJump && nextJump.started < landed ? samples[nextJump.started - 1] : undefined;
    if (touchdown) this.end = nextJump!.started;

    const targets = later.map((stay) => ({
      ledge: ledgeOf(stay),
      first: samples[Math.max(stay.first, press.started + 1)]!,
      last: samples[stay.last]!,
    }));
    const ledgeLeft = left && ledgeOf(left);
    this.hop = targets[0]?.ledge === ledgeLeft ? targets[0] : undefined;
    this.targets = targets.filter(({ ledge }) => ledge !== ledgeLeft);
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
    const isPastHop = ledge === hop?.ledge && (centreX(hero) - hop.first.x) * this.direction >= 0;
    const progress = progressKey(scene);
    const fits = ({ ledge: wanted, first, last }: Target): boolean =>
      wanted === ledge && (progress === first.progress || progress === last.progress);
    const target = isPastHop && fits(hop) ? hop : this.targets.find(fits);
    if (!target) return 'notYet';
    return this.canGoOn(target) ? 'arrived' : 'failed';
  }

  /** How far he is from arriving, in px. Being too low counts double, since that is the harder to mend. */
  distance(scene: Scene): number {
    const { hero } = scene.world;
    const x = centreX(hero);
    const y = bottomOf(hero);
    const from = (box: Box): number => {
      const below = y - bottomOf(box);
      return Math.abs(x - clamp(x, box.x, box.x + box.width)) + Math.max(2 * below, -below / 2);
    };
    const point = this.wall ?? this.hop?.first;
    const box = point
      ? { x: point.x, y: point.y, width: 0, height: 0 }
      : this.targets[0] && this.runner.ledges.boxOf(scene, this.targets[0].ledge);
    return box ? from(box) : 0;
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
