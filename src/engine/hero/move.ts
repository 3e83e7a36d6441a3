import { RUN, heldDirection, type Buttons } from '../../model/inputs';
import { abilitiesIn, abilitiesOf } from '../abilities';
import type { Ability } from '../abilities/ability';
import { NO_ABILITY_STATES } from '../abilities/state';
import { crumbleUnderHero } from '../crumbling';
import { spawnStanding } from '../entities';
import { blow, bounceUnder, splashIfCrossed } from '../material-motion';
import { RULES } from '../rules';
import type { Scene } from '../scene';
import type { Hero } from '../world';
import { fall } from './fall';
import { continueJump, readJumpButton, startBufferedJump } from './jump';
import { climb, grabsLadder } from './ladder';
import { modeOf, type Mode } from './mode';
import { run } from './run';
import { takeStance } from './stance';
import { enterOrLeaveWater, swim } from './swim';
import { travel } from './travel';

/** One tick of the hero's movement. The order of the steps decides how it feels, and the reference traces test it. */
export function moveHero(scene: Scene, held: Buttons, pressed: Buttons): void {
  const { hero } = scene.world;
  const abilities = abilitiesIn(abilitiesOf(scene));

  // 1. Read the buttons, which may change his mode or start an ability. An ability may take the steering away.
  readJumpButton(scene, held, pressed);
  if (!abilityInCharge(abilities, hero)) hero.climbing ||= grabsLadder(scene, held);
  enterOrLeaveWater(scene);
  let buttons = held;
  for (const { readButtons } of abilities) buttons = readButtons?.(scene, buttons, pressed) ?? buttons;
  hero.facing = heldDirection(buttons) || hero.facing;

  // 2. Move, and work out the speed for the next tick, in the way of his mode or of the ability that has taken over.
  const inCharge = abilityInCharge(abilities, hero);
  (inCharge?.move ?? MOVE_IN_MODE[modeOf(hero)])(scene, buttons);
  feelGround(scene);
  takeStance(scene, buttons);
  if (modeOf(hero) !== 'air') for (const { refill } of abilities) refill?.(hero);

  // 3. Jump, from wherever that has left him. With no footing, the first ability that can use the press gets it.
  startBufferedJump(scene, buttons);
  if (hero.jumpBuffer > 0 && !inCharge && modeOf(hero) === 'air') abilities.some(({ jump }) => jump?.(scene));
  continueJump(scene);

  // 4. Abilities have the last word on his speed.
  for (const { afterMove } of abilities) afterMove?.(scene, buttons);

  if (pressed & RUN && hero.form === 'fire') throwFireball(scene);
}

function abilityInCharge(abilities: readonly Ability[], hero: Hero): Ability | undefined {
  for (const ability of abilities) if (ability.move && ability.isActive(hero)) return ability;
  return undefined;
}

const MOVE_IN_MODE: Readonly<Record<Mode, (scene: Scene, buttons: Buttons) => void>> = {
  ground: runAndFall,
  air: runAndFall,
  ladder: climb,
  water: swim,
};

/** The ground and the air share one step, since he may land or leave a ledge in the middle of it. */
function runAndFall(scene: Scene, buttons: Buttons): void {
  travel(scene);
  fall(scene, buttons);
  blow(scene, scene.world.hero);
  run(scene, buttons);
}

/** What follows from the materials that the hero has just moved into or on to. */
function feelGround(scene: Scene): void {
  if (!scene.compiled.hasMaterials) return;
  const { hero } = scene.world;
  splashIfCrossed(scene, hero);
  crumbleUnderHero(scene);
  const bounce = bounceUnder(scene, hero);
  if (bounce === 0) return;
  launch(scene, bounce);
  scene.events.push({ kind: 'spring' });
}

/** The side of its hitbox, in px. */
const FIREBALL_SIZE = 8;

function throwFireball(scene: Scene): void {
  const { hero, awake } = scene.world;
  if (awake.filter(({ type }) => type === 'fireball').length >= RULES.maxFireballs) return;
  // It starts inside his own hitbox, which is known to be clear of walls.
  const x = hero.x + hero.width / 2 + hero.facing * Math.min(3, (hero.width - FIREBALL_SIZE) / 2);
  const y = hero.y + Math.min(12, hero.height);
  const entity = spawnStanding(scene, 'fireball', x, y, { facing: hero.facing < 0 ? 'left' : 'right' });
  scene.events.push({ kind: 'throw', entity });
}

/** Throws the hero upwards, as a stomp or a spring does. That ends and refills his abilities. */
export function launch(scene: Scene, speed: number): void {
  const { hero } = scene.world;
  hero.vy = -speed;
  hero.thrust = hero.coyote = hero.riding = 0;
  hero.grounded = hero.climbing = hero.jumping = false;
  hero.abilityStates = NO_ABILITY_STATES;
}
