import type { EditorState, LevelToolName, SpriteToolName } from '../state';
import { brushTool, eraserTool } from './brush';
import { entityTool, linkTool } from './entity';
import { fillTool } from './fill';
import { pickTool } from './pick';
import { colourPickTool, pencilTool, pixelEraserTool, pixelFillTool } from './pixels';
import { selectTool, wandTool } from './select';
import { lineTool, rectangleTool } from './shapes';
import type { Pointer, Tool } from './tool';

export const LEVEL_TOOLS: Readonly<Record<LevelToolName, Tool>> = {
  brush: brushTool,
  eraser: eraserTool,
  rectangle: rectangleTool,
  line: lineTool,
  fill: fillTool,
  pick: pickTool,
  select: selectTool,
  wand: wandTool,
  entity: entityTool,
};

export const SPRITE_TOOLS: Readonly<Record<SpriteToolName, Tool>> = {
  pencil: pencilTool,
  eraser: pixelEraserTool,
  fill: pixelFillTool,
  pick: colourPickTool,
};

/** The right button, or Alt, picks whatever tool is chosen. */
export function activeTool(state: EditorState, { secondary, alt }: Partial<Pointer> = {}): Tool {
  if (state.pane === 'sprite') return SPRITE_TOOLS[secondary || alt ? 'pick' : state.spriteTool];
  return state.linking ? linkTool : LEVEL_TOOLS[secondary || alt ? 'pick' : state.levelTool];
}
