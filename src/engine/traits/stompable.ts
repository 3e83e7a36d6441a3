import { compiledTypeOf, setField } from '../entities';
import { RULES, SCORES } from '../rules';
import { addEffect, type Blow, type Scene } from '../scene';
import { bottomOf, centreX, type Entity } from '../world';
import { awayFromHero, defeat } from './defeat';
import { fieldsOf } from './fields';
import { strike } from './health';
import { bounceOff, cameFromAbove } from './landing';
import type { Trait } from './trait';

const FIELDS = fieldsOf('stompable');

/** Bounces the hero off an enemy. True if that cost it only its wings. */
export function stomp(scene: Scene, entity: Entity, blow?: Blow): boolean {
  const { world } = scene;
  bounceOff(scene, entity, scene.compiled.tuning.stompBounce);
  world.score += SCORES.stomp;
  entity.ignoresHeroUntil = world.tick + RULES.ignoreHeroTicks;
  scene.events.push({ kind: 'stomp', entity, blow });
  addEffect(scene, 'puff', centreX(entity), entity.y + entity.height / 2);
  if (!FIELDS.winged(entity)) return false;
  setField(scene, entity, 'winged', false);
  entity.vy = Math.max(entity.vy, 0);
  return true;
}

export const stompable: Trait = {
  touch(scene, entity) {
    if (scene.world.hero.star > 0 || !cameFromAbove(scene, entity)) return false;
    const { hasHealth } = compiledTypeOf(scene, entity);
    const lostWings = stomp(scene, entity, hasHealth ? undefined : 'stomp');
    if (lostWings) return true;
    if (hasHealth) {
      strike(scene, entity, 'stomp', awayFromHero(scene, entity));
      return true;
    }
    const effect = entity.grounded ? 'flattened' : 'knockedOut';
    addEffect(scene, effect, centreX(entity), bottomOf(entity), entity.type, entity.facing);
    defeat(scene, entity);
    return true;
  },
  analysis: { help: { kind: 'bounces' }, motion: 'none', terrain: 'unchanged', spawns: 'nothing', mayVanish: true },
};
