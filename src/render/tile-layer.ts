import { FLIP_DIAGONAL, spriteOf, type Cell } from '../model/cell';
import { CELL, wrapped, type Box, type Point } from '../model/geometry';
import { LIMITS } from '../model/limits';
import { spritesById } from '../model/lookup';
import type { Layer, Level, Project, Sprite } from '../model/project';
import { parallaxOf, parallaxOriginOf } from '../model/parallax';
import { screenOf } from '../model/screen';
import { drawSprite, frameAt, type Surface } from './surface';

/** Draws a frame with its top-left at a point of the level. The game and the painter each bring their own. */
export type Pen = (sprite: Sprite, frame: number, x: number, y: number, flips: number) => void;

export function penFor(surface: Surface, origin: Point, tint = 0): Pen {
  return (sprite, frame, x, y, flips) => drawSprite(surface, sprite, frame, x - origin.x, y - origin.y, flips, tint);
}

/** A large tile stands on its cell's bottom-left corner, and may reach this many cells up and to the right. */
const OVERHANG = LIMITS.spriteSide / CELL - 1;

/** How far a layer has scrolled for a camera. */
export function scrollOf(project: Project, level: Level, layer: Layer, camera: Point): Point {
  const parallax = parallaxOf(layer);
  const origin = parallaxOriginOf(project, level);
  const screen = screenOf(project);
  const left = origin.x - screen.width / 2;
  const top = origin.y - screen.height / 2;
  return { x: Math.round(left + (camera.x - left) * parallax.x), y: Math.round(top + (camera.y - top) * parallax.y) };
}

/** Draws every tile that can be seen in an area, given in px. */
export function drawTiles(
  pen: Pen,
  project: Project,
  cellAt: (x: number, y: number) => Cell,
  area: Box,
  tick: number,
): void {
  const sprites = spritesById(project.sprites);
  const left = Math.floor(area.x / CELL) - OVERHANG;
  const right = Math.ceil((area.x + area.width) / CELL);
  const bottom = Math.ceil((area.y + area.height) / CELL) + OVERHANG;
  for (let y = Math.floor(area.y / CELL); y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const cell = cellAt(x, y);
      const sprite = cell === 0 ? undefined : sprites[spriteOf(cell)];
      if (!sprite) continue;
      const height = cell & FLIP_DIAGONAL ? sprite.width : sprite.height;
      pen(sprite, frameAt(sprite, tick), x * CELL, (y + 1) * CELL - height, cell);
    }
  }
}

export function wrapColumn(x: number, repeat: number): number {
  return repeat === 0 ? x : wrapped(x, repeat);
}
