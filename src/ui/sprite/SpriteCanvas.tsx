import { useEffect, useRef, type ReactNode } from 'react';
import { currentSprite, type EditorState } from '../../editor/state';
import { CELL } from '../../model/geometry';
import type { App } from '../app/app';
import { useApp } from '../app/context';
import { attachGestures } from '../canvas/gestures';
import { keepDrawn, useDrawingFailure } from '../canvas/live-canvas';
import { isPointingAt, onPointing } from '../canvas/redraw-sources';
import { drawSpriteCanvas } from './draw-sprite-canvas';

const MARGIN = 12;
/** Of the pane's shorter side, to show the copies around a tile. */
const TILED_MARGIN = 0.25;

/** The further margin, as a share of the pane's shorter side. The shape of a small sprite needs its whole cell in view. */
function marginShare({ options, spriteTool }: EditorState, shorterSide: number): number {
  const overhang = spriteTool === 'shape' ? Math.max(0, CELL - shorterSide) : 0;
  return Math.max(options.tiled ? TILED_MARGIN : 0, overhang / (shorterSide + 2 * overhang));
}

function attachSpriteCanvas(canvas: HTMLCanvasElement, { editor, spriteView }: App): () => void {
  let fittedShare = 0;
  const fitSprite = (): void => {
    const { width = CELL, height = CELL } = currentSprite(editor.state) ?? {};
    const { content, view } = spriteView;
    const share = view.width > 0 ? marginShare(editor.state, Math.min(width, height)) : 0;
    if (width === content.width && height === content.height && share === fittedShare) return;
    fittedShare = share;
    Object.assign(content, { width, height });
    const room = Math.min(view.width, view.height) / view.ratio - 2 * MARGIN;
    spriteView.fit(MARGIN + share * room);
  };
  fitSprite();
  const stops = [
    editor.store.subscribe(fitSprite),
    attachGestures(canvas, editor, spriteView, { unit: 1 }),
    keepDrawn(canvas, {
      sources: [editor.store, spriteView.store, onPointing(canvas)],
      onResize(...size) {
        spriteView.resize(...size);
        fitSprite();
      },
      draw: (context) => drawSpriteCanvas(context, spriteView.view, editor.state, isPointingAt(canvas)),
    }),
  ];
  return () => stops.forEach((stop) => stop());
}

export function SpriteCanvas(): ReactNode {
  const app = useApp();
  const canvas = useRef<HTMLCanvasElement>(null);
  useDrawingFailure(canvas);
  useEffect(() => attachSpriteCanvas(canvas.current!, app), [app]);
  return (
    <div className="stage" onContextMenu={(event) => event.preventDefault()}>
      <canvas
        ref={canvas}
        tabIndex={0}
        role="application"
        aria-label="Sprite editor. Arrow keys move the cursor, and Enter uses the tool."
      />
    </div>
  );
}
