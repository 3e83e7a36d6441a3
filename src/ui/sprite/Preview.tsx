import { useEffect, useRef, type ReactNode } from 'react';
import type { Editor } from '../../editor/editor';
import { currentLevel, currentSprite } from '../../editor/state';
import { TICKS_PER_SECOND } from '../../model/tuning';
import { frameAt } from '../../render/surface';
import { useApp } from '../app/context';
import { spriteImage } from '../canvas/images';
import { keepDrawn, useDrawingFailure } from '../canvas/live-canvas';

/** Plays the open sprite over the level's sky: alone at its real size, or three by three as large as fits. */
function attachPreview(canvas: HTMLCanvasElement, editor: Editor, copies: number): () => void {
  const fps = (): number => (editor.state.options.animate && currentSprite(editor.state)?.fps) || 0;
  const draw = (context: CanvasRenderingContext2D, now: number): void => {
    const { palette } = editor.state.project;
    const sprite = currentSprite(editor.state);
    context.fillStyle = palette[currentLevel(editor.state).sky]!;
    context.fillRect(0, 0, canvas.width, canvas.height);
    if (!sprite) return;
    const fit = Math.min(canvas.width / sprite.width, canvas.height / sprite.height) / copies;
    const scale = copies === 1 ? Math.round(devicePixelRatio) || 1 : Math.floor(fit) || fit;
    const width = Math.ceil(sprite.width * scale);
    const height = Math.ceil(sprite.height * scale);
    const left = (canvas.width - copies * width) >> 1;
    const top = (canvas.height - copies * height) >> 1;
    const frame = fps() > 0 ? frameAt(sprite, Math.floor((now * TICKS_PER_SECOND) / 1000)) : editor.state.frame;
    const image = spriteImage(sprite, palette, frame);
    for (let row = 0; row < copies; row++)
      for (let column = 0; column < copies; column++)
        context.drawImage(image, left + column * width, top + row * height, width, height);
  };
  const untilNextFrame = (): number | undefined => {
    if (fps() === 0 || currentSprite(editor.state)!.frames.length === 1) return undefined;
    const frameMs = 1000 / fps();
    return frameMs - (performance.now() % frameMs);
  };
  return keepDrawn(canvas, { sources: [editor.store], redrawAfter: untilNextFrame, draw });
}

export function Preview({ label, copies }: { label: string; copies: number }): ReactNode {
  const { editor } = useApp();
  const canvas = useRef<HTMLCanvasElement>(null);
  useDrawingFailure(canvas);
  useEffect(() => attachPreview(canvas.current!, editor, copies), [editor, copies]);
  return (
    <div className="sprite-preview" role="img" aria-label={label} title={label}>
      <canvas ref={canvas} />
    </div>
  );
}
