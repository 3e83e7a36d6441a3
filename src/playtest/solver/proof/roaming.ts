import { numberField } from '../../../engine/entities';
import { DT, RULES } from '../../../engine/rules';
import type { Scene } from '../../../engine/scene';
import { firstCell, lastCell } from '../../../engine/tiles';
import { bottomOf, type Entity } from '../../../engine/world';
import { placementHitbox } from '../../../model/entity-types';
import { CELL, clamp, type Box } from '../../../model/geometry';
import { has } from '../chart';
import { HIGHEST_FOOTING } from './envelope';

/** Where enemies that the hero can bounce off could ever be. */
export interface Roaming {
  /** By column, the least y of any part of one. */
  readonly tops: Float64Array;
  /** In px. */
  readonly tallest: number;
}

export interface Ground {
  /** The y of the first floor in a column that is not above this y, or Infinity. */
  readonly floorBelow: (column: number, y: number) => number;
  /** The areas that platforms move in, and the most px that one moves in a tick. */
  readonly lifts: readonly Box[];
  readonly carried: number;
}

function most(entities: readonly Entity[], measure: (entity: Entity) => number): number {
  return entities.reduce((greatest, entity) => Math.max(greatest, measure(entity)), 0);
}

/** As `Envelope.heights`, for the fastest and widest of the walkers as it leaves a ledge or hops. */
function walkerHeights(scene: Scene, walkers: readonly Entity[], carried: number): number[] {
  const { tuning, level, height: levelHeight } = scene.stage;
  const speedOf = (walker: Entity): number =>
    Math.max(
      Math.abs(numberField(walker, 'speed', 30)),
      has(scene, walker, 'shell') ? Math.abs(numberField(walker, 'shellSpeed', 200)) : 0,
    );
  const stride = most(walkers, speedOf) * DT;
  const extra = most(walkers, ({ width }) => width) + carried + 1;
  let fall = walkers.some(({ fields }) => fields.winged !== false) ? -RULES.hopSpeed : 0;
  let height = 1 + carried;
  let ticks = 1;
  for (; fall < 0; fall += tuning.gravity * DT, ticks++) height -= fall * DT;
  const heights: number[] = [];
  // Losing its wings stops a rise, which only brings it down sooner.
  for (; heights.length < level.width; fall += tuning.gravity * DT) {
    const reach = extra + ++ticks * stride;
    while ((heights.length - 1) * CELL < reach && heights.length < level.width) heights.push(height);
    if (height < -(levelHeight + 2 * HIGHEST_FOOTING)) break;
    height -= Math.min(fall, tuning.maxFallSpeed) * DT;
  }
  return heights;
}

/** Walkers are taken to pass through walls, and shots to cross the whole level. */
export function roam(scene: Scene, entities: readonly Entity[], { floorBelow, lifts, carried }: Ground): Roaming {
  const { level, kinds } = scene.stage;
  const bouncers = entities.filter((entity) => has(scene, entity, 'stompable') || has(scene, entity, 'shell'));
  const walkers = bouncers.filter((entity) => has(scene, entity, 'walks'));
  const feet = new Float64Array(level.width).fill(Infinity);
  const left = new Float64Array(level.width).fill(Infinity);
  const heights = walkerHeights(scene, walkers, carried);
  const inLevel = (column: number): number => clamp(column, 0, level.width - 1);
  const ledges: [column: number, y: number][] = [];
  const standOn = (box: Box, y: number): void => {
    for (let column = inLevel(firstCell(box.x)); column <= inLevel(lastCell(box.x + box.width)); column++)
      ledges.push([column, y]);
  };
  for (const walker of walkers) standOn(walker, bottomOf(walker));
  if (walkers.length > 0) for (const lift of lifts) standOn(lift, lift.y);
  for (const [from, y] of ledges) {
    if (y >= left[from]!) continue;
    left[from] = y;
    for (let column = inLevel(from - heights.length + 1); column <= inLevel(from + heights.length - 1); column++) {
      const reached = y - heights[Math.abs(column - from)]!;
      if (reached >= feet[column]!) continue;
      const floor = floorBelow(column, reached);
      if (floor < left[column]! && floor < feet[column]!) ledges.push([column, floor]);
      feet[column] = reached;
    }
  }

  const shot = placementHitbox(kinds.get('shot')!.type, { x: 0, y: 0, fields: {} }).height;
  const flights = entities.flatMap((entity) => {
    if (has(scene, entity, 'fires')) return bottomOf(entity) - shot - CELL / 2;
    return has(scene, entity, 'flies') ? entity.y : [];
  });
  const highestFlight = flights.reduce((least, y) => Math.min(least, y), Infinity);
  const tallest = Math.max(
    shot,
    most(bouncers, ({ height }) => height),
  );
  return { tops: feet.map((y) => Math.min(y - tallest, highestFlight)), tallest };
}
