import { entitiesIn } from '../../editor/entity-index';
import { currentLayer, currentLevel, type EditorState } from '../../editor/state';
import { activeTool } from '../../editor/tools';
import { inPixels } from '../../editor/tools/painting';
import { entityTypesOf } from '../../model/entity-types';
import {
  CELL,
  SCREEN_HEIGHT,
  SCREEN_WIDTH,
  areaOf,
  clamp,
  intersection,
  type Box,
  type Point,
} from '../../model/geometry';
import { LIMITS } from '../../model/limits';
import { layersBehindEntities } from '../../model/lookup';
import type { Layer, Level, Project } from '../../model/project';
import type { Frame } from '../../player/protocol';
import { drawPlacement } from '../../render/figures';
import { scrollOf } from '../../render/tile-layer';
import { canvasPen } from '../canvas/images';
import { INK } from '../canvas/marks';
import { boxOnScreen, seenArea, type View } from '../canvas/viewport';
import type { Findings } from '../playtest/findings';
import { drawEntityMarks } from './entity-marks';
import { drawPin, drawReach } from './findings-marks';
import { drawCameraFrame, drawFlags, drawGrid, drawGrowers, drawJumpArcs, drawRepeat } from './overlays';
import { overview } from './overview';
import { drawToolMarks } from './tool-marks';
import type { TileImages } from './tile-images';
import { drawTrail } from './trail';

/** Below this scale the level is drawn at a pixel a cell. */
export const FAR_SCALE = 1 / 4;
const DIMMED = 0.3;

/** What every part of the painter's picture is drawn from. */
export interface Picture {
  readonly context: CanvasRenderingContext2D;
  readonly view: View;
  readonly state: EditorState;
  readonly project: Project;
  readonly level: Level;
  /** The cells in view. */
  readonly seenCells: Box;
  readonly tick: number;
  /** Whether the pointer or the keyboard's cursor is on the canvas. */
  readonly isPointing: boolean;
  readonly game: Frame | undefined;
  readonly findings: Findings;
}

/** Where a camera in the middle of the view would be. */
export function cameraAround(level: Level, { x, y }: Point): Point {
  return {
    x: clamp(x - SCREEN_WIDTH / 2, 0, Math.max(0, level.width * CELL - SCREEN_WIDTH)),
    y: Math.min(Math.max(y - SCREEN_HEIGHT / 2, 0), level.height * CELL - SCREEN_HEIGHT),
  };
}

/** How far the parallax preview draws a layer from where it lies, in px. */
function layerShift(state: EditorState, layer: Layer, view: View): Point {
  if (!state.options.parallax || view.scale < FAR_SCALE) return { x: 0, y: 0 };
  const seen = seenArea(view);
  const camera = cameraAround(currentLevel(state), { x: seen.x + seen.width / 2, y: seen.y + seen.height / 2 });
  const scroll = scrollOf(currentLevel(state), layer, camera);
  return { x: Math.round(camera.x) - scroll.x, y: Math.round(camera.y) - scroll.y };
}

export function toolShift(state: EditorState, view: View): Point {
  return activeTool(state).onLayer ? layerShift(state, currentLayer(state), view) : { x: 0, y: 0 };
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

function drawEntities({ context, view, project, level, tick }: Picture): void {
  const seen = seenArea(view);
  const margin = LIMITS.spriteSide / 2;
  const pen = canvasPen(context, view, project.palette);
  for (const { entity } of entitiesIn(project, level, {
    x: seen.x - margin,
    y: seen.y - margin,
    width: seen.width + 2 * margin,
    height: seen.height + 2 * margin,
  })) {
    if (entityTypesOf(project).get(entity.type)?.traits.includes('region')) continue;
    context.globalAlpha = entity.fields.hidden === true ? 0.45 : 1;
    drawPlacement(pen, project, entity, tick);
  }
}

function drawLayers(picture: Picture, images: TileImages): void {
  const { context, view, state, project, level, tick } = picture;
  const { x, y, width, height } = boxOnScreen(view, inPixels(areaOf(level)));
  if (view.scale < FAR_SCALE) return context.drawImage(overview.imageOf(project, level), x, y, width, height);
  context.save();
  context.beginPath();
  context.rect(x, y, width, height);
  context.clip();
  context.fillStyle = project.palette[level.sky]!;
  context.globalAlpha = state.options.dimOthers ? 0.5 : 1;
  context.fillRect(0, 0, view.width, view.height);
  images.beginPicture();
  level.layers.forEach((layer, index) => {
    context.globalAlpha = state.options.dimOthers && index !== state.layerIndex ? DIMMED : 1;
    if (layer.visible)
      images.drawLayer(context, shiftedView(view, layerShift(state, layer, view)), project, layer, index, tick);
    if (index + 1 === layersBehindEntities(level)) drawEntities(picture);
  });
  context.restore();
}

export function drawPainter(given: Omit<Picture, 'project' | 'level' | 'seenCells'>, images: TileImages): void {
  const { context, view, state } = given;
  const level = currentLevel(state);
  const picture = { ...given, project: state.project, level, seenCells: cellsSeen(view, level) };
  const toolView = shiftedView(view, toolShift(state, view));
  context.fillStyle = INK.back;
  context.fillRect(0, 0, view.width, view.height);
  drawLayers(picture, images);
  if (state.options.flags && view.scale >= 1) drawFlags(picture);
  if (state.options.grid) drawGrid(picture);
  if (state.options.reach) drawReach(picture);
  drawRepeat({ ...picture, view: toolView });
  drawGrowers(picture);
  drawEntityMarks(picture);
  if (state.options.trail) drawTrail(picture);
  drawPin(picture);
  if (state.options.cameraFrame) drawCameraFrame(picture);
  if (state.options.jumpArcs) drawJumpArcs(picture);
  drawToolMarks({ ...picture, view: toolView, seenCells: cellsSeen(toolView, level) });
}
