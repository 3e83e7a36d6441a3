import { CELL, grown, overlaps } from '../../model/geometry';
import { fillCells, snapToCells } from '../barriers';
import { useUp } from '../channels';
import { removeEntity } from '../entities';
import { addEffect, type Scene } from '../scene';
import { bottomOf, type Entity } from '../world';
import { fieldsOf } from './fields';
import type { Trait } from './trait';

const FIELDS = fieldsOf('lock');

/** The hero cannot overlap a solid, so he touches it from this many px away. */
const REACH = 0.5;
/** Along each side. A larger lock spreads them out. */
const MOST_PUFFS = 4;

function vanishInPuffs(scene: Scene, entity: Entity): void {
  const stepX = Math.max(CELL, entity.width / MOST_PUFFS);
  const stepY = Math.max(CELL, entity.height / MOST_PUFFS);
  for (let bottom = bottomOf(entity); bottom > entity.y; bottom -= stepY) {
    for (let x = stepX / 2; x < entity.width; x += stepX) addEffect(scene, 'puff', entity.x + x, bottom);
  }
}

/** The hero must have its key. */
export function unlock(scene: Scene, entity: Entity): void {
  const { keys } = scene.world.mechanisms;
  removeEntity(scene, entity);
  useUp(scene, entity, keys.toSpliced(keys.indexOf(FIELDS.channel(entity)), 1));
}

export const lock: Trait = {
  create: (_scene, entity) => snapToCells(entity),
  occupy: fillCells,
  update(scene, entity) {
    const { hero, mechanisms } = scene.world;
    if (!mechanisms.keys.includes(FIELDS.channel(entity)) || !scene.compiled.hasHero || hero.transit) return;
    if (!overlaps(grown(hero, REACH, REACH), entity)) return;
    unlock(scene, entity);
    vanishInPuffs(scene, entity);
    scene.events.push({ kind: 'unlock', entity });
  },
  analysis: { help: { kind: 'operates' }, motion: 'none', terrain: 'barrier', spawns: 'nothing', mayVanish: true },
};
