import { compiledTypeOf } from '../../../engine/entities';
import type { Scene } from '../../../engine/scene';
import { bottomOf, centreX, type Entity, type Hero } from '../../../engine/world';
import { CELL } from '../../../model/geometry';
import { COSTS } from '../guide/costs';
import type { DistanceField, Estimate } from '../guide/distance-field';
import { hintOf } from '../moves';
import { estimateToOpponent, isInFightingRange } from './fights';
import type { Situation } from './situations';

/** The most by which one move can raise an estimate, if it ends in the air or where the field knows no way. */
const MAX_RISE = 30;
/** Stands in for Infinity at the start, so that later states can be compared with it. */
const NO_WAY_KNOWN = 1e5;

/** A field is often wrong about a hero in the air, so there it is trusted only a little. `before` is a move earlier. */
function damped({ cost, hint }: Estimate, before: number | undefined, hero: Hero): Estimate {
  if (before === undefined) return { cost: Math.min(cost, NO_WAY_KNOWN), hint };
  const isTrusted = hero.grounded && cost < Infinity;
  return { cost: isTrusted ? cost : Math.min(cost, before + MAX_RISE), hint };
}

/** Where the camera sets the pace, waiting for it is progress. */
function costOfScrolling({ compiled, world }: Scene): number {
  if (compiled.level.camera !== 'auto') return 0;
  return (Math.max(0, compiled.width - compiled.screen.width - world.camera.x) / CELL) * COSTS.sidestep * 2;
}

/** An enemy that has to be beaten is no longer where the field has it, so from nearby he heads straight for it. */
function estimateToFight(scene: Scene, fights: Situation['fights']): Estimate | undefined {
  for (const { step, remaining } of fights ?? []) {
    const enemy = scene.world.awake.find(({ source }) => source === step.entity.source);
    if (!enemy || !isInFightingRange(scene.world.hero, enemy)) continue;
    const { cost, hint } = estimateToOpponent(scene, enemy);
    return { cost: remaining + cost, hint };
  }
  return undefined;
}

export function estimateToGoal(scene: Scene, { goalField, fights }: Situation, before: number | undefined): Estimate {
  const { hero } = scene.world;
  const { cost, hint } = estimateToFight(scene, fights) ?? goalField.estimate(hero);
  return damped({ cost: cost + costOfScrolling(scene), hint }, before, hero);
}

/** A power or an enemy that is on the move is no longer where the field has it, so he heads straight for it. */
export function estimateToSubgoal(
  scene: Scene,
  field: DistanceField,
  quarry: Entity | undefined,
  before: number | undefined,
): Estimate {
  const { hero } = scene.world;
  if (!quarry) return damped(field.estimate(hero), before, hero);
  if (compiledTypeOf(scene, quarry).isEnemy) return damped(estimateToOpponent(scene, quarry), before, hero);
  const dx = centreX(quarry) - centreX(hero);
  const dy = bottomOf(quarry) - bottomOf(hero);
  const cost = ((Math.abs(dx) + Math.abs(dy)) / CELL) * COSTS.sidestep;
  return damped({ cost, hint: hintOf(Math.sign(dx), dy < -CELL ? 'jump' : 'none') }, before, hero);
}
