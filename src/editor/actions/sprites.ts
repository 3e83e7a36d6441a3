import { spriteOf } from '../../model/cell';
import { addSprite, updateSprites } from '../../model/edits/sprites';
import { mapChanged, withChanges } from '../../model/edits/lists';
import type { Flag } from '../../model/flags';
import { CELL } from '../../model/geometry';
import { findSprite } from '../../model/lookup';
import { nextNumber } from '../../model/numbering';
import type { Project, Sprite } from '../../model/project';
import { brushTiles } from '../brush';
import { Refusal } from '../../model/refusal';
import type { Editor } from '../editor';
import { currentSprite, type EditorState } from '../state';
import { chooseBrush } from './brushes';
import { rename } from './relabel';

function insertSprite(editor: Editor, label: string, sprite: Omit<Sprite, 'id'>, index?: number): void {
  editor.attempt(() => {
    const id = nextNumber(editor.state.project, 'sprites');
    const view = { pane: 'sprite', spriteTool: sprite.variant ? 'replace' : 'pencil', cursor: null } as const;
    const isAdded = editor.edit(label, (project) => addSprite(project, sprite, index), view);
    if (isAdded) chooseBrush(editor, { kind: 'tile', cell: id });
  });
}

/** New sprites go first in the picker, where they are in view. */
export function addBlankSprite(editor: Editor): void {
  const frames = [new Uint8Array(CELL * CELL)];
  insertSprite(
    editor,
    'Add sprite',
    { name: 'sprite', group: 'My sprites', flags: 0, width: CELL, height: CELL, fps: 8, frames },
    0,
  );
}

export function duplicateSprite(editor: Editor): void {
  const sprite = currentSprite(editor.state);
  if (sprite) insertSprite(editor, 'Duplicate sprite', sprite, editor.state.project.sprites.indexOf(sprite) + 1);
}

/** The variant shares the open sprite's pixels, or its source's if that is a variant itself. */
export function addVariant(editor: Editor): void {
  const sprite = currentSprite(editor.state);
  if (!sprite) return;
  const variant = sprite.variant ?? { of: sprite.id, swaps: [] };
  insertSprite(editor, 'Add variant', { ...sprite, variant }, editor.state.project.sprites.indexOf(sprite) + 1);
}

/** The sprites that flags and copies apply to: all that were Shift+clicked, all of the chosen terrain, or else the chosen one. */
export function chosenSprites({ project, pane, brush, spriteId }: EditorState): Sprite[] {
  const inBrush = brush.kind === 'stamp' ? [] : brushTiles(project, brush).map(spriteOf);
  const isBrushMeant = pane === 'level' ? inBrush.length > 0 : brush.kind === 'random' && inBrush.includes(spriteId);
  return [...new Set(isBrushMeant ? inBrush : [spriteId])].flatMap((id) => findSprite(project, id) ?? []);
}

/** Sets a flag on all the chosen sprites, or clears it if all have it. */
export function toggleFlag(editor: Editor, bit: number): void {
  const sprites = chosenSprites(editor.state);
  const mask = 1 << bit;
  const isOn = !sprites.every(({ flags }) => flags & mask);
  const label = `${isOn ? 'Set' : 'Clear'} flag ${editor.state.project.flags[bit]!.name || bit}`;
  editor.edit(label, (project) =>
    updateSprites(
      project,
      sprites.map(({ id }) => id),
      ({ flags }) => ({ flags: isOn ? flags | mask : flags & ~mask }),
    ),
  );
}

export function changeFlag(editor: Editor, bit: number, changes: Partial<Flag>): void {
  const change = (project: Project): Project => {
    const name = changes.name?.toLowerCase();
    const isRenamed = name && name !== project.flags[bit]!.name.toLowerCase();
    if (isRenamed && project.flags.some((flag) => flag.name.toLowerCase() === name))
      throw new Refusal(`Another flag is already named "${changes.name}".`);
    return withChanges(project, {
      flags: mapChanged(project.flags, (flag, index) => (index === bit ? withChanges(flag, changes) : flag)),
    });
  };
  if (changes.behaviour === undefined) rename(editor, 'flag', change);
  else editor.edit('Change flag', change);
}
