import { expect, test } from 'vitest';
import { projectOf, rowLevel } from '../../runtime/testing/world';
import { SaveSlot, gameKey } from './saving';

const project = projectOf([rowLevel('one', '@G')], { id: 'a' });
const save = (number: number) => ({ bestTimes: [], numbers: [number] });

function browser() {
  const items = new Map<string, string>();
  const state = { isFull: false };
  const told: string[] = [];
  const setItem = (key: string, text: string) => {
    if (state.isFull) throw new Error('QuotaExceededError');
    items.set(key, text);
  };
  const open = () =>
    new SaveSlot(
      project,
      () => ({ getItem: (key) => items.get(key) ?? null, setItem }),
      (text) => told.push(text),
    );
  return { items, state, told, open };
}

test('a new title keeps the save of a game with an id, and tells two games without one apart', () => {
  expect(gameKey({ ...project, title: 'Other' })).toBe(gameKey(project));
  expect(gameKey({ ...project, id: undefined, title: 'Other' })).not.toBe(gameKey({ ...project, id: undefined }));
});

test('a damaged save that there is no room to set aside is never written over', () => {
  const { items, state, told, open } = browser();
  items.set('coyote-game a save', '{');
  state.isFull = true;
  const slot = open();
  slot.load();
  state.isFull = false;
  slot.store(save(1));
  expect([[...items.values()], told.length]).toEqual([['{'], 1]);
});

test('what another tab has saved is kept when this one saves', () => {
  const { items, open } = browser();
  const tabs = [open(), open()];
  for (const tab of tabs) tab.load();
  tabs.forEach((tab, index) => tab.store(save(index)));
  expect(open().load().numbers).toEqual([1]);
  expect(items.get('coyote-game a save of another tab')).toContain('"numbers":[0]');
});
