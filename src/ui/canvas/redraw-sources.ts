// Reasons to draw a canvas again. Nothing is polled, so an editor that is left alone does no work.
import { createStore, type StoreApi } from 'zustand/vanilla';

export interface RedrawSource {
  /** Gives a function that unsubscribes. */
  subscribe(redraw: () => void): () => void;
}

/** Fires when `select` gives another value. */
export function whenChanged<State>(store: StoreApi<State>, select: (state: State) => unknown): RedrawSource {
  return {
    subscribe: (redraw) =>
      store.subscribe((state, before) => {
        if (select(state) !== select(before)) redraw();
      }),
  };
}

export function onEvents(target: EventTarget, ...types: (keyof HTMLElementEventMap)[]): RedrawSource {
  return {
    subscribe(redraw) {
      const stop = new AbortController();
      for (const type of types) target.addEventListener(type, redraw, { signal: stop.signal, passive: true });
      return () => stop.abort();
    },
  };
}

export function isPointingAt(canvas: HTMLElement): boolean {
  return canvas.matches(':hover, :focus-visible');
}

/** Fires when `isPointingAt` may have changed. A key makes the focus visible, if a click gave it. */
export function onPointing(canvas: HTMLElement): RedrawSource {
  return onEvents(canvas, 'pointerenter', 'pointerleave', 'focus', 'blur', 'keydown');
}

const UNATTENDED_AFTER_MS = 5000;

/** Whether the designer has used the pointer or the keys in the last few seconds. */
export const attention = createStore(() => ({ isAttended: false }));

let unattendedTimer: ReturnType<typeof setTimeout> | undefined;

function attend(): void {
  clearTimeout(unattendedTimer);
  unattendedTimer = setTimeout(() => attention.setState({ isAttended: false }), UNATTENDED_AFTER_MS);
  if (!attention.getState().isAttended) attention.setState({ isAttended: true });
}

/** Keeps `attention` up to date. Opening the page counts as a use. */
export function followAttention(): void {
  onEvents(window, 'pointermove', 'pointerdown', 'keydown', 'wheel').subscribe(attend);
  attend();
}
