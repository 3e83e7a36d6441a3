import type { DOMAttributes, SyntheticEvent } from 'react';

type Handlers = Pick<
  DOMAttributes<HTMLElement>,
  'onDragStart' | 'onDragOver' | 'onDragLeave' | 'onDragEnd' | 'onDrop' | 'onKeyDownCapture'
>;

const ITEM = 'button[draggable="true"]';

/** A page has one drag at a time. */
let dragged: { readonly list: Element; readonly value: number } | undefined;

function itemOf({ target }: SyntheticEvent): HTMLButtonElement | null {
  return (target as Element).closest<HTMLButtonElement>(ITEM);
}

/**
 * For an element around draggable buttons: dragging one onto another, or Ctrl with an arrow key, gives both their
 * values. `onMove` must leave the moved one pressed, for the focus to follow it.
 */
export function reordering(onMove: (from: number, to: number) => void): Handlers {
  const unmark = (event: SyntheticEvent): void => itemOf(event)?.classList.remove('drop-target');
  return {
    onDragStart(event) {
      const item = itemOf(event);
      if (!item) return;
      dragged = { list: event.currentTarget, value: Number(item.value) };
      event.dataTransfer.effectAllowed = 'move';
      event.dataTransfer.setData('application/x-coyote-item', item.value);
    },
    onDragOver(event) {
      const item = itemOf(event);
      if (!item || dragged?.list !== event.currentTarget) return;
      event.preventDefault();
      item.classList.add('drop-target');
    },
    onDragLeave: unmark,
    onDragEnd: () => (dragged = undefined),
    onDrop(event) {
      const item = itemOf(event);
      unmark(event);
      if (item && dragged?.list === event.currentTarget) onMove(dragged.value, Number(item.value));
      dragged = undefined;
    },
    onKeyDownCapture(event) {
      const list = event.currentTarget;
      const item = itemOf(event);
      const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
      if (!item || !step || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      event.stopPropagation();
      const items = [...list.querySelectorAll<HTMLButtonElement>(ITEM)];
      const neighbour = items[items.indexOf(item) + step];
      if (!neighbour) return;
      onMove(Number(item.value), Number(neighbour.value));
      requestAnimationFrame(() =>
        list.querySelector<HTMLElement>('[aria-pressed="true"], [aria-current="true"]')?.focus(),
      );
    },
  };
}
