import { drift, land, moveDown, moveX, ride } from '../movement';
import { DT } from '../rules';
import type { Scene } from '../scene';
import { rise } from './ceiling';

/** Moves the hero by his speed, on x and then on y. What stops him takes that speed away. */
export function travel(scene: Scene): void {
  const { hero } = scene.world;
  const ridden = ride(scene, hero);
  drift(scene, hero);
  if (moveX(scene, hero, hero.vx * DT)) hero.vx = 0;
  hero.distance += Math.abs(hero.vx) * DT;
  hero.grounded = hero.vy > 0 && moveDown(scene, hero, hero.vy * DT);
  if (hero.grounded) hero.vy = 0;
  else if (hero.vy < 0 && rise(scene, -hero.vy * DT)) hero.vy = hero.thrust = 0;
  land(scene, hero, ridden);
}
