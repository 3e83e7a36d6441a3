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

/** A whole scale is kept while the one that fits is at most this much larger. */
const WHOLE_SCALE_SLACK = 1.12;

/**
 * The largest whole number of device pixels that fits, so that every pixel of the game is the same size. Where that
 * wastes much room and `mayStretch`, or where not even one fits, the picture is drawn at the next whole scale and shrunk
 * smoothly. Its pixels then stay even and sharp.
 */
function fitScreen(canvas: HTMLCanvasElement, player: Player, mayStretch: boolean): void {
  const room = canvas.parentElement!.getBoundingClientRect();
  const { width, height } = player.screen;
  const fit = Math.min(room.width / width, room.height / height) * devicePixelRatio;
  const whole = Math.floor(fit + 0.005);
  const isWhole = whole > 0 && (!mayStretch || fit <= whole * WHOLE_SCALE_SLACK);
  const scale = (isWhole ? whole : fit || 1) / devicePixelRatio;
  canvas.style.width = `${width * scale}px`;
  canvas.style.height = `${height * scale}px`;
  canvas.style.imageRendering = isWhole ? '' : 'auto';
  player.magnify(isWhole ? 1 : whole + 1);
}

/** Shows the game on a canvas, as large as its parent allows. Gives a function that detaches it. */
export function attachScreen(canvas: HTMLCanvasElement, player: Player, mayStretch = false): () => void {
  const fit = (): void => fitScreen(canvas, player, mayStretch);
  player.showOn(canvas, fit);
  canvas.focus();
  const stopObserving = observeSize(canvas.parentElement!, fit);
  // What the picture shows, for tools that drive the page.
  const unsubscribe = player.store.subscribe(({ frame }) => {
    if (frame)
      Object.assign(canvas.dataset, {
        screenWidth: frame.screen.width,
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
