import { CELL, clamp, type Point } from '../model/geometry';
import { nudgePixels, shiftPixels } from './actions/pixels';
import { nudgeSelection } from './actions/selection';
import { selectedBox } from './sprite-canvas';
import type { Editor } from './editor';
import { currentLevel, currentSprite, hasSelection } from './state';
import { activeTool } from './tools';
import type { Pointer } from './tools/tool';

export function pressPointer(editor: Editor, pointer: Pointer): void {
  editor.commit();
  editor.attempt(() => {
    const drag = activeTool(editor.state, pointer).press(editor, pointer);
    editor.begin(drag.label);
    editor.drag = drag;
  });
  movePointer(editor, pointer);
}

export function movePointer(editor: Editor, pointer: Pointer): void {
  editor.attempt(() => editor.drag?.move(pointer));
  editor.set({ cursor: { x: pointer.x, y: pointer.y } });
}

export function releasePointer(editor: Editor): void {
  const { drag } = editor;
  if (drag && editor.attempt(() => drag.release?.())) editor.commit();
}

/** The arrow keys nudge the selection if there is one, and otherwise move the cursor, which starts at `home`. With Shift they shift a sprite's pixels. */
export function pressArrow(editor: Editor, dx: number, dy: number, shift: boolean, home: Point): void {
  const { state } = editor;
  const isLevel = state.pane === 'level';
  const movesThings = state.levelTool === 'select' || state.levelTool === 'wand' || state.levelTool === 'entity';
  if (isLevel && movesThings && hasSelection(state) && !editor.drag && !state.linking)
    return nudgeSelection(editor, dx, dy, shift);
  if (!isLevel && !editor.drag && shift) return shiftPixels(editor, dx, dy);
  if (!isLevel && !editor.drag && state.spriteTool === 'select' && selectedBox(state))
    return nudgePixels(editor, dx, dy);
  const unit = isLevel ? CELL : 1;
  const { width, height } = (isLevel ? currentLevel(state) : currentSprite(state)) ?? { width: 1, height: 1 };
  const from = state.cursor ?? home;
  const step = (place: number, by: number, extent: number): number =>
    (clamp(Math.floor(place / unit) + (state.cursor ? by : 0), 0, extent - 1) + 0.5) * unit;
  movePointer(editor, { x: step(from.x, dx, width), y: step(from.y, dy, height) });
}

/** Enter clicks at the cursor. With a tool that spans two corners, it presses, and the next one releases. */
export function pressEnter(editor: Editor, home: Point): void {
  if (editor.drag) return releasePointer(editor);
  const { spans } = activeTool(editor.state);
  pressPointer(editor, editor.state.cursor ?? home);
  if (!spans) releasePointer(editor);
}
