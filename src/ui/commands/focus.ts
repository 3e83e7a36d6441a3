import type { KeyFocus } from '../../editor/commands/keys';

const TEXT = '.monaco-editor, textarea, select, input:not([type="checkbox"], [type="range"])';

export function keyFocusOf(target: EventTarget | null): KeyFocus {
  if (!(target instanceof Element)) return 'chrome';
  if (target.closest(TEXT)) return 'text';
  return (target.closest<HTMLElement>('[data-keys]')?.dataset.keys as KeyFocus | undefined) ?? 'chrome';
}

/** An open menu or dialog has the keyboard to itself. */
export function isInPopup(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest('[role="menu"], [role="dialog"]') !== null;
}

export function focusWorkCanvas(): void {
  document.querySelector<HTMLElement>('[data-keys="work"] canvas')?.focus();
}
