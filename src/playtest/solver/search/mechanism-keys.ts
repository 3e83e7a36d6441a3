import { entitiesOf } from '../../../engine/entities';
import type { Mechanisms } from '../../../engine/mechanisms';
import type { Scene } from '../../../engine/scene';
import { isPendingCounter, stillNeeded } from '../../../engine/traits/counter';
import { hitsTaken } from '../../../engine/traits/health';
import { memoize } from '../../../model/memo';
import { seedFromText } from '../../../model/random';
import { describeMechanisms, hasCounters, hasMechanisms, hasWantedEnemies, isWantedEnemy } from '../mechanisms';

const keyOf = memoize((mechanisms: Mechanisms) => seedFromText(describeMechanisms(mechanisms)));

/** The keys and channels, the enemies that are yet to be beaten for one, and what the counters still want. */
export function mechanismsKey(scene: Scene): number {
  const { compiled, world } = scene;
  if (!hasMechanisms(compiled)) return 0;
  let key = keyOf(world.mechanisms);
  if (hasWantedEnemies(compiled)) {
    for (const entity of entitiesOf(scene))
      if (isWantedEnemy(scene, entity)) key ^= seedFromText(`${entity.source} ${hitsTaken(entity)}`);
  }
  if (hasCounters(compiled)) {
    for (const entity of world.awake)
      if (isPendingCounter(scene, entity)) key ^= seedFromText(`${entity.source} ${stillNeeded(world, entity)}`);
  }
  return key;
}

/** How long plates keep their channels on, in steps of some ticks. */
export function holdsKey({ world }: Scene, ticks: number): number {
  let key = 0;
  for (const hold of world.mechanisms.holds) key = key * 61 + Math.ceil(hold.ticks / ticks);
  return key;
}
