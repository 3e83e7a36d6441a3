import { CELL, clamp } from '../../model/geometry';
import { DOWN, UP, heldDirection, type Buttons } from '../../model/inputs';
import { moveDown, moveUp, moveX } from '../movement';
import { DT } from '../rules';
import type { Scene } from '../scene';
import { LADDER, behavioursAt, firstCell, lastCell } from '../tiles';
import { bottomOf, centreX } from '../world';

function isLadderBetween(scene: Scene, top: number, bottom: number): boolean {
  const column = Math.floor(centreX(scene.world.hero) / CELL);
  for (let row = firstCell(top); row <= lastCell(bottom); row++)
    if (behavioursAt(scene, column, row) & LADDER) return true;
  return false;
}

function isLadderUnderfoot(scene: Scene): boolean {
  const feet = bottomOf(scene.world.hero);
  return isLadderBetween(scene, feet, feet + 1);
}

function isOnLadder(scene: Scene): boolean {
  const { hero } = scene.world;
  return isLadderBetween(scene, hero.y, bottomOf(hero));
}

export function grabsLadder(scene: Scene, buttons: Buttons): boolean {
  if (!(buttons & (UP | DOWN)) || scene.world.hero.thrust > 0) return false;
  return buttons & UP ? isOnLadder(scene) : isLadderUnderfoot(scene);
}

/** One tick on a ladder, in place of running and falling. */
export function climb(scene: Scene, buttons: Buttons): void {
  const { hero } = scene.world;
  const direction = heldDirection(buttons);
  const step = scene.compiled.tuning.climbSpeed * DT;
  const { x, y } = hero;
  const vertical = (buttons & DOWN ? 1 : 0) - (buttons & UP ? 1 : 0);
  // Drawn to the middle of the ladder, he fits a shaft one cell wide.
  const offCentre = (Math.floor(centreX(hero) / CELL) + 0.5) * CELL - centreX(hero);
  if (direction) moveX(scene, hero, direction * step);
  else if (vertical) moveX(scene, hero, clamp(offCentre, -step, step));
  if (vertical < 0) moveUp(scene, hero, step);
  // While there is more ladder below him, he climbs down through ladder tops and one-way tiles.
  hero.grounded = vertical > 0 && moveDown(scene, hero, step, isLadderUnderfoot(scene));
  hero.distance += Math.abs(hero.x - x) + Math.abs(hero.y - y);
  hero.vx = hero.vy = hero.riding = 0;
  hero.climbing = !hero.grounded && isOnLadder(scene);
}
