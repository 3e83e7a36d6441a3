import { clamp } from '../../model/geometry';
import { DOWN, JUMP, heldDirection, type Buttons } from '../../model/inputs';
import { DT } from '../rules';
import type { Scene } from '../scene';
import { bottomOf } from '../world';
import { modeOf } from './mode';
import { fastestRun } from './run';
import { canDropThrough } from './stance';

/** The most of a platform's speed that a jump can keep, in px/s. */
export const MOST_LIFT_SPEED = { sideways: 500, upwards: 260 } as const;

/** A new press fills the jump buffer. Letting go empties it, ends the thrust, and cuts what is left of the rise. */
export function readJumpButton(scene: Scene, buttons: Buttons, pressed: Buttons): void {
  const { hero } = scene.world;
  const { tuning } = scene.compiled;
  if (pressed & JUMP) hero.jumpBuffer = tuning.jumpBuffer;
  if (buttons & JUMP) return;
  if (hero.jumping && hero.vy < 0) hero.vy *= tuning.jumpCut;
  hero.jumpBuffer = hero.thrust = 0;
  hero.jumping = false;
}

/** Starts the thrust of a jump with this part of the usual speed, and uses up the press. */
export function startJump(scene: Scene, power: number): void {
  const { hero } = scene.world;
  hero.thrust = scene.compiled.tuning.jumpThrust;
  hero.jumping = true;
  hero.jumpPower = power;
  hero.jumpBoost = hero.jumpBuffer = hero.coyote = 0;
  hero.grounded = hero.climbing = false;
}

/** Adds the jump's push, and the speed of the platform that he leaves. Jump after jump, those do not pile up. */
function boostTakeOff(scene: Scene, buttons: Buttons): void {
  const { hero } = scene.world;
  const { tuning } = scene.compiled;
  let boost = heldDirection(buttons) * tuning.jumpPush;
  const platform = hero.riding ? scene.platforms.find(hero.riding) : undefined;
  if (platform) {
    const { sideways, upwards } = MOST_LIFT_SPEED;
    boost += tuning.liftSpeedKept * clamp((platform.x - platform.previousX) / DT, -sideways, sideways);
    hero.jumpBoost = tuning.liftSpeedKept * clamp((platform.previousBottom - bottomOf(platform)) / DT, 0, upwards);
  }
  if (boost === 0) return;
  const direction = Math.sign(boost);
  const speed = direction * hero.vx;
  hero.vx = direction * Math.max(speed, Math.min(speed, fastestRun(tuning)) + Math.abs(boost));
}

/** A buffered jump starts from the ground, from a ladder, or just after leaving either. */
export function startBufferedJump(scene: Scene, buttons: Buttons): void {
  const { hero } = scene.world;
  const mode = modeOf(hero);
  if (mode === 'ground' || mode === 'ladder') hero.coyote = scene.compiled.tuning.coyoteTime + 1;
  if (hero.jumpBuffer <= 0 || hero.coyote <= 0) return;
  if (buttons & DOWN && canDropThrough(scene)) {
    hero.y += 1;
    hero.jumpBuffer = hero.coyote = 0;
    hero.grounded = false;
    return;
  }
  startJump(scene, 1);
  boostTakeOff(scene, buttons);
  scene.events.push({ kind: 'jump' });
}

/** Counts the jump's timers down. While the thrust lasts, it sets the vertical speed. */
export function continueJump(scene: Scene): void {
  const { hero } = scene.world;
  const { tuning } = scene.compiled;
  if (hero.jumpBuffer > 0) hero.jumpBuffer--;
  if (hero.coyote > 0) hero.coyote--;
  if (hero.thrust > 0) {
    hero.vy = -((tuning.jumpSpeed + tuning.jumpRunBonus * Math.abs(hero.vx)) * hero.jumpPower + hero.jumpBoost);
    hero.thrust--;
  } else if (hero.vy >= 0) {
    hero.jumping = false;
  }
}
