import { setMaterial } from '../../model/edits/materials';
import { fittedOutline, withHurtingSide, withOutline, type Outline } from '../../model/edits/shapes';
import { replaceSprites } from '../../model/edits/sprites';
import type { Sprite } from '../../model/project';
import type { Side } from '../../model/shape';
import type { Editor } from '../editor';
import { chosenSprites } from './sprites';

export const SHAPE_PRESETS: readonly (readonly [label: string, outline: Outline])[] = [
  ['Whole cell', {}],
  ['Lower half', { box: [0, 8, 16, 8] }],
  ['Upper half', { box: [0, 0, 16, 8] }],
  ['Thin ledge', { box: [0, 0, 16, 4] }],
  ['45° up', { slope: [0, 16] }],
  ['45° down', { slope: [16, 0] }],
  ['Gentle up, low half', { slope: [0, 8] }],
  ['Gentle up, high half', { slope: [8, 16] }],
  ['Gentle down, high half', { slope: [16, 8] }],
  ['Gentle down, low half', { slope: [8, 0] }],
  ['45° ceiling, down', { slope: [0, 16], ceiling: true }],
  ['45° ceiling, up', { slope: [16, 0], ceiling: true }],
];

function editOpenSprite(editor: Editor, label: string, change: (sprite: Sprite) => Sprite): void {
  editor.edit(label, (project) => replaceSprites(project, [editor.state.spriteId], change));
}

export function setOutline(editor: Editor, outline: Outline): void {
  editOpenSprite(editor, 'Change shape', (sprite) => withOutline(sprite, outline));
}

export function fitOutline(editor: Editor): void {
  editOpenSprite(editor, 'Fit shape', (sprite) => withOutline(sprite, fittedOutline(sprite)));
}

/** Undefined is from every side. */
export function setHurtingSide(editor: Editor, side: Side | undefined): void {
  editOpenSprite(editor, 'Change the side that hurts', (sprite) => withHurtingSide(sprite, side));
}

/** As flags do, it applies to all the chosen sprites. */
export function chooseMaterial(editor: Editor, name: string | undefined): void {
  const ids = chosenSprites(editor.state).map(({ id }) => id);
  editor.edit('Change material', (project) => setMaterial(project, ids, name));
}
