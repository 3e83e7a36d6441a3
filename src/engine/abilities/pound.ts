import { CELL } from '../../model/geometry';
import { DOWN } from '../../model/inputs';
import { collidersUnderfoot } from '../colliders';
import { poundCell } from '../hero/bump';
import { modeOf } from '../hero/mode';
import { travel } from '../hero/travel';
import { applyGravity, moveDown } from '../movement';
import { addEffect, type Scene } from '../scene';
import { bottomOf, centreX, type Hero } from '../world';
import type { Ability } from './ability';
import { dash } from './dash';
import { AbilityState } from './state';

/** px under his feet at which he feels for something to stand on. */
const FEELING_DEPTH = 0.5;

/** He hangs for `pauseLeft` more ticks before he comes down. */
const STATE = new AbilityState('pound', { isPounding: false, pauseLeft: 0 }, ({ isPounding, pauseLeft }) =>
  isPounding ? 1 + Math.ceil(pauseLeft / 2) : 0,
);

function isPounding(hero: Hero): boolean {
  return STATE.of(hero).isPounding;
}

/** Breaks the bricks and sets off the blocks under him. If that leaves him nothing to stand on, the pound goes on. */
function strike(scene: Scene): void {
  const { hero } = scene.world;
  if (hero.riding === 0) {
    // A cell may hold a tile in each of several layers, and is struck only once.
    const cells = new Map(collidersUnderfoot(scene, hero).map(({ x, y }) => [`${x},${y}`, { x, y }]));
    for (const { x, y } of cells.values()) poundCell(scene, x / CELL, y / CELL);
    hero.grounded = moveDown(scene, { ...hero }, FEELING_DEPTH);
    if (!hero.grounded) return;
  }
  STATE.change(hero, { isPounding: false });
  applyGravity(scene, hero);
  for (const side of [-1, 1]) addEffect(scene, 'dust', centreX(hero) + side * 6, bottomOf(hero), '', side);
  scene.events.push({ kind: 'pound' });
}

export const pound: Ability = {
  state: STATE,
  readButtons(scene, buttons, pressed) {
    const { hero } = scene.world;
    // A player who aims a dash downwards presses down first, so a dash takes over from a pound.
    const isPossible = modeOf(hero) === 'air' && !dash.isActive(hero);
    if (isPounding(hero) && !isPossible) STATE.change(hero, { isPounding: false });
    if (pressed & DOWN && isPossible && !isPounding(hero)) {
      STATE.change(hero, { isPounding: true, pauseLeft: scene.compiled.tuning.poundPause });
      hero.thrust = hero.coyote = 0;
      hero.jumping = false;
    }
    // He cannot steer a pound, or slow it with a glide or against a wall.
    return isPounding(hero) ? 0 : buttons;
  },
  move(scene) {
    const { hero } = scene.world;
    const { pauseLeft } = STATE.of(hero);
    if (pauseLeft > 0) STATE.change(hero, { pauseLeft: pauseLeft - 1 });
    hero.vx = 0;
    hero.vy = pauseLeft > 0 ? 0 : scene.compiled.tuning.poundSpeed;
    travel(scene);
    if (hero.grounded) strike(scene);
  },
  isActive: isPounding,

  moves: [DOWN],
  isWorthTrying: ({ world: { hero } }) => modeOf(hero) === 'air' && !(hero.buttons & DOWN),
  // He can wind up twice in a flight, if a dash ends the first pound.
  reach: ({ poundPause, poundSpeed }) => ({
    hoverTicks: 2 * Math.ceil(poundPause),
    slowestFall: poundSpeed,
    fastestFall: poundSpeed,
    breaksBricks: true,
  }),
};
