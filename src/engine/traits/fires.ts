import { distanceToHero, numberField, spawnStanding } from '../entities';
import { RULES, toTicks } from '../rules';
import { addEffect } from '../scene';
import { bottomOf, centreX } from '../world';
import type { Trait } from './trait';

/** Sends a shot towards the hero at intervals, unless he is close. */
export const fires: Trait = {
  update(scene, entity) {
    if (entity.timer < toTicks(numberField(entity, 'interval', 3))) return;
    const distance = distanceToHero(scene, entity);
    if (Math.abs(distance) <= RULES.shyDistance) return;
    entity.timer = 0;
    const muzzle = centreX(entity) + (Math.sign(distance) * entity.width) / 2;
    const fields = { facing: distance < 0 ? 'left' : 'right', speed: numberField(entity, 'speed', 90) };
    scene.events.push({ kind: 'shoot', entity: spawnStanding(scene, 'shot', muzzle, bottomOf(entity) - 3, fields) });
    addEffect(scene, 'puff', muzzle, bottomOf(entity));
  },
};
