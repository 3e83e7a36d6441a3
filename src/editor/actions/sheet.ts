import { resizeSprite } from '../../model/edits/frames';
import { posesUsing, removeSprite } from '../../model/edits/sheet';
import { renameSprite, updateSprites } from '../../model/edits/sprites';
import { findSprite } from '../../model/lookup';
import type { Project } from '../../model/project';
import { swapTable, swapsOf } from '../../model/variants';
import { drawnSprite, editDrawn, openSprite } from '../sprite-canvas';
import type { Editor } from '../editor';
import { chooseBrush } from './brushes';
import { rename, renumber } from './relabel';

/** Makes a variant show one of its source's colours as another. */
export function swapVariantColour(project: Project, id: number, from: number, to: number): Project {
  const variant = findSprite(project, id)?.variant;
  if (!variant || from === 0 || swapTable(variant.swaps)[from] === to) return project;
  const swaps = swapsOf(swapTable([...variant.swaps, [from, to]]));
  return updateSprites(project, [id], () => ({ variant: { ...variant, swaps } }));
}

/** The picture stays where the game draws it: a pose by the middle of its feet, and a tile by its bottom-left corner. */
export function resizeOpenSprite(editor: Editor, width: number, height: number): void {
  const old = drawnSprite(editor.state);
  const isPose = posesUsing(editor.state.project, editor.state.spriteId).length > 0;
  const box = { x: isPose ? (old.width >> 1) - (width >> 1) : 0, y: old.height - height, width, height };
  editDrawn(editor, 'Resize sprite', (sprite) => resizeSprite(sprite, box), { pixelSelection: null });
}

export function nameSprite(editor: Editor, spriteId: number, name: string): void {
  rename(editor, 'sprite', (project) => renameSprite(project, spriteId, name));
}

/** The replacement is a sprite's id, or 0 for none. */
export function deleteSprite(editor: Editor, replacement: number): boolean {
  const sprite = openSprite(editor.state);
  const { sprites } = editor.state.project;
  const index = sprites.indexOf(sprite);
  const isDeleted = renumber(editor, {
    label: 'Delete sprite',
    kind: 'sprite',
    change: (project) => removeSprite(project, sprite.id, replacement),
    newIds: ({ id }) => (id === sprite.id && replacement !== 0 ? replacement : undefined),
    // Tiles that were just moved remember what they cover, which may be this sprite.
    view: { floating: null },
  });
  if (isDeleted)
    chooseBrush(editor, { kind: 'tile', cell: replacement || (sprites[index + 1] ?? sprites[index - 1]!).id });
  return isDeleted;
}
