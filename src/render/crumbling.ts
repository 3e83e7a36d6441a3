import { ticksLeft } from '../engine/crumbling';
import type { Scene } from '../engine/scene';
import { spriteOf } from '../model/cell';
import { CELL, type Point } from '../model/geometry';
import { findSprite } from '../model/lookup';
import { drawSprite, withClip, type Surface } from './surface';
import type { Pen } from './tile-layer';

/** A tile shakes harder, and sags, for this many ticks before it goes. */
const LAST_TICKS = 12;
const FALL_TICKS = 24;
const PIECE = CELL / 2;

/** A pen for a layer, which shakes the tiles that are about to go. */
export function shakingPen(pen: Pen, scene: Scene, layer: number): Pen {
  const { crumbling, tick } = scene.world;
  const shaking = crumbling.filter((each) => each.layer === layer && !each.isGone);
  if (shaking.length === 0) return pen;
  return (sprite, frame, x, y, flips) => {
    const found = shaking.find((each) => each.x * CELL === x && (each.y + 1) * CELL === y + sprite.height);
    if (!found) return pen(sprite, frame, x, y, flips);
    const isNearlyGone = ticksLeft(scene, found) <= LAST_TICKS;
    const isLeft = tick & (isNearlyGone ? 2 : 4);
    pen(sprite, frame, x + (isLeft ? -1 : 1), y + Number(isNearlyGone), flips);
  };
}

/** The four quarters of each tile that has just crumbled fall apart, the lower ones first. */
export function drawCrumbs(surface: Surface, { compiled, world }: Scene, view: Point): void {
  for (const { kind, x, y, tick, subject } of world.effects) {
    const age = world.tick - tick;
    if (kind !== 'crumbs' || age >= FALL_TICKS || (age > FALL_TICKS / 2 && age & 2)) continue;
    const tile = Number(subject);
    const sprite = findSprite(compiled.project, spriteOf(tile));
    if (!sprite) continue;
    for (let piece = 0; piece < 4; piece++) {
      const column = piece % 2;
      const row = piece >> 1;
      const left = x - view.x + Math.round((column - 0.5) * age * 0.5);
      const top = y - view.y + Math.round(age * (age * 0.08 + 0.3 * row + 0.15 * column));
      const clip = { x: left + column * PIECE, y: top + row * PIECE, width: PIECE, height: PIECE };
      withClip(surface, clip, () => drawSprite(surface, sprite, 0, left, top + CELL - sprite.height, tile));
    }
  }
}
