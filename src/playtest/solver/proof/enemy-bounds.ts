import { DT } from '../../../engine/rules';
import type { CompiledLevel } from '../../../engine/scene';
import { firstCell, lastCell } from '../../../engine/tiles';
import type { Motion } from '../../../engine/traits/analysis';
import { bottomOf, type Entity } from '../../../engine/world';
import { placementHitbox } from '../../../model/entity-types';
import { clamp, type Box } from '../../../model/geometry';
import type { Profile } from '../profile';
import { HIGHEST_FOOTING, coastToApex, heightsByColumn } from './jump-bounds';
import type { LevelEntities } from './level-entities';

/** Where the enemies that the hero can bounce off could ever be. */
export interface EnemyBounds {
  /** By column, the least y of any part of one. */
  readonly tops: Float64Array;
  /** The greatest height of one, in px. */
  readonly tallest: number;
}

/** What enemies can stand on. */
export interface Ground {
  /** The y of the first floor in a column that is not above this y, or Infinity. */
  readonly floorBelow: (column: number, y: number) => number;
  readonly platformAreas: readonly Box[];
  /** The most px that a platform moves in a tick. */
  readonly platformStep: number;
  /** The greatest upward speed that a material can give, in px/s. */
  readonly launchSpeed: number;
}

type GroundMotion = Extract<Motion, { kind: 'onGround' }>;

function greatest(values: readonly number[]): number {
  return values.reduce((most, value) => Math.max(most, value), 0);
}

function movesOnly({ motions }: Readonly<Profile>, kind: 'onGround' | 'level'): boolean {
  return motions.every((motion) => motion !== 'anywhere' && motion.kind === kind);
}

/** As `JumpBounds.heights`, for a walker that is as fast, as wide and as springy as any of these. */
function walkerHeights(
  compiled: CompiledLevel,
  entities: LevelEntities,
  walkers: readonly Entity[],
  { platformStep, launchSpeed }: Ground,
): number[] {
  const fastest = (speed: 'speed' | 'hopSpeed'): number =>
    greatest(
      walkers.flatMap((walker) =>
        (entities.profileOf(walker).motions as GroundMotion[]).map((motion) => Math.abs(motion[speed](walker))),
      ),
    );
  // Losing its wings cuts a hop short, which only brings it down sooner.
  return heightsByColumn(compiled, {
    ...coastToApex(compiled, 1 + platformStep, 1, -Math.max(fastest('hopSpeed'), launchSpeed)),
    step: fastest('speed') * DT,
    headStart: greatest(walkers.map(({ width }) => width)) + platformStep + 1,
    depth: compiled.height + 2 * HIGHEST_FOOTING,
  });
}

/** By column, the least y of any walker's feet. Walkers are taken to pass through walls, and to board any platform. */
function highestFeetOfWalkers(
  compiled: CompiledLevel,
  entities: LevelEntities,
  walkers: readonly Entity[],
  ground: Ground,
): Float64Array {
  const { width } = compiled.level;
  const highestFeet = new Float64Array(width).fill(Infinity);
  if (walkers.length === 0) return highestFeet;
  const inLevel = (column: number): number => clamp(column, 0, width - 1);
  const ledges: [column: number, y: number][] = [];
  const standOn = (box: Box, y: number): void => {
    const last = inLevel(lastCell(box.x + box.width));
    for (let column = inLevel(firstCell(box.x)); column <= last; column++) ledges.push([column, y]);
  };
  for (const walker of walkers) standOn(walker, bottomOf(walker));
  for (const area of ground.platformAreas) standOn(area, area.y);

  const heights = walkerHeights(compiled, entities, walkers, ground);
  const highestLedge = new Float64Array(width).fill(Infinity);
  // The loop goes on to the ledges that it adds.
  for (const [from, y] of ledges) {
    if (y >= highestLedge[from]!) continue;
    highestLedge[from] = y;
    const last = inLevel(from + heights.length - 1);
    for (let column = inLevel(from - heights.length + 1); column <= last; column++) {
      const feet = y - heights[Math.abs(column - from)]!;
      if (feet >= highestFeet[column]!) continue;
      const floor = ground.floorBelow(column, feet);
      if (floor < highestLedge[column]! && floor < highestFeet[column]!) ledges.push([column, floor]);
      highestFeet[column] = feet;
    }
  }
  return highestFeet;
}

/** Undefined if one of them moves in a way that has no known bound. One that flies is taken to cross the whole level. */
export function boundEnemies(
  compiled: CompiledLevel,
  entities: LevelEntities,
  ground: Ground,
): EnemyBounds | undefined {
  const walkers: Entity[] = [];
  const fliers: Pick<Box, 'y' | 'height'>[] = [];
  for (const entity of entities.placedWhere(({ bounces }) => bounces)) {
    const profile = entities.profileOf(entity);
    if (movesOnly(profile, 'onGround')) walkers.push(entity);
    else if (movesOnly(profile, 'level')) fliers.push(entity);
    else return undefined;
  }
  for (const { type, profile, highestFeet } of entities.spawnable) {
    if (!profile.bounces) continue;
    if (highestFeet === undefined || !movesOnly(profile, 'level')) return undefined;
    const { height } = placementHitbox(type, { x: 0, y: 0, fields: {} });
    fliers.push({ y: highestFeet - height, height });
  }

  const tallest = greatest([...walkers, ...fliers].map(({ height }) => height));
  const highestFlight = fliers.reduce((least, { y }) => Math.min(least, y), Infinity);
  const feet = highestFeetOfWalkers(compiled, entities, walkers, ground);
  return { tops: feet.map((y) => Math.min(y - tallest, highestFlight)), tallest };
}
