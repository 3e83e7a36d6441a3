import type { EditorState, LevelToolName, SpriteToolName } from '../state';
import { brushTool, eraserTool } from './brush';
import { entityTool, linkTool } from './entity';
import { fillTool } from './fill';
import { pickTool } from './pick';
import { collisionShapeTool } from './pixels/collision-shape';
import { pixelFillTool, replaceColourTool } from './pixels/fills';
import { colourPickTool } from './pixels/pick';
import { pixelSelectTool } from './pixels/select';
import { ellipseTool, pixelLineTool, pixelRectangleTool } from './pixels/shapes';
import { ditherTool, pencilTool, pixelEraserTool } from './pixels/strokes';
import { selectTool, wandTool } from './select';
import { lineTool, rectangleTool } from './shapes';
import { slopeTool } from './slope';
import type { Pointer, Tool } from './tool';

export const LEVEL_TOOLS: Readonly<Record<LevelToolName, Tool>> = {
  brush: brushTool,
  eraser: eraserTool,
  rectangle: rectangleTool,
  line: lineTool,
  slope: slopeTool,
  fill: fillTool,
  pick: pickTool,
  select: selectTool,
  wand: wandTool,
  entity: entityTool,
};

export const SPRITE_TOOLS: Readonly<Record<SpriteToolName, Tool>> = {
  pencil: pencilTool,
  eraser: pixelEraserTool,
  rectangle: pixelRectangleTool,
  ellipse: ellipseTool,
  line: pixelLineTool,
  fill: pixelFillTool,
  dither: ditherTool,
  replace: replaceColourTool,
  pick: colourPickTool,
  select: pixelSelectTool,
  shape: collisionShapeTool,
};

/** Whatever tool is chosen, the right button or Alt picks, and a pen's eraser end erases. */
export function activeTool(state: EditorState, { secondary, alt, erases }: Partial<Pointer> = {}): Tool {
  const standIn = erases ? 'eraser' : secondary || alt ? 'pick' : undefined;
  if (state.pane === 'sprite') return SPRITE_TOOLS[standIn ?? state.spriteTool];
  return state.linking ? linkTool : LEVEL_TOOLS[standIn ?? state.levelTool];
}
