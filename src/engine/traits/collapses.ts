import { removeEntity } from '../entities';
import { DT, toTicks } from '../rules';
import { addEffect, type Scene } from '../scene';
import { bottomOf, centreX, type Entity } from '../world';
import { fieldsOf } from './fields';
import { Phases } from './state';
import type { Trait } from './trait';

const FIELDS = fieldsOf('collapses');
const PHASES = new Phases<'shaking' | 'falling' | 'hidden'>('collapses');

/** It falls with only this part of gravity, so that its rider stays on it and can still jump. */
const GRAVITY_SHARE = 0.25;

function fall(scene: Scene, entity: Entity): void {
  const { tuning, height } = scene.compiled;
  entity.vy = Math.min(entity.vy + tuning.gravity * GRAVITY_SHARE * DT, tuning.maxFallSpeed);
  entity.y += entity.vy * DT;
  if (entity.y <= height) return;
  // The time until it returns is counted from the start of the fall, so `since` stays as it is.
  if (FIELDS.returnsAfter(entity) > 0) PHASES.set(entity, { ...PHASES.of(entity), phase: 'hidden' });
  else removeEntity(scene, entity);
}

function comeBack(scene: Scene, entity: Entity): void {
  entity.y = entity.homeY;
  entity.previousBottom = bottomOf(entity);
  entity.vy = 0;
  PHASES.enter(entity, 'active');
  addEffect(scene, 'puff', centreX(entity), bottomOf(entity));
}

export const collapses: Trait = {
  state: PHASES,
  update(scene, entity) {
    switch (PHASES.current(entity)) {
      case 'active':
        if (scene.world.hero.riding === entity.id) PHASES.enter(entity, 'shaking');
        break;
      case 'shaking':
        if (PHASES.ticks(entity) >= toTicks(FIELDS.delay(entity))) PHASES.enter(entity, 'falling');
        break;
      case 'falling':
        fall(scene, entity);
        break;
      case 'hidden':
        if (PHASES.ticks(entity) >= toTicks(FIELDS.returnsAfter(entity))) comeBack(scene, entity);
    }
  },
  // From its place down to where it has fallen, so that it is awake to return.
  wakeArea: ({ homeX, homeY, y, width, height }) => ({ x: homeX, y: homeY, width, height: height + y - homeY }),
  analysis: { help: 'none', motion: { kind: 'drops' }, terrain: 'unchanged', spawns: 'nothing', mayVanish: true },
};
