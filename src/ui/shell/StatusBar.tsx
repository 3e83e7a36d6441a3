import { useEffect, useRef, type ReactNode } from 'react';
import { describeCursorNote } from '../../editor/sound-focus';
import { currentLayer, currentLevel, type EditorState } from '../../editor/state';
import { activeTool } from '../../editor/tools';
import { spriteOf } from '../../model/cell';
import { shownCell } from '../../model/edits/auto-tile';
import { areaOf, cellAt, clamp, contains } from '../../model/geometry';
import { findSprite } from '../../model/lookup';
import { screenInCells } from '../../model/screen';
import type { App } from '../app/app';
import { useApp, useEditor } from '../app/context';
import { screenCount } from '../palettes/LevelList';
import { LastCopy } from './SaveState';

const SOUND_HINTS = {
  effects: 'Drag to draw · right-drag erases · Shift+drag selects · Z to M and Q to P type notes · Space plays',
  music: 'Click to add or remove a note · Shift+drag selects · Z to M and Q to P type notes · Space plays',
  events: 'Scripts play any other sound or song with sfx and music',
};

function describePlace({ editor: { state }, levelView, spriteView }: App): string[] {
  const { cursor, pane, project } = state;
  if (pane === 'world') return [];
  if (pane === 'sound') return state.soundFocus.tab === 'events' ? [] : [describeCursorNote(state)];
  const { view } = pane === 'level' ? levelView : spriteView;
  const zoom = `${Math.round((100 * view.scale) / view.ratio)}%`;
  if (pane === 'sprite') return [cursor ? `Pixel ${Math.floor(cursor.x)}, ${Math.floor(cursor.y)}` : 'Pixel –', zoom];
  const level = currentLevel(state);
  const { width: columns, height: rows } = screenInCells(project);
  const cell = cellAt(cursor ?? levelView.centre);
  const column = clamp(cell.x, 0, level.width - 1) / columns;
  const row = clamp(cell.y, 0, level.height - 1) / rows;
  const screen = Math.floor(row) * Math.ceil(level.width / columns) + Math.floor(column) + 1;
  const isOnCell = cursor && contains(areaOf(level), cell);
  const tile = isOnCell
    ? findSprite(project, spriteOf(shownCell(currentLayer(state), cell.x, cell.y)))?.name
    : undefined;
  return [
    `Screen ${screen} of ${screenCount(project, level)}`,
    isOnCell ? `Cell ${cell.x}, ${cell.y}` : 'Cell –',
    zoom,
    tile ?? '',
  ];
}

function hintOf(state: EditorState): string {
  if (state.pane === 'world') return 'Drag a level to move it · drag its flag or door to another level to link them';
  if (state.pane === 'sound') return SOUND_HINTS[state.soundFocus.tab];
  const { hint } = activeTool(state);
  return state.pane === 'level' && !state.linking ? `${hint} · P plays from the pointer` : hint;
}

export function StatusBar(): ReactNode {
  const app = useApp();
  const place = useRef<HTMLDivElement>(null);
  const hint = useEditor(hintOf);
  // The place changes with every move of the pointer, so it is written straight into the page and not through React.
  useEffect(() => {
    const write = (): void => {
      const texts = describePlace(app);
      for (const [index, span] of [...place.current!.children].entries()) {
        const text = texts[index] ?? '';
        if (span.textContent !== text) span.textContent = text;
      }
    };
    write();
    const unsubscribes = [app.editor.store, app.levelView.store, app.spriteView.store].map((store) =>
      store.subscribe(write),
    );
    return () => unsubscribes.forEach((unsubscribe) => unsubscribe());
  }, [app]);
  return (
    <footer className="status-bar">
      <div ref={place} className="place">
        <span />
        <span />
        <span />
        <span />
      </div>
      <div className="hint">{hint}</div>
      <LastCopy />
    </footer>
  );
}
