import { channelIn } from '../../../engine/channels';
import { compiledTypeOf } from '../../../engine/entities';
import type { Scene } from '../../../engine/scene';
import { hitsTaken } from '../../../engine/traits/health';
import { bottomOf, centreX, type Entity, type Hero } from '../../../engine/world';
import { NO_CHANNEL } from '../../../model/channels';
import { CELL } from '../../../model/geometry';
import { COSTS } from '../guide/costs';
import type { Estimate } from '../guide/distance-field';
import { hintOf } from '../moves';

// An enemy whose defeat may open the way is a subgoal, and so is each hit on it. That puts its hit points in the
// situation, so they tell states apart however far off the hero has gone.

/** Above any entity's id. */
const SUBGOALS_A_HIT = 2 ** 22;
/** In px. From so near, he goes for the enemy where it now is, and no longer where the distance field has it. */
const FIGHTING_RANGE = { x: 10 * CELL, y: 5 * CELL };
/** In px, to the side. */
const JUMPING_RANGE = 3 * CELL;

export function isWorthDefeating(scene: Scene, entity: Entity): boolean {
  const { isEnemy, hasHealth, defeated } = compiledTypeOf(scene, entity);
  if (!isEnemy) return false;
  const mayCount = hasHealth && scene.compiled.defeatsMatter;
  return mayCount || defeated.length > 0 || channelIn(scene, entity, 'turnsOn') !== NO_CHANNEL;
}

/** Its defeat is the subgoal with its own id, and each hit before that has another number. */
export function subgoalOfHit(entity: Entity): number {
  return entity.gone ? entity.id : entity.id + hitsTaken(entity) * SUBGOALS_A_HIT;
}

export function isInFightingRange(hero: Hero, { x, y }: Entity): boolean {
  return Math.abs(x - hero.x) < FIGHTING_RANGE.x && Math.abs(y - hero.y) < FIGHTING_RANGE.y;
}

export function nearbyOpponent(scene: Scene): Entity | undefined {
  const { hero, awake } = scene.world;
  return awake.find((entity) => isInFightingRange(hero, entity) && isWorthDefeating(scene, entity));
}

/** He heads for the top of it. */
export function estimateToOpponent({ world: { hero } }: Scene, opponent: Entity): Estimate {
  const dx = centreX(opponent) - centreX(hero);
  const dy = opponent.y - bottomOf(hero);
  const isTimeToJump = dy < 0 && Math.abs(dx) < JUMPING_RANGE + opponent.width / 2;
  const cost = ((Math.abs(dx) + Math.abs(dy)) / CELL) * COSTS.sidestep;
  return { cost, hint: hintOf(Math.sign(dx), isTimeToJump ? 'jump' : 'none') };
}
