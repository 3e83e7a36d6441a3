import { CELL } from '../../model/geometry';
import { numberField, setField, spawnStanding } from '../entities';
import { give } from '../hero/gifts';
import { addEffect, type Scene } from '../scene';
import { SOLID, behavioursAt } from '../tiles';
import { centreX, setState, type Entity } from '../world';
import { cellOfBlock } from './block';
import type { Trait } from './trait';

function release(scene: Scene, entity: Entity, contents: string): void {
  const type = contents === 'power' ? (scene.world.hero.form === 'small' ? 'grow' : 'fire') : contents;
  const { x, y } = cellOfBlock(entity);
  if (type === 'coin' || !scene.stage.kinds.has(type)) {
    addEffect(scene, 'coin', centreX(entity), entity.y);
    give(scene, 'coin', { entity });
  } else if (behavioursAt(scene, x, y - 1) & SOLID) {
    // With no room on top, it drops out underneath, onto the hero.
    spawnStanding(scene, type, (x + 0.5) * CELL, (y + 2) * CELL);
  } else {
    setState(spawnStanding(scene, type, (x + 0.5) * CELL, y * CELL), 'emerging');
  }
}

export const prize: Trait = {
  bump(scene, entity) {
    if (entity.fields.hidden === true) setField(scene, entity, 'hidden', false);
    if (entity.state === 'spent') return;
    const { contents } = entity.fields;
    release(scene, entity, typeof contents === 'string' ? contents : 'coin');
    if (++entity.progress >= numberField(entity, 'count', 1)) setState(entity, 'spent');
  },
};
