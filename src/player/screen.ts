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

/**
 * The largest whole number of device pixels that fits, so that every pixel of the game is the same size. Only where not
 * even one fits is the picture shrunk, since the alternative is to cut it off.
 */
function fitScreen(canvas: HTMLCanvasElement): void {
  const { width, height } = canvas.parentElement!.getBoundingClientRect();
  const fit = Math.min(width / canvas.width, height / canvas.height) * devicePixelRatio;
  const scale = (Math.floor(fit + 0.005) || fit || 1) / devicePixelRatio;
  canvas.style.width = `${canvas.width * scale}px`;
  canvas.style.height = `${canvas.height * scale}px`;
  canvas.style.imageRendering = fit + 0.005 < 1 ? 'auto' : '';
}

/** Shows the game on a canvas, as large as its parent allows. Gives a function that detaches it. */
export function attachScreen(canvas: HTMLCanvasElement, player: Player): () => void {
  player.showOn(canvas, () => fitScreen(canvas));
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
