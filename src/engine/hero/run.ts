import { DOWN, RUN, heldDirection, type Buttons } from '../../model/inputs';
import { DT } from '../rules';
import type { Scene } from '../scene';
import { gripUnderfoot } from './grip';

/** Speeds the hero up or slows him down, on the ground and in the air. Crouching on purpose, he only slides. */
export function run(scene: Scene, buttons: Buttons): void {
  const { hero } = scene.world;
  const { tuning } = scene.stage;
  const direction = hero.grounded && buttons & DOWN ? 0 : heldDirection(buttons);
  const speed = Math.abs(hero.vx);
  const grip = gripUnderfoot(scene);
  if (direction) hero.vx += direction * tuning.acceleration * grip * DT;
  else hero.vx -= Math.sign(hero.vx) * Math.min(speed, tuning.deceleration * grip * DT);
  // Drag is per tick, without dt. It is capped so that no tuning can throw him backwards.
  hero.vx -= hero.vx * Math.min(1, (buttons & RUN ? tuning.runDrag : tuning.walkDrag) * grip * speed);
}
