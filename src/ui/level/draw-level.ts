import { entitiesIn } from '../../editor/entity-index';
import { currentLayer, currentLevel, type EditorState } from '../../editor/state';
import { activeTool } from '../../editor/tools';
import { isOnShiftedLayer } from '../../editor/tools/grab';
import { inPixels } from '../../editor/tools/painting';
import { isArea } from '../../model/entity-types';
import { CELL, areaOf, intersection, type Box, type Point } from '../../model/geometry';
import { LIMITS } from '../../model/limits';
import { layersBehindEntities } from '../../model/lookup';
import type { Layer, Level } from '../../model/project';
import { drawPlacement } from '../../render/figures';
import { scrollOf } from '../../render/tile-layer';
import { canvasPen } from '../canvas/images';
import { INK } from '../canvas/marks';
import { boxOnScreen, seenArea, type View } from '../canvas/viewport';
import { drawEntityMarks } from './entity-marks';
import { drawPin, drawReach } from './findings-marks';
import { drawFlags } from './flag-marks';
import { drawCameraFrame, drawGrid, drawAddScreenButtons, drawRepeat } from './overlays';
import { overview } from './overview';
import { FAR_SCALE, cameraAround, type PaintContext } from './paint-context';
import { drawToolMarks } from './tool-marks';
import type { ChunkImages } from './chunk-images';
import { drawTrail } from './trail';

const DIMMED = 0.3;

/** How far the parallax preview draws a layer from where it lies, in px. */
function layerShift(state: EditorState, layer: Layer, view: View): Point {
  if (!state.options.parallax || view.scale < FAR_SCALE) return { x: 0, y: 0 };
  const seen = seenArea(view);
  const camera = cameraAround(state.project, currentLevel(state), {
    x: seen.x + seen.width / 2,
    y: seen.y + seen.height / 2,
  });
  const scroll = scrollOf(state.project, currentLevel(state), layer, camera);
  return { x: Math.round(camera.x) - scroll.x, y: Math.round(camera.y) - scroll.y };
}

export function toolShift(state: EditorState, view: View): Point {
  return activeTool(state).onLayer || isOnShiftedLayer(state)
    ? layerShift(state, currentLayer(state), view)
    : { x: 0, y: 0 };
}

function shiftedView(view: View, { x, y }: Point): View {
  return { ...view, x: view.x - Math.round(x * view.scale), y: view.y - Math.round(y * view.scale) };
}

function cellsSeen(view: View, level: Level): Box {
  const { x, y, width, height } = seenArea(view);
  const cells = {
    x: Math.floor(x / CELL),
    y: Math.floor(y / CELL),
    width: Math.ceil(width / CELL) + 1,
    height: Math.ceil(height / CELL) + 1,
  };
  return intersection(cells, areaOf(level));
}

function drawEntities({ context, view, project, level, tick, wiring }: PaintContext): void {
  const seen = seenArea(view);
  const margin = LIMITS.spriteSide / 2;
  const pen = canvasPen(context, view, project.palette);
  const nearView = {
    x: seen.x - margin,
    y: seen.y - margin,
    width: seen.width + 2 * margin,
    height: seen.height + 2 * margin,
  };
  for (const { entity } of entitiesIn(project, level, nearView)) {
    if (isArea(project, entity)) continue;
    context.globalAlpha = entity.fields.hidden === true ? 0.45 : 1;
    drawPlacement(pen, project, entity, tick, wiring.drawWired);
  }
}

function drawLayers(paint: PaintContext, images: ChunkImages): void {
  const { context, view, state, project, level, tick } = paint;
  const { x, y, width, height } = boxOnScreen(view, inPixels(areaOf(level)));
  if (view.scale < FAR_SCALE) return context.drawImage(overview.imageOf(project, level), x, y, width, height);
  context.save();
  context.beginPath();
  context.rect(x, y, width, height);
  context.clip();
  context.fillStyle = project.palette[level.sky]!;
  context.globalAlpha = state.options.dimOthers ? 0.5 : 1;
  context.fillRect(0, 0, view.width, view.height);
  images.beginRedraw();
  level.layers.forEach((layer, index) => {
    context.globalAlpha = state.options.dimOthers && index !== state.layerIndex ? DIMMED : 1;
    if (layer.visible)
      images.drawLayer(context, shiftedView(view, layerShift(state, layer, view)), project, layer, index, tick);
    if (index + 1 === layersBehindEntities(level)) drawEntities(paint);
  });
  context.restore();
}

/** The jump arcs need the whole engine, so they are given once they have been fetched. */
export function drawPainter(
  given: Omit<PaintContext, 'project' | 'level' | 'seenCells'>,
  images: ChunkImages,
  drawJumpArcs?: (paint: PaintContext) => void,
): void {
  const { context, view, state } = given;
  const level = currentLevel(state);
  const paint = { ...given, project: state.project, level, seenCells: cellsSeen(view, level) };
  const toolView = shiftedView(view, toolShift(state, view));
  context.fillStyle = INK.back;
  context.fillRect(0, 0, view.width, view.height);
  drawLayers(paint, images);
  if (state.options.flags && view.scale >= 1) drawFlags(paint);
  if (state.options.grid) drawGrid(paint);
  if (state.options.reach) drawReach(paint);
  drawRepeat({ ...paint, view: toolView });
  drawAddScreenButtons(paint);
  paint.wiring.drawWiring?.(paint);
  drawEntityMarks(paint);
  if (state.options.trail) drawTrail(paint);
  drawPin(paint);
  if (state.options.cameraFrame) drawCameraFrame(paint);
  if (state.options.jumpArcs) drawJumpArcs?.(paint);
  drawToolMarks({ ...paint, view: toolView, seenCells: cellsSeen(toolView, level) });
}
