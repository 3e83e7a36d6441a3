import { compiledTypeOf, removeEntity } from '../entities';
import { give } from '../hero/gifts';
import { RULES } from '../rules';
import { addEffect, type Scene } from '../scene';
import { bottomOf, centreX, type Entity } from '../world';
import { fieldsOf } from './fields';
import { Phases } from './state';
import type { Trait } from './trait';

const FIELDS = fieldsOf('pickup');
const PHASES = new Phases<'emerging'>('pickup');

/** Has a new pickup rise out of the block under it. It starts to move once it is out. */
export function emerge(entity: Entity): void {
  PHASES.enter(entity, 'emerging');
}

/** How far an emerging pickup has risen, from 0 to 1. */
export function partEmerged(entity: Entity): number {
  return PHASES.ticks(entity) / RULES.riseTicks;
}

function collect(scene: Scene, entity: Entity): void {
  removeEntity(scene, entity);
  addEffect(scene, 'sparkle', centreX(entity), bottomOf(entity));
  give(scene, FIELDS.gives(entity), { entity });
}

export const pickup: Trait = {
  state: PHASES,
  update(_scene, entity) {
    if (PHASES.current(entity) === 'emerging' && PHASES.ticks(entity) >= RULES.riseTicks)
      PHASES.enter(entity, 'active');
  },
  touch(scene, entity) {
    collect(scene, entity);
    return true;
  },
  floorBumped(scene, entity, block) {
    // One that a hidden block appears around would be walled in, so the hero gets it.
    const isInside = bottomOf(entity) > block.y + 2;
    if (isInside || FIELDS.gives(entity) === 'coin') return collect(scene, entity);
    if (!compiledTypeOf(scene, entity).falls) return;
    entity.vy = -RULES.hopSpeed;
    entity.facing = centreX(entity) < centreX(block) ? -1 : 1;
  },
  analysis: {
    help: { kind: 'gives', gift: FIELDS.gives },
    motion: 'anywhere',
    terrain: 'unchanged',
    spawns: 'nothing',
    mayVanish: true,
  },
};
