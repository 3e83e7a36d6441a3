import { SPRITE_MASK, spriteOf } from '../../model/cell';
import { borrowArt } from '../../model/edits/borrow';
import { emptyLayer, emptyLevel } from '../../model/edits/levels';
import { withSources } from '../../model/edits/sprites';
import { entityTypesOf } from '../../model/entity-types';
import { readProject } from '../../model/file/read';
import { writeProject } from '../../model/file/write';
import type { Point } from '../../model/geometry';
import { emptyGrid, forEachTile, mapTiles, type Grid } from '../../model/grid';
import { checkLimit } from '../../model/limits';
import { findSprite } from '../../model/lookup';
import { boxMask } from '../../model/mask';
import { posesOf } from '../../model/poses';
import type { Layer, Project } from '../../model/project';
import { Refusal } from '../../model/refusal';
import { NO_SOUNDTRACK } from '../../model/sound';
import type { Editor } from '../editor';
import { currentLayer, currentLevel, levelBounds } from '../state';
import { checkPaintable, copySelection, insertClip, isPaintable } from './selection';

// What is copied is itself a small project: one level, with the sprites and types that it uses. So it pastes into any
// other project, and is checked on the way in like any file.

const WITH_TILES = 'Copied tiles';
const ENTITIES_ONLY = 'Copied entities';
export const PIXELS = 'Copied pixels';
export const SPRITES = 'Copied sprites';

export function isArt({ levels }: Project): boolean {
  return levels[0]!.name === PIXELS || levels[0]!.name === SPRITES;
}

/** Text that was copied from the project that is open now. Its sprites are the project's own, however they were redrawn since. */
const ownCopies = new WeakMap<Editor, { text: string; opening: number }>();

export function rememberCopy(editor: Editor, text: string): void {
  ownCopies.set(editor, { text, opening: editor.state.opening });
}

export function selectionAsText(editor: Editor): string {
  const { state } = editor;
  const { project } = state;
  const { clip } = copySelection(state);
  const [width, height] = clip.shape
    ? [clip.width, clip.height]
    : [Math.min(clip.width, 1024), Math.min(clip.height, 1024)];
  const layers = [...clip.tiles].map(([index, cells]): Layer => ({ ...currentLevel(state).layers[index]!, cells }));
  const entityTypes = project.entityTypes.filter(({ name }) => clip.entities.some(({ type }) => type === name));
  const used = new Set(
    entityTypes.flatMap(({ name }) => [...(posesOf(project).get(name)?.values() ?? [])].map(({ id }) => id)),
  );
  for (const { cells } of layers) forEachTile(cells, (cell) => used.add(spriteOf(cell)));
  const level = {
    ...emptyLevel(state.levelId, clip.shape ? WITH_TILES : ENTITIES_ONLY, width, height, 0),
    layers: layers.length > 0 ? layers : [{ ...emptyLayer('Ground', 1, 1), cells: emptyGrid(width, height) }],
    entities: clip.entities,
  };
  const sprites = withSources(project, used);
  const text = writeProject({
    ...project,
    script: '',
    terrains: [],
    stamps: [],
    ...NO_SOUNDTRACK,
    titleSong: undefined,
    poses: {},
    entityTypes,
    sprites,
    levels: [level],
  });
  rememberCopy(editor, text);
  return text;
}

/** The editor's own last copy, for a browser that will not hand over the clipboard. */
export function lastCopy(editor: Editor): string | undefined {
  return ownCopies.get(editor)?.text;
}

export function readCopy(text: string, wanted: string): Project {
  checkLimit('fileBytes', text.length);
  if (!text.includes('"coyote"')) throw new Refusal(`The clipboard holds no ${wanted}.`);
  try {
    return readProject(text.trim());
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`The copy on the clipboard is damaged. ${error.message}`) : error;
  }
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
  let isEmpty = true;
  forEachTile(layer.cells, () => (isEmpty = false));
  if (isEmpty) return undefined;
  checkLimit('layers', layers.length + 1);
  editor.updateLevel((level) => ({
    ...level,
    layers: [...layers, emptyLayer(layer.name, width, height, layer.collides)],
  }));
  return layers.length;
}

/** Pastes with the top-left at a cell, in one undo step. */
export function pasteText(editor: Editor, text: string, at: Point): void {
  editor.begin('Paste');
  editor.attempt(() => {
    const copy = readCopy(text, 'tiles or entities');
    if (isArt(copy)) throw new Refusal('The clipboard holds pixels or sprites. Paste them in the Sprite tab.');
    const own = ownCopies.get(editor);
    const isOwn = own?.opening === editor.state.opening && own.text === text.replaceAll('\r\n', '\n');
    const foreign = copy.sprites.filter(
      ({ id, name }) => !isOwn || findSprite(editor.state.project, id)?.name !== name,
    );
    const { project, ids } = borrowArt(editor.state.project, { ...copy, sprites: foreign });
    editor.update(() => project);

    const level = copy.levels[0]!;
    const hasTiles = level.name !== ENTITIES_ONLY;
    const tiles = new Map<number, Grid>();
    for (const layer of hasTiles ? level.layers : []) {
      const index = targetLayer(editor, layer, level.layers.length === 1);
      if (index !== undefined)
        tiles.set(
          index,
          mapTiles(layer.cells, (cell) => (cell & ~SPRITE_MASK) | (ids.get(spriteOf(cell)) ?? spriteOf(cell))),
        );
    }
    // A type of the same name may have other fields here.
    const isSameType = (name: string): boolean =>
      JSON.stringify(entityTypesOf(copy).get(name)?.fields) ===
      JSON.stringify(entityTypesOf(project).get(name)?.fields);
    const changedTypes = new Set(
      [...new Set(level.entities.map(({ type }) => type))].filter((name) => !isSameType(name)),
    );
    const entities = level.entities.map((entity) =>
      changedTypes.has(entity.type) ? { ...entity, fields: {} } : entity,
    );
    insertClip(
      editor,
      {
        width: level.width,
        height: level.height,
        shape: hasTiles ? boxMask(levelBounds(level)) : null,
        tiles,
        entities,
      },
      at,
    );
  });
  editor.commit();
}
