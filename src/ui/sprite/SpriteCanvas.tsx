import { useEffect, useRef, type ReactNode } from 'react';
import { currentSprite, type EditorState } from '../../editor/state';
import { CELL, contains } from '../../model/geometry';
import type { App } from '../app/app';
import { useApp } from '../app/context';
import { attachGestures } from '../canvas/gestures';
import { canvasPen } from '../canvas/images';
import { keepDrawn } from '../canvas/live-canvas';
import { INK, drawLines, outline } from '../canvas/marks';
import { boxOnScreen, type View } from '../canvas/viewport';

const CHECKS = ['#2b2e3d', '#353949'];
const MARGIN = 16;

function draw(context: CanvasRenderingContext2D, view: View, state: EditorState, isPointing: boolean): void {
  const sprite = currentSprite(state);
  const fill = (x: number, y: number, colour: string): void => {
    const box = boxOnScreen(view, { x, y, width: 1, height: 1 });
    context.fillStyle = colour;
    context.fillRect(box.x, box.y, box.width, box.height);
  };
  context.fillStyle = INK.back;
  context.fillRect(0, 0, view.width, view.height);
  if (!sprite) return;
  const area = { x: 0, y: 0, width: sprite.width, height: sprite.height };
  for (let y = 0; y < area.height; y++) for (let x = 0; x < area.width; x++) fill(x, y, CHECKS[(x + y) % 2]!);
  canvasPen(context, view, state.project.palette)(sprite, state.frame, 0, 0, 0);
  if (state.options.grid && view.scale >= 8) {
    drawLines(context, view, area, { x: 1, y: 1 }, 'rgb(16 17 24 / 0.22)');
    drawLines(context, view, area, { x: CELL, y: CELL }, 'rgb(255 255 255 / 0.35)');
  }
  if (!isPointing || !state.cursor || !contains(area, state.cursor)) return;
  const pixel = { x: Math.floor(state.cursor.x), y: Math.floor(state.cursor.y), width: 1, height: 1 };
  const paints = state.colour !== 0 && (state.spriteTool === 'pencil' || state.spriteTool === 'fill');
  if (paints) fill(pixel.x, pixel.y, state.project.palette[state.colour]!);
  outline(context, view, pixel, state.spriteTool === 'eraser' ? INK.danger : INK.light);
}

function attachEasel(canvas: HTMLCanvasElement, { editor, spriteView }: App): () => void {
  const fitSprite = (): void => {
    const { width = CELL, height = CELL } = currentSprite(editor.state) ?? {};
    if (width === spriteView.content.width && height === spriteView.content.height) return;
    Object.assign(spriteView.content, { width, height });
    spriteView.fit(MARGIN);
  };
  const isPointing = (): boolean => canvas.matches(':hover, :focus-visible');
  fitSprite();
  const stops = [
    editor.store.subscribe(fitSprite),
    attachGestures(canvas, editor, spriteView, { unit: 1 }),
    keepDrawn(canvas, {
      sources: [editor.store, spriteView.store],
      watch: isPointing,
      onResize: (...size) => spriteView.resize(...size),
      draw: (context) => draw(context, spriteView.view, editor.state, isPointing()),
    }),
  ];
  return () => stops.forEach((stop) => stop());
}

export function SpriteCanvas(): ReactNode {
  const app = useApp();
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => attachEasel(canvas.current!, app), [app]);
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
