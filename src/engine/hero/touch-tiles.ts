import { CELL, grown, overlaps, type Box } from '../../model/geometry';
import { RULES } from '../rules';
import { addEffect, type Scene } from '../scene';
import { COIN, HAZARD, SOLID, behavioursAt, clearTiles, firstCell, lastCell } from '../tiles';
import { hurt } from './fate';
import { give } from './gifts';

/** How far beyond his hitbox the hero feels a solid tile, in px. */
const REACH = 0.25;

/** He must be well inside a tile that is not solid, or squarely against a solid one. Grazing a corner does not count. */
function isSquarelyOn(hero: Box, tile: Box, behaviours: number): boolean {
  const grace = -RULES.hazardGrace;
  if (!(behaviours & SOLID)) return overlaps(grown(hero, grace, grace), tile);
  return overlaps(grown(hero, grace, REACH), tile) || overlaps(grown(hero, REACH, grace), tile);
}

/** Collects the coin tiles that the hero touches, and lets hazards hurt him. */
export function touchTiles(scene: Scene): void {
  const { hero } = scene.world;
  const right = lastCell(hero.x + hero.width + REACH);
  const bottom = lastCell(hero.y + hero.height + REACH);
  for (let y = firstCell(hero.y - REACH); y <= bottom; y++) {
    for (let x = firstCell(hero.x - REACH); x <= right; x++) {
      const behaviours = behavioursAt(scene, x, y);
      if (!(behaviours & (COIN | HAZARD))) continue;
      const tile = { x: x * CELL, y: y * CELL, width: CELL, height: CELL };
      if (behaviours & COIN && (overlaps(hero, tile) || isSquarelyOn(hero, tile, behaviours))) {
        clearTiles(scene, x, y, COIN);
        addEffect(scene, 'sparkle', tile.x + CELL / 2, tile.y + CELL);
        give(scene, 'coin', { cell: { x, y } });
      }
      if (behaviours & HAZARD && isSquarelyOn(hero, tile, behaviours)) hurt(scene, 'hazard');
    }
  }
}
