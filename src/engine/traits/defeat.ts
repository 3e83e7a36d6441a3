import { compiledTypeOf, distanceToHero, removeEntity } from '../entities';
import { SCORES } from '../rules';
import { addEffect, type Blow, type Scene } from '../scene';
import { bottomOf, centreX, type Entity } from '../world';

/** Takes an entity out of the game as beaten, so that its traits can give their rewards. */
export function defeat(scene: Scene, entity: Entity): void {
  if (entity.gone) return;
  removeEntity(scene, entity);
  for (const hook of compiledTypeOf(scene, entity).defeated) hook(scene, entity);
}

/** Sends an enemy tumbling off the screen, to the left (-1) or the right (1). */
export function tumble(scene: Scene, entity: Entity, blow: Blow, direction: number): void {
  scene.world.score += SCORES.knockOut;
  addEffect(scene, 'knockedOut', centreX(entity), bottomOf(entity), entity.type, direction);
  scene.events.push({ kind: 'knockOut', entity, blow });
  defeat(scene, entity);
}

export function awayFromHero(scene: Scene, entity: Entity): number {
  return distanceToHero(scene, entity) > 0 ? -1 : 1;
}
