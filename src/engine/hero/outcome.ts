import { TICKS_PER_SECOND } from '../../model/tuning';
import { RULES, SCORES } from '../rules';
import type { Scene } from '../scene';
import { isGhost, type Entity } from '../world';

export function die(scene: Scene, cause: string, entity?: Entity): void {
  const { world } = scene;
  if (world.outcome !== 'running') return;
  world.outcome = 'died';
  world.endTick = world.tick;
  scene.events.push({ kind: 'die', detail: cause, entity });
}

export function win(scene: Scene, entity?: Entity): void {
  const { world } = scene;
  if (world.outcome !== 'running') return;
  world.outcome = 'won';
  world.endTick = world.tick;
  world.score += (secondsLeft(scene) ?? 0) * SCORES.second;
  scene.events.push({ kind: 'win', entity });
}

/** Takes the hero down a form, or kills a small one. */
export function hurt(scene: Scene, cause: string, entity?: Entity): void {
  const { hero } = scene.world;
  if (hero.safe > 0 || hero.star > 0 || (isGhost(hero) && cause !== 'script')) return;
  if (hero.form === 'small') return die(scene, cause, entity);
  hero.form = hero.form === 'fire' ? 'big' : 'small';
  hero.safe = RULES.safeTicks;
  scene.events.push({ kind: 'hurt', detail: cause, entity });
}

/** Straight after a hurt, gives him back his form. He stays safe, or the same enemy would hurt him in the next tick. */
export function cancelHurt({ world: { hero } }: Scene): void {
  hero.form = hero.form === 'small' ? 'big' : 'fire';
}

/** Straight after a death, lets him live on, as safe as after a hurt. */
export function cancelDeath({ world }: Scene): void {
  world.outcome = 'running';
  world.endTick = 0;
  world.hero.safe = RULES.safeTicks;
}

/** Rounded up. Undefined in a level without a limit. */
export function secondsLeft({ compiled, world }: Pick<Scene, 'compiled' | 'world'>): number | undefined {
  const tick = world.outcome === 'running' ? world.tick : world.endTick;
  return compiled.timeLimit ? Math.max(0, compiled.timeLimit - Math.floor(tick / TICKS_PER_SECOND)) : undefined;
}
