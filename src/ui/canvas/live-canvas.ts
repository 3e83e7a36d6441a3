import { useEffect, useState, type RefObject } from 'react';
import { observeSize } from '../../player/screen';
import type { RedrawSource } from './redraw-sources';

export interface LiveCanvas {
  /** It is drawn again, at most once a frame, after any of these change. */
  readonly sources: readonly RedrawSource[];
  /** For a picture that moves by itself: the ms from a drawing to the next, 0 for every frame, or nothing while it is still. */
  readonly redrawAfter?: () => number | undefined;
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
export function keepDrawn(canvas: HTMLCanvasElement, { sources, redrawAfter, onResize, draw }: LiveCanvas): () => void {
  const context = canvas.getContext('2d')!;
  let frame: number | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const cancelRedraw = (): void => {
    if (frame !== undefined) cancelAnimationFrame(frame);
    frame = undefined;
    clearTimeout(timer);
  };
  const requestRedraw = (): void => {
    frame ??= requestAnimationFrame(render);
  };
  const render = (now: number): void => {
    cancelRedraw();
    if (canvas.width === 0 || canvas.height === 0) return;
    context.imageSmoothingEnabled = false;
    try {
      draw(context, now);
    } catch (error) {
      const isUnhandled = canvas.dispatchEvent(new ErrorEvent('error', { error, cancelable: true }));
      if (isUnhandled) throw error;
      return;
    }
    const delay = redrawAfter?.();
    if (delay === 0) requestRedraw();
    else if (delay !== undefined) timer = setTimeout(requestRedraw, delay);
  };

  // The canvas is sized to whole device pixels inside its parent, or the browser would stretch and blur it.
  const parent = canvas.parentElement!;
  const fit = (): void => {
    const { width, height } = parent.getBoundingClientRect();
    canvas.width = devicePixelsIn(width);
    canvas.height = devicePixelsIn(height);
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    canvas.style.height = `${canvas.height / devicePixelRatio}px`;
    onResize?.(canvas.width, canvas.height, devicePixelRatio);
    render(performance.now());
  };
  const stopObserving = observeSize(parent, fit);
  const unsubscribes = sources.map((source) => source.subscribe(requestRedraw));
  return () => {
    cancelRedraw();
    stopObserving();
    for (const unsubscribe of unsubscribes) unsubscribe();
  };
}
