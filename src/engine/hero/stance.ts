import { DOWN, type Buttons } from '../../model/inputs';
import { collidersOverlapping, overlapsSolid } from '../colliders';
import type { Scene, CompiledLevel } from '../scene';
import { ICE, SOLID, behavioursIn } from '../tiles';
import { bottomOf } from '../world';

/** In px. No tuning makes him wider than the level. */
export function widthOfHero({ tuning, width }: CompiledLevel): number {
  return Math.min(tuning.heroWidth, width);
}

/** Follows an edit or a script that changes his width, to whichever side has room. Until one has, he stays as he is. */
function fitWidth(scene: Scene): void {
  const { hero } = scene.world;
  const width = widthOfHero(scene.compiled);
  if (width === hero.width) return;
  const growth = width - hero.width;
  const fits = (x: number): boolean =>
    x >= 0 && x + width <= scene.compiled.width && !overlapsSolid(scene, { x, y: hero.y, width, height: hero.height });
  const x = [hero.x - growth / 2, hero.x, hero.x - growth].find(fits);
  if (x === undefined) return;
  hero.x = x;
  hero.width = width;
}

/** Crouches or stands, and sizes the hitbox to the form. A big hero with no room overhead stays crouched. */
export function takeStance(scene: Scene, buttons: Buttons): void {
  const { hero } = scene.world;
  const { smallHeight, bigHeight } = scene.compiled.tuning;
  fitWidth(scene);
  hero.crouching = !hero.climbing && (buttons & DOWN) !== 0 && (hero.grounded || hero.crouching);
  const height = hero.form === 'small' || hero.crouching ? smallHeight : bigHeight;
  const growth = height - hero.height;
  if (growth === 0) return;
  if (growth > 0 && overlapsSolid(scene, { x: hero.x, y: hero.y - growth, width: hero.width, height: growth })) {
    hero.crouching = true;
    return;
  }
  hero.y -= growth;
  hero.height = height;
}

/** Filled anew for each question, since it is asked in every tick on the ground. */
const soles = { x: 0, y: 0, width: 0, height: 1 };

function behavioursUnderfoot(scene: Scene): number {
  const { hero } = scene.world;
  soles.x = hero.x;
  soles.y = bottomOf(hero);
  soles.width = hero.width;
  if (!scene.compiled.hasShapes) return behavioursIn(scene, soles);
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
