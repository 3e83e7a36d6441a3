import { useEffect, useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { keyLabels, legendKeys } from '../../player/key-names';
import { attachScreen } from '../../player/screen';
import { mountTouchPad } from '../../player/touch-pad';
import type { App } from '../app/app';
import { useApp, usePage, usePlayer } from '../app/context';

function showGame(canvas: HTMLCanvasElement, { player, remotes }: App): () => void {
  remotes.game = canvas;
  return attachScreen(canvas, player);
}

function TouchPad(): ReactNode {
  const { player, remotes } = useApp();
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => mountTouchPad(holder.current!, player, () => remotes.game?.focus()), [player, remotes]);
  return <div ref={holder} className="touch-pad" />;
}

function Invitation(): ReactNode {
  const keys = usePage((page) => page.keys);
  const isWaiting = usePlayer(({ isRunning, frame }) => !isRunning && frame?.length === 0);
  const labels = useStore(keyLabels);
  const keyOf = (codes: readonly string[]): ReactNode => <kbd>{legendKeys(labels, codes)[0] ?? 'none'}</kbd>;
  if (!isWaiting) return null;
  return (
    <div className="invitation">
      <span className="unfocused">Click to play</span>
      <span className="focused">
        {keyOf(keys.left)} {keyOf(keys.right)} move {keyOf(keys.jump)} jump {keyOf(keys.run)} run
      </span>
    </div>
  );
}

export function GameScreen(): ReactNode {
  const app = useApp();
  const canvas = useRef<HTMLCanvasElement>(null);
  const hasTouchPad = usePage((page) => page.hasTouchPad);
  useEffect(() => showGame(canvas.current!, app), [app]);
  return (
    <div className="screen">
      <canvas ref={canvas} tabIndex={0} role="application" aria-label="The game. Enter pauses, and Esc leaves it." />
      {hasTouchPad ? <TouchPad /> : <Invitation />}
    </div>
  );
}
