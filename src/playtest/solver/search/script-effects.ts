import type { Scene } from '../../../engine/scene';
import { tick } from '../../../engine/tick';
import { copyWorld } from '../../../engine/copy-world';
import type { Hero } from '../../../engine/world';
import type { Buttons } from '../../../model/inputs';

/** The hero as the next tick would leave him if no script ran. Beside a script's tick, that costs next to nothing. */
export function heroWithoutScripts(scene: Scene, buttons: Buttons): Hero {
  const copy: Scene = { ...scene, world: copyWorld(scene.world), events: [] };
  tick(copy, buttons);
  return copy.world.hero;
}

export function movesAlike(a: Hero, b: Hero): boolean {
  return a.x === b.x && a.y === b.y && a.vx === b.vx && a.vy === b.vy;
}
