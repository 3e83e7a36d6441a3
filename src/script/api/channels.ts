import { isChannelOn, setChannel } from '../../engine/channels';
import { textOf, type ApiEntry } from './api';

export const CHANNEL_API: readonly ApiEntry[] = [
  {
    name: 'channel',
    forms: ['function channel(name: string, on?: boolean): boolean'],
    doc: 'Whether a [channel](mechanisms.md) is on. With `on`, it first turns the channel on or off.',
    example: 'if (hero.coins >= 10) channel("red", true)',
    cost: 4,
    run(context, [given, isWanted]) {
      const name = textOf(given);
      const { scene } = context;
      const { world } = scene;
      const before = world.mechanisms;
      if (isWanted !== undefined) setChannel(scene, name, Boolean(isWanted));
      if (world.mechanisms !== before) {
        // The channel's gates are looked for among all the entities, and woken.
        context.spend(world.awake.length + world.asleep.count + before.on.length);
        context.resetEntityLookup();
      }
      return isChannelOn(world, name);
    },
  },
  {
    name: 'countKeys',
    forms: ['function countKeys(channel: string): number'],
    doc: 'How many keys of a channel the hero carries.',
    example: 'if (countKeys("red") > 0) hero.score += 1',
    run: ({ scene }, [name]) => scene.world.mechanisms.keys.filter((channel) => channel === textOf(name)).length,
  },
];
