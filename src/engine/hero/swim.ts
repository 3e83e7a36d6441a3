import { DOWN, JUMP, UP, type Buttons } from '../../model/inputs';
import { overlapsSolid } from '../colliders';
import { easeInLiquid } from '../material-motion';
import { mediumAround } from '../materials';
import type { Scene } from '../scene';
import { canDropThrough } from './stance';
import { run } from './run';
import { travel } from './travel';

export const SWIM = {
  /** In px/s: with nothing held, with up or jump held, with down held, and just after a press of jump. */
  sinkSpeed: 35,
  riseSpeed: 60,
  diveSpeed: 90,
  strokeSpeed: 200,
  /** He stops swimming up once there is air this many px above his middle, and can jump out a little sooner. */
  floatDepth: 8,
  jumpDepth: 13,
} as const;

/** He swims while his middle is in a liquid, except during the thrust of the jump that takes him out. */
export function enterOrLeaveWater(scene: Scene): void {
  const { hero } = scene.world;
  hero.swimming = hero.thrust === 0 && !hero.climbing && mediumAround(scene, hero).liquid;
}

function isAtSurface(scene: Scene): boolean {
  const { hero } = scene.world;
  if (mediumAround(scene, hero, SWIM.jumpDepth).liquid) return false;
  // The roof of a flooded tunnel is no surface.
  const overhead = {
    x: hero.x + hero.width / 2 - 0.5,
    y: hero.y + hero.height / 2 - SWIM.jumpDepth,
    width: 1,
    height: 1,
  };
  return !overlapsSolid(scene, overhead);
}

function wantedSpeed(scene: Scene, buttons: Buttons): number {
  if (buttons & DOWN) return SWIM.diveSpeed;
  if (!(buttons & (UP | JUMP))) return SWIM.sinkSpeed;
  return mediumAround(scene, scene.world.hero, SWIM.floatDepth).liquid ? -SWIM.riseSpeed : 0;
}

/** One tick in a liquid. A press of jump is a stroke, or at the surface an ordinary jump. */
export function swim(scene: Scene, buttons: Buttons): void {
  const { hero } = scene.world;
  travel(scene);
  easeInLiquid(scene, hero, wantedSpeed(scene, buttons));
  run(scene, buttons);
  const mayJump = buttons & DOWN ? canDropThrough(scene) : isAtSurface(scene);
  hero.coyote = mayJump ? scene.compiled.tuning.coyoteTime + 1 : 0;
  if (mayJump || hero.jumpBuffer === 0 || buttons & DOWN) return;
  hero.jumpBuffer = 0;
  hero.vy = Math.min(hero.vy, -SWIM.strokeSpeed);
  scene.events.push({ kind: 'swim' });
}
