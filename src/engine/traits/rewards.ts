import { NO_LOOT } from '../../model/enemy-traits';
import { spawnStanding } from '../entities';
import { addEffect } from '../scene';
import { bottomOf, centreX } from '../world';
import { fieldsOf } from './fields';
import type { Trait } from './trait';

const FIELDS = fieldsOf('rewards');

export const rewards: Trait = {
  defeated(scene, entity) {
    const points = Math.round(FIELDS.points(entity));
    scene.world.score += points;
    if (points > 0) addEffect(scene, 'text', centreX(entity), entity.y, String(points));
    const loot = FIELDS.loot(entity);
    if (loot === NO_LOOT || !scene.compiled.types.has(loot)) return;
    // The way on may need what it leaves, so one that fell into a pit leaves that where it was placed.
    const isLost = entity.y > scene.compiled.height;
    const box = isLost ? { ...entity, x: entity.homeX, y: entity.homeY } : entity;
    spawnStanding(scene, loot, centreX(box), bottomOf(box));
  },
  analysis: {
    help: 'none',
    motion: 'none',
    terrain: 'unchanged',
    spawns: (entity) => (FIELDS.loot(entity) === NO_LOOT ? [] : [{ type: FIELDS.loot(entity) }]),
    mayVanish: false,
  },
};
