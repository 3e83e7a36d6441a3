import type { Mechanisms } from '../../engine/mechanisms';
import type { Scene } from '../../engine/scene';
import { seedFromText } from '../../model/random';
import { mix } from '../solver/search/keys';

const keysByMechanisms = new WeakMap<Mechanisms, number>();

function keyOfMechanisms(mechanisms: Mechanisms): number {
  let key = keysByMechanisms.get(mechanisms);
  if (key === undefined) {
    const { on, holds, keys, used } = mechanisms;
    key = seedFromText(JSON.stringify([on, holds.map(({ channel }) => channel).sort(), keys, used]));
    keysByMechanisms.set(mechanisms, key);
  }
  return key;
}

/**
 * Stands for what he has done that opens or shuts ways: abilities, keys, locks and channels. His form and broken bricks
 * are left out, since they would multiply the states of every level and seldom decide anything.
 */
export function progressKey({ world }: Pick<Scene, 'world'>): number {
  return mix(keyOfMechanisms(world.mechanisms), world.hero.gained);
}
