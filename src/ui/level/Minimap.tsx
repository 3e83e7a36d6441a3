import { useEffect, useRef, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { currentLevel, durableProject } from '../../editor/state';
import { CELL, intersection, type Box } from '../../model/geometry';
import type { Level } from '../../model/project';
import { screenGridOf } from '../../model/screen';
import type { App } from '../app/app';
import { useApp } from '../app/context';
import { keepDrawn, useDrawingFailure } from '../canvas/live-canvas';
import { INK } from '../canvas/marks';
import { whenChanged } from '../canvas/redraw-sources';
import { seenArea } from '../canvas/viewport';
import { pulseOf } from '../play/pulse';
import { overview } from './overview';

/** A long level fills the strip; a short or tall one is stretched only this much. */
const MAX_STRETCH = 1.6;

function mapBox(canvas: HTMLCanvasElement, level: Level): Box {
  const width = Math.round(Math.min(canvas.width, ((canvas.height * level.width) / level.height) * MAX_STRETCH));
  return { x: 0, y: 0, width: Math.max(width, Math.min(canvas.width, canvas.height)), height: canvas.height };
}

function draw(context: CanvasRenderingContext2D, { editor, levelView, player }: App): void {
  const level = currentLevel(editor.state);
  const map = mapBox(context.canvas, level);
  const across = map.width / level.width / CELL;
  const down = map.height / level.height / CELL;
  const { ratio } = levelView.view;
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  context.imageSmoothingEnabled = map.width < level.width;
  context.globalAlpha = 0.5;
  const image = overview.imageOf(editor.state.project, level);
  context.drawImage(image, 0, 0, map.width, map.height);
  context.globalAlpha = 1;
  const seen = seenArea(levelView.view);
  const { x, y, width, height } = intersection(map, {
    x: seen.x * across,
    y: seen.y * down,
    width: seen.width * across,
    height: seen.height * down,
  });
  if (width > 0 && height > 0)
    context.drawImage(
      image,
      x / across / CELL,
      y / down / CELL,
      width / across / CELL,
      height / down / CELL,
      x,
      y,
      width,
      height,
    );
  context.strokeStyle = INK.accent;
  context.lineWidth = 2 * ratio;
  context.strokeRect(x + ratio, y + ratio, Math.max(0, width - 2 * ratio), Math.max(0, height - 2 * ratio));
  const { frame } = player.state;
  context.fillStyle = INK.danger;
  if (frame?.level !== level.id) return;
  const heroX = (frame.hero.x + 7) * across;
  const heroY = (frame.hero.y + 8) * down;
  context.fillRect(heroX - 2 * ratio, heroY - 2 * ratio, 4 * ratio, 4 * ratio);
}

/** The whole level in a strip, with the part in view lit. A click or a drag goes there. */
export function Minimap(): ReactNode {
  const app = useApp();
  const { editor, levelView, player } = app;
  const canvas = useRef<HTMLCanvasElement>(null);
  useDrawingFailure(canvas);
  useEffect(() => {
    // A stroke shows here once it is let go.
    const committedEdits = {
      subscribe: (redraw: () => void) =>
        editor.store.subscribe((now, old) => {
          if (durableProject(now) !== durableProject(old) || now.levelId !== old.levelId) redraw();
        }),
    };
    return keepDrawn(canvas.current!, {
      sources: [committedEdits, levelView.store, whenChanged(player.store, pulseOf)],
      draw: (context) => draw(context, app),
    });
  }, [app, editor, levelView, player]);

  const goTo = ({ type, buttons, pointerId, currentTarget, nativeEvent }: PointerEvent<HTMLCanvasElement>): void => {
    if (buttons !== 1 || (type === 'pointermove' && !currentTarget.hasPointerCapture(pointerId))) return;
    currentTarget.setPointerCapture(pointerId);
    const map = mapBox(currentTarget, currentLevel(editor.state));
    const { content, view } = levelView;
    levelView.centreOn({
      x: ((nativeEvent.offsetX * view.ratio) / map.width) * content.width,
      y: ((nativeEvent.offsetY * view.ratio) / map.height) * content.height,
    });
  };
  const step = ({ key }: KeyboardEvent): void => {
    const screen = screenGridOf(editor.state.project).width * levelView.view.scale;
    const along = (less: string, more: string): number => {
      if (key === less) return -screen;
      return key === more ? screen : 0;
    };
    levelView.panBy(along('ArrowLeft', 'ArrowRight'), along('ArrowUp', 'ArrowDown') / 2);
  };
  return (
    <div className="minimap">
      <canvas
        ref={canvas}
        tabIndex={0}
        role="application"
        aria-label="Minimap"
        title="Minimap: click, drag or use the arrow keys to go there"
        onPointerDown={goTo}
        onPointerMove={goTo}
        onKeyDown={step}
      />
    </div>
  );
}
