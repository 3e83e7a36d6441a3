import { inPixels } from '../../editor/tools/painting';
import { spriteOf, type Cell } from '../../model/cell';
import { CELL, boundsOf, grown, type Box, type Point } from '../../model/geometry';
import { getCell } from '../../model/grid';
import { findSprite } from '../../model/lookup';
import type { Sprite } from '../../model/project';
import { outlineOf, placedShape } from '../../model/shape';
import { FLAG_COLOURS, INK, strokeClearly } from '../canvas/marks';
import { traceHurtingSide, traceShape } from '../canvas/shape-marks';
import { boxOnScreen } from '../canvas/viewport';
import type { PaintContext } from './paint-context';

const OPACITY = 0.6;

function drawStripes(context: CanvasRenderingContext2D, { x, y, width, height }: Box, byte: number): void {
  const colours = FLAG_COLOURS.filter((_, bit) => byte & (1 << bit));
  context.globalAlpha = OPACITY;
  colours.forEach((colour, index) => {
    context.fillStyle = colour;
    context.fillRect(x, y + (height * index) / colours.length, width, height / colours.length);
  });
  context.globalAlpha = 1;
}

function drawShaped({ context, view }: PaintContext, sprite: Sprite, tile: Cell, corner: Point): void {
  const shape = placedShape(sprite.shape, tile);
  const bounds = boundsOf(
    outlineOf(shape).map(({ x, y }) => ({ x: corner.x + x, y: corner.y + y, width: 0, height: 0 })),
  );
  traceShape(context, view, shape, corner);
  context.save();
  context.clip();
  drawStripes(context, boxOnScreen(view, bounds), sprite.flags);
  context.restore();
  strokeClearly(context, view, INK.light, 1);
  context.fillStyle = INK.danger;
  if (traceHurtingSide(context, view, shape, corner)) context.fill();
}

/** A stripe for each flag of the tiles that collide, within their shapes. */
export function drawFlags(paint: PaintContext): void {
  const { context, view, project, level, seenCells } = paint;
  const colliding = level.layers.filter(({ collides }) => collides);
  for (let row = seenCells.y; row < seenCells.y + seenCells.height; row++) {
    for (let column = seenCells.x; column < seenCells.x + seenCells.width; column++) {
      let wholeCellFlags = 0;
      for (const { cells } of colliding) {
        const tile = getCell(cells, column, row);
        const sprite = findSprite(project, spriteOf(tile));
        if (sprite?.shape) drawShaped(paint, sprite, tile, { x: column * CELL, y: row * CELL });
        else wholeCellFlags |= sprite?.flags ?? 0;
      }
      if (wholeCellFlags === 0) continue;
      const cell = boxOnScreen(view, inPixels({ x: column, y: row, width: 1, height: 1 }));
      drawStripes(context, grown(cell, -1, -1), wholeCellFlags);
    }
  }
}
