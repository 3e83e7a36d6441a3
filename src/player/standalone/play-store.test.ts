import { expect, test } from 'vitest';
import type { Play } from '../../playtest/plays/play';
import { PlayStore } from './play-store';

function storageOf(items: Map<string, string>): Storage {
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => void items.set(key, text),
    removeItem: (key) => void items.delete(key),
    clear: () => items.clear(),
  };
}

const playAt = (second: number, inputs = '-*1') =>
  ({ id: `p${second}`, began: new Date(second * 1000).toISOString(), inputs }) as Play;

test('the oldest plays make room, and nothing else in the storage is touched', () => {
  const items = new Map([
    ['coyote-game one save', 'kept'],
    ['coyote-game two play 1 a', '{}'],
  ]);
  const store = new PlayStore('one', () => storageOf(items));
  for (let second = 0; second < 102; second++) store.store(playAt(second));
  expect([store.load().length, store.load()[0]!.id]).toEqual([100, 'p2']);
  store.store(playAt(200, '-'.repeat(900_000)));
  store.store(playAt(201, '-'.repeat(900_000)));
  expect(store.load().map(({ id }) => id)).toEqual(['p201']);
  expect(items.size).toBe(3);
});

test('a damaged play is left out, and a storage that refuses is told of', () => {
  const store = new PlayStore('one', () => storageOf(new Map([['coyote-game one play 1 a', '{"id']])));
  expect(store.load()).toEqual([]);
  const refusing = new PlayStore('one', () => {
    throw new Error('Refused');
  });
  expect([refusing.store(playAt(1)), refusing.load()]).toEqual([false, []]);
});
