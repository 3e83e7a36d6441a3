import { NO_CHANNEL } from '../model/channels';
import { compiledTypeOf } from './entities';
import { isOn, placementKey, type Mechanisms } from './mechanisms';
import type { Scene } from './scene';
import { wakeWhere } from './sleep';
import { BY_SCRIPT, type Entity, type World } from './world';

export function isChannelOn({ mechanisms }: Pick<World, 'mechanisms'>, channel: string): boolean {
  return isOn(mechanisms, channel);
}

/** Tells the scripts, and the entities that follow the channel, wherever they are. */
function announce(scene: Scene, channel: string): void {
  scene.events.push({ kind: 'channel', detail: channel });
  const follows = (entity: Entity): boolean =>
    compiledTypeOf(scene, entity).channelChanged.length > 0 && (entity.fields.channel ?? channel) === channel;
  wakeWhere(scene, follows);
  for (const entity of scene.world.awake) {
    if (entity.gone || !follows(entity)) continue;
    for (const hook of compiledTypeOf(scene, entity).channelChanged) hook(scene, entity);
  }
}

function change(scene: Scene, changes: Partial<Mechanisms>, channels: readonly string[]): void {
  const before = scene.world.mechanisms;
  const after = { ...before, ...changes };
  scene.world.mechanisms = after;
  for (const channel of channels) if (isOn(before, channel) !== isOn(after, channel)) announce(scene, channel);
}

/** Turns a channel on or off until further notice. One that a plate holds is on all the same. */
export function setChannel(scene: Scene, channel: string, isWanted: boolean): void {
  const { on } = scene.world.mechanisms;
  if (channel === NO_CHANNEL || on.includes(channel) === isWanted) return;
  change(scene, { on: isWanted ? [...on, channel].sort() : on.filter((other) => other !== channel) }, [channel]);
}

export function toggleChannel(scene: Scene, channel: string): void {
  setChannel(scene, channel, !scene.world.mechanisms.on.includes(channel));
}

/** Keeps a channel on through the next tick, and for so many after that. */
export function holdChannel(scene: Scene, channel: string, ticks: number): void {
  const { holds } = scene.world.mechanisms;
  // Holds are counted down at the end of this tick and of the next, before which it may be renewed.
  const hold = { channel, ticks: ticks + 2 };
  if (channel === NO_CHANNEL || holds.some((other) => other.channel === channel && other.ticks >= hold.ticks)) return;
  change(scene, { holds: [...holds.filter((other) => other.channel !== channel), hold] }, [channel]);
}

export function countDownHolds(scene: Scene): void {
  const { holds } = scene.world.mechanisms;
  if (holds.length === 0) return;
  const left = holds.filter(({ ticks }) => ticks > 1).map(({ channel, ticks }) => ({ channel, ticks: ticks - 1 }));
  const channels = holds.map(({ channel }) => channel);
  change(scene, { holds: left }, channels);
}

/** The channel in one of an entity's fields. A type from before channels may have a text of that name, which is none. */
export function channelIn(scene: Pick<Scene, 'compiled'>, entity: Entity, field: 'waitsFor' | 'turnsOn'): string {
  const value = entity.fields[field];
  if (!value || compiledTypeOf(scene, entity).type.fields[field]?.kind !== 'channel') return NO_CHANNEL;
  return value as string;
}

/** Whether a lift, cannon, door or goal is out of use until its channel is on. */
export function isWaiting(scene: Pick<Scene, 'compiled' | 'world'>, entity: Entity): boolean {
  const channel = channelIn(scene, entity, 'waitsFor');
  return channel !== NO_CHANNEL && !isChannelOn(scene.world, channel);
}

/** Notes that a key or a lock is gone, with the keys that the hero then has. */
export function useUp({ world, compiled }: Scene, { source }: Entity, keys: readonly string[]): void {
  const { used } = world.mechanisms;
  const isPlaced = source !== '' && source !== BY_SCRIPT;
  const all = isPlaced ? [...new Set([...used, placementKey(compiled.level.id, source)])].sort() : used;
  world.mechanisms = { ...world.mechanisms, keys: keys.toSorted(), used: all };
}
