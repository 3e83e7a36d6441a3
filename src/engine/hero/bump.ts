import { CELL, overlaps } from '../../model/geometry';
import { kindOf } from '../entities';
import { SCORES } from '../rules';
import { addEffect, type Scene } from '../scene';
import { BREAKABLE, COIN, HIDDEN_BLOCK, behavioursAt, clearTiles } from '../tiles';
import { cellOfBlock } from '../traits/block';
import type { Entity } from '../world';
import { give } from './gifts';

/** Shakes whatever stands on the cell, or is inside a hidden block as it appears. */
function jolt(scene: Scene, x: number, y: number): void {
  const area = { x: x * CELL, y: y * CELL - 1, width: CELL, height: CELL + 1 };
  for (const entity of scene.world.awake) {
    if (!entity.gone && overlaps(entity, area))
      for (const hook of kindOf(scene, entity).jolt) hook(scene, entity, area);
  }
  if (behavioursAt(scene, x, y - 1) & COIN) {
    clearTiles(scene, x, y - 1, COIN);
    addEffect(scene, 'coin', (x + 0.5) * CELL, y * CELL);
    give(scene, 'coin', { cell: { x, y: y - 1 } });
  }
}

/** Of several in one cell, the first that has something left to give. */
function blockAt(scene: Scene, x: number, y: number): Entity | undefined {
  const blocks = scene.world.awake.filter((entity) => {
    const cell = !entity.gone && kindOf(scene, entity).isBlock && cellOfBlock(entity);
    return cell && cell.x === x && cell.y === y;
  });
  return blocks.find(({ state }) => state !== 'spent') ?? blocks[0];
}

/** The hero's head has hit this cell from below. */
export function bumpCell(scene: Scene, x: number, y: number): void {
  const { world } = scene;
  const cell = { x, y };
  const entity = blockAt(scene, x, y);
  const bits = behavioursAt(scene, x, y);
  scene.events.push({ kind: 'bump', cell, entity });
  if (entity) {
    const hooks = kindOf(scene, entity).bump;
    if (hooks.length === 0 || (entity.state === 'spent' && !(bits & HIDDEN_BLOCK))) return;
    jolt(scene, x, y);
    for (const bump of hooks) bump(scene, entity);
    addEffect(scene, 'bump', x * CELL, y * CELL);
  } else if (bits & BREAKABLE) {
    jolt(scene, x, y);
    if (world.hero.form === 'small') return addEffect(scene, 'bump', x * CELL, y * CELL);
    clearTiles(scene, x, y, BREAKABLE);
    world.score += SCORES.brick;
    addEffect(scene, 'debris', (x + 0.5) * CELL, (y + 0.5) * CELL);
    scene.events.push({ kind: 'break', cell });
  }
}
