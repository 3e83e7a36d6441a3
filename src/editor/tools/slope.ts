import { spriteOf } from '../../model/cell';
import { terrainOwners } from '../../model/edits/auto-tile';
import { updateLayer, updateLevel } from '../../model/edits/levels';
import { cellAt, clamp, type Point } from '../../model/geometry';
import { withAdditionsIdentified } from '../../model/identity';
import type { Project, Terrain } from '../../model/project';
import { Refusal } from '../../model/refusal';
import { checkPaintable } from '../actions/selection';
import { findTerrain } from '../brush';
import { lackingSlopes, withMadeUpSlopes } from '../made-up-slopes';
import { slopeBetween, slopeBox, withSlope } from '../slope-plan';
import { currentLayer, currentLevel, type EditorState } from '../state';
import { cellOutline } from './painting';
import type { Tool } from './tool';

/** The brush's terrain, or the one that its tile is a piece of. */
function terrainInHand({ project, brush }: EditorState): Terrain | undefined {
  if (brush.kind === 'terrain') return findTerrain(project, brush.name);
  if (brush.kind !== 'tile') return undefined;
  return project.terrains[terrainOwners(project.terrains)[spriteOf(brush.cell)]! - 1];
}

function cellInLevel(state: EditorState, pointer: Point): Point {
  const { width, height } = currentLevel(state);
  const { x, y } = cellAt(pointer);
  return { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
}

export const slopeTool: Tool = {
  label: 'Slope',
  keys: ['K'],
  hint: 'Drag a slope in the chosen terrain: a wide drag is gentle · hold Shift for a ceiling · Esc cancels',
  spans: true,
  onLayer: true,
  press(editor, press) {
    const { state } = editor;
    const layer = currentLayer(state);
    checkPaintable(layer);
    const chosen = terrainInHand(state);
    if (!chosen)
      throw new Refusal('A slope is made of a terrain. Choose one at the top of the tiles, or make one there.');
    const from = cellInLevel(state, press);
    const prepared = new Map<boolean, Project>();
    let project = state.project;
    let drawn = '';
    return {
      label: 'Slope',
      move(pointer) {
        const to = cellInLevel(state, pointer);
        const isCeiling = state.options.ceilingSlope !== (pointer.shift ?? false);
        const wanted = `${to.x},${to.y},${isCeiling}`;
        if (wanted === drawn) return;
        drawn = wanted;
        // New sprites get their identities once, and keep them through the drag.
        project =
          prepared.get(isCeiling) ??
          withAdditionsIdentified(state.project, withMadeUpSlopes(state.project, chosen, isCeiling), editor.newId);
        prepared.set(isCeiling, project);
        const site = { project, terrain: findTerrain(project, chosen.name)!, layer, isCeiling };
        const slope = slopeBetween(site, from, to);
        const cells = withSlope(site, slope);
        editor.update(() =>
          updateLevel(project, state.levelId, (level) => updateLayer(level, state.layerIndex, { cells })),
        );
        editor.set({ marquee: slopeBox(site, slope) });
      },
      release() {
        if (project === state.project) return;
        editor.notify(
          `“${chosen.name}” lacked slope tiles, so they were made from its flat ones. Redraw them as you like.`,
        );
      },
    };
  },
  preview(state, pointer) {
    const cell = cellAt(pointer);
    const { project, options } = state;
    const terrain = terrainInHand(state);
    const site = terrain && { project, terrain, layer: currentLayer(state), isCeiling: options.ceilingSlope };
    const hasTiles = site && lackingSlopes(site.terrain, site.isCeiling).length === 0;
    return { outline: cellOutline(cell), ...(hasTiles && { cells: withSlope(site, slopeBetween(site, cell, cell)) }) };
  },
};
