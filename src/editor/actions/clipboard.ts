import { SPRITE_MASK, spriteOf } from '../../model/cell';
import { addArtFrom } from '../../model/edits/add-art';
import { emptyLayer, emptyLevel, updateLevel } from '../../model/edits/levels';
import { withSources } from '../../model/edits/sprites';
import { entityTypesOf, findField } from '../../model/entity-types';
import { fieldFault } from '../../model/fields';
import { areaOf, type Point } from '../../model/geometry';
import { countTiles, emptyGrid, forEachTile, mapTiles, type Grid } from '../../model/grid';
import { checkLimit } from '../../model/limits';
import { findSprite, groundLayerIndex } from '../../model/lookup';
import { boxMask, maskWhere, type Mask } from '../../model/mask';
import { posesOf } from '../../model/poses';
import type { Layer, Level, Placement, Project } from '../../model/project';
import { Refusal } from '../../model/refusal';
import { planScriptUpdate, withRewrites } from '../../model/uses/rewrite-scripts';
import { COPIED, isArt, isOwnCopy, readCopy, writeCopy } from '../copies';
import type { Editor } from '../editor';
import { currentLayer, currentLevel } from '../state';
import { checkPaintable, copySelection, insertClip, isPaintable } from './selection';

/** A key of the copy's level that is no part of the file format. For a selection that is no box, it has a 1 for each selected cell. */
const SHAPE_KEY = 'selectedCells';

function copiedShape(level: Level & { readonly [SHAPE_KEY]?: unknown }): Mask {
  const digits = level[SHAPE_KEY];
  if (typeof digits !== 'string') return boxMask(areaOf(level));
  return maskWhere(areaOf(level), (x, y) => digits[y * level.width + x] === '1');
}

export function selectionAsText(editor: Editor): string {
  const { state } = editor;
  const { project } = state;
  const { clip } = copySelection(state);
  // Entities alone may lie further apart than a level can be wide, and the copy is a level.
  const largestSide = clip.shape ? Infinity : 1024;
  const width = Math.min(clip.width, largestSide);
  const height = Math.min(clip.height, largestSide);
  const layers = [...clip.tiles].map(([index, cells]): Layer => ({ ...currentLevel(state).layers[index]!, cells }));
  const entityTypes = project.entityTypes.filter(({ name }) => clip.entities.some(({ type }) => type === name));
  const used = new Set(
    entityTypes.flatMap(({ name }) => [...(posesOf(project).get(name)?.values() ?? [])].map(({ id }) => id)),
  );
  for (const { cells } of layers) forEachTile(cells, (cell) => used.add(spriteOf(cell)));
  const level = {
    ...emptyLevel(state.levelId, clip.shape ? COPIED.tiles : COPIED.entities, width, height, 0),
    layers: layers.length > 0 ? layers : [{ ...emptyLayer('Ground', 1, 1), cells: emptyGrid(width, height) }],
    entities: clip.entities,
    ...(clip.shape?.bits.includes(0) && { [SHAPE_KEY]: clip.shape.bits.join('') }),
  };
  const poses = Object.entries(project.poses).filter(([pose]) =>
    entityTypes.some(({ name, sprites }) => Object.keys(sprites).some((own) => pose === `${name}.${own}`)),
  );
  const sprites = withSources(project, used);
  return writeCopy(editor, { entityTypes, poses: Object.fromEntries(poses), sprites, levels: [level] });
}

/** Adds the copy's layers that the level lacks, each next to the layers that it lay between. Scripts keep their layers. */
function addMissingLayers(editor: Editor, copied: readonly Layer[]): void {
  const { project: before, levelId } = editor.state;
  const { width, height, layers: old } = currentLevel(editor.state);
  const layers = [...old];
  const indexOf = (wanted: Layer): number => layers.findIndex(({ name }) => name === wanted.name);
  copied.forEach((layer, place) => {
    if (indexOf(layer) >= 0 || countTiles(layer.cells) === 0) return;
    const behind = copied
      .slice(0, place)
      .map(indexOf)
      .findLast((index) => index >= 0);
    const inFront = copied
      .slice(place + 1)
      .map(indexOf)
      .find((index) => index >= 0);
    const ground = groundLayerIndex({ ...currentLevel(editor.state), layers });
    const index = behind === undefined ? (inFront ?? ground) : behind + 1;
    layers.splice(index, 0, { ...emptyLayer(layer.name, width, height, layer.collides), id: editor.newId() });
  });
  if (layers.length === old.length) return;
  checkLimit('layers', layers.length);
  const after = updateLevel(before, levelId, (level) => ({ ...level, layers }));
  editor.update(() => withRewrites(after, planScriptUpdate(before, after, ['layer']).rewrites));
}

/** One copied layer goes on the current layer. Several go on the layers of the same names. */
function targetLayers(editor: Editor, copied: readonly Layer[]): Map<number, Layer> {
  if (copied.length === 1) {
    checkPaintable(currentLayer(editor.state));
    return new Map([[editor.state.layerIndex, copied[0]!]]);
  }
  addMissingLayers(editor, copied);
  const targets = new Map<number, Layer>();
  for (const layer of copied) {
    const { layers } = currentLevel(editor.state);
    const index = layers.findIndex(({ name }) => name === layer.name);
    if (index < 0) continue;
    if (countTiles(layer.cells) > 0) checkPaintable(layers[index]!);
    if (isPaintable(layers[index]!)) targets.set(index, layer);
  }
  return targets;
}

/** A type of the same name may have other fields here. A value is dropped if its field is gone, or does not allow it. */
function withSuitableFields(entity: Placement, from: Project, to: Project): Placement {
  const before = entityTypesOf(from).get(entity.type);
  const after = entityTypesOf(to).get(entity.type);
  const suitable = Object.entries(entity.fields).filter(([name, value]) => {
    const field = findField(after, name);
    return field ? after?.definedBy !== undefined || !fieldFault(field, value) : !findField(before, name);
  });
  return { ...entity, fields: Object.fromEntries(suitable) };
}

/** Pastes with the top-left at a cell, in one undo step. */
export function pasteText(editor: Editor, text: string, at: Point): void {
  editor.inOneStep('Paste', () => {
    const copy = readCopy(text, 'tiles or entities');
    if (isArt(copy)) throw new Refusal('The clipboard holds pixels or sprites. Paste them in the Sprite tab.');
    // A copy from this project pastes its present sprites, even if they were redrawn after the copy.
    const isOwn = isOwnCopy(editor, text);
    const foreign = copy.sprites.filter(
      ({ id, name }) => !isOwn || findSprite(editor.state.project, id)?.name !== name,
    );
    const { project, ids } = addArtFrom(editor.state.project, { ...copy, sprites: foreign });
    editor.update(() => project);

    const level = copy.levels[0]!;
    const hasTiles = level.name !== COPIED.entities;
    const tiles = new Map<number, Grid>();
    for (const [index, { cells }] of targetLayers(editor, hasTiles ? level.layers : []))
      tiles.set(
        index,
        mapTiles(cells, (cell) => (cell & ~SPRITE_MASK) | (ids.get(spriteOf(cell)) ?? spriteOf(cell))),
      );
    const entities = level.entities.map((entity) => withSuitableFields(entity, copy, project));
    insertClip(
      editor,
      {
        width: level.width,
        height: level.height,
        shape: hasTiles ? copiedShape(level) : null,
        tiles,
        entities,
      },
      at,
    );
  });
}
