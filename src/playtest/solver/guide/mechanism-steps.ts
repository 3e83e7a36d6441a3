import { channelIn, holdChannel, isChannelOn, setChannel, toggleChannel } from '../../../engine/channels';
import { noteDefeats } from '../../../engine/defeats';
import { compiledTypeOf, entitiesOf, removeEntity } from '../../../engine/entities';
import { toTicks } from '../../../engine/rules';
import type { Scene } from '../../../engine/scene';
import { COIN, SOLID } from '../../../engine/tiles';
import { isPendingCounter, light, stillNeeded } from '../../../engine/traits/counter';
import { fieldsOf } from '../../../engine/traits/fields';
import { hitsTaken } from '../../../engine/traits/health';
import { takeKey } from '../../../engine/traits/key';
import { unlock } from '../../../engine/traits/lock';
import { isSpent } from '../../../engine/traits/prize';
import type { Entity } from '../../../engine/world';
import { NO_CHANNEL } from '../../../model/channels';
import { grown } from '../../../model/geometry';
import { isWantedEnemy, isWorthTalkingTo } from '../mechanisms';
import { profileOf } from '../profile';
import { COSTS } from './costs';
import type { NavGrid } from './nav-grid';

/** One thing that the hero can do to the mechanisms of a level. */
export interface Step {
  readonly entity: Entity;
  /** `fight` follows its enemy, and `gather` is done a coin or gem at a time, anywhere. Only `flip` can be undone. */
  readonly kind: 'touch' | 'flip' | 'fight' | 'gather';
  /** Where his feet are when he does it. */
  readonly cells: readonly number[];
  readonly cost: number;
  /** Does it, to that entity in a copy of the scene. */
  readonly apply: (scene: Scene, entity: Entity) => void;
}

const channelOf = fieldsOf('switch').channel;
const hitPointsOf = fieldsOf('health').hitPoints;
const PLATE = fieldsOf('plate');
/** A plate that lets go sooner than this many seconds after he has left it is hardly of use to him. */
const BRIEF_HOLD = 0.2;

function isFree({ behaviours }: NavGrid): (cell: number) => boolean {
  return (cell) => !(behaviours[cell]! & SOLID);
}

function cellsAround(grid: NavGrid, lock: Entity): number[] {
  return [...grid.cellsIn(grown(lock, 1, 0)), ...grid.cellsIn(grown(lock, 0, 1))].filter(isFree(grid));
}

function cellsToHit(grid: NavGrid, block: Entity): number[] {
  const cell = grid.cellOfFeet(block);
  return [cell + grid.stride, ...(grid.pounds ? [cell - grid.stride] : [])].filter(isFree(grid));
}

function cellsOfTreasure(scene: Scene, grid: NavGrid, counter: Entity): number[] {
  const wantsGems = counter.fields.counts === 'gems';
  const cells = entitiesOf(scene).flatMap((entity) => {
    const { traits } = compiledTypeOf(scene, entity).type;
    if (wantsGems) return traits.includes('gem') ? grid.cellsIn(entity) : [];
    if (profileOf(scene, entity).gifts.some((gift) => gift(entity) === 'coin')) return grid.cellsIn(entity);
    const holdsCoins = traits.includes('prize') && entity.fields.contents === 'coin' && !isSpent(entity);
    return holdsCoins ? cellsToHit(grid, entity) : [];
  });
  if (!wantsGems) grid.behaviours.forEach((behaviours, cell) => void (behaviours & COIN && cells.push(cell)));
  return cells;
}

function beat(scene: Scene, enemy: Entity): void {
  removeEntity(scene, enemy);
  for (const hook of compiledTypeOf(scene, enemy).defeated) hook(scene, enemy);
  noteDefeats(scene);
}

function press(scene: Scene, plate: Entity): void {
  holdChannel(scene, channelOf(plate), toTicks(PLATE.lasts(plate)));
}

function enter(scene: Scene, region: Entity): void {
  setChannel(scene, channelIn(scene, region, 'turnsOn'), true);
}

function flip(scene: Scene, block: Entity): void {
  toggleChannel(scene, channelOf(block));
}

function stepAt(scene: Scene, grid: NavGrid, entity: Entity): Step | undefined {
  const { world } = scene;
  const { traits } = compiledTypeOf(scene, entity).type;
  const touch = (apply: Step['apply']): Step => ({
    entity,
    kind: 'touch',
    cells: grid.cellsIn(entity),
    cost: COSTS.mechanism,
    apply,
  });
  if (traits.includes('key')) return touch(takeKey);
  if (traits.includes('lock') && world.mechanisms.keys.includes(channelOf(entity)))
    return { ...touch(unlock), cells: cellsAround(grid, entity) };
  if (traits.includes('switch')) return { ...touch(flip), kind: 'flip', cells: cellsToHit(grid, entity) };
  if (traits.includes('plate') && !isChannelOn(world, channelOf(entity)))
    return { ...touch(press), kind: 'flip', cost: PLATE.lasts(entity) < BRIEF_HOLD ? COSTS.wall : COSTS.mechanism };
  if (traits.includes('region') && entity.fields.when !== 'cleared') {
    const channel = channelIn(scene, entity, 'turnsOn');
    return channel === NO_CHANNEL || isChannelOn(world, channel) ? undefined : touch(enter);
  }
  if (isWorthTalkingTo(scene, entity)) return touch(enter);
  if (isPendingCounter(scene, entity)) {
    const cost = COSTS.treasure * stillNeeded(world, entity);
    return { entity, kind: 'gather', cells: cellsOfTreasure(scene, grid, entity), cost, apply: light };
  }
  if (!isWantedEnemy(scene, entity)) return undefined;
  const hitsLeft = compiledTypeOf(scene, entity).hasHealth ? hitPointsOf(entity) - hitsTaken(entity) : 1;
  return { ...touch(beat), kind: 'fight', cost: COSTS.treasure * Math.max(1, Math.ceil(hitsLeft)) };
}

/** All that he could do next, wherever it is. */
export function possibleSteps(scene: Scene, grid: NavGrid): Step[] {
  return entitiesOf(scene).flatMap((entity) => {
    const step = stepAt(scene, grid, entity);
    return step && step.cells.length > 0 ? [step] : [];
  });
}
