import { CELL, type Box } from '../model/geometry';
import { HOLDS } from './colliders';
import { holdsAt } from './floor';
import { blow, bounceUnder, driftOf, floatInLiquid, splashIfCrossed } from './material-motion';
import { mediumAround } from './materials';
import { DT, EPSILON } from './rules';
import type { Scene } from './scene';
import { dropOntoShapes, moveAlongShapes, riseToShapes, type Mover } from './shaped-movement';
import { takeShortStep } from './short-step';
import { SOLID, behavioursAt, firstCell, holdsFromAbove, lastCell } from './tiles';
import { bottomOf, centreX, type Body, type Entity } from './world';

// Each move tests every cell that the leading edge enters, so no speed passes through a tile. Cells that a body
// already overlaps are not tested: a tile painted onto the hero leaves him free to walk out. Where there are slopes or
// boxes, `shaped-movement.ts` takes over. It gives the same results among whole cells, but is slower.

function isColumnBlocked(scene: Scene, column: number, box: Box): boolean {
  const bottom = lastCell(box.y + box.height);
  for (let row = firstCell(box.y); row <= bottom; row++) if (behavioursAt(scene, column, row) & SOLID) return true;
  return false;
}

/** Moves sideways until a solid or a side of the level, and up or down any slopes. True if it was stopped. */
export function moveX(scene: Scene, box: Mover, distance: number): boolean {
  if (scene.compiled.hasShapes && distance !== 0) {
    const isStopped = moveAlongShapes(scene, box, distance);
    if (isStopped !== undefined) return isStopped;
  }
  if (distance > 0) {
    const edge = box.x + box.width;
    const last = lastCell(edge + distance);
    for (let column = lastCell(edge) + 1; column <= last; column++) {
      if (column < scene.compiled.columns && !isColumnBlocked(scene, column, box)) continue;
      box.x = column * CELL - box.width;
      return true;
    }
  } else if (distance < 0) {
    const last = firstCell(box.x + distance);
    for (let column = firstCell(box.x) - 1; column >= last; column--) {
      if (column >= 0 && !isColumnBlocked(scene, column, box)) continue;
      box.x = (column + 1) * CELL;
      return true;
    }
  }
  box.x += distance;
  return false;
}

/** A leaning wall turns the rest of a fall aside. It holds the body only where there is no room for that. */
function moveDownAmongShapes(scene: Scene, box: Box, distance: number, holds: number): boolean {
  const target = box.y + distance;
  let lean = dropOntoShapes(scene, box, distance, holds);
  while (lean) {
    const isWedged = moveX(scene, box, (target - box.y) / lean);
    if (isWedged) return true;
    const before = lean;
    lean = dropOntoShapes(scene, box, Math.max(0, target - box.y), holds);
    if (lean && lean * before < 0) return true;
  }
  return lean !== undefined;
}

/** Moves down until something holds it. True if something did. */
export function moveDown(scene: Scene, box: Box, distance: number, onlySolids = false): boolean {
  if (scene.compiled.hasShapes) return moveDownAmongShapes(scene, box, distance, onlySolids ? SOLID : HOLDS);
  const edge = box.y + box.height;
  const left = firstCell(box.x);
  const right = lastCell(box.x + box.width);
  const last = lastCell(edge + distance);
  for (let row = lastCell(edge) + 1; row <= last; row++) {
    for (let column = left; column <= right; column++) {
      const holds = onlySolids ? behavioursAt(scene, column, row) & SOLID : holdsFromAbove(scene, column, row);
      if (!holds) continue;
      box.y = row * CELL - box.height;
      return true;
    }
  }
  box.y += distance;
  return false;
}

/** Moves up by a positive distance until a cell with one of these behaviours. True if it was stopped. */
export function moveUp(scene: Scene, box: Box, distance: number, stoppedBy = SOLID): boolean {
  if (scene.compiled.hasShapes) return riseToShapes(scene, box, distance, stoppedBy);
  const left = firstCell(box.x);
  const right = lastCell(box.x + box.width);
  const last = firstCell(box.y - distance);
  for (let row = firstCell(box.y) - 1; row >= last; row--) {
    for (let column = left; column <= right; column++) {
      if (!(behavioursAt(scene, column, row) & stoppedBy)) continue;
      box.y = (row + 1) * CELL;
      return true;
    }
  }
  box.y -= distance;
  return false;
}

export function moveY(scene: Scene, box: Box, distance: number): boolean {
  return distance < 0 ? moveUp(scene, box, -distance) : moveDown(scene, box, distance);
}

/** Takes a rider along with its platform, as far as the tiles let it. Gives the platform. */
export function ride(scene: Scene, body: Body): Entity | undefined {
  const platform = body.riding ? scene.platforms.find(body.riding) : undefined;
  body.riding = 0;
  if (!platform) return undefined;
  moveX(scene, body, platform.x - platform.previousX);
  moveY(scene, body, bottomOf(platform) - platform.previousBottom);
  return platform;
}

/** Lets conveyors, currents and wind carry a body, as far as the tiles let it. */
export function drift(scene: Scene, body: Body): void {
  if (scene.compiled.hasMaterials) moveX(scene, body, driftOf(scene, body) * DT);
}

/** The part of a body that must be held for it to stand firmly: all its width if it moves, and its middle if not. */
function footprintOf(body: Body): { left: number; right: number } {
  if (body.vx !== 0) return { left: body.x, right: body.x + body.width };
  return { left: centreX(body) - 0.5, right: centreX(body) + 0.5 };
}

function standsFirmlyOnTiles(scene: Scene, body: Body): boolean {
  const { left, right } = footprintOf(body);
  for (let column = firstCell(left); column <= lastCell(right); column++) {
    const from = Math.max(left, column * CELL);
    const to = Math.min(right, (column + 1) * CELL);
    if (!holdsAt(scene, from, bottomOf(body)) || !holdsAt(scene, to - 2 * EPSILON, bottomOf(body))) return false;
  }
  return true;
}

function standsFirmlyOn(platform: Entity, body: Body): boolean {
  const { left, right } = footprintOf(body);
  return left >= platform.x - EPSILON && right <= platform.x + platform.width + EPSILON;
}

/** The platform that a body comes to stand on. One that only passes level with its firm footing does not take it. */
function platformToLandOn(scene: Scene, body: Body, ridden: Entity | undefined): Entity | undefined {
  const crossed = scene.platforms.crossedBy(body);
  if (!crossed) return undefined;
  if (body.grounded && bottomOf(body) - crossed.y <= EPSILON && standsFirmlyOnTiles(scene, body)) return undefined;
  if (ridden && Math.abs(ridden.y - crossed.y) <= EPSILON && standsFirmlyOn(ridden, body)) return ridden;
  return crossed;
}

/** Stands a body on a platform whose top it has just crossed. Under a ceiling, the platform passes through it instead. */
export function land(scene: Scene, body: Body, ridden: Entity | undefined): void {
  const platform = platformToLandOn(scene, body, ridden);
  if (!platform) return;
  const hitCeiling = moveUp(scene, body, Math.max(0, bottomOf(body) - platform.y));
  if (hitCeiling) return;
  body.riding = platform.id;
  body.grounded = true;
  body.vy = 0;
}

export function applyGravity({ compiled: { tuning } }: Scene, body: Body): void {
  body.vy = Math.min(body.vy + tuning.gravity * DT, tuning.maxFallSpeed);
}

/** Gives an entity its vertical speed for the next tick, where there may be liquids, wind and bouncy ground. */
function fallAmongMaterials(scene: Scene, body: Body): void {
  splashIfCrossed(scene, body);
  const bounce = bounceUnder(scene, body);
  if (bounce > 0) {
    body.vy = -bounce;
    body.grounded = false;
  } else if (mediumAround(scene, body).liquid) {
    floatInLiquid(scene, body);
  } else {
    applyGravity(scene, body);
    blow(scene, body);
  }
}

/** One tick of an entity's motion: x, then y, then gravity. True if a wall stopped it. */
export function moveAndFall(scene: Scene, body: Body): boolean {
  const ridden = ride(scene, body);
  drift(scene, body);
  const isOnHills = scene.compiled.hasShapes && body.grounded && body.vy > 0;
  const hasStepped = isOnHills && takeShortStep(scene, body, body.vx * DT);
  const hitWall = !hasStepped && moveX(scene, body, body.vx * DT);
  const isStillOnGround = hasStepped || (isOnHills && takeShortStep(scene, body, 0));
  const hitFloorOrCeiling = isStillOnGround || moveY(scene, body, body.vy * DT);
  body.grounded = hitFloorOrCeiling && body.vy > 0;
  if (hitFloorOrCeiling) body.vy = 0;
  land(scene, body, ridden);
  if (scene.compiled.hasMaterials) fallAmongMaterials(scene, body);
  else applyGravity(scene, body);
  return hitWall;
}
