import { DOWN, RUN, heldDirection, type Buttons } from '../../model/inputs';
import type { Tuning } from '../../model/tuning';
import { DT } from '../rules';
import type { Scene } from '../scene';
import { slideDirection, tractionOf } from './grip';

/** His speed in the held direction, after a tick of holding it. A top speed of 0 is none. */
function accelerated(speed: number, topSpeed: number, tuning: Tuning, grip: number): number {
  const gain = tuning.acceleration * grip * DT;
  const limit = topSpeed || Infinity;
  if (speed > limit) return Math.max(limit, speed - tuning.overspeedBraking * grip * DT);
  // A quick turn only gets him to rest sooner. It does not throw him the other way.
  const faster = speed < 0 ? Math.min(speed + gain * tuning.turnRound, gain) : speed + gain;
  return Math.min(faster, limit);
}

/** Speeds the hero up or slows him down, on the ground and in the air. Crouching on purpose, he only slides. */
export function run(scene: Scene, buttons: Buttons): void {
  const { hero } = scene.world;
  const { tuning } = scene.compiled;
  const traction = tractionOf(scene);
  const steering = hero.grounded && buttons & DOWN ? 0 : heldDirection(buttons);
  const direction = steering || slideDirection(scene, traction);
  const speed = Math.abs(hero.vx);
  const { grip } = traction;
  const topSpeed = (buttons & RUN ? tuning.runSpeed : tuning.walkSpeed) * traction.speed;
  // The top speed that drag allows goes with the inverse of its square root.
  const drag = (buttons & RUN ? tuning.runDrag : tuning.walkDrag) / (traction.speed * traction.speed);
  if (direction) hero.vx = direction * accelerated(direction * hero.vx, topSpeed, tuning, grip);
  else hero.vx -= Math.sign(hero.vx) * Math.min(speed, tuning.deceleration * grip * DT);
  // Drag is per tick, without dt. It is capped so that no tuning can throw him backwards.
  hero.vx -= hero.vx * Math.min(1, drag * grip * speed);
}

function fastestAtPace(acceleration: number, drag: number, topSpeed: number): number {
  // At or above this speed, drag takes away at least what a tick adds. Grip scales both alike.
  const balance = Math.sqrt((acceleration * DT) / drag);
  // Under very strong drag, a slower hero can overshoot that speed, by at most one tick's gain.
  const limitByDrag = 2 * drag * balance <= 1 ? balance : balance + acceleration * DT;
  return Math.min(limitByDrag, topSpeed || Infinity);
}

/** A speed, in px/s, that walking and running can never take him past. Infinite without drag or top speeds. */
export function fastestRun({ acceleration, walkDrag, runDrag, walkSpeed, runSpeed }: Tuning): number {
  if (acceleration === 0) return 0;
  return Math.max(fastestAtPace(acceleration, walkDrag, walkSpeed), fastestAtPace(acceleration, runDrag, runSpeed));
}
