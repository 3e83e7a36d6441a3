import { channelIn } from '../../../engine/channels';
import { entitiesOf, compiledTypeOf } from '../../../engine/entities';
import { cellKey } from '../../../engine/overlay';
import type { GameEvent, Scene } from '../../../engine/scene';
import { COIN, HIDDEN_BLOCK, SOLID } from '../../../engine/tiles';
import { isHiddenBlock } from '../../../engine/traits/block';
import type { Entity } from '../../../engine/world';
import { NO_CHANNEL } from '../../../model/channels';
import type { TraitName } from '../../../model/entity-type';
import { withDefaults } from '../../../model/entity-types';
import type { Box } from '../../../model/geometry';
import { assumptionOfGift, hasUnknownRules } from '../assumptions';
import type { NavGrid } from '../guide/nav-grid';
import { isWantedEnemy } from '../mechanisms';
import { isDoor, profileOf, profileOfType, targetsOf } from '../profile';
import { isWorthDefeating, nearbyOpponent, subgoalOfHit } from './fights';
import { cellsToShootFrom, mayBeKickedAtSwitch } from './remote-work';

// A subgoal is something to do when the way to the goal is shut: a thing to bump, enter, touch or collect.
// A wrong guess here costs time, and never makes a verdict false.

/** An entity's id, or a number below zero for a coin tile. 0 is none. */
export type Subgoal = number;

/** The subgoals that were done on the way to a state, as a list with the latest first. States share its tail. */
export interface DoneList {
  readonly level: string;
  readonly subgoal: Subgoal;
  readonly isDoor: boolean;
  readonly earlier: DoneList | undefined;
}

/** Lifts, cannons and fireballs are so common that a script is taken to care about one only if it has a name. */
const SCENERY_TRAITS: readonly TraitName[] = ['platform', 'fires', 'burns'];

function isPower(gift: string): boolean {
  return assumptionOfGift(gift) !== 'cannotHelp';
}

function givesPower(scene: Scene, entity: Entity): boolean {
  return profileOf(scene, entity).gifts.some((gift) => isPower(gift(entity)));
}

function releasesPower(scene: Scene, entity: Entity): boolean {
  const spawns = profileOf(scene, entity).spawns.flatMap((spawnsOf) => spawnsOf(entity));
  return spawns.some((spawn) => {
    const type = scene.compiled.types.get(spawn.type)?.type;
    return type && profileOfType(type).gifts.some((gift) => isPower(gift({ fields: withDefaults(type, {}) })));
  });
}

/** Under known rules, only powers, abilities, hidden blocks, mechanisms and doors can open a way. Under unknown ones, almost anything may. */
function isSubgoal(scene: Scene, entity: Entity): boolean {
  const profile = profileOf(scene, entity);
  if (
    profile.isUnknown ||
    profile.grants ||
    profile.operates ||
    isWorthDefeating(scene, entity) ||
    isWantedEnemy(scene, entity)
  )
    return true;
  if (isDoor(scene, entity)) return targetsOf(scene, entity).length > 0;
  if (profile.wins) return false;
  if (givesPower(scene, entity) || releasesPower(scene, entity) || isHiddenBlock(entity)) return true;
  if (channelIn(scene, entity, 'turnsOn') !== NO_CHANNEL) return true;
  if (!hasUnknownRules(scene.compiled)) return false;
  if (entity.name !== '') return true;
  const { isEnemy, walks, type } = compiledTypeOf(scene, entity);
  return isEnemy ? walks : !type.traits.some((trait) => SCENERY_TRAITS.includes(trait));
}

/** The subgoal that an event completes, or 0. */
export function subgoalDoneBy(scene: Scene, { kind, entity, cell, blow }: GameEvent): Subgoal {
  if (!entity) {
    const isCoinTile = kind === 'collect' && cell;
    return isCoinTile && hasUnknownRules(scene.compiled) ? -1 - cellKey(cell.x, cell.y) : 0;
  }
  if (kind === 'bump') return entity.id;
  if (kind === 'kick' && mayBeKickedAtSwitch(scene, entity)) return entity.id;
  if (kind === 'shoot' || kind === 'throw' || !isSubgoal(scene, entity)) return 0;
  if (compiledTypeOf(scene, entity).hasHealth) return blow ? subgoalOfHit(entity) : 0;
  if (kind === 'slam' || kind === 'gate') return 0;
  // A door must be entered, an enemy defeated and a block bumped. For the rest a touch will do.
  const { isEnemy, isBlock } = compiledTypeOf(scene, entity);
  const needsMoreThanTouch = isEnemy || isBlock || isDoor(scene, entity);
  return kind === 'touch' && needsMoreThanTouch ? 0 : entity.id;
}

export function isDone(done: DoneList | undefined, level: string, subgoal: Subgoal): boolean {
  for (let item = done; item; item = item.earlier) {
    if (item.subgoal === subgoal && item.level === level) return true;
  }
  return false;
}

export function itemsOf(done: DoneList | undefined): DoneList[] {
  const items: DoneList[] = [];
  for (let item = done; item; item = item.earlier) items.push(item);
  return items;
}

/** A level that is entered starts afresh. Its doors stay done, or going in and out would seem like progress. */
export function doneAfterEntering(done: DoneList | undefined, level: string): DoneList | undefined {
  return itemsOf(done)
    .filter((item) => item.isDoor || item.level !== level)
    .reduceRight<DoneList | undefined>((earlier, item) => ({ ...item, earlier }), undefined);
}

/** The cells from which a thing is touched. For a block, that is the cell below it. */
export function cellsToTouch(grid: NavGrid, box: Box): number[] {
  return grid.cellsIn(box).map((cell) => (grid.behaviours[cell]! & (SOLID | HIDDEN_BLOCK) ? cell + grid.stride : cell));
}

/** The cells from which the subgoals that are left can be done. */
export function subgoalCells(scene: Scene, grid: NavGrid, finished: ReadonlySet<Subgoal>): number[] {
  const cells = entitiesOf(scene)
    .filter((entity) => !finished.has(entity.id) && (isSubgoal(scene, entity) || mayBeKickedAtSwitch(scene, entity)))
    .flatMap((entity) => [...cellsToTouch(grid, entity), ...cellsToShootFrom(scene, grid, entity)]);
  if (!hasUnknownRules(scene.compiled)) return cells;
  grid.behaviours.forEach((behaviours, cell) => {
    if (behaviours & COIN) cells.push(cell);
  });
  return cells;
}

/** A power that a small hero could use, and that is on the move or about to be. */
function movingPower(scene: Scene): Entity | undefined {
  if (scene.world.hero.form !== 'small') return undefined;
  return scene.world.awake.find(
    (entity) => (entity.vx !== 0 || entity.state === 'emerging') && givesPower(scene, entity),
  );
}

/** A subgoal that may no longer be where the distance field has it. */
export function movingSubgoal(scene: Scene): Entity | undefined {
  return movingPower(scene) ?? nearbyOpponent(scene);
}
