import type { Point } from '../../model/geometry';
import { RULES, SCORES } from '../rules';
import { addEffect, type Scene } from '../scene';
import { centreX, type Entity } from '../world';

function gainLife(scene: Scene): void {
  const { world } = scene;
  world.lives++;
  addEffect(scene, 'text', centreX(world.hero), world.hero.y, '+♥');
}

/** Gives the hero a coin or a pickup's power, from an entity or from a cell. */
export function give(scene: Scene, gift: string, from: { entity?: Entity; cell?: Point }): void {
  const { world } = scene;
  const { hero } = world;
  world.score += gift === 'coin' ? SCORES.coin : SCORES.pickup;
  if (gift === 'coin') world.coins++;
  const earnsLife = gift === 'coin' && world.coins % RULES.coinsPerLife === 0;
  if (gift === 'life' || earnsLife) gainLife(scene);
  else if (gift === 'grow' && hero.form === 'small') hero.form = 'big';
  else if (gift === 'fire') hero.form = 'fire';
  else if (gift === 'star') hero.star = RULES.starTicks;
  scene.events.push({ kind: 'collect', detail: gift, ...from });
  if (earnsLife) scene.events.push({ kind: 'life' });
}
