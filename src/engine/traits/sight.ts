import { CELL, type Point } from '../../model/geometry';
import { distanceToHero } from '../entities';
import type { Scene } from '../scene';
import type { Entity } from '../world';

/** From an entity's middle to the hero's, in px. */
export function wayToHero(scene: Scene, entity: Entity): Point {
  const { hero } = scene.world;
  return { x: distanceToHero(scene, entity), y: hero.y + hero.height / 2 - entity.y - entity.height / 2 };
}

export function lengthOf({ x, y }: Point): number {
  return Math.sqrt(x * x + y * y);
}

/** Whether he is within so many cells. Walls do not hide him. */
export function seesHero(scene: Scene, entity: Entity, cells: number): boolean {
  return scene.compiled.hasHero && lengthOf(wayToHero(scene, entity)) < cells * CELL;
}

export function faceHero(scene: Scene, entity: Entity): void {
  entity.facing = Math.sign(distanceToHero(scene, entity)) || entity.facing;
}
