import { spriteOf, type Cell } from '../../model/cell';
import { withSlopeShapes } from '../../model/edits/shapes';
import { replaceTiles } from '../../model/edits/sprites';
import { mapChanged, withChanges } from '../../model/edits/lists';
import { forEachTile } from '../../model/grid';
import { freeName } from '../../model/ids';
import { checkLimit } from '../../model/limits';
import type { Terrain } from '../../model/project';
import { Refusal } from '../../model/refusal';
import { brushTiles, isBrushUsable, offeredSprites, type Brush } from '../brush';
import type { Editor } from '../editor';
import { NOTHING_SELECTED, type LevelToolName } from '../state';

const RECENT_BRUSHES = 10;
const PAINTING_TOOLS: readonly LevelToolName[] = ['brush', 'rectangle', 'line', 'fill'];

export function isSameBrush(a: Brush, b: Brush): boolean {
  if (a.kind === 'stamp' && b.kind === 'stamp') return a.cells === b.cells;
  return a.kind === b.kind && JSON.stringify(a) === JSON.stringify(b);
}

/** Choosing something to paint with also chooses a tool that paints. A recent brush keeps its place, and so its number key. */
export function chooseBrush(editor: Editor, brush: Brush): void {
  const { project, recentBrushes, levelTool } = editor.state;
  if (!isBrushUsable(project, brush)) return;
  const isRecent = recentBrushes.some((recent) => isSameBrush(recent, brush));
  const keepsTool = PAINTING_TOOLS.includes(levelTool) || (levelTool === 'slope' && brush.kind === 'terrain');
  editor.set({
    brush,
    recentBrushes: isRecent ? recentBrushes : [brush, ...recentBrushes].slice(0, RECENT_BRUSHES),
    spriteId: spriteOf(brushTiles(project, brush)[0]!),
    levelTool: keepsTool ? levelTool : 'brush',
    selection: NOTHING_SELECTED,
    linking: null,
  });
}

/** Adds a tile to those that the brush picks from at random, or takes it out. */
export function toggleRandomTile(editor: Editor, cell: Cell): void {
  const { brush } = editor.state;
  const single = brush.kind === 'tile' ? [brush.cell] : [];
  const old = brush.kind === 'random' ? brush.choices : single;
  const choices = old.includes(cell) ? old.filter((other) => other !== cell) : [...old, cell];
  chooseBrush(editor, choices.length > 1 ? { kind: 'random', choices } : { kind: 'tile', cell: choices[0] ?? cell });
}

/** A stamp becomes a random brush, in which a tile comes up as often as the stamp holds it. */
export function toggleRandomBrush(editor: Editor): void {
  const { brush } = editor.state;
  if (brush.kind === 'random') return chooseBrush(editor, { kind: 'tile', cell: brush.choices[0]! });
  if (brush.kind !== 'stamp')
    return editor.notify('Shift+click several tiles, or right-drag a stamp, to paint with them at random.');
  const choices: Cell[] = [];
  forEachTile(brush.cells, (cell) => choices.push(cell));
  chooseBrush(editor, { kind: 'random', choices });
}

/** Chooses the previous or next tile. In the sprite editor it chooses a colour. */
export function stepChoice(editor: Editor, step: number): void {
  const { project, pane, colour, spriteId } = editor.state;
  const around = (index: number, count: number): number => (index + step + count) % count;
  if (pane === 'sprite') return editor.set({ colour: around(colour, project.palette.length) });
  const ids = offeredSprites(project).map(({ sprite }) => sprite.id);
  const next = ids[around(ids.indexOf(spriteId), ids.length)];
  if (next) chooseBrush(editor, { kind: 'tile', cell: next });
}

export function saveStamp(editor: Editor, wanted: string): void {
  const { brush } = editor.state;
  if (brush.kind !== 'stamp') return;
  editor.edit('Save stamp', (project) => {
    checkLimit('stamps', project.stamps.length + 1);
    const name = freeName(
      wanted.trim() || 'Stamp',
      project.stamps.map((stamp) => stamp.name),
    );
    return {
      ...project,
      stamps: [...project.stamps, { name, width: brush.cells.width, height: brush.cells.height, cells: brush.cells }],
    };
  });
}

export function deleteStamp(editor: Editor, name: string): void {
  editor.edit('Delete stamp', (project) => ({
    ...project,
    stamps: project.stamps.filter((stamp) => stamp.name !== name),
  }));
}

/** Adds a terrain, or replaces the one that was named `oldName`. */
export function saveTerrain(editor: Editor, terrain: Terrain, oldName?: string): boolean {
  const isSaved = editor.edit(oldName ? 'Edit terrain' : 'Add terrain', (project) => {
    if (terrain.name === '') throw new Refusal('A terrain needs a name.');
    if (terrain.tiles.every((tile) => tile === 0)) throw new Refusal('A terrain needs at least one tile.');
    if (terrain.name !== oldName && project.terrains.some(({ name }) => name === terrain.name)) {
      throw new Refusal(`Another terrain is already named "${terrain.name}".`);
    }
    const terrains = oldName
      ? project.terrains.map((old) => (old.name === oldName ? terrain : old))
      : [...project.terrains, terrain];
    checkLimit('terrains', terrains.length);
    return withSlopeShapes({ ...project, terrains }, terrain);
  });
  if (isSaved) chooseBrush(editor, { kind: 'terrain', name: terrain.name });
  return isSaved;
}

/** The tiles that were painted with the terrain stay in their levels. */
export function deleteTerrain(editor: Editor, name: string): void {
  editor.edit('Delete terrain', (project) => ({
    ...project,
    terrains: project.terrains.filter((terrain) => terrain.name !== name),
  }));
}

export function replaceSprite(editor: Editor, from: number, to: number, scope: 'level' | 'project'): void {
  const before = editor.state.project;
  editor.edit('Replace tiles', (project) => {
    const levels = mapChanged(project.levels, (level) =>
      scope === 'project' || level.id === editor.state.levelId ? replaceTiles(level, from, to) : level,
    );
    return withChanges(project, { levels });
  });
  if (editor.state.project === before) editor.notify('No tile on an unlocked layer needed replacing.');
}

/** Takes up the entity tool with a type, so that the next click in the level places one. */
export function chooseType(editor: Editor, name: string): void {
  editor.set({ pane: 'level', levelTool: 'entity', entityType: name, selection: NOTHING_SELECTED, linking: null });
}
