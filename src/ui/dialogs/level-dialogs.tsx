import { useMemo, useState, type ReactNode } from 'react';
import { deleteLevel, resize } from '../../editor/actions/levels';
import { currentLevel } from '../../editor/state';
import { describeLoss, resizeLevel, type Margins } from '../../model/edits/structure';
import { CELL, SCREEN_COLUMNS, SCREEN_ROWS } from '../../model/geometry';
import { linksInto } from '../../model/links';
import { messageOf } from '../../model/refusal';
import { useApp } from '../app/context';
import { Modal } from '../controls/Modal';

const EDGES = ['left', 'right', 'top', 'bottom'] as const;
const MAX_LINKS_SHOWN = 12;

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
      description={`Add cells at any edge, or crop with a negative number. A screen is ${SCREEN_COLUMNS} × ${SCREEN_ROWS}.`}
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
            {screens(size.width, SCREEN_COLUMNS)} × {screens(size.height, SCREEN_ROWS)} screens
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
  const [{ name, links }] = useState(() => ({
    name: currentLevel(editor.state).name,
    links: linksInto(editor.state.project, editor.state.levelId),
  }));
  const description =
    links.length === 0
      ? 'Nothing leads to it. Undo brings it back.'
      : 'These lead to it, and will lead nowhere. Undo brings it back.';
  return (
    <Modal
      title={`Delete “${name}”?`}
      description={description}
      action={{ label: 'Delete level', isDangerous: true, run: () => deleteLevel(editor) }}
    >
      <ul className="plain-list">
        {links.slice(0, MAX_LINKS_SHOWN).map(({ level, entity }) => (
          <li key={`${level.id} ${entity.id}`}>
            The {entity.type} {entity.name && `“${entity.name}” `}in {level.name}, at cell {Math.floor(entity.x / CELL)}
            , {Math.floor(entity.y / CELL)}
          </li>
        ))}
        {links.length > MAX_LINKS_SHOWN && <li>And {links.length - MAX_LINKS_SHOWN} more</li>}
      </ul>
    </Modal>
  );
}
