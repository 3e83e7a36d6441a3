import { DOWN, JUMP, RUN, heldDirection, type Buttons } from '../../model/inputs';
import { spawnStanding } from '../entities';
import { applyGravity, land, moveDown, moveX, ride } from '../movement';
import { DT, RULES } from '../rules';
import type { Scene } from '../scene';
import { rise } from './ceiling';
import { climb, grabsLadder } from './ladder';
import { canDropThrough, isOnIce, takeStance } from './stance';

/** One tick of the hero's movement. The order of the steps decides how it feels, and the reference traces test it. */
export function moveHero(scene: Scene, buttons: Buttons, pressed: Buttons): void {
  const { hero } = scene.world;
  const { tuning } = scene.stage;
  const direction = heldDirection(buttons);

  // 1. A new press fills the jump buffer. Letting go empties it and ends the thrust, but keeps the speed.
  if (pressed & JUMP) hero.jumpBuffer = tuning.jumpBuffer;
  if (!(buttons & JUMP)) hero.jumpBuffer = hero.thrust = 0;
  if (direction) hero.facing = direction;
  hero.climbing ||= grabsLadder(scene, buttons);

  if (hero.climbing) {
    climb(scene, buttons, direction);
  } else {
    // 2. Move on x, then on y, then add gravity.
    moveThroughTiles(scene);
    applyGravity(scene, hero);
    // 3. Speed up or slow down. Crouching on purpose, he only slides.
    run(scene, buttons, hero.grounded && buttons & DOWN ? 0 : direction);
  }
  takeStance(scene, buttons);

  // 4. A buffered jump starts from the ground, from a ladder, or just after leaving either.
  const hasFooting = hero.grounded || hero.climbing;
  if (hasFooting) hero.coyote = tuning.coyoteTime + 1;
  if (hero.jumpBuffer > 0 && hero.coyote > 0) {
    if (buttons & DOWN && canDropThrough(scene)) {
      hero.y += 1;
    } else {
      hero.thrust = tuning.jumpThrust;
      scene.events.push({ kind: 'jump' });
    }
    hero.jumpBuffer = hero.coyote = 0;
    hero.grounded = hero.climbing = false;
  }
  if (hero.jumpBuffer > 0) hero.jumpBuffer--;
  if (hero.coyote > 0) hero.coyote--;

  // 5. While the thrust lasts, it sets the vertical speed.
  if (hero.thrust > 0) {
    hero.vy = -(tuning.jumpSpeed + tuning.jumpRunBonus * Math.abs(hero.vx));
    hero.thrust--;
  }

  if (pressed & RUN && hero.form === 'fire') throwFireball(scene);
}

function moveThroughTiles(scene: Scene): void {
  const { hero } = scene.world;
  const ridden = ride(scene, hero);
  if (moveX(scene, hero, hero.vx * DT)) hero.vx = 0;
  hero.distance += Math.abs(hero.vx) * DT;
  hero.grounded = hero.vy > 0 && moveDown(scene, hero, hero.vy * DT);
  if (hero.grounded) hero.vy = 0;
  else if (hero.vy < 0 && rise(scene, -hero.vy * DT)) hero.vy = hero.thrust = 0;
  land(scene, hero, ridden);
}

function run(scene: Scene, buttons: Buttons, direction: number): void {
  const { hero } = scene.world;
  const { tuning } = scene.stage;
  const speed = Math.abs(hero.vx);
  const grip = isOnIce(scene) ? tuning.iceGrip : 1;
  if (direction) hero.vx += direction * tuning.acceleration * grip * DT;
  else hero.vx -= Math.sign(hero.vx) * Math.min(speed, tuning.deceleration * grip * DT);
  // Drag is per tick, without dt. It is capped so that no tuning can throw him backwards.
  hero.vx -= hero.vx * Math.min(1, (buttons & RUN ? tuning.runDrag : tuning.walkDrag) * grip * speed);
}

function throwFireball(scene: Scene): void {
  const { hero, awake } = scene.world;
  if (awake.filter(({ type }) => type === 'fireball').length >= RULES.maxFireballs) return;
  // It starts inside his own hitbox, which is known to be clear of walls.
  const x = hero.x + hero.width / 2 + hero.facing * 3;
  const entity = spawnStanding(scene, 'fireball', x, hero.y + 12, { facing: hero.facing < 0 ? 'left' : 'right' });
  scene.events.push({ kind: 'throw', entity });
}

/** Throws the hero upwards, as a stomp or a spring does. */
export function launch(scene: Scene, speed: number): void {
  const { hero } = scene.world;
  hero.vy = -speed;
  hero.thrust = hero.coyote = hero.riding = 0;
  hero.grounded = hero.climbing = false;
}
