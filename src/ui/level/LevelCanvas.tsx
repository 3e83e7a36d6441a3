import { useEffect, useRef, type ReactNode } from 'react';
import { createStore } from 'zustand/vanilla';
import { addScreen } from '../../editor/actions/levels';
import { entityAt } from '../../editor/entity-index';
import { currentLevel, type EditorState } from '../../editor/state';
import type { Pointer } from '../../editor/tools/tool';
import { CELL, cellAt, contains } from '../../model/geometry';
import { maskHas } from '../../model/mask';
import { TICKS_PER_SECOND } from '../../model/tuning';
import { wiresOf } from '../../model/wires';
import type { App } from '../app/app';
import { useApp, useEditor } from '../app/context';
import { attachGestures } from '../canvas/gestures';
import { keepDrawn, useDrawingFailure } from '../canvas/live-canvas';
import { attention, isPointingAt, onPointing, whenChanged } from '../canvas/redraw-sources';
import { toScreen } from '../canvas/viewport';
import { WithContextMenu, type MenuEntry } from '../controls/menus';
import { MergeOverlay } from '../merge/lazy';
import { ReportOverlay } from '../report/lazy';
import { drawPainter, toolShift } from './draw-level';
import type * as JumpArcMarks from './jump-arc-marks';
import { FAR_SCALE } from './paint-context';
import { addScreenButtons } from './overlays';
import { ChunkImages } from './chunk-images';
import type * as WiringMarks from './wiring-marks';

/** The painter animates at a fifth of the game's rate. */
const TICKS_PER_REDRAW = 5;

export const SPLICE_MENU: readonly MenuEntry[] = [
  { label: 'Insert', entries: ['level.insert.columns', 'level.insert.rows', 'level.insert.screen'] },
  { label: 'Remove', entries: ['level.delete.columns', 'level.delete.rows', 'level.delete.screen'] },
];

const MENU = [
  'play.pointer',
  '-',
  'edit.cut',
  'edit.copy',
  'edit.paste',
  'edit.duplicate',
  'edit.delete',
  '-',
  'edit.flipX',
  'edit.flipY',
  'edit.rotate',
  '-',
  ...SPLICE_MENU,
];

/** With the tools that paint, the right button picks instead. */
function hasContextMenu({ levelTool }: EditorState): boolean {
  return levelTool === 'select' || levelTool === 'wand' || levelTool === 'entity';
}

function interceptPress({ editor, levelView }: App, pointer: Pointer): boolean {
  const { state } = editor;
  const level = currentLevel(state);
  if (pointer.secondary && hasContextMenu(state)) {
    const cell = cellAt(pointer);
    const entity = entityAt(state.project, level, pointer);
    const isOnSelection = state.selection.cells
      ? maskHas(state.selection.cells, cell.x, cell.y)
      : state.selection.entities.has(entity?.id ?? '');
    const selectsEntity = entity && !isOnSelection;
    if (selectsEntity) editor.set({ cursor: pointer, selection: { cells: null, entities: new Set([entity.id]) } });
    else editor.set({ cursor: pointer });
    return true;
  }
  if (pointer.secondary) return false;
  const shift = toolShift(state, levelView.view);
  const onCanvas = toScreen(levelView.view, { x: pointer.x + shift.x, y: pointer.y + shift.y });
  const edge = addScreenButtons(levelView.view, level).find(({ box }) => contains(box, onCanvas))?.edge;
  if (!edge) return false;
  addScreen(editor, edge);
  return true;
}

function attachPainter(canvas: HTMLCanvasElement, app: App): () => void {
  const { editor, player, levelView, findings } = app;
  const images = new ChunkImages();
  let tick = 0;
  // The tiles hold still while the game needs the processor, and when nobody is there to see them.
  const isAnimating = (): boolean =>
    editor.state.options.animate &&
    levelView.view.scale > FAR_SCALE &&
    attention.getState().isAttended &&
    !player.state.isRunning;
  const jumpArcs = createStore<Partial<typeof JumpArcMarks>>(() => ({}));
  let fetchingArcs: Promise<unknown> | undefined;
  const fetchArcs = (): void => {
    fetchingArcs ??= import('./jump-arc-marks').then(
      ({ drawJumpArcs }) => jumpArcs.setState({ drawJumpArcs }),
      () => editor.notify('The jump arcs could not be loaded. Reload the page.', 'error'),
    );
  };
  const wiring = createStore<Partial<typeof WiringMarks>>(() => ({}));
  let fetchingWiring: Promise<unknown> | undefined;
  const fetchWiring = (): void => {
    fetchingWiring ??= import('./wiring-marks').then(
      ({ drawWired, drawWiring }) => wiring.setState({ drawWired, drawWiring }),
      () => editor.notify('The pictures of channels could not be loaded. Reload the page.', 'error'),
    );
  };
  const stopDrawing = keepDrawn(canvas, {
    sources: [
      editor.store,
      levelView.store,
      findings,
      jumpArcs,
      wiring,
      attention,
      onPointing(canvas),
      whenChanged(player.store, ({ isRunning }) => isRunning),
      // A running game needs a redraw only while its trail or its camera's frame is shown.
      {
        subscribe: (redraw) =>
          player.store.subscribe(({ frame }, old) => {
            if (frame?.trail || old.frame?.trail || editor.state.options.cameraFrame) redraw();
          }),
      },
    ],
    redrawAfter: () => (isAnimating() ? (1000 * TICKS_PER_REDRAW) / TICKS_PER_SECOND : undefined),
    onResize: (...size) => levelView.resize(...size),
    draw(context, now) {
      if (editor.state.options.jumpArcs) fetchArcs();
      if (editor.state.levelTool === 'entity' || wiresOf(editor.state.project, currentLevel(editor.state)).length > 0)
        fetchWiring();
      if (isAnimating()) tick = Math.floor((now * TICKS_PER_SECOND) / 1000 / TICKS_PER_REDRAW) * TICKS_PER_REDRAW;
      else if (!editor.state.options.animate) tick = 0;
      const { marquee } = editor.state;
      canvas.dataset.marquee = marquee ? [marquee.x, marquee.y, marquee.width, marquee.height].join(' ') : '';
      drawPainter(
        {
          context,
          view: levelView.view,
          state: editor.state,
          tick,
          isPointing: isPointingAt(canvas),
          game: player.state.frame,
          findings: findings.getState(),
          wiring: wiring.getState(),
        },
        images,
        jumpArcs.getState().drawJumpArcs,
      );
    },
  });
  const stopListening = attachGestures(canvas, editor, levelView, {
    unit: CELL,
    shift: () => toolShift(editor.state, levelView.view),
    intercept: (pointer) => interceptPress(app, pointer),
  });
  return () => {
    stopDrawing();
    stopListening();
  };
}

export function LevelCanvas(): ReactNode {
  const app = useApp();
  const canvas = useRef<HTMLCanvasElement>(null);
  useDrawingFailure(canvas);
  const hasMenu = useEditor(hasContextMenu);
  useEffect(() => attachPainter(canvas.current!, app), [app]);
  return (
    <WithContextMenu entries={MENU} isOff={!hasMenu}>
      <div className="stage" onContextMenu={hasMenu ? undefined : (event) => event.preventDefault()}>
        <canvas
          ref={canvas}
          tabIndex={0}
          role="application"
          aria-label="Level painter. Arrow keys move the cursor, and Enter uses the tool."
        />
        <MergeOverlay />
        <ReportOverlay />
      </div>
    </WithContextMenu>
  );
}
