import { CELL, overlaps, type Box } from '../model/geometry';
import { BroadPhase } from './broad-phase';
import { EPSILON } from './rules';
import type { Scene } from './scene';
import { SOLID, behavioursAt, firstCell, holdsFromAbove, lastCell } from './tiles';
import { bottomOf, type Entity } from './world';

// A move ignores the cells that a body already overlaps, so a body that starts a little way into its floor would fall
// through it. These functions say how far it has to be lifted first.

/**
 * How many px of a box are below the surface of a floor of tiles or blocks. It is 0 for a box that is buried whole, or
 * whose feet are on the edge between two rows: that one was put into the wall on purpose, and is free to walk out.
 */
export function depthInFloor(scene: Scene, box: Box): number {
  const row = lastCell(bottomOf(box));
  const depth = bottomOf(box) - row * CELL;
  if (depth >= Math.min(box.height, CELL) - EPSILON) return 0;
  for (let column = firstCell(box.x); column <= lastCell(box.x + box.width); column++) {
    const isSurface = holdsFromAbove(scene, column, row) && !(behavioursAt(scene, column, row - 1) & SOLID);
    if (isSurface) return depth;
  }
  return 0;
}

/** Raises a new entity, as if it had been placed that much higher. */
export function lift(entity: Entity, distance: number): void {
  entity.y -= distance;
  entity.homeY -= distance;
  entity.previousBottom -= distance;
}

/** Lifts each body that is sunk into a floor, or into one of these platforms, to stand on top of it. */
export function liftOntoFloors(scene: Scene, bodies: readonly Entity[], platforms: readonly Box[]): void {
  const grid = new BroadPhase<Box>();
  grid.rebuild(platforms);
  for (const body of bodies) {
    let depth = depthInFloor(scene, body);
    grid.forEachNear(body, (platform) => {
      const hasFeetInside = body.y < platform.y && bottomOf(body) <= bottomOf(platform);
      if (hasFeetInside && overlaps(body, platform)) depth = Math.max(depth, bottomOf(body) - platform.y);
    });
    lift(body, depth);
  }
}
