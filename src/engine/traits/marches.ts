import { CELL } from '../../model/geometry';
import { numberField } from '../entities';
import { DT } from '../rules';
import type { Entity } from '../world';
import type { Trait } from './trait';

/** In px, but for the count of drops. */
function routeOf(entity: Entity): { across: number; drop: number; drops: number } {
  return {
    across: Math.max(1, numberField(entity, 'reach', 3) * CELL),
    drop: Math.max(0, numberField(entity, 'drop', 8)),
    drops: Math.max(0, Math.floor(numberField(entity, 'drops', 2))),
  };
}

/**
 * Goes right, down, left, down and so on, through walls, and then back the way that it came. Its place follows from the
 * level's clock alone, so those with the same fields keep formation whenever each of them woke.
 */
export const marches: Trait = {
  update({ world }, entity) {
    const { across, drop, drops } = routeOf(entity);
    const length = drops * (across + drop) + across;
    const along =
      length - Math.abs(((Math.abs(numberField(entity, 'speed', 30)) * world.tick * DT) % (2 * length)) - length);
    const row = Math.min(drops, Math.floor(along / (across + drop)));
    const inRow = along - row * (across + drop);
    const aside = Math.min(inRow, across);
    entity.x = entity.homeX + (row % 2 === 0 ? aside : across - aside);
    entity.y = entity.homeY + row * drop + inRow - aside;
  },
  // It wakes before any part of its route is in view, so nobody sees it fall into step.
  range(entity) {
    const { across, drop, drops } = routeOf(entity);
    return { x: entity.homeX, y: entity.homeY, width: across + entity.width, height: drop * drops + entity.height };
  },
};
