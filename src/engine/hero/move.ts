import { RUN, heldDirection, type Buttons } from '../../model/inputs';
import { spawnStanding } from '../entities';
import { applyGravity } from '../movement';
import { RULES } from '../rules';
import type { Scene } from '../scene';
import { continueJump, readJumpButton, startBufferedJump } from './jump';
import { climb, grabsLadder } from './ladder';
import { modeOf, type Mode } from './mode';
import { run } from './run';
import { takeStance } from './stance';
import { travel } from './travel';

/** One tick of the hero's movement. The order of the steps decides how it feels, and the reference traces test it. */
export function moveHero(scene: Scene, buttons: Buttons, pressed: Buttons): void {
  const { hero } = scene.world;

  // 1. Read the buttons, which may change his mode.
  readJumpButton(scene, buttons, pressed);
  hero.facing = heldDirection(buttons) || hero.facing;
  hero.climbing ||= grabsLadder(scene, buttons);

  // 2. Move, and work out the speed for the next tick, in the way of his mode.
  MOVE_IN_MODE[modeOf(hero)](scene, buttons);
  takeStance(scene, buttons);

  // 3. Jump, from wherever that has left him.
  startBufferedJump(scene, buttons);
  continueJump(scene);

  if (pressed & RUN && hero.form === 'fire') throwFireball(scene);
}

const MOVE_IN_MODE: Readonly<Record<Mode, (scene: Scene, buttons: Buttons) => void>> = {
  ground: runAndFall,
  air: runAndFall,
  ladder: climb,
};

/** The ground and the air share one step, since he may land or leave a ledge in the middle of it. */
function runAndFall(scene: Scene, buttons: Buttons): void {
  travel(scene);
  applyGravity(scene, scene.world.hero);
  run(scene, buttons);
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
