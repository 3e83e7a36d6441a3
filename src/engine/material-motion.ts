import { CELL, clamp } from '../model/geometry';
import { materialsUnderfoot, mediumAround, mediumAt, pushUnderfoot } from './materials';
import { DT } from './rules';
import { addEffect, type Scene } from './scene';
import { bottomOf, centreX, type Body } from './world';

// How materials change the speed of any body. They never move it themselves, so they cannot put it into a wall.

export const LIQUID = {
  /** The part of the difference from the speed that the liquid asks for that a body loses in each tick. */
  drag: 0.15,
  /** The px/s at which things rise to the surface. */
  buoyancy: 45,
  /** A thing floats with its middle within this many px of the surface. */
  floatDepth: 4,
  /** The least px/s at which a body splashes as it goes in or out. */
  splashSpeed: 90,
} as const;

/** How hard an upward or downward wind pulls, as a multiple of gravity. */
const WIND_STRENGTH = 2;

/** The px/s at which conveyors, currents and wind carry a body sideways, on top of its own speed. */
export function driftOf(scene: Scene, body: Body): number {
  if (!scene.compiled.hasMaterials) return 0;
  return mediumAround(scene, body).pushX + (body.grounded ? pushUnderfoot(scene, body) : 0);
}

/** The upward speed that the ground gives a body that has landed on it, or 0. */
export function bounceUnder(scene: Scene, body: Body): number {
  if (!body.grounded || !scene.compiled.hasMaterials) return 0;
  return Math.max(0, ...materialsUnderfoot(scene, body).map(({ bounce }) => bounce));
}

/** Call this after gravity. It speeds a body up in the wind's direction, until it goes as fast as the wind. */
export function blow(scene: Scene, body: Body): void {
  const { pushY } = mediumAround(scene, body);
  if (pushY === 0) return;
  const { gravity, maxFallSpeed } = scene.compiled.tuning;
  const pull = WIND_STRENGTH * gravity * DT;
  if (pushY < 0) body.vy = clamp(pushY, body.vy - pull, body.vy);
  else body.vy = clamp(Math.min(pushY, maxFallSpeed), body.vy, body.vy + pull);
}

/** In place of gravity, a liquid eases a body towards a speed, to which a current adds its own. */
export function easeInLiquid(scene: Scene, body: Body, speed: number): void {
  const target = speed + mediumAround(scene, body).pushY;
  body.vy = Math.min(body.vy + (target - body.vy) * LIQUID.drag, scene.compiled.tuning.maxFallSpeed);
}

export function floatInLiquid(scene: Scene, body: Body): void {
  const isUnder = mediumAround(scene, body, LIQUID.floatDepth).liquid;
  easeInLiquid(scene, body, isUnder ? -LIQUID.buoyancy : 0);
}

/** Splashes if a body has just gone into a liquid, or out of one, through its surface and at some speed. */
export function splashIfCrossed(scene: Scene, body: Body): void {
  const drop = bottomOf(body) - body.previousBottom;
  if (!scene.compiled.hasMaterials || Math.abs(drop) < LIQUID.splashSpeed * DT) return;
  const x = centreX(body);
  const middle = body.y + body.height / 2;
  const upper = Math.min(middle, middle - drop);
  const lower = Math.max(middle, middle - drop);
  if (mediumAt(scene, x, upper).liquid || !mediumAt(scene, x, lower).liquid) return;
  // The picture stands on the surface, which is always on a whole px.
  let surface = Math.floor(lower);
  while (surface > upper && surface > lower - CELL && mediumAt(scene, x, surface - 0.5).liquid) surface--;
  addEffect(scene, 'splash', x, surface);
  scene.events.push({ kind: 'splash' });
}
