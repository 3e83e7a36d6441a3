import { CELL } from '../../model/geometry';
import { compiledTypeOf, setField, spawnStanding } from '../entities';
import { give } from '../hero/gifts';
import { addEffect, type Scene } from '../scene';
import { SOLID, behavioursAt } from '../tiles';
import { FORMS, centreX, type Entity, type Form } from '../world';
import type { Spawn } from './analysis';
import { cellOfBlock, isHiddenBlock } from './block';
import { emerge } from './pickup';
import { fieldsOf } from './fields';
import { TraitState } from './state';
import type { Trait } from './trait';

const FIELDS = fieldsOf('prize');
/** The search sees what came out, and need not count it. */
const STATE = new TraitState<{ given: number; phase: 'active' | 'spent' }>(
  'prize',
  { given: 0, phase: 'active' },
  () => 0,
);

export function isSpent(entity: Entity): boolean {
  return STATE.of(entity).phase === 'spent';
}

/** For a block in a level that the hero returns to. */
export function countAsGiven(scene: Scene, entity: Entity, given: number): void {
  if (isHiddenBlock(entity)) setField(scene, entity, 'hidden', false);
  STATE.set(entity, { given, phase: given >= FIELDS.count(entity) ? 'spent' : 'active' });
}

/** The type of what it gives to a hero of this form. */
function contentsFor(entity: Entity, form: Form): string {
  const contents = FIELDS.contents(entity);
  if (contents !== 'power') return contents;
  return form === 'small' ? 'grow' : 'fire';
}

function release(scene: Scene, entity: Entity): void {
  const type = contentsFor(entity, scene.world.hero.form);
  const { x, y } = cellOfBlock(entity);
  if (type === 'coin' || !scene.compiled.types.has(type)) {
    addEffect(scene, 'coin', centreX(entity), entity.y);
    give(scene, 'coin', { entity });
  } else if (behavioursAt(scene, x, y - 1) & SOLID) {
    // With no room on top, it drops out underneath, onto the hero.
    spawnStanding(scene, type, (x + 0.5) * CELL, (y + 2) * CELL);
  } else {
    const released = spawnStanding(scene, type, (x + 0.5) * CELL, y * CELL);
    if (compiledTypeOf(scene, released).type.traits.includes('pickup')) emerge(released);
  }
}

function spawnsOf(entity: Entity): Spawn[] {
  const types = new Set(FORMS.map((form) => contentsFor(entity, form)));
  // A coin goes straight to the hero.
  types.delete('coin');
  return [...types].map((type) => ({ type }));
}

export const prize: Trait = {
  state: STATE,
  bump(scene, entity) {
    if (isHiddenBlock(entity)) setField(scene, entity, 'hidden', false);
    if (isSpent(entity)) return;
    release(scene, entity);
    const given = STATE.of(entity).given + 1;
    STATE.set(entity, { given, phase: given >= FIELDS.count(entity) ? 'spent' : 'active' });
  },
  analysis: { help: 'none', motion: 'none', terrain: 'unchanged', spawns: spawnsOf, mayVanish: false },
};
