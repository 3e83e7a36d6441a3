import * as palette from '../../model/edits/palette';
import type { Editor } from '../editor';
import { renumber } from './relabel';

export function moveColour(editor: Editor, from: number, to: number): void {
  const table = palette.tableAfterMove(editor.state.project, from, to);
  renumber(editor, {
    label: 'Move colour',
    kind: 'colour',
    change: (project) => palette.moveColour(project, from, to),
    newIds: ({ id }) => table[Number(id)],
    view: { colour: to },
  });
}

export function removeColour(editor: Editor, removed: number, replacement: number): boolean {
  const table = palette.tableAfterRemoval(removed, replacement);
  return renumber(editor, {
    label: 'Remove colour',
    kind: 'colour',
    change: (project) => palette.removeColour(project, removed, replacement),
    newIds: ({ id }) => table[Number(id)],
    view: { colour: table[removed]! },
  });
}
