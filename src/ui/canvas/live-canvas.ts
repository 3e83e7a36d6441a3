import { useEffect, useState, type RefObject } from 'react';
import { observeSize } from '../../player/screen';

type Subscribable = { subscribe(listener: () => void): () => void };

export interface LiveCanvas {
  /** It is drawn again, at most once a frame, after any of these change. */
  readonly sources: readonly Subscribable[];
  /** It is drawn again when this gives a new value. */
  readonly watch?: (now: number) => unknown;
  readonly onResize?: (width: number, height: number, ratio: number) => void;
  readonly draw: (context: CanvasRenderingContext2D, now: number) => void;
}

/**
 * How many device pixels fit in a CSS length. It gives up to 3 CSS pixels to be whole in both kinds of pixel, since a
 * browser may round a box to either.
 */
function devicePixelsIn(length: number): number {
  const sizes = [0, 1, 2, 3].map((less) => Math.max(0, Math.floor(length) - less) * devicePixelRatio);
  return sizes.find(Number.isInteger) ?? Math.floor(length * devicePixelRatio);
}

/** Drawing does not pass through React, so this hands its failure to the pane's `Guard`. */
export function useDrawingFailure(canvas: RefObject<HTMLCanvasElement | null>): void {
  const [failure, setFailure] = useState<{ error: unknown }>();
  useEffect(() => {
    const stop = new AbortController();
    const onError = (event: ErrorEvent): void => {
      event.preventDefault();
      setFailure({ error: event.error });
    };
    canvas.current!.addEventListener('error', onError, { signal: stop.signal });
    return () => stop.abort();
  }, [canvas]);
  if (failure) throw failure.error;
}

/** Keeps a canvas drawn, at one pixel for each of the device's, without passing through React. Returns a function that stops it. */
export function keepDrawn(canvas: HTMLCanvasElement, { sources, watch, onResize, draw }: LiveCanvas): () => void {
  const context = canvas.getContext('2d')!;
  let isStale = true;
  let watched: unknown;
  const render = (now: number): void => {
    const value = watch?.(now);
    if ((!isStale && value === watched) || canvas.width === 0 || canvas.height === 0) return;
    isStale = false;
    watched = value;
    context.imageSmoothingEnabled = false;
    try {
      draw(context, now);
    } catch (error) {
      const isUnhandled = canvas.dispatchEvent(new ErrorEvent('error', { error, cancelable: true }));
      if (isUnhandled) throw error;
    }
  };
  const onFrame = (now: number): void => {
    frame = requestAnimationFrame(onFrame);
    render(now);
  };
  let frame = requestAnimationFrame(onFrame);

  // The canvas is sized to whole device pixels inside its parent, or the browser would stretch and blur it.
  const parent = canvas.parentElement!;
  const fit = (): void => {
    const { width, height } = parent.getBoundingClientRect();
    canvas.width = devicePixelsIn(width);
    canvas.height = devicePixelsIn(height);
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    canvas.style.height = `${canvas.height / devicePixelRatio}px`;
    onResize?.(canvas.width, canvas.height, devicePixelRatio);
    isStale = true;
    render(performance.now());
  };
  const stopObserving = observeSize(parent, fit);
  const markStale = (): void => {
    isStale = true;
  };
  const unsubscribes = sources.map((source) => source.subscribe(markStale));
  return () => {
    cancelAnimationFrame(frame);
    stopObserving();
    for (const unsubscribe of unsubscribes) unsubscribe();
  };
}
