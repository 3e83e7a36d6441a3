import { channelIn, isChannelOn } from '../../engine/channels';
import { compiledTypeOf } from '../../engine/entities';
import type { Mechanisms } from '../../engine/mechanisms';
import type { CompiledLevel, Scene } from '../../engine/scene';
import type { Entity } from '../../engine/world';
import { NO_CHANNEL } from '../../model/channels';
import { memoize } from '../../model/memo';
import { wiresOf } from '../../model/wires';
import { profileOf } from './profile';

// What the guide and the search ask about keys, locks and channels. A wrong answer here costs time, and never makes a
// verdict false.

/** Whether anything in the level has a channel. Other levels skip all of this. */
export const hasMechanisms = memoize(
  ({ project, level }: CompiledLevel): boolean => wiresOf(project, level).length > 0,
);

export const hasCounters = memoize(({ level, types }: CompiledLevel): boolean =>
  level.entities.some(({ type }) => types.get(type)?.type.traits.includes('counter')),
);

export const hasWantedEnemies = memoize(
  ({ project, level, defeatsMatter }: CompiledLevel): boolean =>
    defeatsMatter || wiresOf(project, level).some(({ field }) => field === 'loot'),
);

/** As text. How long a plate's hold lasts is left out. */
export const describeMechanisms = memoize(({ on, holds, keys, used }: Mechanisms): string =>
  JSON.stringify([on, holds.map(({ channel }) => channel).sort(), keys, used]),
);

/** Whether beating an enemy would leave a key, turn a channel on, or help to clear a room that does. */
export function isWantedEnemy(scene: Scene, entity: Entity): boolean {
  const { compiled, world } = scene;
  if (!hasWantedEnemies(compiled) || !compiledTypeOf(scene, entity).isEnemy) return false;
  if (entity.state === 'shell' || entity.state === 'sliding') return false;
  if (entity.fields.loot === 'key') return true;
  const own = channelIn(scene, entity, 'turnsOn');
  if (own !== NO_CHANNEL && !isChannelOn(world, own)) return true;
  return compiled.clearings.some(({ channel, enemies }) => enemies.has(entity.source) && !isChannelOn(world, channel));
}

export function isWorthTalkingTo(scene: Scene, entity: Entity): boolean {
  const channel = profileOf(scene, entity).talks ? channelIn(scene, entity, 'turnsOn') : NO_CHANNEL;
  return channel !== NO_CHANNEL && !isChannelOn(scene.world, channel);
}
