import { channelIn, setChannel } from './channels';
import { compiledTypeOf, entitiesOf } from './entities';
import type { Scene } from './scene';
import type { Entity } from './world';

/** A shell counts, since nothing in the level may be able to get rid of it. */
function isBeaten({ gone, state }: Entity): boolean {
  return gone || state === 'shell' || state === 'sliding';
}

/**
 * Turns on the channels of the enemies that have just been beaten, and of the rooms that are now clear. An enemy that is
 * lost in a pit counts too, or its gate could never open.
 */
export function noteDefeats(scene: Scene): void {
  const { defeatsMatter, clearings } = scene.compiled;
  // One that was spawned in play may have a channel too, so any removal is looked at.
  if (!defeatsMatter && !scene.needsSweep) return;
  for (const entity of scene.world.awake) {
    if (!isBeaten(entity) || !compiledTypeOf(scene, entity).isEnemy) continue;
    setChannel(scene, channelIn(scene, entity, 'turnsOn'), true);
    for (const { channel, enemies } of clearings) {
      if (!enemies.has(entity.source)) continue;
      if (entitiesOf(scene).every((other) => !enemies.has(other.source) || isBeaten(other)))
        setChannel(scene, channel, true);
    }
  }
}
