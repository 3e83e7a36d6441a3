import { compiledTypeOf } from '../../../engine/entities';
import type { CompiledLevel, Scene } from '../../../engine/scene';
import { bottomOf, centreX, type Entity } from '../../../engine/world';
import { CELL, grown, overlaps } from '../../../model/geometry';
import { JUMP, LEFT, RIGHT, RUN, type Buttons } from '../../../model/inputs';
import { memoize } from '../../../model/memo';
import type { Work } from '../../work';
import { hasMechanisms } from '../mechanisms';
import { trackOf } from '../profile';
import { mix } from './keys';
import type { Node } from './node';
import type { StateCache } from './state-cache';

// Ordinary moves cannot wait for long: a far-off lift or a script's timer is in no key, so the state after a short wait
// looks like the one before it, and is dropped. And a jump at the right moment goes through the same air as all the
// jumps at the wrong ones, so it would be tried last.

/** What a wait needs of its search. */
export interface Mover {
  /** Plays on from the state that the game is in, even to one that has been seen. Undefined if the play or the round is over. */
  playOn(from: Node, buttons: Buttons, ticks: number): Work<Node | undefined>;
  /** The least estimate to the goal from any footing so far. */
  readonly leastEstimate: number;
  readonly hasEnded: boolean;
}

/** Below this many px/s, the hero counts as standing still. */
export const AT_REST = 20;
/** A long wait lasts two minutes. */
const LONG_WAIT = { steps: 300, ticksAStep: 24 };
/** In ticks. Lifts at different speeds may take minutes to meet, but not if none has been anywhere new for long. */
const PLATFORM_WAIT = { step: 12, most: 18_000, withoutNews: 1800 };
/** In px: from how far off he may try for a platform. */
const BOARDING_RANGE = { x: 8 * CELL, y: 6 * CELL };
const STEERING_TICKS = 3;
const MOVES_A_LEAP = 50;
const MOVES_TO_STOP = 30;
/** How many moves back he may go for a state in which he can still stop. */
const MOVES_TO_GO_BACK = 20;
/** In px. */
const NEAR_ENOUGH = 3;

export const hasPlatforms = memoize(({ level, types }: CompiledLevel): boolean =>
  level.entities.some(({ type }) => types.get(type)?.isPlatform),
);

function towards(direction: number): Buttons {
  if (direction === 0) return 0;
  return (direction > 0 ? RIGHT : LEFT) | RUN;
}

/** The buttons that bring his middle to rest at an x. */
function steerTo({ compiled, world: { hero } }: Scene, x: number): Buttons {
  const braking = (hero.vx * Math.abs(hero.vx)) / (2 * Math.max(1, compiled.tuning.acceleration));
  const short = x - centreX(hero) - braking;
  if (Math.abs(short) > NEAR_ENOUGH) return towards(short);
  return Math.abs(hero.vx) < AT_REST ? 0 : towards(-hero.vx);
}

function platformsOf(scene: Scene): Entity[] {
  return scene.world.awake.filter((entity) => compiledTypeOf(scene, entity).isPlatform);
}

function middleOfRide({ world: { hero, awake } }: Scene): number | undefined {
  const ridden = awake.find(({ id }) => id === hero.riding);
  return ridden && centreX(ridden);
}

function platformsInRange(scene: Scene): Entity[] {
  const range = grown(scene.world.hero, BOARDING_RANGE.x, BOARDING_RANGE.y);
  return platformsOf(scene).filter((platform) => overlaps(platform, range));
}

function isOnTheWayOfPlatform(scene: Scene): boolean {
  const range = grown(scene.world.hero, BOARDING_RANGE.x, BOARDING_RANGE.y);
  return platformsOf(scene).some((platform) => {
    const area = trackOf(scene, platform)?.area(platform);
    return area !== undefined && overlaps(area, range);
  });
}

/** Where he and some platforms are, by cells. */
function arrangementKey(scene: Scene, platforms: readonly Entity[]): number {
  const { hero } = scene.world;
  const start = mix(mix(hero.riding, hero.x / CELL), hero.y / CELL);
  return platforms.reduce((key, { id, x, y }) => key ^ mix(mix(id, x / CELL), y / CELL), start);
}

function addIfNew(keys: Set<number>, key: number): boolean {
  return keys.size < keys.add(key).size;
}

/** One try at leaving his footing. */
interface Leap {
  /** The platform to steer for, by its id. Without one, he goes where the guide hints. */
  readonly platform?: number;
  readonly takesOff: 'now' | 'atEdge';
}

function leapsFrom(scene: Scene, { goalHint }: Node): Leap[] {
  const { hero } = scene.world;
  const others = platformsInRange(scene).filter(({ id }) => id !== hero.riding);
  const leaps = others.flatMap((platform): Leap[] => {
    const isOverhead = Math.abs(centreX(platform) - centreX(hero)) < platform.width && platform.y < bottomOf(hero);
    const now: Leap = { platform: platform.id, takesOff: 'now' };
    return isOverhead ? [now] : [now, { ...now, takesOff: 'atEdge' }];
  });
  const mayGetOff = hero.riding !== 0 && goalHint.direction !== 0;
  return mayGetOff ? [{ takesOff: 'now' }, { takesOff: 'atEdge' }, ...leaps] : leaps;
}

/** Lets time pass, for a search that is stuck. */
export class Waiting {
  // Arrangements of all the platforms, those of the near ones, and platforms. Each has the situation mixed in.
  private readonly seen = new Set<number>();
  private readonly tried = new Set<number>();
  private readonly boarded = new Set<number>();

  constructor(
    private readonly cache: StateCache,
    private readonly mover: Mover,
  ) {}

  /** Stands still for a long time, where anything might come of that. */
  *standStill(from: Node): Work<void> {
    const { cache, mover } = this;
    yield* cache.replayTo(from);
    const { scene } = cache.game;
    if (platformsOf(scene).length === 0 && !hasMechanisms(scene.compiled) && !from.situation.hasUnknownRules) return;
    let last: Node | undefined = from;
    for (let step = 0; last && step < LONG_WAIT.steps; step++)
      last = yield* mover.playOn(last, 0, LONG_WAIT.ticksAStep);
  }

  /** Waits for platforms, rides them, and goes from one to the next for as long as that gets him nearer. */
  *ridePlatforms(from: Node): Work<void> {
    const starts = [from];
    for (let start = starts.pop(); start && !this.mover.hasEnded; start = starts.pop()) {
      yield* this.cache.replayTo(start);
      const resting = isOnTheWayOfPlatform(this.cache.game.scene) ? yield* this.restNear(start) : undefined;
      if (resting) yield* this.waitAndLeap(resting, starts);
    }
  }

  /** The search comes to an edge at a run, too fast to stay there, so he may have to start braking some moves earlier. */
  private *restNear(node: Node): Work<Node | undefined> {
    let from: Node | undefined = node;
    for (let back = 0; from && back < MOVES_TO_GO_BACK && !this.mover.hasEnded; back++) {
      yield* this.cache.replayTo(from);
      const resting = yield* this.stop(from);
      if (resting) return resting;
      from = from.parent;
    }
    return undefined;
  }

  /** Brings him to rest, in the middle of a platform or where he is. Undefined if he loses his footing. */
  private *stop(from: Node): Work<Node | undefined> {
    const { game } = this.cache;
    const place = centreX(game.world.hero);
    let last: Node | undefined = from;
    for (let moves = 0; last && game.world.hero.grounded && moves < MOVES_TO_STOP; moves++) {
      const buttons = steerTo(game.scene, middleOfRide(game.scene) ?? place);
      if (buttons === 0) return last;
      last = yield* this.mover.playOn(last, buttons, STEERING_TICKS);
    }
    return game.world.hero.grounded ? last : undefined;
  }

  /** Stays on his footing, and tries to leave it whenever the platforms stand in a new way. Adds to where to wait next. */
  private *waitAndLeap(start: Node, starts: Node[]): Work<void> {
    const { cache, mover } = this;
    const { game } = cache;
    const place = centreX(game.world.hero);
    const end = game.ticks + PLATFORM_WAIT.most;
    let latestNews = game.ticks;
    let last: Node | undefined = start;
    this.boarded.add(mix(start.situation.key, game.world.hero.riding));
    while (last && game.world.hero.grounded && game.ticks < Math.min(end, latestNews + PLATFORM_WAIT.withoutNews)) {
      const { key } = last.situation;
      // Those further off count too, since they are coming into step.
      if (addIfNew(this.seen, mix(key, arrangementKey(game.scene, platformsOf(game.scene))))) latestNews = game.ticks;
      const isUntried = addIfNew(this.tried, mix(key, arrangementKey(game.scene, platformsInRange(game.scene))));
      if (isUntried && (yield* this.tryLeaps(last, starts))) return;
      const buttons = steerTo(game.scene, middleOfRide(game.scene) ?? place);
      last = yield* mover.playOn(last, buttons, buttons === 0 ? PLATFORM_WAIT.step : STEERING_TICKS);
    }
  }

  /** True if this wait is over, as he has got nearer on other footing. Otherwise it leaves the game as it was. */
  private *tryLeaps(from: Node, starts: Node[]): Work<boolean> {
    const { cache, mover, boarded } = this;
    const { game } = cache;
    const left = game.world.hero.riding;
    for (const leap of leapsFrom(game.scene, from)) {
      const least = mover.leastEstimate;
      const landed = yield* this.leap(from, leap);
      if (mover.hasEnded) return true;
      const { riding } = game.world.hero;
      if (landed && riding !== left) {
        const platform = mix(landed.situation.key, riding);
        const isNewRide = riding !== 0 && !boarded.has(platform);
        const isNearer = landed.toGoal < (isNewRide ? from.toGoal : least) - 1;
        if (riding !== 0 && (isNearer || isNewRide)) starts.push(landed);
        boarded.add(platform);
        if (isNearer) return true;
      }
      yield* cache.replayTo(from);
    }
    return false;
  }

  /** Gives the state in which he has footing again, and leaves the game in it. */
  private *leap(from: Node, { platform, takesOff }: Leap): Work<Node | undefined> {
    const { game } = this.cache;
    const left = game.world.hero.riding;
    let hasLeft = false;
    let last: Node | undefined = from;
    for (let moves = 0; last && moves < MOVES_A_LEAP; moves++) {
      const { hero, awake } = game.world;
      if (hero.grounded && (hasLeft || hero.riding !== left)) return last;
      hasLeft ||= !hero.grounded;
      const target = awake.find(({ id }) => id === platform);
      const way: Buttons = target
        ? steerTo(game.scene, centreX(target))
        : towards((hasLeft ? last : from).goalHint.direction);
      const jump = hasLeft || takesOff === 'now' ? JUMP : 0;
      last = yield* this.mover.playOn(last, way | jump, STEERING_TICKS);
    }
    return undefined;
  }
}
