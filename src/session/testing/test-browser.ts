import 'fake-indexeddb/auto';
import { setImmediate } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { vi } from 'vitest';
import { Editor } from '../../editor/editor';
import { durableProject } from '../../editor/state';
import { writeProject } from '../../model/file/write';
import { smallProject } from '../../model/testing/small-project';
import { reading, writing } from '../../storage/database';
import { storeProject } from '../../storage/project-store';
import { projectStorage } from '../../storage/stored-project';
import { DocumentSession } from '../document-session';
import type { DiskFile, Environment, FileContent, TabLock, PickedFile } from '../environment';
import { openFirst } from '../opening';
import { newRecord } from '../records';
import type { TestDisk } from './test-disk';

// A browser whose every delay is in the test's hands. Each call to the storage, the disk or the locks waits in a list
// until the test lets it happen, and so does its answer. The storage is the real code, on an IndexedDB in memory.

/** Versions are told apart by their titles. */
export const titled = (title: string) => ({ ...smallProject(), title });
export const fileTitled = (title: string) => writeProject(titled(title));
export const titleOf = (content: FileContent | undefined) =>
  /"title": "(.*)"/.exec(typeof content === 'object' ? Buffer.from(content).toString() : (content ?? ''))?.[1];

interface Pending {
  readonly tab: TestTab;
  readonly run: () => unknown;
}

/** `lost` does the work, and then never answers, as a worker that dies at that moment. */
export type StorageFault = 'full' | 'dead' | 'lost' | 'unreadable';

export class TestBrowser {
  readonly tabs: TestTab[] = [];
  /** What the designer answers when asked where to save. Without it, they cancel. */
  pickedName: string | undefined;
  readonly downloads: (string | undefined)[] = [];
  pending: Pending[] = [];
  now = 1e12;
  timers: (Pending & { readonly at: number })[] = [];
  storageFault: StorageFault | undefined;
  serverFault: 'down' | 'lost' | undefined;
  hasLocks = true;
  /** For each lock, its holder and then those who wait. */
  readonly locks = new Map<string, { tab: TestTab; tell: (isHeld: boolean) => void }[]>();
  /** Hears of each call, once it has had its effect. */
  onCall: (tab: TestTab, name: string, result: unknown) => void = () => {};

  private constructor(readonly disk: TestDisk | undefined) {
    vi.spyOn(Date, 'now').mockImplementation(() => this.now);
  }

  static async start(disk?: TestDisk) {
    await writing((all) => Promise.all([...all.objectStoreNames].map((name) => all.objectStore(name).clear())));
    return new TestBrowser(disk);
  }

  /** The tab has its editor and session once enough has been let happen. */
  openTab(memory = new Map<string, string>()) {
    return new TestTab(this, memory);
  }

  async visit(memory?: Map<string, string>) {
    const tab = this.openTab(memory);
    await this.settle();
    return tab;
  }

  /** Lets the first thing happen that a tab is waiting for. Each tab's calls and answers keep their order. */
  async step(tab = this.pending[0]?.tab) {
    const index = this.pending.findIndex((each) => each.tab === tab);
    if (index >= 0) await this.pending.splice(index, 1)[0]!.run();
    await setImmediate();
  }

  async settle() {
    await setImmediate();
    while (this.pending.length > 0) await this.step();
  }

  /** Moves the clock, while everything else stands still. */
  advance(ms: number) {
    this.now += ms;
    const due = this.timers.filter(({ at }) => at <= this.now);
    this.timers = this.timers.filter(({ at }) => at > this.now);
    for (const { run } of due) run();
  }

  /** Lets time pass, with everything answering at once. */
  async wait(ms: number) {
    const end = this.now + ms;
    await this.settle();
    while (this.now < end) {
      this.advance(Math.min(end, ...this.timers.map(({ at }) => at)) - this.now);
      await this.settle();
    }
  }

  /** The titles of all stored projects, or of all checkpoints. */
  async stored(store: 'files' | 'checkpointFiles') {
    const all = await reading((transaction) => transaction.objectStore(store).getAll());
    return all.map((packed) => titleOf(Uint8Array.from(gunzipSync(packed as Uint8Array))));
  }

  /** The titles that could be got back if every tab were killed now. */
  async recoverable() {
    const stored = [...(await this.stored('files')), ...(await this.stored('checkpointFiles'))];
    return new Set([...stored, ...this.downloads, titleOf(this.disk?.text)]);
  }
}

export class TestTab {
  editor!: Editor;
  session!: DocumentSession;
  /** Why it could not open anything. */
  failure: unknown;
  /** The version of the file that its server last told it of. */
  versionHeard: unknown;
  private readonly locks: TabLock[] = [];

  constructor(
    private readonly browser: TestBrowser,
    readonly memory: Map<string, string>,
  ) {
    browser.tabs.push(this);
    const environment = this.environment();
    const openSample = () => Promise.resolve({ project: titled('sample'), record: newRecord('sample.json') });
    openFirst(environment, openSample).then(
      (opened) => {
        this.editor = new Editor(opened.project);
        this.session = new DocumentSession(this.editor, environment, opened);
      },
      (error: unknown) => (this.failure = error),
    );
  }

  get title() {
    return durableProject(this.editor.state).title;
  }

  edit(title: string) {
    this.editor.edit('Retitle', (project) => ({ ...project, title }));
  }

  /** Nothing more of it happens, not even the calls that it has made. */
  kill() {
    const { browser } = this;
    browser.tabs.splice(browser.tabs.indexOf(this), 1);
    for (const lock of this.locks) lock.release();
    browser.pending = browser.pending.filter(({ tab }) => tab !== this);
    browser.timers = browser.timers.filter(({ tab }) => tab !== this);
  }

  reload() {
    this.session?.onLeaving();
    this.kill();
    return this.browser.openTab(this.memory);
  }

  later(run: () => unknown) {
    if (this.browser.tabs.includes(this)) this.browser.pending.push({ tab: this, run });
  }

  /** Wraps each method, so that its call and its answer both wait their turn. `fault` may throw, or lose either. */
  private delayed<Target extends object>(
    target: Target,
    names: (keyof Target & string)[],
    fault: (name: string) => unknown,
  ) {
    const delay =
      (name: keyof Target & string) =>
      (...given: unknown[]) =>
        new Promise((resolve, reject) =>
          this.later(async () => {
            const answer = (result: unknown) => {
              const isOfDisk = target === this.browser.disk;
              if (isOfDisk) this.versionHeard = name === 'read' ? (result as DiskFile).version : result;
              resolve(result);
            };
            const isGivenUp = given.some((each) => each instanceof AbortSignal && each.aborted);
            const found = fault(name);
            if (isGivenUp || found === 'dead') return;
            const call = () => (target[name] as (...given: unknown[]) => Promise<unknown>)(...given);
            const outcome = found instanceof Error ? Promise.reject(found) : call();
            await outcome.then(
              (result) => this.browser.onCall(this, name, result),
              () => {},
            );
            if (found === 'cut off') this.later(() => reject(new Error('The answer was cut off.')));
            else if (found !== 'lost') this.later(() => void outcome.then(answer, reject));
          }),
        );
    return { ...target, ...Object.fromEntries(names.map((name) => [name, delay(name)])) } as Target;
  }

  private environment(): Environment {
    const { browser, memory } = this;
    const storage = projectStorage(async (record, project, reason) => {
      const written = await storeProject(record, writeProject(project), reason);
      for (const tab of browser.tabs) tab.later(() => tab.session?.onStorageChange());
      return written;
    });
    const storageFault = (name: string) => {
      const { storageFault: fault } = browser;
      if (fault === 'unreadable') return new Error('The storage is broken.');
      if (name !== 'write' && name !== 'addCheckpoint') return undefined;
      return fault === 'full' ? Object.assign(new Error('Full'), { name: 'QuotaExceededError' }) : fault;
    };
    const serverFault = () =>
      browser.serverFault === 'down' ? new Error('No answer.') : browser.serverFault && 'cut off';
    return {
      storage: this.delayed(
        storage,
        ['list', 'find', 'read', 'salvage', 'write', 'addCheckpoint', 'readFileVersion', 'amend'],
        storageFault,
      ),
      disk: browser.disk && this.delayed(browser.disk, ['read', 'version', 'write'], serverFault),
      requestLock: (name, onChange) => this.requestLock(name, onChange),
      files: {
        download: (content) => browser.downloads.push(titleOf(content)),
        saveAs() {
          if (!browser.pickedName) return Promise.resolve('cancelled');
          const file: PickedFile = {
            name: browser.pickedName,
            hasChanged: () => Promise.resolve(false),
            write: () => Promise.resolve(file),
          };
          return Promise.resolve(file);
        },
      },
      clock: {
        now: () => browser.now,
        after: (ms, run) => {
          const timer = { tab: this, at: browser.now + ms, run };
          if (browser.tabs.includes(this)) browser.timers.push(timer);
          return () => (browser.timers = browser.timers.filter((each) => each !== timer));
        },
      },
      tabMemory: { getItem: (key) => memory.get(key) ?? null, setItem: (key, value) => memory.set(key, value) },
    };
  }

  private requestLock(name: string, onChange: (isHeld: boolean) => void): TabLock {
    const { locks, hasLocks } = this.browser;
    const line = (hasLocks && locks.get(name)) || [];
    if (hasLocks) locks.set(name, line);
    const own = { tab: this, tell: (isHeld: boolean) => this.later(() => line.includes(own) && onChange(isHeld)) };
    own.tell(line.push(own) === 1);
    const lock = {
      takeOver() {
        if (line[0] === own) return;
        line.splice(line.indexOf(own), 1);
        const holder = line.shift()!;
        line.unshift(own);
        line.push(holder);
        holder.tell(false);
        own.tell(true);
      },
      release() {
        const index = line.indexOf(own);
        if (index >= 0) line.splice(index, 1);
        if (index === 0) line[0]?.tell(true);
      },
    };
    this.locks.push(lock);
    return lock;
  }
}
