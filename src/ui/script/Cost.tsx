import type { ReactNode } from 'react';
import { usePlayer } from '../app/context';

const TICK_MS = 1000 / 60;

export function Cost(): ReactNode {
  const ms = usePlayer(({ frame }) => frame?.scriptMs);
  if (ms === undefined) return null;
  return (
    <span
      className={`script-cost ${ms > TICK_MS / 2 ? 'warning' : 'quiet'}`}
      title={`What the scripts took in each tick of the latest play: ${Math.round((ms / TICK_MS) * 100)}% of a frame`}
    >
      {ms < 0.01 ? '< 0.01' : ms.toFixed(2)} ms a tick
    </span>
  );
}
