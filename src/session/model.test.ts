import type * as Files from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import { afterEach, expect, test, vi } from 'vitest';
import { nextRandom } from '../model/random';
import { TestBrowser, fileTitled, titleOf, titled, type TestTab } from './testing/test-browser';
import { TestDisk } from './testing/test-disk';

// Random designers, tabs, other programs and faults act on real sessions, while a model notes what they were promised.
// `COYOTE_RUNS` and `COYOTE_SEED` run it longer or differently.

const RUNS = Number(process.env.COYOTE_RUNS ?? 20);
const FIRST_SEED = Number(process.env.COYOTE_SEED ?? 1);
const ACTIONS_A_RUN = 80;

const fileSystem = vi.hoisted(() => ({ isFull: false }));

// A nearly full disk takes the first part of a file, and refuses the rest.
vi.mock('node:fs/promises', async (original) => {
  const files = await original<typeof Files>();
  const writeFile = async (path: string, content: Buffer) => {
    await files.writeFile(path, fileSystem.isFull ? content.subarray(0, content.length >> 1) : content);
    if (fileSystem.isFull) throw Object.assign(new Error('Full'), { code: 'ENOSPC' });
  };
  return { ...files, writeFile };
});

/** It cannot be merged, so the designer is asked. */
const otherGameTitled = (title: string) => fileTitled(title).replace(/one"|two"/g, 'other-$&');

afterEach(() => vi.restoreAllMocks());

/** What the designer may count on. */
class Promises {
  /** For each version that was shown as saved: it, and what the designer's own later edits made of it. One must be left. */
  readonly saved = new Map<string, Set<string>>();
  /** Versions of the file that must be left themselves, since no edit of the designer's was what replaced them. */
  readonly exact = new Set<string>();
  /** The designer's latest write to the file, and whether the page has called it saved. */
  private lastWrite: { title: string; wasShown: boolean } | undefined;
  private readonly edits: { author: TestTab; from: string; to: string }[] = [];
  private readonly written = new Set<string>();

  noteEdit(author: TestTab, from: string) {
    this.edits.push({ author, from, to: author.title });
    for (const heirs of this.saved.values()) if (heirs.has(from)) heirs.add(author.title);
  }

  noteSaved(tab: TestTab) {
    const { title } = tab;
    // This tab has undone what it made of that version. Another tab's edits of it may still be on their way.
    const heirs = new Set([title]);
    for (const { author, from, to } of this.edits) if (author !== tab && heirs.has(from)) heirs.add(to);
    this.saved.set(title, heirs);
    if (this.lastWrite?.title === title) this.lastWrite.wasShown = true;
  }

  noteFound(title: string | undefined) {
    if (title !== undefined && !this.written.has(title)) this.exact.add(title);
  }

  /** A tab has written `title` over `replaced`. */
  noteWrite(title: string, replaced: string | undefined) {
    const { lastWrite } = this;
    const isReplacedFromOutside = replaced !== undefined && replaced !== lastWrite?.title;
    if (lastWrite?.wasShown && isReplacedFromOutside) this.exact.add(lastWrite.title);
    this.lastWrite = { title, wasShown: false };
    this.written.add(title);
  }

  broken(recoverable: Set<string | undefined>) {
    const exact = [...this.exact, ...(this.lastWrite?.wasShown ? [this.lastWrite.title] : [])];
    const lost = [...this.saved].filter(([, heirs]) => ![...heirs].some((title) => recoverable.has(title)));
    return [...exact.filter((title) => !recoverable.has(title)), ...lost.map(([title]) => title)];
  }
}

async function run(seed: number, isServed: boolean, counts: Map<string, number>) {
  const state = { seed };
  const pick = <Item>(items: readonly Item[]) => items[Math.floor(nextRandom(state) * items.length)]!;
  const count = (name: string) => counts.set(name, (counts.get(name) ?? 0) + 1);
  const disk = isServed ? new TestDisk(fileTitled('first')) : undefined;
  const browser = await TestBrowser.start(disk);
  const promises = new Promises();
  const log: string[] = [];
  const earlierFiles = [disk?.text];
  const titleOfVersion = new Map<unknown, string | undefined>();
  const shown = new Map<TestTab, string | undefined>();
  const openedWith = new Map<TestTab, string | undefined>();
  const hidden = new Set<TestTab>();
  let onDisk = disk?.text;
  let titles = 0;
  browser.hasLocks = isServed || seed % 4 > 0;
  fileSystem.isFull = false;

  browser.onCall = (tab, name, result) => {
    if (name === 'read' && disk && 'version' in (result as object)) {
      titleOfVersion.set((result as { version: unknown }).version, titleOf(disk.text));
      if (!openedWith.has(tab)) openedWith.set(tab, titleOf(disk.text));
    }
    if (name !== 'write' || typeof result !== 'string') return;
    const replaced = titleOf(onDisk);
    onDisk = disk!.text;
    titleOfVersion.set(result, titleOf(onDisk));
    earlierFiles.push(onDisk);
    // Without storage, the version that a tab began from is not downloaded: all that is saved over it was made from it.
    if (replaced !== openedWith.get(tab)) promises.noteFound(replaced);
    promises.noteWrite(titleOf(onDisk)!, replaced);
    count('writes to the file');
  };

  /** Notes what each tab shows, and holds the storage, the disk and the downloads to all that was promised. */
  const observe = async () => {
    const story = `seed ${seed}: ${log.join('\n')}`;
    for (const tab of browser.tabs.filter(({ session }) => session)) {
      const { status, state } = tab.session;
      const isSaved = status === 'saved' && tab.title !== 'sample';
      // While the page says that the storage has failed, only the file itself is promised.
      const canKeep = state.autosave.kind !== 'failed';
      if (isSaved && state.base) expect(titleOfVersion.get(tab.versionHeard), story).toBe(tab.title);
      if (isSaved && canKeep && shown.get(tab) !== tab.title) {
        promises.noteSaved(tab);
        if (state.base) promises.noteFound(tab.title);
      }
      if (canKeep && 'version' in state.disk) promises.noteFound(titleOfVersion.get(state.disk.version));
      shown.set(tab, isSaved ? tab.title : undefined);
      if (tab.editor.state.history.steps.some(({ label }) => label === 'Merge the changes on disk')) count('merges');
      count(status);
      count(`disk ${state.disk.kind}`);
    }
    expect(disk?.text, story).toBe(onDisk);
    expect(promises.broken(await browser.recoverable()), story).toEqual([]);
  };

  const byDesigner = (change: (tab: TestTab) => unknown) => (tab: TestTab) => {
    const from = tab.title;
    change(tab);
    promises.noteEdit(tab, from);
  };
  const edit = byDesigner((tab) => tab.edit(`edit ${++titles}`));
  const fromOutside = (text: () => string | undefined) => () => {
    onDisk = text();
    disk!.text = onDisk;
    earlierFiles.push(onDisk);
  };
  const mend = () => {
    browser.storageFault = undefined;
    browser.serverFault = undefined;
    fileSystem.isFull = false;
  };
  const actions: Record<string, [weight: number, act: (tab: TestTab) => unknown]> = {
    edit: [8, edit],
    undo: [2, byDesigner((tab) => tab.editor.undo())],
    type: [1, (tab) => tab.editor.state.isReadOnly || tab.session.setTyping(() => edit(tab))],
    leaveField: [1, (tab) => tab.session.commitEdits()],
    restore: [
      1,
      (tab) => {
        tab.session.checkpoint('Before a restore');
        tab.editor.replace('Restore', titled(`restored ${++titles}`));
      },
    ],
    secondTab: [1, () => browser.tabs.length < 3 && browser.openTab()],
    takeOver: [2, (tab) => tab.session.takeOver()],
    hideOrShow: [1, (tab) => void tab.session.onVisibilityChange(hidden.delete(tab) || !hidden.add(tab))],
    kill: [1, (tab) => tab.kill()],
    reload: [1, (tab) => tab.reload()],
    tick: [8, () => browser.advance(pick([250, 1000, 1000, 6000, 300_000]))],
    storageFault: [1, () => (browser.storageFault = pick(['full', 'dead', 'lost'] as const))],
    mend: [4, mend],
    ...(isServed && {
      save: [7, (tab) => void tab.session.save()],
      choose: [
        5,
        ({ session }) => {
          const { disk } = session.state;
          if ('version' in disk) void (pick([true, false]) ? session.overwrite(disk.version) : session.reloadFile());
        },
      ],
      outsideWrite: [2, fromOutside(() => fileTitled(`outside ${++titles}`))],
      otherGame: [1, fromOutside(() => otherGameTitled(`other ${++titles}`))],
      olderCopy: [1, fromOutside(() => pick(earlierFiles))],
      breakFile: [1, fromOutside(() => pick([undefined, `<<<<<<< HEAD\n${fileTitled(`conflict ${++titles}`)}`]))],
      fillDisk: [1, () => (fileSystem.isFull = true)],
      serverFault: [1, () => (browser.serverFault = pick(['down', 'lost'] as const))],
    }),
  };
  const names = Object.entries(actions).flatMap(([name, [weight]]) => Array<string>(weight).fill(name));

  for (let turn = 0; turn < ACTIONS_A_RUN; turn++) {
    for (const tab of browser.tabs.filter(({ failure }) => failure)) tab.kill();
    if (browser.tabs.length === 0) browser.openTab();
    const tab = pick(browser.tabs);
    const name = pick(names);
    if (tab.session) {
      log.push(
        `${name} in tab ${browser.tabs.indexOf(tab)} (${tab.title}, ${tab.session.state.access}, ${tab.session.status})`,
      );
      actions[name]![1](tab);
    }
    await setImmediate();
    await observe();
    for (let steps = pick([0, 1, 3, 8, 40]); steps > 0 && browser.pending.length > 0; steps--) {
      await browser.step(pick(browser.pending).tab);
      await observe();
    }
  }

  // Once the faults are over and everything has had its time, no tab is left waiting, and "Saved" is exactly true.
  mend();
  for (const tab of browser.tabs) void tab.session?.onVisibilityChange(true);
  await browser.settle();
  browser.advance(1e9);
  await browser.wait(5000);
  await observe();
  for (const { session, title } of browser.tabs.filter((tab) => tab.session)) {
    const story = `seed ${seed}: ${log.join('\n')}`;
    expect(['saving', 'failed', 'checking'], story).not.toContain(session.status);
    if (session.status !== 'saved' || title === 'sample') continue;
    expect(session.state.base ? [titleOf(onDisk)] : await browser.stored('files'), story).toContain(title);
  }
  while (browser.tabs.length > 0) browser.tabs[0]!.kill();
}

test.each([
  { place: 'in the browser', isServed: false, meets: ['saved', 'saving', 'failed', 'typing', 'readOnly'] },
  {
    place: 'with coyote edit',
    isServed: true,
    meets: [
      'saved',
      'readOnly',
      'writes to the file',
      'merges',
      'disk conflict',
      'disk unreadable',
      'disk deleted',
      'disk unreachable',
    ],
  },
])(
  '$place, whatever was saved or found can be got back, and "Saved" is never false',
  async ({ isServed, meets }) => {
    const counts = new Map<string, number>();
    for (let seed = FIRST_SEED; seed < FIRST_SEED + RUNS; seed++) await run(seed, isServed, counts);
    // The runs must have met each state often enough to have put it to the test.
    for (const name of meets) expect(counts.get(name) ?? 0, name).toBeGreaterThan(RUNS / 2);
  },
  RUNS * 4000,
);
