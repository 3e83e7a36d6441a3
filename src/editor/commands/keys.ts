import type { Pane } from '../state';
import type { Command, KeyScope } from './command';

export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

/** Where the keyboard's focus is. `work` is the level's or the sprite's pane, and `chrome` is the palettes and bars. */
export type KeyFocus = 'text' | 'game' | 'work' | 'chrome';

const BY_POSITION: Readonly<Record<string, string>> = { BracketLeft: '[', BracketRight: ']', Minus: '-', Equal: '=' };

/** A key press as a command spells it. Keys go by character, and by position where a layout has no Latin letters. */
export function chordOf({ key, code, ctrlKey, metaKey, shiftKey, altKey }: KeyPress): string {
  const isOtherScript = /^[\p{L}\p{M}]$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  const positional = /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? BY_POSITION[code] ?? key;
  const printed = key.length === 1 ? key.toUpperCase() : key;
  const name = isOtherScript ? positional : printed;
  // A symbol already says whether Shift or AltGr made it. AltGr arrives as Ctrl+Alt, or on a Mac as Alt.
  const isAltDigit = altKey && !ctrlKey && code === `Digit${name}`;
  if (/^[^\p{L}]$/u.test(name) && !isAltDigit) return `${(ctrlKey && !altKey) || metaKey ? 'Ctrl+' : ''}${name}`;
  return `${ctrlKey || metaKey ? 'Ctrl+' : ''}${altKey ? 'Alt+' : ''}${shiftKey ? 'Shift+' : ''}${name}`;
}

function isInScope(scope: KeyScope, focus: KeyFocus, pane: Pane): boolean {
  if (scope === 'anywhere' || focus === 'text') return scope === 'anywhere';
  if (scope === 'page' || focus === 'game') return scope === 'page';
  if (scope === 'work') return focus === 'work' || pane === 'sprite';
  return scope === 'painter' ? pane !== 'sprite' && focus === 'work' : scope === 'editor' || scope === pane;
}

export function commandForKey<Each extends Pick<Command, 'keys' | 'scope'>>(
  commands: readonly Each[],
  press: KeyPress,
  focus: KeyFocus,
  pane: Pane,
): Each | undefined {
  const chord = chordOf(press);
  return commands.find(({ keys, scope = 'editor' }) => keys?.includes(chord) && isInScope(scope, focus, pane));
}
