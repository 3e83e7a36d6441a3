import { expect, test } from 'vitest';
import { editSketch, keyPress } from '../testing/test-editor';
import { EDITOR_COMMANDS } from '.';
import { chordOf, commandForKey } from './keys';

test.each([
  ['Russian', { key: 'я', code: 'KeyZ', ctrlKey: true }, 'Ctrl+Z'],
  ['Russian', { key: 'х', code: 'BracketLeft' }, '['],
  ['Hindi', { key: 'े', code: 'KeyS' }, 'S'],
  ['German', { key: 'z', code: 'KeyY', ctrlKey: true }, 'Ctrl+Z'],
  ['German AltGr', { key: '[', code: 'Digit8', ctrlKey: true, altKey: true }, '['],
  ['French', { key: '1', code: 'Digit1', shiftKey: true }, '1'],
  ['Mac', { key: 'z', code: 'KeyZ', metaKey: true, shiftKey: true }, 'Ctrl+Shift+Z'],
  ['Caps Lock', { key: 'B', code: 'KeyB' }, 'B'],
  ['tab-switching', { key: '1', code: 'Digit1', altKey: true }, 'Alt+1'],
])('a %s key press %o is %s', (_layout, press, chord) => {
  expect(chordOf({ ...keyPress('A'), ...press })).toBe(chord);
});

test('every shortcut reaches its own command, and none uses Ctrl+Alt', () => {
  for (const command of EDITOR_COMMANDS) {
    for (const chord of command.keys ?? []) {
      const pane = command.scope === 'sprite' ? 'sprite' : 'level';
      expect(commandForKey(EDITOR_COMMANDS, keyPress(chord), 'work', pane), chord).toBe(command);
      expect(chord).not.toContain('Alt+');
    }
  }
});

test.each(['text', 'game', 'chrome'] as const)('Delete leaves the level alone while the focus is on %s', (focus) => {
  expect(editSketch('B').keys('Ctrl+A').keys('Delete', focus).picture()).toBe('B');
});
