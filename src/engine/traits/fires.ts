import { isWaiting } from '../channels';
import { compiledTypeOf, distanceToHero, spawnStanding } from '../entities';
import { RULES, toTicks } from '../rules';
import { addEffect } from '../scene';
import { bottomOf, centreX } from '../world';
import { fireAimed } from './aims';
import { fieldsOf } from './fields';
import { TraitState } from './state';
import type { Trait } from './trait';

const FIELDS = fieldsOf('fires');
/** The search sees the shots themselves, and need not tell apart the waits for them. */
const STATE = new TraitState('fires', { firedAtAge: 0 }, () => 0);

/** px from its bottom to that of a shot. */
const MUZZLE_HEIGHT = 3;

export const fires: Trait = {
  state: STATE,
  update(scene, entity) {
    if (entity.age - STATE.of(entity).firedAtAge < toTicks(FIELDS.interval(entity))) return;
    if (isWaiting(scene, entity)) return;
    if (compiledTypeOf(scene, entity).type.traits.includes('aims')) {
      // One that holds its fire waits a whole interval again, so no shot comes the moment that it is in view.
      STATE.set(entity, { firedAtAge: entity.age });
      return fireAimed(scene, entity);
    }
    const distance = distanceToHero(scene, entity);
    if (Math.abs(distance) <= RULES.holdBackDistance) return;
    STATE.set(entity, { firedAtAge: entity.age });
    const muzzle = centreX(entity) + (Math.sign(distance) * entity.width) / 2;
    const fields = { facing: distance < 0 ? 'left' : 'right', speed: FIELDS.speed(entity) };
    const shot = spawnStanding(scene, 'shot', muzzle, bottomOf(entity) - MUZZLE_HEIGHT, fields);
    scene.events.push({ kind: 'shoot', entity: shot });
    addEffect(scene, 'puff', muzzle, bottomOf(entity));
  },
  analysis: {
    help: 'none',
    motion: 'none',
    terrain: 'unchanged',
    spawns: (entity) => [{ type: 'shot', highestFeet: bottomOf(entity) - MUZZLE_HEIGHT }],
    mayVanish: false,
  },
};
