import { DOWN, JUMP, type Buttons } from '../../model/inputs';
import type { Scene } from '../scene';
import { modeOf } from './mode';
import { canDropThrough } from './stance';

/** A new press fills the jump buffer. Letting go empties it and ends the thrust, but keeps the speed. */
export function readJumpButton(scene: Scene, buttons: Buttons, pressed: Buttons): void {
  const { hero } = scene.world;
  if (pressed & JUMP) hero.jumpBuffer = scene.stage.tuning.jumpBuffer;
  if (!(buttons & JUMP)) hero.jumpBuffer = hero.thrust = 0;
}

/** A buffered jump starts from the ground, from a ladder, or just after leaving either. */
export function startBufferedJump(scene: Scene, buttons: Buttons): void {
  const { hero } = scene.world;
  const { tuning } = scene.stage;
  const mode = modeOf(hero);
  if (mode === 'ground' || mode === 'ladder') hero.coyote = tuning.coyoteTime + 1;
  if (hero.jumpBuffer === 0 || hero.coyote === 0) return;
  if (buttons & DOWN && canDropThrough(scene)) {
    hero.y += 1;
  } else {
    hero.thrust = tuning.jumpThrust;
    scene.events.push({ kind: 'jump' });
  }
  hero.jumpBuffer = hero.coyote = 0;
  hero.grounded = hero.climbing = false;
}

/** Counts the jump's timers down. While the thrust lasts, it sets the vertical speed. */
export function continueJump(scene: Scene): void {
  const { hero } = scene.world;
  const { tuning } = scene.stage;
  if (hero.jumpBuffer > 0) hero.jumpBuffer--;
  if (hero.coyote > 0) hero.coyote--;
  if (hero.thrust > 0) {
    hero.vy = -(tuning.jumpSpeed + tuning.jumpRunBonus * Math.abs(hero.vx));
    hero.thrust--;
  }
}
