import type { PointerEvent, ReactNode } from 'react';
import { DOWN, JUMP, LEFT, RIGHT, RUN, UP, type Buttons } from '../../model/inputs';
import { useApp } from '../app/context';

/** From -1 to 1 across the element. */
type Reading = (x: number, y: number) => Buttons;

const cross: Reading = (x, y) => (x < -0.25 ? LEFT : x > 0.25 ? RIGHT : 0) | (y < -0.45 ? UP : y > 0.45 ? DOWN : 0);
/** A thumb between the two buttons holds both, for a running jump. */
const actions: Reading = (x) => (x < 0.2 ? RUN : 0) | (x > -0.2 ? JUMP : 0);

function Pad({ name, read, children }: { name: string; read: Reading; children: ReactNode }): ReactNode {
  const { player, remotes } = useApp();
  const hold = (event: PointerEvent<HTMLElement>): void => {
    const { currentTarget: pad, pointerId } = event;
    if (event.type === 'pointerdown') {
      event.preventDefault();
      pad.setPointerCapture(pointerId);
      remotes.game?.focus();
      player.setRunning(true);
    }
    if (!pad.hasPointerCapture(pointerId)) return;
    const { left, top, width, height } = pad.getBoundingClientRect();
    player.controls.press(
      pointerId,
      read((2 * (event.clientX - left)) / width - 1, (2 * (event.clientY - top)) / height - 1),
    );
  };
  const release = ({ pointerId }: PointerEvent): void => player.controls.release(pointerId);
  return (
    <div
      role="group"
      aria-label={name}
      className="pad"
      onPointerDown={hold}
      onPointerMove={hold}
      onPointerUp={release}
      onPointerCancel={release}
      onContextMenu={(event) => event.preventDefault()}
    >
      {children}
    </div>
  );
}

export function TouchPad(): ReactNode {
  return (
    <div className="touch-pad">
      <Pad name="Direction pad" read={cross}>
        <svg viewBox="0 0 30 30" aria-hidden>
          <path d="M10 1h10v9h9v10h-9v9H10v-9H1V10h9z" />
        </svg>
      </Pad>
      <Pad name="Run and jump pad" read={actions}>
        <span>Run</span>
        <span>Jump</span>
      </Pad>
    </div>
  );
}
