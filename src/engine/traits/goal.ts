import { CELL, clamp } from '../../model/geometry';
import { isWaiting } from '../channels';
import { win } from '../hero/outcome';
import { SCORES } from '../rules';
import { addEffect } from '../scene';
import { bottomOf, centreX } from '../world';
import type { Trait } from './trait';

export const goal: Trait = {
  // This is not a `touch` hook, because a fast hero can pass so thin a pole without ever overlapping it.
  update(scene, entity) {
    const { hero, outcome } = scene.world;
    const hasCrossed =
      Math.max(hero.x, hero.previousX) + hero.width > entity.x &&
      Math.min(hero.x, hero.previousX) < entity.x + entity.width;
    // A pole that reaches the top of the level cannot be jumped over.
    const isWithinHeight = hero.y < bottomOf(entity) && (entity.y <= 0 || bottomOf(hero) > entity.y);
    if (!hasCrossed || !isWithinHeight || outcome !== 'running' || !scene.compiled.hasHero) return;
    if (isWaiting(scene, entity)) return;
    const cellsUp = Math.floor(clamp(bottomOf(entity) - bottomOf(hero), 0, entity.height) / CELL);
    const points = (cellsUp + 1) * SCORES.poleCell;
    scene.world.score += points;
    addEffect(scene, 'text', centreX(entity), hero.y, String(points));
    win(scene, entity);
  },
  analysis: { help: { kind: 'wins' }, motion: 'none', terrain: 'unchanged', spawns: 'nothing', mayVanish: false },
};
