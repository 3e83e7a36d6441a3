import type { Box } from '../model/geometry';
import {
  CONTACT,
  ColliderSearch,
  HOLDS,
  bottomAbove,
  bottomOver,
  toleranceOf,
  topOver,
  topUnder,
  type Collider,
} from './colliders';
import { EPSILON } from './rules';
import { STEEPEST } from './tile-forms';
import { SOLID, type Tiles } from './tiles';

// Movement in a level that has slopes or boxes. A body is still a box, so it stands on a slope with its uphill corner.
// As among whole cells, it ignores whatever it is already inside.

/** A box that may be standing on something. Only then does it follow the ground downhill. */
export interface Mover extends Box {
  readonly grounded?: boolean;
  readonly vy?: number;
}

const nearby = new ColliderSearch();

/** A surface above or below a body that is moving sideways. */
interface Surface {
  /** From the body's feet or head, in px. */
  gap: number;
  /** The px that it descends for each px that the body goes on. */
  rate: number;
  isFloor: boolean;
}

/** What a body meets as it sets off sideways, and for how far that stays true. */
class Stretch {
  /** Until a surface begins, ends or bends. */
  length = 0;
  isBlocked = false;
  /** Of the floors that it touches, the rate of the one that rises most. Infinity if it touches none. */
  floorRate = 0;
  /** The same for the ceiling that descends most, or -Infinity. */
  ceilingRate = 0;
  /** The exact height of the floor that it touches. */
  floor = 0;
  private readonly distant: Surface[] = [];
  private distantCount = 0;

  survey({ found, count }: ColliderSearch, box: Box, direction: number, length: number): void {
    this.length = length;
    this.isBlocked = false;
    this.floor = this.floorRate = Infinity;
    this.ceilingRate = -Infinity;
    this.distantCount = 0;
    for (let index = 0; index < count; index++) this.consider(found[index]!, box, direction);
  }

  /** How far a body that descends at this rate gets before it meets a surface that it does not touch yet. */
  lengthAt(rate: number): number {
    let { length } = this;
    for (let index = 0; index < this.distantCount; index++) {
      const surface = this.distant[index]!;
      const closing = surface.isFloor ? rate - surface.rate : surface.rate - rate;
      if (closing * length > surface.gap) length = surface.gap / closing;
    }
    return length;
  }

  private consider({ x, y, form, behaviours }: Collider, box: Box, direction: number): void {
    const left = box.x - x;
    const right = left + box.width;
    const untilReached = direction > 0 ? form.left - right : left - form.right;
    const untilPassed = direction > 0 ? form.right - left : right - form.left;
    if (untilPassed <= EPSILON) return;
    if (untilReached > EPSILON) return this.endBy(untilReached);

    const top = y + topOver(form, left, right);
    const gapBelow = top - (box.y + box.height);
    if (gapBelow >= -CONTACT) {
      const rate = form.isCeiling ? 0 : this.rateOf(form, left, right, direction);
      this.endBy(untilPassed);
      if (gapBelow > CONTACT) return this.addDistant(gapBelow, rate, true);
      this.floor = Math.min(this.floor, top);
      this.floorRate = Math.min(this.floorRate, rate);
      return;
    }
    if (!(behaviours & SOLID)) return;
    const gapAbove = box.y - (y + bottomOver(form, left, right));
    if (gapAbove >= -CONTACT) {
      const rate = form.isCeiling ? this.rateOf(form, left, right, direction) : 0;
      this.endBy(untilPassed);
      if (gapAbove > CONTACT) this.addDistant(gapAbove, rate, false);
      else this.ceilingRate = Math.max(this.ceilingRate, rate);
    } else if (untilReached >= -2 * EPSILON) {
      this.isBlocked = true;
    }
  }

  /** The rate of a slope under or over a span. It is 0 while the span covers the slope's tip. */
  private rateOf(form: Collider['form'], left: number, right: number, direction: number): number {
    const { gradient, intercept, isCeiling } = form;
    if (gradient === 0) return 0;
    const tip = ((isCeiling ? form.bottom : form.top) - intercept) / gradient;
    const isTipOnTheRight = isCeiling ? gradient > 0 : gradient < 0;
    const untilTip = (tip - (isTipOnTheRight ? right : left)) * direction;
    const isAhead = untilTip > EPSILON;
    if (isAhead) this.endBy(untilTip);
    const headsForTip = isTipOnTheRight === direction > 0;
    return isAhead === headsForTip ? gradient * direction : 0;
  }

  private endBy(length: number): void {
    if (length < this.length) this.length = length;
  }

  private addDistant(gap: number, rate: number, isFloor: boolean): void {
    const surface = (this.distant[this.distantCount++] ??= { gap, rate, isFloor });
    surface.gap = gap;
    surface.rate = rate;
    surface.isFloor = isFloor;
  }
}

const stretch = new Stretch();

/**
 * Moves sideways along whatever floors and ceilings it meets, in straight stretches from each bend to the next. True if
 * a wall stopped it, or a gap that is too low. Undefined, without moving, if there are only whole cells on its way.
 */
export function moveAlongShapes(tiles: Tiles, box: Mover, distance: number): boolean | undefined {
  const direction = distance > 0 ? 1 : -1;
  const room = Math.max(0, direction > 0 ? tiles.compiled.width - box.width - box.x : box.x);
  let remaining = Math.min(Math.abs(distance), room);
  const left = Math.min(box.x, box.x + distance);
  const right = Math.max(box.x, box.x + distance) + box.width;
  const reach = remaining * STEEPEST + CONTACT;
  if (!nearby.search(tiles, left, box.y - reach, right, box.y + box.height + reach, HOLDS).hasShape) return undefined;

  const staysOnGround = box.grounded === true && (box.vy ?? 0) >= 0;
  while (remaining > 0) {
    stretch.survey(nearby, box, direction, remaining);
    const { floor, floorRate, ceilingRate } = stretch;
    if (floor !== Infinity) box.y = floor - box.height;
    const followsFloor = floorRate < 0 || (staysOnGround && floorRate <= STEEPEST);
    const rate = Math.max(followsFloor ? floorRate : 0, ceilingRate);
    if (stretch.isBlocked || rate > floorRate || Math.abs(rate) > STEEPEST) return true;
    const length = stretch.lengthAt(rate);
    box.x += direction * length;
    box.y += rate * length;
    remaining -= length;
  }
  return Math.abs(distance) > room;
}

/** The gradient of a leaning wall that a box rests against, or 0 if it stands on something that holds it. */
function leanOf(collider: Collider, top: number): number {
  const { gradient, isCeiling } = collider.form;
  const isOnTheLine = !isCeiling && top > collider.y + collider.form.top + CONTACT;
  return isOnTheLine && Math.abs(gradient) > STEEPEST ? gradient : 0;
}

/** Moves down to the first floor. Gives undefined if there is none, and otherwise its lean, as `leanOf` does. */
export function dropOntoShapes(tiles: Tiles, box: Box, distance: number, holds: number): number | undefined {
  const feet = box.y + box.height;
  const { found, count } = nearby.search(tiles, box.x, feet - CONTACT, box.x + box.width, feet + distance, holds);
  let floor = Infinity;
  let lean = 0;
  for (let index = 0; index < count; index++) {
    const collider = found[index]!;
    const top = topUnder(collider, box);
    if (top <= feet - toleranceOf(collider) || top > feet + distance - EPSILON || top > floor + CONTACT) continue;
    const isLevelWithAnother = top >= floor - CONTACT;
    if (!isLevelWithAnother || lean !== 0) lean = leanOf(collider, top);
    floor = Math.min(floor, top);
  }
  box.y = floor === Infinity ? box.y + distance : floor - box.height;
  return floor === Infinity ? undefined : lean;
}

/** Moves up by a positive distance to the first ceiling with one of these behaviours. True if it was stopped. */
export function riseToShapes(tiles: Tiles, box: Box, distance: number, stoppedBy: number): boolean {
  const target = box.y - distance;
  const { found, count } = nearby.search(tiles, box.x, target, box.x + box.width, box.y + CONTACT, stoppedBy);
  let ceiling = -Infinity;
  for (let index = 0; index < count; index++) {
    const collider = found[index]!;
    const bottom = bottomAbove(collider, box);
    if (bottom <= box.y + toleranceOf(collider) && bottom > target + EPSILON) ceiling = Math.max(ceiling, bottom);
  }
  box.y = Math.max(ceiling, target);
  return ceiling !== -Infinity;
}
