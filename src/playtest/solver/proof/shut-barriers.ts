import { areaOfBarrier } from '../../../engine/barriers';
import { compiledTypeOf } from '../../../engine/entities';
import type { Scene } from '../../../engine/scene';
import { isGateOpen } from '../../../engine/traits/gate';
import { isGhost, type Entity } from '../../../engine/world';
import type { TraitName } from '../../../model/entity-type';
import { grown, type Box } from '../../../model/geometry';
import { wiresOf } from '../../../model/wires';
import { LevelEntities } from './level-entities';

/** A lock or a gate that is shut, and stays so at least until the hero touches one of some boxes. */
export interface ShutBarrier {
  readonly area: Box;
  readonly openers: readonly Box[];
}

/** Those of a level in play. It leaves out all that might open in any other way, and knows nothing of doors. */
export function shutBarriers(scene: Scene): ShutBarrier[] {
  const { compiled, world } = scene;
  const entities = new LevelEntities(scene);
  const traitsOf = (entity: Entity): readonly TraitName[] => compiledTypeOf(scene, entity).type.traits;
  const isOnly = (entity: Entity, ...traits: TraitName[]): boolean =>
    traitsOf(entity).every((trait) => traits.includes(trait));
  const withTrait = (trait: TraitName): Entity[] =>
    entities.placed.filter((entity) => traitsOf(entity).includes(trait));

  const keysFor = (channel: unknown): Entity[] | undefined => {
    const keys = withTrait('key').filter(({ fields }) => fields.channel === channel);
    const mayBeMade = entities.spawnable.some(({ type }) => type.traits.includes('key'));
    const isHeld = world.mechanisms.keys.some((key) => key === channel);
    return mayBeMade || isHeld || !keys.every((key) => isOnly(key, 'key')) ? undefined : keys;
  };
  const switchesFor = (channel: unknown): Entity[] | undefined => {
    // A shot or a shell can strike a switch from afar, and what play makes may turn a channel on.
    const canShoot = world.hero.form === 'fire' || entities.canMakeHeroBig;
    const hasMissiles = withTrait('shell').length > 0 || withTrait('burns').length > 0;
    const makesMore = entities.spawnable.length > 1 || entities.placed.some(({ source }) => source === '');
    if (canShoot || hasMissiles || makesMore || world.mechanisms.holds.length > 0) return undefined;
    const switches = withTrait('switch').filter((entity) => isOnly(entity, 'block', 'switch'));
    const sources = wiresOf(compiled.project, compiled.level)
      .filter((wire) => wire.channel === channel && wire.role === 'source')
      .map((wire) => switches.find(({ source }) => source === wire.entity.id));
    return sources.every((source) => source !== undefined) ? sources : undefined;
  };

  return entities.placed.flatMap((entity) => {
    const { channel } = entity.fields;
    const isLock = traitsOf(entity).includes('lock') && isOnly(entity, 'lock');
    const isShutGate = traitsOf(entity).includes('gate') && isOnly(entity, 'gate') && !isGateOpen(entity);
    if (isGhost(entity) || !channel || !(isLock || isShutGate)) return [];
    const openers = isLock ? keysFor(channel) : switchesFor(channel);
    return openers ? [{ area: areaOfBarrier(entity), openers: openers.map((opener) => grown(opener, 1, 1)) }] : [];
  });
}
