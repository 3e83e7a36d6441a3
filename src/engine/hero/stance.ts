import { DOWN, type Buttons } from '../../model/inputs';
import { collidersOverlapping, overlapsSolid } from '../colliders';
import { RULES } from '../rules';
import type { Scene } from '../scene';
import { ICE, SOLID, behavioursIn } from '../tiles';
import { bottomOf } from '../world';

/** Crouches or stands, and sizes the hitbox to the form. A big hero with no room overhead stays crouched. */
export function takeStance(scene: Scene, buttons: Buttons): void {
  const { hero } = scene.world;
  hero.crouching = !hero.climbing && (buttons & DOWN) !== 0 && (hero.grounded || hero.crouching);
  const height = hero.form === 'small' || hero.crouching ? RULES.smallHeight : RULES.bigHeight;
  const growth = height - hero.height;
  if (growth === 0) return;
  if (growth > 0 && overlapsSolid(scene, { x: hero.x, y: hero.y - growth, width: hero.width, height: growth })) {
    hero.crouching = true;
    return;
  }
  hero.y -= growth;
  hero.height = height;
}

function behavioursUnderfoot(scene: Scene): number {
  const { hero } = scene.world;
  const soles = { x: hero.x, y: bottomOf(hero), width: hero.width, height: 1 };
  if (!scene.stage.hasShapes) return behavioursIn(scene, soles);
  return collidersOverlapping(scene, soles, SOLID | ICE).reduce((all, { behaviours }) => all | behaviours, 0);
}

export function isOnIce(scene: Scene): boolean {
  return scene.world.hero.grounded && (behavioursUnderfoot(scene) & ICE) !== 0;
}

/** Whether he stands on nothing but one-way tiles. */
export function canDropThrough(scene: Scene): boolean {
  const { hero } = scene.world;
  return hero.grounded && hero.riding === 0 && !(behavioursUnderfoot(scene) & SOLID);
}
