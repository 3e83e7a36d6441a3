import { isPaintable } from '../../editor/actions/selection';
import { currentLayer } from '../../editor/state';
import { activeTool } from '../../editor/tools';
import { inPixels } from '../../editor/tools/painting';
import type { Preview } from '../../editor/tools/tool';
import { shownCell } from '../../model/edits/auto-tile';
import { CELL, areaOf, cellAt, contains, intersection } from '../../model/geometry';
import { maskHas, type Mask } from '../../model/mask';
import { drawPlacement } from '../../render/figures';
import { drawTiles } from '../../render/tile-layer';
import { canvasPen } from '../canvas/images';
import { INK, outline, strokeClearly, tag } from '../canvas/marks';
import { boxOnScreen, toScreen } from '../canvas/viewport';
import type { PaintContext } from './paint-context';

/** A preview of more cells than this is only an outline. */
const MAX_PREVIEW_CELLS = 6000;

function drawMask({ context, view, seenCells }: PaintContext, mask: Mask): void {
  const area = intersection(mask, seenCells);
  if (area.width * area.height > 10 * MAX_PREVIEW_CELLS)
    return outline(context, view, inPixels(mask), INK.accent, [5, 4]);
  const edges = new Path2D();
  context.beginPath();
  for (let row = area.y; row < area.y + area.height; row++) {
    for (let column = area.x; column < area.x + area.width; column++) {
      if (!maskHas(mask, column, row)) continue;
      const { x, y, width, height } = boxOnScreen(view, inPixels({ x: column, y: row, width: 1, height: 1 }));
      edges.rect(x, y, width, height);
      if (!maskHas(mask, column, row - 1)) context.rect(x, y, width, 0);
      if (!maskHas(mask, column, row + 1)) context.rect(x, y + height, width, 0);
      if (!maskHas(mask, column - 1, row)) context.rect(x, y, 0, height);
      if (!maskHas(mask, column + 1, row)) context.rect(x + width, y, 0, height);
    }
  }
  context.fillStyle = 'rgb(255 178 56 / 0.16)';
  context.fill(edges);
  strokeClearly(context, view, INK.accent);
}

function drawPreview({ context, view, state, project, seenCells, tick, wiring }: PaintContext, preview: Preview): void {
  const pen = canvasPen(context, view, project.palette);
  const layer = currentLayer(state);
  context.globalAlpha = 0.7;
  if (preview.cells && preview.cells !== layer.cells) {
    const after = { ...layer, cells: preview.cells };
    const changedCell = (x: number, y: number): number =>
      shownCell(after, x, y) === shownCell(layer, x, y) ? 0 : shownCell(after, x, y);
    drawTiles(pen, project, changedCell, inPixels(seenCells), tick);
  }
  if (preview.entity) drawPlacement(pen, project, preview.entity, tick, wiring.drawWired);
  context.globalAlpha = 1;
  if (preview.outline) outline(context, view, preview.outline, preview.erases ? INK.danger : INK.light);
}

/** The selection, the box that a drag is marking out, and what a press would do. */
export function drawToolMarks(paint: PaintContext): void {
  const { context, view, state, level, seenCells, isPointing } = paint;
  const { selection, marquee, cursor, openEdit } = state;
  if (selection.cells) drawMask(paint, selection.cells);
  if (marquee) {
    outline(context, view, inPixels(marquee), INK.light, [5, 4]);
    const { x, y } = toScreen(view, cursor ?? inPixels(marquee));
    if (marquee.width * marquee.height > 1)
      tag(context, view, `${marquee.width} × ${marquee.height}`, { x: x + 14 * view.ratio, y: y + 14 * view.ratio });
  }
  if (!isPointing || !cursor || openEdit?.kind === 'drag' || !contains(areaOf(level), cellAt(cursor))) return;
  const tool = activeTool(state);
  const cell = { x: cellAt(cursor).x * CELL, y: cellAt(cursor).y * CELL, width: CELL, height: CELL };
  const isBlocked = tool.onLayer && state.levelTool !== 'pick' && !isPaintable(currentLayer(state));
  const isTooFar = seenCells.width * seenCells.height > MAX_PREVIEW_CELLS;
  if (isBlocked || isTooFar) drawPreview(paint, { outline: cell, erases: isBlocked });
  else drawPreview(paint, tool.preview?.(state, cursor, seenCells) ?? {});
}
