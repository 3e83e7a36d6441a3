import { DOWN, JUMP, type Buttons } from '../../model/inputs';
import { applyGravity } from '../movement';
import { DT } from '../rules';
import type { Scene } from '../scene';

/** Adds a tick of gravity to the hero's speed. In the air, the tuning may make that lighter or heavier than for others. */
export function fall(scene: Scene, buttons: Buttons): void {
  const { hero } = scene.world;
  const { tuning } = scene.compiled;
  if (hero.grounded) return applyGravity(scene, hero);
  const isFalling = hero.vy > 0;
  const isNearApex = (buttons & JUMP) !== 0 && Math.abs(hero.vy) < tuning.apexSpeed;
  const usual = isFalling ? tuning.fallGravity : 1;
  const weight = isNearApex ? usual * tuning.apexGravity : usual;
  const haste = isFalling && buttons & DOWN ? tuning.fastFall : 1;
  hero.vy = Math.min(hero.vy + tuning.gravity * weight * haste * DT, tuning.maxFallSpeed * haste);
}
