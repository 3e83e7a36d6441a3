import type { Invader } from '../../generate/invader';
import { withInvader, invaderName, type Gait } from '../../generate/invader/add-to-project';
import { findSprite } from '../../model/lookup';
import type { Editor } from '../editor';
import { NOTHING_SELECTED } from '../state';
import { chooseBrush } from './brushes';

/** One undo step. An enemy is left ready to place, and a plain sprite ready to draw on. False if it was refused. */
export function addInvader(editor: Editor, invader: Invader, gait?: Gait): boolean {
  const name = invaderName(editor.state.project);
  if (!editor.edit('Add invader', (project) => withInvader(project, invader, name, gait))) return false;
  const sprite = findSprite(editor.state.project, name)!;
  if (gait) {
    const placing = { pane: 'level', levelTool: 'entity', entityType: name, selection: NOTHING_SELECTED } as const;
    editor.set({ ...placing, linking: null, cursor: null });
    editor.notify(`Added "${name}". Click in the level to place it.`);
  } else {
    chooseBrush(editor, { kind: 'tile', cell: sprite.id });
    editor.set({ pane: 'sprite', cursor: null });
  }
  return true;
}
