import { dash } from '../abilities/dash';
import { pound } from '../abilities/pound';
import { compiledTypeOf, setField } from '../entities';
import { toTicks } from '../rules';
import { addEffect, type Blow, type Scene } from '../scene';
import { bottomOf, centreX, type Entity } from '../world';
import { awayFromHero, tumble } from './defeat';
import { fieldsOf } from './fields';
import { bounceOff, cameFromAbove } from './landing';
import { TraitState } from './state';
import type { Trait } from './trait';

const FIELDS = fieldsOf('health');

/** The search tells the ticks of a recovery or a guard apart in steps of this many. */
const WAIT_STEP = 16;

interface HealthState {
  readonly hits: number;
  readonly phase: 'active' | 'hurt';
  /** The entity's age at the latest hit. */
  readonly since: number;
  /** The age until which a boss takes no hit from above. */
  readonly guardsUntil: number;
}

/** The steps of a recovery count up from 0 and those of a guard down, so that the search cannot mistake one for the other. */
function stepOfWait({ phase, since, guardsUntil }: HealthState, age: number): number {
  if (phase === 'hurt') return 1 + Math.floor((age - since) / WAIT_STEP);
  return age < guardsUntil ? -Math.ceil((guardsUntil - age) / WAIT_STEP) : 0;
}

const STATE = new TraitState<HealthState>(
  'health',
  { hits: 0, phase: 'active', since: 0, guardsUntil: 0 },
  (state, { age }) => state.hits * 64 + stepOfWait(state, age),
);

/** Whether a stomp is a blow at all is decided by `stompable`, which alone deals one. */
const IS_HURT_BY: Readonly<Record<Blow, (entity: Entity) => boolean>> = {
  stomp: () => true,
  script: () => true,
  shot: FIELDS.hurtByShot,
  dash: FIELDS.hurtByDash,
  pound: FIELDS.hurtByPound,
  bump: FIELDS.hurtByPound,
  star: FIELDS.hurtByStar,
};

export function hitsTaken(entity: Entity): number {
  return STATE.of(entity).hits;
}

export function fullHitPoints(entity: Entity): number {
  return Math.max(1, Math.ceil(FIELDS.hitPoints(entity)));
}

export function hitPointsLeft(entity: Entity): number {
  return Math.max(0, fullHitPoints(entity) - hitsTaken(entity));
}

export function isRecovering(entity: Entity): boolean {
  return STATE.of(entity).phase === 'hurt';
}

/** For how many more ticks stomps only bounce off a boss. */
export function guardLeft(entity: Entity): number {
  return isRecovering(entity) ? 0 : Math.max(0, STATE.of(entity).guardsUntil - entity.age);
}

/** Without its guard, the hero could beat a boss by bouncing on it, before it had shown what it can do. */
function raiseGuard(entity: Entity): void {
  if (FIELDS.healthBar(entity) !== 'boss') return;
  const recovery = isRecovering(entity) ? toTicks(FIELDS.recovery(entity)) : 0;
  STATE.set(entity, { ...STATE.of(entity), guardsUntil: entity.age + recovery + toTicks(FIELDS.guard(entity)) });
}

export const healthBarOf = FIELDS.healthBar;

/** Gives it the fields of every phase that its hit points have come down to. Of two, the later phase counts. */
function enterPhases(scene: Scene, entity: Entity, hadLeft: number): void {
  const { phases = [] } = compiledTypeOf(scene, entity).type;
  const begun = phases.filter(({ at }) => at >= hitPointsLeft(entity) && at < hadLeft);
  for (const { fields } of begun.sort((a, b) => b.at - a.at)) {
    for (const [name, value] of Object.entries(fields)) setField(scene, entity, name, value);
  }
}

/**
 * Deals an enemy a blow, which takes one of its hit points if it has any, and else knocks it out. It then tumbles to the
 * left (-1) or the right (1).
 */
export function strike(scene: Scene, entity: Entity, blow: Blow, direction: number): void {
  if (entity.gone) return;
  if (!compiledTypeOf(scene, entity).hasHealth) return tumble(scene, entity, blow, direction);
  if (isRecovering(entity) || !IS_HURT_BY[blow](entity)) return;
  const isFromAbove = blow === 'stomp' || blow === 'pound';
  if (isFromAbove && guardLeft(entity) > 0) return raiseGuard(entity);
  const hadLeft = hitPointsLeft(entity);
  STATE.set(entity, { ...STATE.of(entity), hits: hitsTaken(entity) + 1, phase: 'hurt', since: entity.age });
  addEffect(scene, 'sparkle', centreX(entity), bottomOf(entity) - entity.height / 2);
  if (hadLeft <= 1) return tumble(scene, entity, blow, direction);
  entity.vx = 0;
  enterPhases(scene, entity, hadLeft);
  if (isFromAbove) raiseGuard(entity);
  scene.events.push({ kind: 'hit', entity, blow });
}

export const health: Trait = {
  state: STATE,
  update(_scene, entity) {
    const state = STATE.of(entity);
    if (state.phase === 'hurt' && entity.age - state.since >= toTicks(FIELDS.recovery(entity)))
      STATE.set(entity, { ...state, phase: 'active' });
  },
  touch(scene, entity) {
    const { hero } = scene.world;
    if (isRecovering(entity)) return true;
    if (dash.isActive(hero) && FIELDS.hurtByDash(entity)) {
      strike(scene, entity, 'dash', hero.facing);
      return true;
    }
    if (!pound.isActive(hero) || !cameFromAbove(scene, entity) || !FIELDS.hurtByPound(entity)) return false;
    bounceOff(scene, entity, scene.compiled.tuning.stompBounce);
    strike(scene, entity, 'pound', awayFromHero(scene, entity));
    return true;
  },
  analysis: { help: { kind: 'bounces' }, motion: 'none', terrain: 'unchanged', spawns: 'nothing', mayVanish: true },
};
