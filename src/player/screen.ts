import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../model/geometry';
import type { Player } from './player';

/** Also hears of a change of the pixel ratio alone, as when the window moves to another screen. */
export function observeSize(element: Element, onChange: () => void): () => void {
  const observer = new ResizeObserver(onChange);
  const listeners = new AbortController();
  const watchRatio = (): void => {
    const onRatio = (): void => {
      onChange();
      watchRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onRatio, {
      once: true,
      signal: listeners.signal,
    });
  };
  observer.observe(element);
  watchRatio();
  return () => {
    observer.disconnect();
    listeners.abort();
  };
}

/** The largest whole number of device pixels that fits, so that every pixel of the game is the same size. */
function fitScreen(canvas: HTMLCanvasElement): void {
  const { width, height } = canvas.parentElement!.getBoundingClientRect();
  const scale =
    Math.max(1, Math.floor(Math.min(width / SCREEN_WIDTH, height / SCREEN_HEIGHT) * devicePixelRatio + 0.005)) /
    devicePixelRatio;
  canvas.style.width = `${SCREEN_WIDTH * scale}px`;
  canvas.style.height = `${SCREEN_HEIGHT * scale}px`;
}

/** Shows the game on a canvas, as large as its parent allows. Gives a function that detaches it. */
export function attachScreen(canvas: HTMLCanvasElement, player: Player): () => void {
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
        length: frame.length,
        hash: frame.hash ?? '',
        ...frame.hero,
      });
  });
  return () => {
    stopObserving();
    unsubscribe();
    player.showOn(undefined);
  };
}
