import { overlaps } from '../../model/geometry';
import { kindOf, numberField } from '../entities';
import { RULES, toTicks } from '../rules';
import type { Scene } from '../scene';
import { wakeWhere } from '../sleep';
import { setState, type Entity } from '../world';
import { awayFromHero, knockOut } from './enemy';
import { cameFromAbove, stomp } from './stompable';
import type { Trait } from './trait';

export function ticksUntilWaking(entity: Entity): number {
  return toTicks(numberField(entity, 'wakesAfter', 5)) - entity.timer;
}

function slide(scene: Scene, entity: Entity): void {
  entity.vx = entity.facing * numberField(entity, 'shellSpeed', 200);
  // It slides on beyond the camera, where enemies sleep, and only entities that are awake meet each other.
  const isInTheWay = (sleeper: Entity): boolean =>
    overlaps(entity, sleeper) && kindOf(scene, sleeper).isEnemy && sleeper.state !== 'hidden';
  for (const enemy of wakeWhere(scene, isInTheWay)) knockOut(scene, enemy, entity.facing);
}

/** A stomp makes it a resting shell. A touch sends that sliding, and a stomp stops it again. */
export const shell: Trait = {
  update(scene, entity) {
    if (entity.state === 'sliding') slide(scene, entity);
    else if (entity.state === 'shell' && ticksUntilWaking(entity) <= 0) setState(entity, 'active');
  },
  touch(scene, entity) {
    if (scene.world.hero.star > 0) return false;
    const isFromAbove = cameFromAbove(scene, entity);
    if (entity.state === 'shell') {
      if (isFromAbove) stomp(scene, entity);
      setState(entity, 'sliding');
      entity.facing = awayFromHero(scene, entity);
      entity.calmUntil = scene.world.tick + RULES.calmTicks;
      scene.events.push({ kind: 'kick', entity });
      return true;
    }
    if (isFromAbove && !stomp(scene, entity)) {
      setState(entity, 'shell');
      entity.vx = 0;
    }
    return isFromAbove;
  },
  meet(scene, entity, other) {
    if (entity.state === 'sliding' && kindOf(scene, other).isEnemy) knockOut(scene, other, entity.facing);
  },
  staysAwake: ({ state }) => state === 'sliding',
};
