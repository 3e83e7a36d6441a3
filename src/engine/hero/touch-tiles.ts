import { CELL, grown, overlaps, type Box } from '../../model/geometry';
import type { Side } from '../../model/shape';
import { ColliderSearch, bottomAbove, overlapsCollider, topUnder, type Collider } from '../colliders';
import { RULES } from '../rules';
import { addEffect, type Scene } from '../scene';
import { COIN, HAZARD, SOLID, behavioursAt, clearTiles, firstCell, lastCell } from '../tiles';
import { bottomOf, type Hero } from '../world';
import { hurt } from './outcome';
import { give } from './gifts';

/** How far beyond his hitbox the hero feels a solid tile, in px. */
const REACH = 0.25;

const nearby = new ColliderSearch();

/** Any overlap with a whole cell counts, however slight, so that a stored game takes each coin at the tick that it did. */
function isTouched(tile: Collider, box: Box): boolean {
  if (!tile.form.fillsCell) return overlapsCollider(tile, box);
  return overlaps(box, { x: tile.x, y: tile.y, width: CELL, height: CELL });
}

/** The px by which he may overlap something of this size. Something thin could otherwise never be touched. */
export function graceFor(size: number, heroSize: number): number {
  return Math.min(RULES.hazardGrace, size / 2, heroSize / 2 - REACH);
}

/** He must be well inside a tile that is not solid, or squarely against a solid one. Grazing a corner does not count. */
function isSquarelyOn(hero: Box, tile: Collider, isSolid: boolean): boolean {
  const { left, top, right, bottom, gradient } = tile.form;
  const across = -graceFor(right - left, hero.width);
  const upright = -graceFor(bottom - top, hero.height);
  if (!isSolid) return isTouched(tile, grown(hero, across, upright));
  // A corner is all that he can touch a slope with.
  if (gradient !== 0) return isTouched(tile, grown(hero, 0, REACH)) || isTouched(tile, grown(hero, REACH, upright));
  return isTouched(tile, grown(hero, across, REACH)) || isTouched(tile, grown(hero, REACH, upright));
}

/** Whether he is at this face of a solid tile. */
function isAtFace(hero: Hero, tile: Collider, side: Side): boolean {
  if (side === 'left') return hero.x + hero.width <= tile.x + tile.form.left + REACH;
  if (side === 'right') return hero.x >= tile.x + tile.form.right - REACH;
  if (side === 'top') return Math.abs(bottomOf(hero) - topUnder(tile, hero)) <= REACH;
  return Math.abs(hero.y - bottomAbove(tile, hero)) <= REACH;
}

/** Spikes that he can enter spare him while he moves the way that they point, or is still partly behind their base. */
function meetsPoints(hero: Hero, { x, y, form }: Collider, side: Side): boolean {
  const across = hero.x - hero.previousX;
  const down = hero.grounded ? 0 : bottomOf(hero) - hero.previousBottom;
  if (side === 'left') return across >= 0 && hero.previousX + hero.width <= x + form.right + REACH;
  if (side === 'right') return across <= 0 && hero.previousX >= x + form.left - REACH;
  if (side === 'top') return down >= 0 && hero.previousBottom <= y + form.bottom + REACH;
  return down <= 0 && hero.previousBottom - hero.height >= y + form.top - REACH;
}

function isHurtBy(hero: Hero, hazard: Collider, isSolid: boolean): boolean {
  if (!isSquarelyOn(hero, hazard, isSolid)) return false;
  const side = hazard.form.shape.hurtsFrom;
  if (!side) return true;
  return isSolid ? isAtFace(hero, hazard, side) : meetsPoints(hero, hazard, side);
}

/** In most ticks he is not, and this is much quicker than finding the tiles. */
function isNearCoinOrHazard(scene: Scene): boolean {
  const { x, y, width, height } = scene.world.hero;
  const lastColumn = lastCell(x + width + REACH);
  const lastRow = lastCell(y + height + REACH);
  for (let row = firstCell(y - REACH); row <= lastRow; row++) {
    for (let column = firstCell(x - REACH); column <= lastColumn; column++) {
      if (behavioursAt(scene, column, row) & (COIN | HAZARD)) return true;
    }
  }
  return false;
}

/** Collects the coin tiles that the hero touches, and lets hazards hurt him. */
export function touchTiles(scene: Scene): void {
  const { hero } = scene.world;
  const { x, y, width, height } = hero;
  if (!isNearCoinOrHazard(scene)) return;
  const { found, count } = nearby.search(
    scene,
    x - REACH,
    y - REACH,
    x + width + REACH,
    y + height + REACH,
    COIN | HAZARD,
  );
  for (let index = 0; index < count; index++) {
    const tile = found[index]!;
    const cell = { x: tile.x / CELL, y: tile.y / CELL };
    // A whole tile counts as solid if anything in its cell is, as when a hazard is painted over a wall.
    const inCell = behavioursAt(scene, cell.x, cell.y);
    const isSolid = ((tile.form.fillsCell ? inCell | tile.behaviours : tile.behaviours) & SOLID) !== 0;
    const isCoin = tile.behaviours & inCell & COIN;
    if (isCoin && (isTouched(tile, hero) || isSquarelyOn(hero, tile, isSolid))) {
      clearTiles(scene, cell.x, cell.y, COIN);
      addEffect(scene, 'sparkle', tile.x + CELL / 2, tile.y + CELL);
      give(scene, 'coin', { cell });
    }
    if (tile.behaviours & HAZARD && isHurtBy(hero, tile, isSolid)) hurt(scene, 'hazard');
  }
}
