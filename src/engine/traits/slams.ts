import { CELL } from '../../model/geometry';
import { distanceToHero } from '../entities';
import { applyGravity, moveDown } from '../movement';
import { DT, toTicks } from '../rules';
import { addEffect, shakeScreen, type Scene } from '../scene';
import { bottomOf, centreX, type Entity } from '../world';
import { defeat } from './defeat';
import { fieldsOf } from './fields';
import { Phases } from './state';
import type { Trait } from './trait';

const FIELDS = fieldsOf('slams');
const PHASES = new Phases<'shaking' | 'falling' | 'resting' | 'rising'>('slams');

/** The player's warning. */
const SHAKE_TICKS = 18;
const QUAKE = { pixels: 2, ticks: 10 };

function isOverHero(scene: Scene, entity: Entity): boolean {
  const { hero } = scene.world;
  const gap = Math.abs(distanceToHero(scene, entity)) - (entity.width + hero.width) / 2;
  return scene.compiled.hasHero && hero.y > entity.y && gap < FIELDS.slamRange(entity) * CELL;
}

function fall(scene: Scene, entity: Entity): void {
  applyGravity(scene, entity);
  const hasLanded = moveDown(scene, entity, entity.vy * DT);
  if (entity.y > scene.compiled.height) return defeat(scene, entity);
  if (!hasLanded) return;
  entity.vy = 0;
  for (const side of [-1, 1])
    addEffect(scene, 'dust', centreX(entity) + (side * entity.width) / 2, bottomOf(entity), '', side);
  scene.events.push({ kind: 'slam', entity });
  PHASES.enter(entity, 'resting');
  if (FIELDS.riseSpeed(entity) > 0) return shakeScreen(scene, QUAKE.pixels, QUAKE.ticks);
  addEffect(scene, 'debris', centreX(entity), bottomOf(entity));
  defeat(scene, entity);
}

export const slams: Trait = {
  state: PHASES,
  update(scene, entity) {
    switch (PHASES.current(entity)) {
      case 'active':
        if (isOverHero(scene, entity)) PHASES.enter(entity, 'shaking');
        break;
      case 'shaking':
        if (PHASES.ticks(entity) >= SHAKE_TICKS) PHASES.enter(entity, 'falling');
        break;
      case 'falling':
        fall(scene, entity);
        break;
      case 'resting':
        if (PHASES.ticks(entity) >= toTicks(FIELDS.slamRest(entity))) PHASES.enter(entity, 'rising');
        break;
      case 'rising':
        entity.y = Math.max(entity.homeY, entity.y - FIELDS.riseSpeed(entity) * DT);
        if (entity.y === entity.homeY) PHASES.enter(entity, 'active');
    }
  },
  analysis: { help: 'none', motion: 'anywhere', terrain: 'unchanged', spawns: 'nothing', mayVanish: true },
};
