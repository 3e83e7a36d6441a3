import { updateLayer } from '../../model/edits/levels';
import { CELL, type Box, type Point } from '../../model/geometry';
import type { Grid } from '../../model/grid';
import type { Mask } from '../../model/mask';
import type { Layer } from '../../model/project';
import { checkPaintable } from '../actions/selection';
import { paintWith, type Brush } from '../brush';
import type { Editor } from '../editor';
import { currentLayer, currentLevel, type EditorState } from '../state';

export function inPixels({ x, y, width, height }: Box): Box {
  return { x: x * CELL, y: y * CELL, width: width * CELL, height: height * CELL };
}

export function cellOutline(cell: Point): Box {
  return inPixels({ ...cell, width: 1, height: 1 });
}

export function painted(state: EditorState, layer: Layer, mask: Mask, origin: Point, brush: Brush = state.brush): Grid {
  const { project, options, history } = state;
  return paintWith({ project, brush, autoTiles: options.autoTile, seed: history.index }, layer, mask, origin);
}

/** For a drag whose result replaces its last one: paints on the layer as it was at the press. */
export function repainter(editor: Editor): (mask: Mask, origin: Point, brush?: Brush) => void {
  const { state } = editor;
  const level = currentLevel(state);
  const layer = currentLayer(state);
  checkPaintable(layer);
  return (mask, origin, brush) =>
    editor.updateLevel(() =>
      updateLayer(level, state.layerIndex, { cells: painted(state, layer, mask, origin, brush) }),
    );
}
