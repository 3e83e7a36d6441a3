import { CELL, overlaps, type Box } from '../model/geometry';
import { BroadPhase } from './broad-phase';
import {
  CONTACT,
  ColliderSearch,
  HOLDS,
  bottomAbove,
  collidersOverlapping,
  collidersUnderfoot,
  overlapsSolid,
  topUnder,
} from './colliders';
import { EPSILON } from './rules';
import type { Scene } from './scene';
import { ONE_WAY, SOLID, firstCell, holdsFromAbove, lastCell, type Tiles } from './tiles';
import { bottomOf, centreX, type Entity } from './world';

/** A box so thin that it is within one column, and yet wide enough to overlap something. */
function plumbLine(x: number, y: number, height: number): Box {
  return { x: x + EPSILON / 2, y, width: 2 * EPSILON, height };
}

const nearby = new ColliderSearch();

/** The y of the first floor straight below a point and within some px of it, or Infinity. */
export function floorBelow(tiles: Tiles, x: number, y: number, depth: number): number {
  const line = plumbLine(x, y - CONTACT, depth + 2 * CONTACT);
  const tops = nearby.searchBox(tiles, line, HOLDS).map((collider) => topUnder(collider, line));
  return Math.min(...tops.filter((top) => top >= line.y && top <= bottomOf(line)));
}

/** Whether there is a floor at a point, or no more than some px above or below it. */
export function holdsAt(tiles: Tiles, x: number, y: number, margin = 0): boolean {
  if (!tiles.compiled.hasShapes) return holdsFromAbove(tiles, firstCell(x), firstCell(y));
  return floorBelow(tiles, x, y - margin, 2 * margin) !== Infinity;
}

/** The gradient of the slope that a box stands on, in px down for each px to the right. It is 0 on anything level. */
export function gradientUnderfoot(tiles: Tiles, box: Box): number {
  if (!tiles.compiled.hasShapes) return 0;
  const gradients = collidersUnderfoot(tiles, box).map(({ y, form }) => {
    const isOnTip = bottomOf(box) <= y + form.top + CONTACT;
    return form.isCeiling || isOnTip ? 0 : form.gradient;
  });
  const [first = 0] = gradients;
  return gradients.every((gradient) => gradient * first > 0) ? first : 0;
}

/**
 * How many px lower a body is drawn than it is. It stands on a slope with one corner, which would leave its feet in the
 * air. The amount fades with its height above the slope, so that a jump shows no jerk.
 */
export function sinkIntoSlope(tiles: Tiles, box: Box): number {
  if (!tiles.compiled.hasShapes) return 0;
  const feet = bottomOf(box);
  const most = box.width / 2;
  const below = { x: box.x, y: feet - CONTACT, width: box.width, height: 3 * most };
  const floors = nearby.searchBox(tiles, below, HOLDS).filter((collider) => topUnder(collider, box) >= below.y);
  if (!floors.some(({ form }) => form.gradient !== 0 && !form.isCeiling)) return 0;
  const underCorner = Math.min(...floors.map((collider) => topUnder(collider, box)));
  const underMiddle = floorBelow(tiles, centreX(box), underCorner, most);
  if (underCorner === Infinity || underMiddle === Infinity) return 0;
  return Math.max(0, underMiddle - underCorner - (underCorner - feet) / 2);
}

// A move ignores whatever a body already overlaps, so a body that starts a little way into its floor would fall through
// it. The functions below say how far it has to be lifted first.

/** How many px of a box are below the top of a slope or a box. */
function depthInShapes(scene: Scene, box: Box): number {
  const shapes = collidersOverlapping(scene, box, SOLID | ONE_WAY).filter(({ form }) => !form.fillsCell);
  const floors = shapes.filter((collider) => bottomAbove(collider, box) >= bottomOf(box) - CONTACT);
  const depth = Math.max(0, ...floors.map((collider) => bottomOf(box) - topUnder(collider, box)));
  return depth > 0 && overlapsSolid(scene, { ...box, y: box.y - depth }) ? 0 : depth;
}

function depthInWholeCells(scene: Scene, box: Box): number {
  const top = lastCell(bottomOf(box)) * CELL;
  const depth = bottomOf(box) - top;
  if (depth >= Math.min(box.height, CELL) - EPSILON) return 0;
  for (let column = firstCell(box.x); column <= lastCell(box.x + box.width); column++) {
    const isCovered = collidersOverlapping(scene, cellAbove(column, top), SOLID).some(({ form }) => form.fillsCell);
    if (!isCovered && holdsAt(scene, Math.max(box.x, column * CELL), top)) return depth;
  }
  return 0;
}

function cellAbove(column: number, y: number): Box {
  return { x: column * CELL, y: y - CELL, width: CELL, height: CELL };
}

/**
 * How many px of a box are below the surface of a floor of tiles or blocks. It is 0 for a box that is buried whole, or
 * whose feet are on the edge between two rows of whole cells: that one was put into the wall on purpose, and is free to
 * walk out.
 */
export function depthInFloor(scene: Scene, box: Box): number {
  const depth = depthInWholeCells(scene, box);
  return scene.compiled.hasShapes ? depth + depthInShapes(scene, { ...box, y: box.y - depth }) : depth;
}

/** Raises a box to the first place where it is clear of all that is solid. */
export function liftOutOfSolids(scene: Scene, box: Box): void {
  let solids = collidersOverlapping(scene, box, SOLID);
  while (solids.length > 0) {
    box.y = Math.min(...solids.map((collider) => topUnder(collider, box))) - box.height;
    solids = collidersOverlapping(scene, box, SOLID);
  }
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
