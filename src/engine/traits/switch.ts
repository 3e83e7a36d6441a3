import { overlaps, type Box } from '../../model/geometry';
import { toggleChannel } from '../channels';
import { compiledTypeOf, setField } from '../entities';
import { addEffect, type Scene } from '../scene';
import type { Entity } from '../world';
import { isHiddenBlock } from './block';
import { fieldsOf } from './fields';
import { TraitState } from './state';
import type { Trait } from './trait';

const FIELDS = fieldsOf('switch');
/** So that a shell which slides along it, or two shots at once, count as one blow. */
const REST_TICKS = 12;
const STATE = new TraitState('switch', { restsUntil: 0 }, () => 0);

function flip(scene: Scene, entity: Entity): void {
  STATE.set(entity, { restsUntil: scene.world.tick + REST_TICKS });
  toggleChannel(scene, FIELDS.channel(entity));
  scene.events.push({ kind: 'switch', entity });
}

/** A fireball or a sliding shell reaches this area. True if a switch is there. */
export function strikeSwitches(scene: Scene, area: Box): boolean {
  const { world } = scene;
  if (world.blocks.entries.size === 0) return false;
  const struck = world.awake.filter(
    (entity) =>
      overlaps(entity, area) && compiledTypeOf(scene, entity).type.traits.includes('switch') && !isHiddenBlock(entity),
  );
  for (const entity of struck) {
    if (entity.gone || world.tick < STATE.of(entity).restsUntil) continue;
    flip(scene, entity);
    addEffect(scene, 'bump', entity.x, entity.y);
  }
  return struck.length > 0;
}

export const switchBlock: Trait = {
  state: STATE,
  bump(scene, entity) {
    if (isHiddenBlock(entity)) setField(scene, entity, 'hidden', false);
    flip(scene, entity);
  },
  analysis: { help: { kind: 'operates' }, motion: 'none', terrain: 'unchanged', spawns: 'nothing', mayVanish: false },
};
