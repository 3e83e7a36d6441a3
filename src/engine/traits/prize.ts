import { CELL } from '../../model/geometry';
import { numberField, setField, spawnStanding } from '../entities';
import { give } from '../hero/gifts';
import { addEffect, type Scene } from '../scene';
import { SOLID, behavioursAt, firstCell } from '../tiles';
import { bottomOf, centreX, setState, type Entity } from '../world';
import { markBlock } from './block';
import type { Trait } from './trait';

function release(scene: Scene, entity: Entity, contents: string): void {
  const type = contents === 'power' ? (scene.world.hero.form === 'small' ? 'grow' : 'fire') : contents;
  if (type === 'coin' || !scene.stage.kinds.has(type)) {
    addEffect(scene, 'coin', centreX(entity), entity.y);
    give(scene, 'coin', { entity });
  } else if (behavioursAt(scene, firstCell(entity.x), firstCell(entity.y) - 1) & SOLID) {
    // With no room on top, it drops out underneath, onto the hero.
    spawnStanding(scene, type, centreX(entity), bottomOf(entity) + CELL);
  } else {
    setState(spawnStanding(scene, type, centreX(entity), entity.y), 'emerging');
  }
}

export const prize: Trait = {
  bump(scene, entity) {
    if (entity.fields.hidden === true) {
      setField(entity, 'hidden', false);
      markBlock(scene, entity);
    }
    if (entity.state === 'spent') return;
    const { contents } = entity.fields;
    release(scene, entity, typeof contents === 'string' ? contents : 'coin');
    if (++entity.progress >= numberField(entity, 'count', 1)) setState(entity, 'spent');
  },
};
