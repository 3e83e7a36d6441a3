import { useMemo, useState, type ReactNode } from 'react';
import { deleteLevel, resize } from '../../editor/actions/levels';
import { currentLevel } from '../../editor/state';
import { describeLoss, resizeLevel, type Margins } from '../../model/edits/structure';
import { messageOf } from '../../model/refusal';
import { screenInCells } from '../../model/screen';
import { UseIndex, type User } from '../../model/uses';
import { useApp } from '../app/context';
import { Modal } from '../controls/Modal';
import { UserList } from '../uses/UserList';

const EDGES = ['left', 'right', 'top', 'bottom'] as const;

export function ResizeDialog(): ReactNode {
  const { editor } = useApp();
  const [typed, setTyped] = useState({ left: '0', right: '0', top: '0', bottom: '0' });
  const { margins, size, loss, refusal } = useMemo(() => {
    const level = currentLevel(editor.state);
    const margins = Object.fromEntries(
      EDGES.map((edge) => [edge, Math.round(Number(typed[edge])) || 0]),
    ) as unknown as Margins;
    try {
      const after = resizeLevel(editor.state.project, level, margins, []);
      return { margins, size: after, loss: describeLoss(level, after) };
    } catch (error) {
      return { margins, size: level, refusal: messageOf(error) };
    }
  }, [editor, typed]);
  const screen = screenInCells(editor.state.project);
  const screens = (cells: number, perScreen: number): number => Number((cells / perScreen).toFixed(1));
  const action = {
    label: loss ? 'Crop and resize' : 'Resize',
    isDangerous: !!loss,
    isDisabled: !!refusal,
    run: () => resize(editor, margins),
  };
  return (
    <Modal
      title="Resize level"
      description={`Add cells at any edge, or crop with a negative number. A screen is ${screen.width} × ${screen.height}.`}
      action={action}
    >
      <div className="margins">
        {EDGES.map((edge) => (
          <label key={edge} className="capital" style={{ gridArea: edge }}>
            {edge}
            <input
              type="number"
              className="input"
              value={typed[edge]}
              onChange={({ target }) => setTyped({ ...typed, [edge]: target.value })}
            />
          </label>
        ))}
        <div className="margins-size">
          <strong>
            {size.width} × {size.height} cells
          </strong>
          <span className="quiet">
            {screens(size.width, screen.width)} × {screens(size.height, screen.height)} screens
          </span>
        </div>
      </div>
      <p className="warning" aria-live="polite">
        {refusal ?? (loss && `This crops away ${loss}. Undo brings everything back.`)}
      </p>
    </Modal>
  );
}

export function DeleteLevelDialog(): ReactNode {
  const { editor } = useApp();
  const [{ name, users, possibleUsers }] = useState(() => {
    const { id, name } = currentLevel(editor.state);
    const uses = new UseIndex(editor.state.project, 'level');
    const isElsewhere = ({ level, reference }: User): boolean => (reference?.owner ?? level) !== id;
    return { name, users: uses.usersOf(id).filter(isElsewhere), possibleUsers: uses.possibleUsers.filter(isElsewhere) };
  });
  const unusedText = possibleUsers.length > 0 ? 'Nothing names it.' : 'Nothing leads to it.';
  const description = users.length > 0 ? 'These lead to it, and will lead nowhere.' : unusedText;
  return (
    <Modal
      title={`Delete “${name}”?`}
      description={`${description} Undo brings it back.`}
      action={{ label: 'Delete level', isDangerous: true, run: () => deleteLevel(editor) }}
    >
      <UserList users={users} possibleUsers={possibleUsers} />
    </Modal>
  );
}
