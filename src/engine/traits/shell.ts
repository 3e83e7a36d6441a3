import { grown, overlaps } from '../../model/geometry';
import { compiledTypeOf } from '../entities';
import { RULES, toTicks } from '../rules';
import type { Scene } from '../scene';
import { wakeWhere } from '../sleep';
import { isGhost, type Entity } from '../world';
import { awayFromHero } from './defeat';
import { fieldsOf } from './fields';
import { strike } from './health';
import { cameFromAbove } from './landing';
import { Phases } from './state';
import { stomp } from './stompable';
import { strikeSwitches } from './switch';
import type { Trait } from './trait';

const FIELDS = fieldsOf('shell');
const PHASES = new Phases<'shell' | 'sliding'>('shell');

export function ticksUntilWaking(entity: Entity): number {
  return toTicks(FIELDS.wakesAfter(entity)) - PHASES.ticks(entity);
}

function isSliding(entity: Entity): boolean {
  return PHASES.current(entity) === 'sliding';
}

/** Sets a shell sliding to the left (-1) or the right (1). */
export function kick(entity: Entity, direction: number): void {
  PHASES.enter(entity, 'sliding');
  entity.facing = direction;
}

function slide(scene: Scene, entity: Entity): void {
  entity.vx = entity.facing * FIELDS.shellSpeed(entity);
  strikeSwitches(scene, grown(entity, 1, -1));
  // It slides on beyond the camera, where enemies sleep, and only entities that are awake meet each other.
  const isInTheWay = (sleeper: Entity): boolean =>
    overlaps(entity, sleeper) &&
    compiledTypeOf(scene, sleeper).isEnemy &&
    sleeper.state !== 'hidden' &&
    !isGhost(sleeper);
  for (const enemy of wakeWhere(scene, isInTheWay)) strike(scene, enemy, 'shot', entity.facing);
}

export const shell: Trait = {
  state: PHASES,
  update(scene, entity) {
    const phase = PHASES.current(entity);
    if (phase === 'sliding') slide(scene, entity);
    else if (phase === 'shell' && ticksUntilWaking(entity) <= 0) PHASES.enter(entity, 'active');
  },
  touch(scene, entity) {
    if (scene.world.hero.star > 0) return false;
    const isFromAbove = cameFromAbove(scene, entity);
    if (PHASES.current(entity) === 'shell') {
      if (isFromAbove) stomp(scene, entity);
      kick(entity, awayFromHero(scene, entity));
      entity.ignoresHeroUntil = scene.world.tick + RULES.ignoreHeroTicks;
      scene.events.push({ kind: 'kick', entity });
      return true;
    }
    if (!isFromAbove) return false;
    const lostWings = stomp(scene, entity);
    if (lostWings) return true;
    PHASES.enter(entity, 'shell');
    entity.vx = 0;
    return true;
  },
  meet(scene, entity, other) {
    if (isSliding(entity) && compiledTypeOf(scene, other).isEnemy) strike(scene, other, 'shot', entity.facing);
  },
  staysAwake: isSliding,
  analysis: {
    help: { kind: 'bounces' },
    motion: { kind: 'onGround', speed: FIELDS.shellSpeed, hopSpeed: () => 0 },
    terrain: 'unchanged',
    spawns: 'nothing',
    mayVanish: false,
  },
};
