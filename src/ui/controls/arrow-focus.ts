import type { KeyboardEvent } from 'react';

export const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Within a group that is one stop for Tab, the arrow keys move between its buttons as they are laid out. */
export function moveFocusByArrows(event: KeyboardEvent<HTMLElement>): void {
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>('button[tabindex]')];
  const index = buttons.indexOf(event.target as HTMLElement);
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  if (index < 0 || !step) return;
  event.preventDefault();
  const ahead = step > 0 ? buttons.slice(index + 1) : buttons.slice(0, index).reverse();
  const from = buttons[index]!.getBoundingClientRect();
  const isInNextRow = (button: HTMLElement): boolean => {
    const { top, left } = button.getBoundingClientRect();
    return (top - from.top) * step > 1 && (left - from.left) * step > -1;
  };
  const isVertical = event.key === 'ArrowUp' || event.key === 'ArrowDown';
  const next = isVertical ? (ahead.find(isInNextRow) ?? ahead.at(-1)) : ahead[0];
  next?.focus();
}
