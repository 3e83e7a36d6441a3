import type { Scene } from '../engine/scene';
import { hitPointsLeft, hitsTaken, isRecovering } from '../engine/traits/health';
import type { Entity } from '../engine/world';
import { poseOfPhase, type EntityType } from '../model/entity-type';
import { findSprite } from '../model/lookup';
import { posesOf } from '../model/poses';
import type { Sprite } from '../model/project';

/** The sprite that a script has given an entity, or else that of the latest phase to have one. A state's own pose comes before a phase's. */
export function chosenSprite({ compiled: { project } }: Scene, type: EntityType, entity: Entity): Sprite | undefined {
  if (entity.overrides?.sprite !== undefined) return findSprite(project, entity.overrides.sprite);
  if (!type.phases || hitsTaken(entity) === 0) return undefined;
  const poses = posesOf(project).get(type.name)!;
  if (poses.has(entity.state)) return undefined;
  const begun = type.phases
    .map(({ at }, index) => ({ at, sprite: poses.get(poseOfPhase(index)) }))
    .filter(({ at, sprite }) => sprite && at >= hitPointsLeft(entity));
  return begun.sort((a, b) => b.at - a.at).at(-1)?.sprite;
}

/** Whether an enemy that was just hit is drawn all white in this tick. */
export function isFlashing(entity: Entity): boolean {
  return isRecovering(entity) && (entity.age & 4) === 0;
}
