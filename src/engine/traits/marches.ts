import { CELL } from '../../model/geometry';
import { DT } from '../rules';
import type { Entity } from '../world';
import { fieldsOf } from './fields';
import type { Trait } from './trait';

const FIELDS = fieldsOf('marches');

/** In px, but for the count of drops. */
function routeOf(entity: Entity): { across: number; drop: number; drops: number } {
  return {
    across: Math.max(1, FIELDS.reach(entity) * CELL),
    drop: Math.max(0, FIELDS.drop(entity)),
    drops: Math.max(0, Math.floor(FIELDS.drops(entity))),
  };
}

/**
 * Goes right, down, left, down and so on, and then back the way that it came. Its place follows from the level's clock
 * alone, so those with the same fields keep formation even if they woke at different times.
 */
export const marches: Trait = {
  update({ world }, entity) {
    const { across, drop, drops } = routeOf(entity);
    const length = drops * (across + drop) + across;
    const marched = Math.abs(FIELDS.speed(entity)) * world.tick * DT;
    // Past the end of the route it turns back, so this rises to `length` and falls to 0 again.
    const along = length - Math.abs((marched % (2 * length)) - length);
    const row = Math.min(drops, Math.floor(along / (across + drop)));
    const inRow = along - row * (across + drop);
    const aside = Math.min(inRow, across);
    entity.x = entity.homeX + (row % 2 === 0 ? aside : across - aside);
    entity.y = entity.homeY + row * drop + inRow - aside;
  },
  // It wakes before any part of its route is in view, so nobody sees it fall into step.
  wakeArea(entity) {
    const { across, drop, drops } = routeOf(entity);
    return { x: entity.homeX, y: entity.homeY, width: across + entity.width, height: drop * drops + entity.height };
  },
  analysis: { help: 'none', motion: 'anywhere', terrain: 'unchanged', spawns: 'nothing', mayVanish: false },
};
