import { useEffect, useState } from 'react';
import { memoize } from '../../model/memo';
import type { Player } from '../../player/player';
import { useApp } from '../app/context';

/** A browser may report no paint for a page that was opened in the background. */
const PAINT_PATIENCE_MS = 2000;
/** A script that hangs must not keep away the editor in which it can be mended. */
const GAME_PATIENCE_MS = 8000;

const painted = new Promise<void>((resolve) => {
  const observer = new PerformanceObserver((entries) => {
    if (entries.getEntriesByName('first-contentful-paint').length > 0) resolve();
  });
  observer.observe({ type: 'paint', buffered: true });
  setTimeout(resolve, PAINT_PATIENCE_MS);
});

/** Resolves once the page is painted and the game has its first picture. What is fetched only then cannot hold those up. */
export const whenStarted = memoize(async (player: Player): Promise<void> => {
  await new Promise<void>((resolve) => {
    if (player.state.frame) return resolve();
    const stop = player.store.subscribe(({ frame, failure }) => {
      if (!frame && !failure) return;
      stop();
      resolve();
    });
    setTimeout(resolve, GAME_PATIENCE_MS);
  });
  await painted;
});

export function useStarted(): boolean {
  const { player } = useApp();
  const [hasStarted, setStarted] = useState(false);
  useEffect(() => void whenStarted(player).then(() => setStarted(true)), [player]);
  return hasStarted;
}
