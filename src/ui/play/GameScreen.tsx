import { useEffect, useRef, type ReactNode } from 'react';
import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../../model/geometry';
import type { App } from '../app/app';
import { useApp, usePage, usePlayer } from '../app/context';
import { observeSize } from '../canvas/live-canvas';
import { keyName } from '../dialogs/key-names';
import { TouchPad } from './TouchPad';

/** The largest whole number of device pixels that fits, so that every pixel of the game is the same size. */
function fitScreen(canvas: HTMLCanvasElement): void {
  const { width, height } = canvas.parentElement!.getBoundingClientRect();
  const scale =
    Math.max(1, Math.floor(Math.min(width / SCREEN_WIDTH, height / SCREEN_HEIGHT) * devicePixelRatio + 0.005)) /
    devicePixelRatio;
  canvas.style.width = `${SCREEN_WIDTH * scale}px`;
  canvas.style.height = `${SCREEN_HEIGHT * scale}px`;
}

function attachScreen(canvas: HTMLCanvasElement, { player, remotes }: App): () => void {
  remotes.game = canvas;
  player.showOn(canvas);
  canvas.focus();
  const stopObserving = observeSize(canvas.parentElement!, () => fitScreen(canvas));
  // What the picture shows, for tools that drive the page.
  const unsubscribe = player.store.subscribe(({ frame }) => {
    if (frame)
      Object.assign(canvas.dataset, {
        ticks: frame.ticks,
        phase: frame.phase,
        outcome: frame.outcome,
        attempt: frame.attempt,
        position: frame.position,
        ...frame.hero,
      });
  });
  return () => {
    stopObserving();
    unsubscribe();
    player.showOn(undefined);
  };
}

function Invitation(): ReactNode {
  const keys = usePage((page) => page.keys);
  const isWaiting = usePlayer(({ isRunning, frame }) => !isRunning && frame?.length === 0);
  const [left, right, jump, run] = [keys.left, keys.right, keys.jump, keys.run].map(([code]) => keyName(code));
  if (!isWaiting) return null;
  return (
    <div className="invitation">
      <span className="unfocused">Click to play</span>
      <span className="focused">
        <kbd>{left}</kbd> <kbd>{right}</kbd> move <kbd>{jump}</kbd> jump <kbd>{run}</kbd> run
      </span>
    </div>
  );
}

export function GameScreen(): ReactNode {
  const app = useApp();
  const canvas = useRef<HTMLCanvasElement>(null);
  const hasTouchPad = usePage((page) => page.hasTouchPad);
  useEffect(() => attachScreen(canvas.current!, app), [app]);
  return (
    <div className="screen">
      <canvas
        ref={canvas}
        width={SCREEN_WIDTH}
        height={SCREEN_HEIGHT}
        tabIndex={0}
        role="application"
        aria-label="The game. Enter pauses, and Esc leaves it."
      />
      {hasTouchPad ? <TouchPad /> : <Invitation />}
    </div>
  );
}
