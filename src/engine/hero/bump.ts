import { CELL, grown, overlaps } from '../../model/geometry';
import { CONTACT } from '../colliders';
import { compiledTypeOf } from '../entities';
import { SCORES } from '../rules';
import { addEffect, type Scene } from '../scene';
import { BREAKABLE, COIN, HIDDEN_BLOCK, SOLID, behavioursAt, clearTiles } from '../tiles';
import { cellOfBlock } from '../traits/block';
import { isSpent } from '../traits/prize';
import type { Entity } from '../world';
import { give } from './gifts';

/** Passes a bump on to whatever stands on the cell, or is inside a hidden block as it appears. */
function bumpWhatIsAbove(scene: Scene, x: number, y: number): void {
  const area = { x: x * CELL, y: y * CELL - 1, width: CELL, height: CELL + 1 };
  for (const entity of scene.world.awake) {
    if (entity.gone || !overlaps(entity, area)) continue;
    for (const hook of compiledTypeOf(scene, entity).floorBumped) hook(scene, entity, area);
  }
  if (behavioursAt(scene, x, y - 1) & COIN) {
    clearTiles(scene, x, y - 1, COIN);
    addEffect(scene, 'coin', (x + 0.5) * CELL, y * CELL);
    give(scene, 'coin', { cell: { x, y: y - 1 } });
  }
}

/** Of several in one cell, the first that has something left to give. */
function blockAt(scene: Scene, x: number, y: number): Entity | undefined {
  // From within the cell he has hit a tile's shape, and a hidden block there would appear around him.
  const inside = grown({ x: x * CELL, y: y * CELL, width: CELL, height: CELL }, -CONTACT, -CONTACT);
  if (overlaps(scene.world.hero, inside)) return undefined;
  const blocks = scene.world.awake.filter((entity) => {
    if (entity.gone || !compiledTypeOf(scene, entity).isBlock) return false;
    const cell = cellOfBlock(entity);
    return cell.x === x && cell.y === y;
  });
  return blocks.find((block) => !isSpent(block)) ?? blocks[0];
}

function bumpBlock(scene: Scene, block: Entity, x: number, y: number): void {
  const hooks = compiledTypeOf(scene, block).bump;
  // A script can hide a spent block again, and then a bump still has to reveal it.
  const isHidden = behavioursAt(scene, x, y) & HIDDEN_BLOCK;
  if (hooks.length === 0 || (isSpent(block) && !isHidden)) return;
  bumpWhatIsAbove(scene, x, y);
  for (const bump of hooks) bump(scene, block);
  addEffect(scene, 'bump', x * CELL, y * CELL);
}

function bumpBrick(scene: Scene, x: number, y: number, breaks: boolean): void {
  const { world } = scene;
  bumpWhatIsAbove(scene, x, y);
  if (!breaks) return addEffect(scene, 'bump', x * CELL, y * CELL);
  clearTiles(scene, x, y, BREAKABLE);
  world.score += SCORES.brick;
  addEffect(scene, 'debris', (x + 0.5) * CELL, (y + 0.5) * CELL);
  scene.events.push({ kind: 'break', cell: { x, y } });
}

/** The hero's head has hit this cell from below. */
export function bumpCell(scene: Scene, x: number, y: number, breaksBrick = scene.world.hero.form !== 'small'): void {
  const block = blockAt(scene, x, y);
  scene.events.push({ kind: 'bump', cell: { x, y }, entity: block });
  if (block) bumpBlock(scene, block, x, y);
  else if (behavioursAt(scene, x, y) & BREAKABLE) bumpBrick(scene, x, y, breaksBrick);
}

/** A pound has landed on this cell. It does what a big hero's head would, to a block or a brick. */
export function poundCell(scene: Scene, x: number, y: number): void {
  const behaviours = behavioursAt(scene, x, y);
  if (behaviours & SOLID && (behaviours & BREAKABLE || blockAt(scene, x, y))) bumpCell(scene, x, y, true);
}
