import { CELL } from '../../model/geometry';
import { moveUp } from '../movement';
import { EPSILON } from '../rules';
import type { Scene } from '../scene';
import { HIDDEN_BLOCK, SOLID, behavioursAt, firstCell, lastCell } from '../tiles';
import { centreX } from '../world';
import { bumpCell } from './bump';

const STOPS_HEAD = SOLID | HIDDEN_BLOCK;

/** How far to slide to clear a corner that the head only clips, or 0. He never slides against his own speed. */
function cornerSlide(scene: Scene, row: number): number {
  const { hero } = scene.world;
  const left = firstCell(hero.x);
  const right = lastCell(hero.x + hero.width);
  const isLeftOpen = !(behavioursAt(scene, left, row) & STOPS_HEAD);
  if (!isLeftOpen && behavioursAt(scene, right, row) & STOPS_HEAD) return 0;
  const slide = right * CELL - (isLeftOpen ? hero.x + hero.width : hero.x);
  const isShortEnough = Math.abs(slide) <= scene.stage.tuning.cornerCorrection + EPSILON;
  return isShortEnough && slide * hero.vx >= 0 ? slide : 0;
}

/** Of the cells that stop his head, the one over its middle if there is one. */
function bumpedColumn(scene: Scene, row: number): number {
  const { hero } = scene.world;
  const columns = [Math.floor(centreX(hero) / CELL), firstCell(hero.x), lastCell(hero.x + hero.width)];
  return columns.find((column) => behavioursAt(scene, column, row) & STOPS_HEAD)!;
}

/** Moves the hero up, past corners. True if his head hit something, which it then bumps. */
export function rise(scene: Scene, distance: number): boolean {
  const { hero } = scene.world;
  const target = hero.y - distance;
  while (moveUp(scene, hero, hero.y - target, STOPS_HEAD)) {
    const row = firstCell(hero.y) - 1;
    const slide = cornerSlide(scene, row);
    if (slide === 0) {
      bumpCell(scene, bumpedColumn(scene, row), row);
      return true;
    }
    hero.x += slide;
  }
  return false;
}
