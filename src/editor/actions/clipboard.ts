import { SPRITE_MASK, spriteOf } from '../../model/cell';
import { addArtFrom } from '../../model/edits/add-art';
import { emptyLayer, emptyLevel } from '../../model/edits/levels';
import { withSources } from '../../model/edits/sprites';
import { entityTypesOf, findField } from '../../model/entity-types';
import { fieldFault } from '../../model/fields';
import { areaOf, type Point } from '../../model/geometry';
import { countTiles, emptyGrid, forEachTile, mapTiles, type Grid } from '../../model/grid';
import { checkLimit } from '../../model/limits';
import { findSprite } from '../../model/lookup';
import { boxMask } from '../../model/mask';
import { posesOf } from '../../model/poses';
import type { Layer, Placement, Project } from '../../model/project';
import { Refusal } from '../../model/refusal';
import { COPIED, isArt, isOwnCopy, readCopy, writeCopy } from '../copies';
import type { Editor } from '../editor';
import { currentLayer, currentLevel } from '../state';
import { checkPaintable, copySelection, insertClip, isPaintable } from './selection';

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
  };
  const poses = Object.entries(project.poses).filter(([pose]) =>
    entityTypes.some(({ name, sprites }) => Object.keys(sprites).some((own) => pose === `${name}.${own}`)),
  );
  const sprites = withSources(project, used);
  return writeCopy(editor, { entityTypes, poses: Object.fromEntries(poses), sprites, levels: [level] });
}

/** One copied layer goes on the current layer. Several go on the layers of the same names, which are added if missing. */
function targetLayer(editor: Editor, layer: Layer, isOnlyOne: boolean): number | undefined {
  if (isOnlyOne) {
    checkPaintable(currentLayer(editor.state));
    return editor.state.layerIndex;
  }
  const { layers, width, height } = currentLevel(editor.state);
  const index = layers.findIndex(({ name }) => name === layer.name);
  if (index >= 0) return isPaintable(layers[index]!) ? index : undefined;
  if (countTiles(layer.cells) === 0) return undefined;
  checkLimit('layers', layers.length + 1);
  editor.updateLevel((level) => ({
    ...level,
    layers: [...layers, { ...emptyLayer(layer.name, width, height, layer.collides), id: editor.newId() }],
  }));
  return layers.length;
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
    const layers = hasTiles ? level.layers : [];
    for (const layer of layers) {
      const index = targetLayer(editor, layer, level.layers.length === 1);
      if (index !== undefined)
        tiles.set(
          index,
          mapTiles(layer.cells, (cell) => (cell & ~SPRITE_MASK) | (ids.get(spriteOf(cell)) ?? spriteOf(cell))),
        );
    }
    const entities = level.entities.map((entity) => withSuitableFields(entity, copy, project));
    insertClip(
      editor,
      {
        width: level.width,
        height: level.height,
        shape: hasTiles ? boxMask(areaOf(level)) : null,
        tiles,
        entities,
      },
      at,
    );
  });
}
