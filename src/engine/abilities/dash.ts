import { clamp } from '../../model/geometry';
import { ACTION, DOWN, LEFT, RIGHT, RUN, UP, heldDirection, type Buttons } from '../../model/inputs';
import type { Tuning } from '../../model/tuning';
import { travel } from '../hero/travel';
import { moveUp, moveX } from '../movement';
import { DT } from '../rules';
import { addEffect, type Scene } from '../scene';
import { bottomOf, centreX, type Hero } from '../world';
import type { Ability } from './ability';
import { AbilityState } from './state';

/** The part of the end speed that he keeps upwards, where all of it would feel like a second jump. */
const UPWARD_PART = 0.75;
const TICKS_AN_AFTERIMAGE = 3;

/** A dash goes along `x` and `y`, which together have the length 1, for `ticksLeft` more ticks. */
const STATE = new AbilityState(
  'dash',
  { x: 0, y: 0, ticksLeft: 0, cooldown: 0, isSpent: false },
  ({ ticksLeft, cooldown, isSpent }) => Math.ceil(ticksLeft / 3) * 4 + Number(cooldown > 0) * 2 + Number(isSpent),
);

export function isDashSpent(hero: Hero): boolean {
  return STATE.of(hero).isSpent;
}

export function refillDash(hero: Hero): void {
  STATE.change(hero, { isSpent: false });
}

function isDashing(hero: Hero): boolean {
  return STATE.of(hero).ticksLeft > 0;
}

function canDash(hero: Hero): boolean {
  const { ticksLeft, cooldown, isSpent } = STATE.of(hero);
  return !isSpent && ticksLeft <= 0 && cooldown <= 0;
}

function endSpeedOf({ dashEndSpeed, dashSpeed }: Tuning): number {
  return Math.min(dashEndSpeed, dashSpeed);
}

function begin(scene: Scene, buttons: Buttons): void {
  const { hero } = scene.world;
  const held = (buttons & DOWN ? 1 : 0) - (buttons & UP ? 1 : 0);
  // There is no way down through the ground, so there he dashes along it.
  const y = hero.grounded ? Math.min(held, 0) : held;
  const x = heldDirection(buttons) || (y === 0 ? hero.facing : 0);
  const scale = x !== 0 && y !== 0 ? Math.SQRT1_2 : 1;
  STATE.change(hero, { x: x * scale, y: y * scale, ticksLeft: scene.compiled.tuning.dashTime, isSpent: true });
  hero.thrust = 0;
  hero.climbing = hero.jumping = false;
  if (y !== 0) hero.coyote = 0;
  scene.events.push({ kind: 'dash' });
}

/** Between ticks he has only the speed that he would keep, since a jump or a spring may end the dash at any moment. */
function slowToEndSpeed({ compiled: { tuning }, world: { hero } }: Scene): void {
  const { x, y } = STATE.of(hero);
  const speed = endSpeedOf(tuning);
  hero.vx = clamp(hero.vx, -speed * Math.abs(x), speed * Math.abs(x));
  hero.vy = clamp(hero.vy, -speed * Math.abs(y) * UPWARD_PART, speed * Math.abs(y));
  // At no speed at all, the next tick would not find the ground under him.
  if (hero.grounded) hero.vy = tuning.gravity * DT;
}

function end({ compiled, world }: Scene): void {
  STATE.change(world.hero, { ticksLeft: 0, cooldown: compiled.tuning.dashCooldown });
}

/** Lifts a level dash over a ledge that his feet would only clip. */
function slidePastLedge(scene: Scene): void {
  const { hero } = scene.world;
  const step = hero.vx * DT;
  if (!moveX(scene, { ...hero }, step)) return;
  for (let lift = 1; lift <= scene.compiled.tuning.cornerCorrection; lift++) {
    const lifted = { ...hero };
    if (moveUp(scene, lifted, lift)) return;
    if (moveX(scene, { ...lifted }, step)) continue;
    hero.y = lifted.y;
    return;
  }
}

export const dash: Ability = {
  state: STATE,
  readButtons(scene, buttons, pressed) {
    const { hero } = scene.world;
    const { cooldown } = STATE.of(hero);
    if (pressed & ACTION && canDash(hero)) begin(scene, buttons);
    else if (cooldown > 0) STATE.change(hero, { cooldown: cooldown - 1 });
    // He cannot steer a dash, or slow it with a glide or against a wall.
    return isDashing(hero) ? 0 : buttons;
  },
  move(scene) {
    const { hero } = scene.world;
    const { dashSpeed, dashTime, gravity } = scene.compiled.tuning;
    const { x, y, ticksLeft } = STATE.of(hero);
    hero.facing = Math.sign(x) || hero.facing;
    if ((dashTime - ticksLeft) % TICKS_AN_AFTERIMAGE === 0)
      addEffect(scene, 'afterimage', centreX(hero), bottomOf(hero), `hero-${hero.form}`, hero.facing);
    hero.vx = x * dashSpeed;
    // A dash along the ground presses on it as a run does, so that he follows it and can jump.
    hero.vy = y === 0 && hero.grounded ? gravity * DT : y * dashSpeed;
    if (y === 0) slidePastLedge(scene);
    travel(scene);
    slowToEndSpeed(scene);
    STATE.change(hero, { ticksLeft: ticksLeft - 1 });
    if (ticksLeft <= 1) end(scene);
  },
  refill(hero) {
    if (isDashSpent(hero) && !isDashing(hero)) refillDash(hero);
  },
  afterMove(scene) {
    const { hero } = scene.world;
    // A jump from the ground cuts a dash short.
    if (isDashing(hero) && hero.jumping) end(scene);
  },
  isActive: isDashing,

  moves: [RIGHT | RUN, LEFT | RUN, 0]
    .flatMap((side) => [side, side | UP, side | DOWN])
    .filter((direction) => direction !== 0)
    .map((direction) => direction | ACTION),
  isWorthTrying: ({ world: { hero } }) => !(hero.buttons & ACTION) && canDash(hero),
  spareRise(tuning, hero) {
    const { ticksLeft, isSpent } = STATE.of(hero);
    const speed = endSpeedOf(tuning) * UPWARD_PART;
    const coasting = isSpent && ticksLeft <= 0 ? 0 : (speed * speed) / (2 * tuning.gravity);
    return tuning.dashSpeed * (ticksLeft + (isSpent ? 0 : tuning.dashTime)) * DT + coasting;
  },
  reach: (tuning) => ({
    burst: {
      // A level dash may be lifted over a ledge in each tick.
      speed: Math.max(tuning.dashSpeed, tuning.cornerCorrection / DT),
      ticks: Math.ceil(tuning.dashTime),
      upwardSpeed: endSpeedOf(tuning) * UPWARD_PART,
    },
    sidewaysSpeed: endSpeedOf(tuning),
  }),
};
