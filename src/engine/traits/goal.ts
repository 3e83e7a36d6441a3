import { CELL, clamp } from '../../model/geometry';
import { win } from '../hero/fate';
import { SCORES } from '../rules';
import { addEffect } from '../scene';
import { bottomOf, centreX } from '../world';
import type { Trait } from './trait';

export const goal: Trait = {
  // Not `touch`: a fast hero could skip so thin a pole, and one that reaches the top of the level cannot be jumped.
  update(scene, entity) {
    const { hero, outcome } = scene.world;
    const hasCrossed =
      Math.max(hero.x, hero.previousX) + hero.width > entity.x &&
      Math.min(hero.x, hero.previousX) < entity.x + entity.width;
    const isLevel = hero.y < bottomOf(entity) && (entity.y <= 0 || bottomOf(hero) > entity.y);
    if (!hasCrossed || !isLevel || outcome !== 'running' || !scene.stage.hasHero) return;
    const cellsUp = Math.floor(clamp(bottomOf(entity) - bottomOf(hero), 0, entity.height) / CELL);
    const points = (cellsUp + 1) * SCORES.poleCell;
    scene.world.score += points;
    addEffect(scene, 'text', centreX(entity), hero.y, String(points));
    win(scene, entity);
  },
};
