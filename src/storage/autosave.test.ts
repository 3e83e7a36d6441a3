import { afterEach, expect, test, vi } from 'vitest';
import { smallProject } from '../model/testing/small-project';
import { Autosave } from './autosave';
import { safeFileName, taggedFileName } from './files';
import { newEntry } from './shelf';

const titled = (title: string) => ({ ...smallProject(), title });

/** Each write takes 100 ms. */
function open() {
  vi.useFakeTimers();
  const desk = { written: [] as string[], state: 'saved', fault: undefined as 'full' | 'conflict' | undefined };
  const autosave = new Autosave(newEntry('game.json'), titled('opened'), {
    async write(entry, { title }, reason) {
      await new Promise((resolve) => setTimeout(resolve, 100));
      if (desk.fault === 'full') throw new DOMException('', 'QuotaExceededError');
      if (desk.fault === 'conflict' && entry.fileName === 'game.json') return undefined;
      desk.written.push(reason ? `${title} (${reason.label})` : title);
      return entry;
    },
    notesOn: () => ({ step: '' }),
    onState: ({ kind }) => (desk.state = kind),
    onFork: () => desk.written.push('forked'),
  });
  return { desk, autosave };
}

afterEach(() => vi.useRealTimers());

test('edits that never pause are stored within half a second, and "saved" waits for the last', async () => {
  const { desk, autosave } = open();
  for (let edit = 0; edit < 40; edit++) {
    autosave.change(titled(`${edit}`));
    await vi.advanceTimersByTimeAsync(50);
    expect(desk.state).toBe('saving');
    if (edit >= 9) expect(Number(desk.written.at(-1))).toBeGreaterThanOrEqual(edit - 9);
  }
  await vi.runAllTimersAsync();
  expect([desk.state, desk.written.at(-1)]).toEqual(['saved', '39']);
});

test('a failure stays told until a retry works, and a checkpoint is stored before what follows it', async () => {
  const { desk, autosave } = open();
  desk.fault = 'full';
  autosave.save(titled('mine'), { kind: 'guard', label: 'before' });
  autosave.change(titled('imported'));
  await vi.advanceTimersByTimeAsync(10_000);
  autosave.change(titled('edited'));
  expect([desk.state, autosave.isSaved]).toEqual(['failed', false]);
  desk.fault = undefined;
  await vi.runAllTimersAsync();
  expect([desk.state, desk.written]).toEqual(['saved', ['mine (before)', 'edited']]);
});

test('a conflict goes on in a copy', async () => {
  const { desk, autosave } = open();
  const { id } = autosave.entry;
  desk.fault = 'conflict';
  autosave.change(titled('mine'));
  await vi.runAllTimersAsync();
  expect([desk.written, autosave.entry.fileName]).toEqual([['mine', 'forked'], 'game (conflict).json']);
  expect(autosave.entry.id).not.toBe(id);
});

test('file names keep their versions, and lose what a file system would refuse', () => {
  expect(['Jam v1.2', '../a:b', '..'].map((text) => safeFileName(text))).toEqual([
    'Jam v1.2.json',
    'a-b.json',
    'untitled.json',
  ]);
  expect(taggedFileName('game (recovered).json', 'copy')).toBe('game (copy).json');
});
