import type { Editor } from '../../editor/editor';
import { movePointer, pressArrow, pressEnter, pressPointer, releasePointer } from '../../editor/pointer';
import type { Pointer } from '../../editor/tools/tool';
import type { Point } from '../../model/geometry';
import { keyFocusOf } from '../commands/focus';
import { ARROWS } from '../controls/arrow-focus';
import type { Viewport } from './viewport';

/** How near a pointer must be to grab a handle, in CSS pixels. */
const HANDLE_REACH = { mouse: 7, touch: 16 };
/** The `button` of a pen's eraser end. */
const PEN_ERASER = 5;
/** For each frame, the share of the pointer's distance past the edge that the view scrolls by. */
const EDGE_SCROLL_SPEED = 0.25;
const WHEEL_PER_ZOOM_STEP = { wheel: 50, pinch: 20 };

export interface GestureOptions {
  /** The size of what the arrow keys step by, in px of art. */
  readonly unit: number;
  /** How far the thing being edited is drawn from where it lies. */
  readonly shift?: () => Point;
  /** True takes the press away from the tools. */
  readonly intercept?: (pointer: Pointer, event: PointerEvent) => boolean;
}

/**
 * Listens for mouse, pen, touch and keys on a canvas. Tools get the presses, and the viewport gets the pans and zooms.
 * Returns a function that stops listening.
 */
export function attachGestures(
  canvas: HTMLCanvasElement,
  editor: Editor,
  viewport: Viewport,
  options: GestureOptions,
): () => void {
  const listeners = new AbortController();
  const { signal } = listeners;
  /** The pointers that pan or pinch, where they last were. */
  const panning = new Map<number, Point>();
  /** The latest event of the pointer that is using the tool. */
  let toolEvent: PointerEvent | undefined;
  let pinch = { distance: 1, scale: 1 };
  let isSpaceHeld = false;
  let pinchDelta = 0;
  let edgeScrollFrame = 0;
  let origin = { left: 0, top: 0 };

  const onCanvas = ({ clientX, clientY }: MouseEvent): Point => {
    // Measuring forces a layout, so it is skipped during a drag, when the canvas stays where it is.
    if (!toolEvent && panning.size === 0) origin = canvas.getBoundingClientRect();
    const { left, top } = origin;
    return { x: (clientX - left) * viewport.view.ratio, y: (clientY - top) * viewport.view.ratio };
  };
  const pointerOf = (event: PointerEvent): Pointer => {
    const { x, y } = viewport.toContent(onCanvas(event));
    const shift = options.shift?.() ?? { x: 0, y: 0 };
    const handleReach = event.pointerType === 'touch' ? HANDLE_REACH.touch : HANDLE_REACH.mouse;
    const reach = (handleReach * viewport.view.ratio) / viewport.view.scale;
    return {
      x: x - shift.x,
      y: y - shift.y,
      shift: event.shiftKey,
      alt: event.altKey,
      secondary: event.button === 2,
      erases: event.button === PEN_ERASER,
      reach,
    };
  };
  const measureFingers = (): { centre: Point; distance: number } => {
    const [a, b = a] = [...panning.values()] as [Point, Point?];
    return { centre: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, distance: Math.hypot(a.x - b.x, a.y - b.y) };
  };
  const updateHandCursor = (): void => {
    if (panning.size > 0) canvas.dataset.hand = 'closed';
    else canvas.dataset.hand = isSpaceHeld ? 'open' : '';
  };

  /** A drag that leaves the canvas pulls the view along. */
  const scrollAtEdge = (): void => {
    if (!toolEvent || !editor.drag) return;
    edgeScrollFrame = requestAnimationFrame(scrollAtEdge);
    const { x, y } = onCanvas(toolEvent);
    const beyond = (place: number, extent: number): number => {
      const overshoot = place < 0 ? place : Math.max(0, place - extent);
      return Math.round(overshoot * EDGE_SCROLL_SPEED);
    };
    const dx = beyond(x, viewport.view.width);
    const dy = beyond(y, viewport.view.height);
    const { x: left, y: top, width, height, scale } = viewport.view;
    const hasMore = (by: number, from: number, extent: number, content: number): boolean =>
      by < 0 ? from > 0 : from + extent < content * scale;
    const panX = hasMore(dx, left, width, viewport.content.width) ? dx : 0;
    const panY = hasMore(dy, top, height, viewport.content.height) ? dy : 0;
    if (panX === 0 && panY === 0) return;
    viewport.panBy(panX, panY);
    movePointer(editor, pointerOf(toolEvent));
  };

  const onDown = (event: PointerEvent): void => {
    canvas.focus({ preventScroll: true });
    const isSecondFinger = event.pointerType === 'touch' && (toolEvent?.pointerType === 'touch' || panning.size > 0);
    // A palm that lands while the pen draws is ignored.
    if (toolEvent && !isSecondFinger) return;
    if (isSecondFinger || isSpaceHeld || event.button === 1) {
      event.preventDefault();
      if (toolEvent) {
        editor.cancel();
        panning.set(toolEvent.pointerId, onCanvas(toolEvent));
        toolEvent = undefined;
      }
      panning.set(event.pointerId, onCanvas(event));
      pinch = { distance: measureFingers().distance, scale: viewport.view.scale };
      updateHandCursor();
    } else if ((event.button > 2 && event.button !== PEN_ERASER) || options.intercept?.(pointerOf(event), event)) {
      return;
    } else {
      toolEvent = event;
      pressPointer(editor, pointerOf(event));
      edgeScrollFrame = requestAnimationFrame(scrollAtEdge);
    }
    canvas.setPointerCapture(event.pointerId);
  };

  const onMove = (event: PointerEvent): void => {
    // If the event bubbled, the panes' dividers would measure the page on every move of our drag.
    if (toolEvent || panning.size > 0) event.stopPropagation();
    if (panning.has(event.pointerId)) {
      const before = measureFingers().centre;
      panning.set(event.pointerId, onCanvas(event));
      const { centre, distance } = measureFingers();
      viewport.panBy(before.x - centre.x, before.y - centre.y);
      if (distance > 0 && pinch.distance > 0) viewport.zoomTo((pinch.scale * distance) / pinch.distance, centre);
    } else if (!toolEvent || toolEvent.pointerId === event.pointerId) {
      if (toolEvent) toolEvent = event;
      movePointer(editor, pointerOf(event));
    }
  };

  const onEnd = (event: PointerEvent): void => {
    panning.delete(event.pointerId);
    updateHandCursor();
    if (toolEvent?.pointerId !== event.pointerId) return;
    toolEvent = undefined;
    cancelAnimationFrame(edgeScrollFrame);
    if (event.type === 'pointercancel') editor.cancel();
    else releasePointer(editor);
  };

  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const { deltaX, deltaY, deltaMode, ctrlKey, shiftKey } = event;
    const { ratio } = viewport.view;
    // A wheel turns in whole notches on one axis. Two fingers on a touchpad give small, mixed steps; a pinch adds Ctrl.
    const isNotch =
      deltaMode !== WheelEvent.DOM_DELTA_PIXEL || (deltaX === 0 && Math.abs(deltaY) >= WHEEL_PER_ZOOM_STEP.wheel);
    if (shiftKey) {
      viewport.panBy((deltaX || deltaY) * ratio, 0);
    } else if (isNotch) {
      viewport.zoomBy(-Math.sign(deltaY), onCanvas(event));
    } else if (!ctrlKey) {
      viewport.panBy(deltaX * ratio, deltaY * ratio);
    } else {
      pinchDelta += deltaY;
      if (Math.abs(pinchDelta) < WHEEL_PER_ZOOM_STEP.pinch) return;
      viewport.zoomBy(-Math.sign(pinchDelta), onCanvas(event));
      pinchDelta = 0;
    }
  };

  const onKey = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (toolEvent || event.ctrlKey || event.metaKey || event.altKey || (!arrow && event.key !== 'Enter')) return;
    event.preventDefault();
    const { cursor: before } = editor.state;
    if (arrow) pressArrow(editor, ...arrow, event.shiftKey, viewport.centre);
    else if (!event.repeat) pressEnter(editor, viewport.centre);
    const { cursor } = editor.state;
    if (cursor && cursor !== before) viewport.reveal(cursor, options.unit / 2);
  };

  const onSpace = (event: KeyboardEvent): void => {
    if (event.code !== 'Space') return;
    const focus = keyFocusOf(event.target);
    const isOurs = event.target === canvas || (canvas.matches(':hover') && (focus === 'work' || focus === 'chrome'));
    if (isOurs) event.preventDefault();
    isSpaceHeld = isOurs && event.type === 'keydown';
    updateHandCursor();
  };

  /** After a blur the pointer's release may never come, so the drag ends here and keeps what was drawn. */
  const onBlur = (): void => {
    releasePointer(editor);
    toolEvent = undefined;
    isSpaceHeld = false;
    panning.clear();
    updateHandCursor();
  };
  const onCanvasBlur = (): void => {
    if (editor.drag) onBlur();
  };

  // The scroll and the zoom in CSS pixels, for the browser tests and the benchmarks.
  const publishView = (): void => {
    const { x, y, scale, ratio, width } = viewport.view;
    if (width > 0) canvas.dataset.view = [x, y, scale].map((value) => value / ratio).join(' ');
  };
  signal.addEventListener('abort', viewport.store.subscribe(publishView));

  canvas.addEventListener('pointerdown', onDown, { signal });
  canvas.addEventListener('pointermove', onMove, { signal });
  canvas.addEventListener('pointerup', onEnd, { signal });
  canvas.addEventListener('pointercancel', onEnd, { signal });
  canvas.addEventListener('wheel', onWheel, { signal, passive: false });
  canvas.addEventListener('keydown', onKey, { signal });
  canvas.addEventListener('blur', onCanvasBlur, { signal });
  addEventListener('keydown', onSpace, { signal });
  addEventListener('keyup', onSpace, { signal });
  addEventListener('blur', onBlur, { signal });
  return () => {
    listeners.abort();
    cancelAnimationFrame(edgeScrollFrame);
  };
}
