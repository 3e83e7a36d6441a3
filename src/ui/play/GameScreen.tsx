import { Fragment, useEffect, useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { actionLabel } from '../../model/ability-sources';
import type { ButtonName } from '../../model/inputs';
import { keyLabels, legendKeys } from '../../player/key-names';
import { legendOf } from '../../player/legend';
import { attachScreen } from '../../player/screen';
import { mountTouchPad } from '../../player/touch-pad';
import type { App } from '../app/app';
import { useApp, useEditor, usePage, usePlayer } from '../app/context';

function showGame(canvas: HTMLCanvasElement, { player, panes }: App): () => void {
  panes.game = canvas;
  return attachScreen(canvas, player, true);
}

function TouchPad(): ReactNode {
  const { player, panes } = useApp();
  const holder = useRef<HTMLDivElement>(null);
  const action = useEditor(({ project }) => actionLabel(project));
  useEffect(() => mountTouchPad(holder.current!, player, action, () => panes.game?.focus()), [player, panes, action]);
  return <div ref={holder} className="touch-pad" />;
}

function Legend({ keyOf }: { keyOf: (button: ButtonName) => ReactNode }): ReactNode {
  const project = useEditor((state) => state.project);
  const abilities = usePlayer(({ frame }) => frame?.abilities ?? 0);
  return legendOf(project, abilities).map(([button, does]) => (
    <Fragment key={button}>
      {keyOf(button)} {does}{' '}
    </Fragment>
  ));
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
        {keyOf(keys.left)} {keyOf(keys.right)} move <Legend keyOf={(button) => keyOf(keys[button])} />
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
