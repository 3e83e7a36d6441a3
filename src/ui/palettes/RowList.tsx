import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useApp, usePage } from '../app/context';
import { moveFocusByArrows } from '../controls/arrow-focus';
import { DraftInput } from '../controls/fields';
import { WithContextMenu, type MenuEntry } from '../controls/menus';

export interface Row {
  /** Its place in the project's list, which need not be its place here. */
  readonly index: number;
  readonly name: string;
  readonly before?: ReactNode;
  readonly note?: ReactNode;
  readonly after?: ReactNode;
}

interface Props {
  readonly kind: 'level' | 'layer';
  readonly rows: readonly Row[];
  readonly chosen: number;
  readonly menu: readonly MenuEntry[];
  readonly onChoose: (index: number) => void;
  readonly onRename: (index: number, name: string) => void;
  readonly onMove: (from: number, to: number) => void;
}

/** A list whose rows are chosen by a click, renamed by a double click or F2, and reordered by dragging. */
export function RowList({ kind, rows, chosen, menu, onChoose, onRename, onMove }: Props): ReactNode {
  const { page } = useApp();
  const isRenaming = usePage(({ renaming }) => renaming === kind);
  const [dragged, setDragged] = useState<{ from: number; to: number } | null>(null);
  const list = useRef<HTMLUListElement>(null);
  useEffect(
    () => void list.current?.querySelector('.chosen')?.scrollIntoView({ block: 'nearest' }),
    [chosen, rows.length],
  );
  // When the name's field goes, the focus returns to its row, unless the designer has already put it elsewhere.
  const wasRenaming = useRef(false);
  useEffect(() => {
    if (wasRenaming.current && document.activeElement === document.body)
      list.current?.querySelector<HTMLElement>('.chosen .row-main')?.focus();
    wasRenaming.current = isRenaming;
  }, [isRenaming]);
  const startRenaming = (index: number): void => {
    onChoose(index);
    page.setState({ renaming: kind });
  };

  return (
    <WithContextMenu entries={menu}>
      <ul ref={list} className="rows" data-keys={kind === 'layer' ? 'work' : undefined} onKeyDown={moveFocusByArrows}>
        {rows.map(({ index, name, before, note, after }) => (
          <li
            key={index}
            className={`${index === chosen ? 'chosen' : ''} ${dragged?.to === index && dragged.from !== index ? 'target' : ''}`}
            draggable={!isRenaming}
            onContextMenu={() => onChoose(index)}
            onDragStart={() => setDragged({ from: index, to: index })}
            onDragOver={(event) => {
              if (!dragged) return;
              event.preventDefault();
              setDragged({ ...dragged, to: index });
            }}
            onDrop={() => dragged && onMove(dragged.from, index)}
            onDragEnd={() => setDragged(null)}
          >
            {isRenaming && index === chosen ? (
              <DraftInput
                name={`Name of the ${kind}`}
                text={name}
                autoFocus
                onCommit={(text) => onRename(index, text)}
                onDone={() => page.setState({ renaming: null })}
              />
            ) : (
              <button
                type="button"
                className="row-main"
                title={`${name}. Double-click or F2 renames; right-click for more`}
                aria-current={index === chosen}
                tabIndex={index === chosen ? 0 : -1}
                onClick={() => onChoose(index)}
                onDoubleClick={() => startRenaming(index)}
                onKeyDown={({ key }) => key === 'F2' && startRenaming(index)}
              >
                {before}
                <span className="row-name">{name}</span>
                <span className="row-note">{note}</span>
              </button>
            )}
            {after}
          </li>
        ))}
      </ul>
    </WithContextMenu>
  );
}
