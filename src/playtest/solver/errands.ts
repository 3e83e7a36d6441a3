import { kindOf } from '../../engine/entities';
import { cellKey } from '../../engine/overlay';
import type { GameEvent, Scene } from '../../engine/scene';
import { COIN, HIDDEN_BLOCK, SOLID } from '../../engine/tiles';
import type { Entity } from '../../engine/world';
import type { Box } from '../../model/geometry';
import { runsScripts } from '../../model/scripts';
import { entitiesOf, has, type Chart } from './chart';

// An errand is something to do when the way to the goal is shut: a thing to bump, enter, touch or collect.

/** The errands done on the way to a state, latest first. */
export interface Done {
  readonly level: string;
  /** An entity's id, or below zero for a coin tile. */
  readonly errand: number;
  readonly isDoor: boolean;
  readonly earlier: Done | undefined;
}

export function isScripted({ stage }: Pick<Scene, 'stage'>): boolean {
  return runsScripts(stage.project, stage.level);
}

function isPower(gift: unknown): boolean {
  return gift === 'power' || gift === 'grow' || gift === 'fire' || gift === 'star';
}

/** A script may care about anything. Without one, only powers, hidden blocks and doors can help. */
function isErrand(scene: Scene, entity: Entity, isAnything: boolean): boolean {
  const { contents, gives, hidden, target } = entity.fields;
  if (has(scene, entity, 'door')) return !!target;
  if (has(scene, entity, 'goal')) return false;
  if (isPower(contents) || isPower(gives) || hidden === true) return true;
  if (!isAnything) return false;
  const { isEnemy, type } = kindOf(scene, entity);
  if (isEnemy) return entity.name !== '' || has(scene, entity, 'walks');
  return entity.name !== '' || !type.traits.some((trait) => ['platform', 'fires', 'burns'].includes(trait));
}

function errandOfCell(x: number, y: number): number {
  return -1 - cellKey(x, y);
}

/** The errand that an event completes, or 0. */
export function errandOf(scene: Scene, { kind, entity, cell }: GameEvent, isAnything: boolean): number {
  if (!entity) return isAnything && kind === 'collect' && cell ? errandOfCell(cell.x, cell.y) : 0;
  if (kind === 'bump') return entity.id;
  if (kind === 'shoot' || kind === 'throw' || !isErrand(scene, entity, isAnything)) return 0;
  const needsMore = has(scene, entity, 'door') || kindOf(scene, entity).isEnemy || kindOf(scene, entity).isBlock;
  return kind === 'touch' && needsMore ? 0 : entity.id;
}

export function isDone(done: Done | undefined, level: string, errand: number): boolean {
  for (let each = done; each; each = each.earlier) if (each.errand === errand && each.level === level) return true;
  return false;
}

export function listDone(done: Done | undefined): Done[] {
  const list: Done[] = [];
  for (let each = done; each; each = each.earlier) list.push(each);
  return list;
}

/** A level that is entered starts afresh. Its doors stay done, or going in and out would seem like progress. */
export function afterEntering(done: Done | undefined, level: string): Done | undefined {
  return listDone(done)
    .filter((each) => each.isDoor || each.level !== level)
    .reduceRight<Done | undefined>((earlier, each) => ({ ...each, earlier }), undefined);
}

/** A block is touched from the cell below it. */
export function cellsToTouch(chart: Chart, box: Box): number[] {
  return chart
    .cellsIn(box)
    .map((cell) => (chart.behaviours[cell]! & (SOLID | HIDDEN_BLOCK) ? cell + chart.stride : cell));
}

/** The cells from which the errands that are left can be done. */
export function errandCells(scene: Scene, chart: Chart, finished: ReadonlySet<number>): number[] {
  const isAnything = isScripted(scene);
  const cells = entitiesOf(scene)
    .filter((entity) => !finished.has(entity.id) && isErrand(scene, entity, isAnything))
    .flatMap((entity) => cellsToTouch(chart, entity));
  if (isAnything) chart.behaviours.forEach((bits, cell) => bits & COIN && cells.push(cell));
  return cells;
}

/** A power that is on the move, and so is no longer where a guide has it. */
export function fleeingPower(scene: Scene): Entity | undefined {
  if (scene.world.hero.form !== 'small') return undefined;
  return scene.world.awake.find(
    (entity) => isPower(entity.fields.gives) && (entity.vx !== 0 || entity.state === 'emerging'),
  );
}
