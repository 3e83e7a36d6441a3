import { updateEntities } from '../../model/edits/entities';
import { updateLevel } from '../../model/edits/levels';
import { mapChanged, withChanges } from '../../model/edits/lists';
import { hasTrait, isArea } from '../../model/entity-types';
import { CELL, areaOf, boundsOf, cellAt, clamp, type Point } from '../../model/geometry';
import type { IdSource } from '../../model/ids';
import { mapLinks } from '../../model/links';
import { boxMask, maskHas, unite, type Mask } from '../../model/mask';
import type { Layer, Level, Placement, Project, Terrain } from '../../model/project';
import { Refusal } from '../../model/refusal';
import type { Turn } from '../../model/turns';
import {
  boxOf,
  copyClip,
  dropClip,
  eraseClip,
  keptInside,
  shapeAt,
  shifted,
  turnClip,
  type Clip,
  type Floating,
} from '../clip';
import type { Editor } from '../editor';
import { entitiesIn } from '../entity-index';
import {
  NOTHING_SELECTED,
  currentLayer,
  currentLevel,
  hasSelection,
  selectedEntities,
  type EditorState,
} from '../state';

export function activeTerrains({ project, options }: EditorState): readonly Terrain[] {
  return options.autoTile ? project.terrains : [];
}

export function isPaintable(layer: Layer): boolean {
  return layer.visible && !layer.locked;
}

export function checkPaintable(layer: Layer): void {
  if (!isPaintable(layer)) throw new Refusal(`The layer "${layer.name}" is ${layer.locked ? 'locked' : 'hidden'}.`);
}

/** "All layers" leaves out backdrops, whose tiles are not seen where they lie. The one in hand counts, unless the preview shifts it. */
function selectedLayers(state: EditorState): number[] {
  if (!state.options.allLayers) return [state.layerIndex];
  const isInPlace = (layer: Layer): boolean => layer.collides || (layer.parallax === 1 && layer.repeat === 0);
  return currentLevel(state).layers.flatMap((layer, index) =>
    isPaintable(layer) && (isInPlace(layer) || (index === state.layerIndex && !state.options.parallax)) ? [index] : [],
  );
}

/** Selects cells, and the entities that stand in them unless only scenery is being worked on. */
export function selectCells(editor: Editor, mask: Mask, adds: boolean, withEntities = true): void {
  const { state } = editor;
  const old = adds ? state.selection : NOTHING_SELECTED;
  if (mask.width === 0 || mask.height === 0) return editor.set({ selection: old });
  const area = { x: mask.x * CELL, y: mask.y * CELL, width: mask.width * CELL, height: mask.height * CELL };
  const takesEntities = withEntities && (state.options.allLayers || currentLayer(state).collides);
  const inside = (takesEntities ? entitiesIn(state.project, currentLevel(state), area) : []).filter(
    ({ entity, box }) => {
      const centre = cellAt({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
      const foot = cellAt({ x: box.x + box.width / 2, y: box.y + box.height - 1 });
      return maskHas(mask, centre.x, centre.y) || (!isArea(state.project, entity) && maskHas(mask, foot.x, foot.y));
    },
  );
  const entities = new Set([...old.entities, ...inside.map(({ entity }) => entity.id)]);
  editor.set({ selection: { cells: old.cells ? unite(old.cells, mask) : mask, entities } });
}

export function selectAll(editor: Editor): void {
  const level = currentLevel(editor.state);
  if (editor.state.levelTool === 'entity')
    return editor.set({ selection: { cells: null, entities: new Set(level.entities.map(({ id }) => id)) } });
  editor.set({ levelTool: 'select' });
  selectCells(editor, boxMask(areaOf(level)), false);
}

export type Lifted = Pick<Floating, 'clip' | 'at' | 'under'>;

function stillFloating(state: EditorState): Floating | undefined {
  const { floating, selection } = state;
  return floating?.selection === selection && floating.result === currentLevel(state) ? floating : undefined;
}

export function copySelection(state: EditorState): Pick<Floating, 'clip' | 'at'> {
  return (
    stillFloating(state) ??
    copyClip(state.project, currentLevel(state), state.selection.cells, selectedLayers(state), selectedEntities(state))
  );
}

/** The selection as a clip, and the level without it. */
export function liftSelection(state: EditorState): Lifted {
  if (state.selection.cells && !state.options.allLayers) checkPaintable(currentLayer(state));
  const { clip, at } = copySelection(state);
  return stillFloating(state) ?? { clip, at, under: eraseClip(currentLevel(state), clip, at, activeTerrains(state)) };
}

/** Within an open edit, sets a lifted clip down and selects it. */
export function placeClip(editor: Editor, { clip, at: wanted, under }: Lifted): void {
  const at = keptInside(under, clip, wanted);
  const result = dropClip(
    under,
    clip,
    at,
    activeTerrains(editor.state),
    editor.state.options.overlay ? 'overlay' : 'replace',
  );
  const selection = { cells: shapeAt(clip, at), entities: new Set(clip.entities.map(({ id }) => id)) };
  editor.updateLevel(() => result, { selection, floating: { clip, at, under, result, selection } });
}

function editSelection(editor: Editor, label: string, work: () => void): void {
  if (hasSelection(editor.state)) editor.inOneStep(label, work);
}

export function deleteSelection(editor: Editor, label = 'Delete'): void {
  editSelection(editor, label, () =>
    editor.updateLevel(() => liftSelection(editor.state).under, { selection: NOTHING_SELECTED }),
  );
}

export function turnSelection(editor: Editor, turn: Turn): void {
  editSelection(editor, turn === 'rotate' ? 'Rotate' : 'Flip', () => {
    const lifted = liftSelection(editor.state);
    const clip = turnClip(editor.state.project, lifted.clip, turn);
    if (turn === 'rotate') checkFits(lifted.under, clip);
    placeClip(editor, { ...lifted, clip });
  });
}

function checkFits(level: Level, clip: Clip): void {
  if (clip.shape && (clip.width > level.width || clip.height > level.height)) {
    throw new Refusal(
      `That is ${clip.width} × ${clip.height} cells, but the level is ${level.width} × ${level.height}. Resize the level first.`,
    );
  }
}

/** Moves entities by px, as far as the level's edges let all of them go. */
export function moveEntities(project: Project, level: Level, moving: readonly Placement[], by: Point): Level {
  const { x, y, width, height } = boundsOf(moving.map((entity) => boxOf(project, entity)));
  const isOnGrid = moving.some((entity) => hasTrait(project, entity, 'block'));
  const limited = (wanted: number, start: number, end: number, extent: number): number =>
    clamp(isOnGrid ? Math.round(wanted / CELL) * CELL : wanted, Math.min(0, -start), Math.max(0, extent * CELL - end));
  const dx = limited(by.x, x, x + width, level.width);
  const dy = limited(by.y, y, y + height, level.height);
  return updateEntities(level, new Set(moving.map(({ id }) => id)), (entity) => shifted(entity, dx, dy));
}

/** Moves the selection by a cell. Entities without tiles move by a pixel when `isFine`, or when snapping is off. */
export function nudgeSelection(editor: Editor, dx: number, dy: number, isFine: boolean): void {
  const { state } = editor;
  editSelection(editor, 'Nudge', () => {
    const step = isFine || !state.options.snap ? 1 : CELL;
    if (!state.selection.cells)
      return editor.updateLevel((level) =>
        moveEntities(state.project, level, selectedEntities(state), { x: dx * step, y: dy * step }),
      );
    const lifted = liftSelection(state);
    const at = keptInside(lifted.under, lifted.clip, { x: lifted.at.x + dx, y: lifted.at.y + dy });
    if (at.x !== lifted.at.x || at.y !== lifted.at.y) placeClip(editor, { ...lifted, at });
  });
}

/**
 * Readies a clip's entities for a level. A copy gets a new id; one that was cut keeps its own, so that links to it
 * follow. Links among them stay among them. A second start is left out.
 */
function withPastedIds(
  project: Project,
  level: Level,
  clip: Clip,
  newId: IdSource,
): { project: Project; entities: Placement[] } {
  const taken = new Set(project.levels.flatMap(({ entities }) => entities.map(({ id }) => id)));
  const hasStart = level.entities.some((entity) => hasTrait(project, entity, 'start'));
  const arriving = clip.entities.filter((entity) => !hasStart || !hasTrait(project, entity, 'start'));
  const ids = new Map(arriving.map(({ id }) => [id, taken.has(id) ? newId() : id]));
  const follow = (entity: Placement, isArriving: boolean): Placement =>
    mapLinks(project, entity, (link) => {
      const id = ids.get(link.entity ?? '');
      return id && (isArriving || id === link.entity) ? withChanges(link, { level: level.id, entity: id }) : link;
    });
  const relink = (each: Level): Level =>
    withChanges(each, { entities: mapChanged(each.entities, (entity) => follow(entity, false)) });
  return {
    project: project.levels.reduce((result, { id }) => updateLevel(result, id, relink), project),
    entities: arriving.map((entity) => follow({ ...entity, id: ids.get(entity.id)! }, true)),
  };
}

/** Within an open edit, adds a clip to the level and selects it. */
export function insertClip(editor: Editor, clip: Clip, at: Point): void {
  checkFits(currentLevel(editor.state), clip);
  const { project, entities } = withPastedIds(editor.state.project, currentLevel(editor.state), clip, editor.newId);
  if (!clip.shape && entities.length === 0 && clip.entities.length > 0)
    throw new Refusal('A level has one start. Drag it to move it.');
  if (entities.length < clip.entities.length) editor.notify('The start was left out, since the level has one.');
  const keepsTool = !clip.shape && editor.state.levelTool === 'entity';
  editor.update(() => project, keepsTool ? {} : { levelTool: 'select' });
  placeClip(editor, { clip: { ...clip, entities }, at, under: currentLevel(editor.state) });
}

/** The copy goes to the right or, where the level's edge or an earlier copy is in the way, to another side. */
export function duplicateSelection(editor: Editor): void {
  editSelection(editor, 'Duplicate', () => {
    const level = currentLevel(editor.state);
    const { clip, at } = liftSelection(editor.state);
    const taken = new Set(level.entities.map(({ type, x, y }) => `${type} ${x} ${y}`));
    const isFree = (place: Point): boolean =>
      (place.x !== at.x || place.y !== at.y) &&
      !clip.entities.some(({ type, x, y }) => taken.has(`${type} ${x + place.x * CELL} ${y + place.y * CELL}`));
    const sides = [
      { x: at.x + clip.width, y: at.y },
      { x: at.x - clip.width, y: at.y },
      { x: at.x, y: at.y - clip.height },
      { x: at.x, y: at.y + clip.height },
    ];
    const place = sides.map((side) => keptInside(level, clip, side)).find(isFree);
    if (!place) throw new Refusal('There is no room beside it for a copy.');
    insertClip(editor, clip, place);
  });
}
