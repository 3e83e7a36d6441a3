import { afterEach, describe, expect, test, vi } from 'vitest';
import { openConflicts } from '../model/conflicts';
import { writeProject } from '../model/file/write';
import { listCheckpoints } from '../storage/checkpoints';
import { writing } from '../storage/database';
import { listRecords } from '../storage/project-store';
import { newRecord } from './records';
import { TestBrowser, fileTitled, titleOf, titled, type TestTab } from './testing/test-browser';
import { TestDisk } from './testing/test-disk';

afterEach(() => vi.restoreAllMocks());

describe('in the browser', () => {
  async function visit() {
    const browser = await TestBrowser.start();
    return { browser, tab: await browser.visit() };
  }

  test('edits that never pause are stored within half a second, and "Saved" waits for the last', async () => {
    const { browser, tab } = await visit();
    for (let edit = 0; edit < 20; edit++) {
      tab.edit(`${edit}`);
      expect(tab.session.status).toBe('saving');
      await browser.wait(60);
      if (edit >= 8) expect(Number((await browser.stored('files'))[0])).toBeGreaterThanOrEqual(edit - 8);
    }
    await browser.wait(250);
    expect([tab.session.status, await browser.stored('files')]).toEqual(['saved', ['19']]);
  });

  test('new projects get names of their own, also while the one before is not stored yet', async () => {
    const { browser, tab } = await visit();
    for (const title of ['one', 'two', 'three']) {
      void tab.session.open({ project: titled(title), record: newRecord('untitled.json'), needsStoring: true });
      await browser.wait(10);
    }
    await browser.wait(500);
    const names = Object.fromEntries((await listRecords()).map(({ title, fileName }) => [title, fileName]));
    expect(names).toEqual({ one: 'untitled.json', two: 'untitled 2.json', three: 'untitled 3.json' });
    expect(tab.session.state.fileName).toBe('untitled 3.json');
  });

  test("saving as a file of another project's name does not give two projects one name", async () => {
    const { browser, tab } = await visit();
    for (const title of ['one', 'two']) {
      void tab.session.open({ project: titled(title), record: newRecord(`${title}.json`), needsStoring: true });
      await browser.wait(500);
    }
    browser.pickedName = 'one.json';
    for (let save = 0; save < 2; save++) {
      void tab.session.saveAs();
      await browser.wait(500);
      expect(tab.session.state.fileName).toBe('one 2.json');
    }
  });

  test('a failure stays on show until a retry works, and a checkpoint is stored with what follows it', async () => {
    const { browser, tab } = await visit();
    browser.storageFault = 'full';
    tab.edit('mine');
    tab.session.checkpoint('Before an import');
    tab.editor.replace('Import', titled('imported'));
    await browser.wait(10_000);
    tab.edit('edited');
    expect(tab.session.state.autosave).toMatchObject({ kind: 'failed', isFull: true });
    browser.storageFault = undefined;
    await browser.wait(3000);
    expect([tab.session.status, await browser.stored('files')]).toEqual(['saved', ['edited']]);
    expect(await browser.stored('checkpointFiles')).toEqual(['mine']);
  });

  test.each(['dead', 'lost'] as const)('a write that gets no answer (%s) fails, and is tried again', async (fault) => {
    const { browser, tab } = await visit();
    browser.storageFault = fault;
    tab.edit('mine');
    await browser.wait(5250);
    expect(tab.session.status).toBe('failed');
    browser.storageFault = undefined;
    await browser.wait(3000);
    expect([tab.session.status, await browser.stored('files')]).toEqual(['saved', ['mine']]);
  });

  test('half-typed text is not called saved, and is there after a reload that waits for nothing', async () => {
    const { browser, tab } = await visit();
    tab.session.setTyping(() => tab.edit('typed'));
    expect(tab.session.status).toBe('typing');
    const again = tab.reload();
    await browser.settle();
    expect([again.title, again.session.status, again.session.state.remark]).toEqual(['typed', 'saved', undefined]);
  });

  test('the last edit outlasts a second reload, and is downloaded if the storage is full by then', async () => {
    const { browser, tab } = await visit();
    tab.edit('last');
    const second = tab.reload();
    browser.storageFault = 'full';
    const third = second.reload();
    await browser.settle();
    expect(browser.downloads).toEqual(['last']);
    expect(third.session.state.remark).toContain('they were downloaded');
  });

  test('what was left for a reload that was called off does not come back over later work', async () => {
    const { browser, tab } = await visit();
    tab.edit('first');
    expect(tab.session.onLeaving()).toBe(true);
    tab.edit('second');
    await browser.wait(250);
    tab.kill();
    expect((await browser.visit(tab.memory)).title).toBe('second');
  });

  test('a download is a checkpoint, once, also of a sample that was never edited', async () => {
    const { browser, tab } = await visit();
    tab.session.download();
    tab.session.download();
    await browser.wait(250);
    expect(await listCheckpoints(tab.session.record.id)).toMatchObject([{ kind: 'shared', label: 'Downloaded' }]);
    expect(await browser.stored('files')).toEqual(['sample']);
  });

  test('without locks, the later of two tabs goes on in a copy', async () => {
    const { browser, tab } = await visit();
    browser.hasLocks = false;
    tab.edit('shared');
    await browser.wait(250);
    const other = await browser.visit();
    tab.edit('one');
    other.edit('two');
    await browser.wait(250);
    expect((await browser.stored('files')).sort()).toEqual(['one', 'two']);
    expect(other.session.state).toMatchObject({ fileName: 'sample (conflict).json', remark: /now a copy/ });
  });

  test('storage that cannot be read is told of, and not taken for a first visit', async () => {
    const browser = await TestBrowser.start();
    browser.storageFault = 'unreadable';
    expect((await browser.visit()).session.state.remark).toMatch(/This is a sample.*The storage is broken/);
  });
});

describe('with coyote edit', () => {
  async function visit() {
    const disk = new TestDisk(fileTitled('first'));
    const browser = await TestBrowser.start(disk);
    const save = async (tab: TestTab, title: string) => {
      tab.edit(title);
      void tab.session.save();
      await browser.settle();
    };
    return { disk, browser, save, tab: await browser.visit() };
  }

  test.each([
    ['open', () => {}],
    ['closed', (tab: TestTab) => tab.kill()],
  ])('a save that an older copy replaces is a checkpoint, with the tab %s meanwhile', async (_, leave) => {
    const { disk, browser, save, tab } = await visit();
    await save(tab, 'mine');
    expect([tab.session.status, titleOf(disk.text)]).toEqual(['saved', 'mine']);
    leave(tab);
    disk.text = fileTitled('first');
    await browser.wait(1000);
    if (browser.tabs.includes(tab)) tab.kill();
    const again = await browser.visit();
    expect([again.title, again.session.status]).toEqual(['first', 'saved']);
    await save(again, 'later');
    const labels = (await listCheckpoints(again.session.record.id)).map(({ label }) => label);
    expect(labels).toContain('Your save, before the file changed on disk');
    expect(await browser.stored('checkpointFiles')).toContain('mine');
  });

  test('a version from outside that is undone and saved over is a checkpoint', async () => {
    const { disk, browser, save, tab } = await visit();
    await save(tab, 'mine');
    disk.text = fileTitled('with another level');
    await browser.wait(1000);
    expect(tab.title).toBe('with another level');
    tab.editor.undo();
    tab.editor.undo();
    await save(tab, 'painted');
    expect(titleOf(disk.text)).toBe('painted');
    expect(await browser.stored('checkpointFiles')).toContain('with another level');
  });

  const withLives = (lives: number, title = 'first') => writeProject({ ...titled(title), lives });
  const shown = ({ editor, session }: TestTab) => {
    const { project } = editor.state;
    return [project.title, project.lives, openConflicts(project).length, session.status];
  };

  test.each([
    ['open', (tab: TestTab) => tab],
    ['reloaded', (tab: TestTab) => tab.reload()],
  ])('an outside change is merged with unsaved edits in one step, with the tab %s meanwhile', async (_, next) => {
    const { disk, browser, tab } = await visit();
    tab.edit('mine');
    await browser.wait(250);
    disk.text = withLives(9);
    const again = next(tab);
    await browser.wait(1000);
    expect([...shown(again), again.session.state.disk.kind]).toEqual(['mine', 9, 0, 'unsaved', 'same']);
    again.editor.undo();
    expect(shown(again)).toEqual(['mine', 3, 0, 'unsaved']);
    again.editor.redo();
    disk.text = withLives(7, 'theirs');
    await browser.wait(1000);
    expect(shown(again)).toEqual(['mine', 7, 1, 'unsaved']);
    expect(await browser.stored('checkpointFiles')).toContain('theirs');
  });

  test("a file with git's marks opens as the merge of its sides, until git's merge is called off", async () => {
    const marks = '<<<<<<< HEAD\n"title": "ours", "lives": 3,\n=======\n"title": "first", "lives": 9,\n>>>>>>> other\n';
    const disk = new TestDisk(
      fileTitled('first')
        .replace(/.*"title".*\n/, '')
        .replace(/.*"lives".*\n/, marks),
    );
    disk.gitBase = fileTitled('first');
    const browser = await TestBrowser.start(disk);
    const tab = await browser.visit();
    expect(shown(tab)).toEqual(['ours', 9, 0, 'unsaved']);
    disk.gitBase = undefined;
    disk.text = fileTitled('ours');
    await browser.wait(1000);
    expect(shown(tab)).toEqual(['ours', 3, 0, 'saved']);
  });

  test('saves that only follow each other leave one checkpoint', async () => {
    const { browser, save, tab } = await visit();
    for (const title of ['a', 'b', 'c']) await save(tab, title);
    expect((await browser.stored('checkpointFiles')).sort()).toEqual(['c', 'first']);
  });

  test.each([
    ['a merge conflict', `<<<<<<< HEAD\n${fileTitled('theirs')}`, 'unreadable'],
    ['no file', undefined, 'deleted'],
  ])('a reload that finds %s opens the last version, as unsaved', async (_, text, kind) => {
    const { disk, browser, save, tab } = await visit();
    await save(tab, 'mine');
    disk.text = text;
    const again = tab.reload();
    await browser.settle();
    expect([again.title, again.session.status, again.session.state.disk.kind]).toEqual(['mine', 'unsaved', kind]);
    disk.text = fileTitled('mended');
    await browser.wait(1000);
    expect([again.title, again.session.status]).toEqual(['mended', 'saved']);
  });

  test('a file that cannot be read, and has never been open here, opens nothing', async () => {
    const browser = await TestBrowser.start(new TestDisk('<<<<<<< HEAD\n'));
    expect(String((await browser.visit()).failure)).toContain('merge conflict');
  });

  test('a draft that cannot be read is told of, and left as it is', async () => {
    const { browser, save, tab } = await visit();
    tab.edit('unsaved');
    await browser.wait(250);
    tab.kill();
    const { id } = tab.session.record;
    await writing(async (transaction) => {
      for (const store of ['files', 'spares'] as const) await transaction.objectStore(store).put('junk', id);
      await transaction.objectStore('checkpoints').clear();
    });
    const again = await browser.visit();
    expect(again.session.state.remark).toMatch(/unsaved edits are missing. Its stored data is damaged/);
    await save(again, 'later');
    expect((await listRecords()).find((record) => record.id === id)).toMatchObject({ title: 'unsaved' });
  });

  test('while the storage fails nothing is reloaded unasked, and what is overwritten is downloaded', async () => {
    const { disk, browser, tab } = await visit();
    browser.storageFault = 'full';
    disk.text = fileTitled('theirs');
    await browser.wait(2000);
    const conflict = tab.session.state.disk;
    expect([tab.title, conflict.kind]).toEqual(['first', 'conflict']);
    void tab.session.overwrite((conflict as { version: string }).version);
    await browser.settle();
    expect([titleOf(disk.text), browser.downloads]).toEqual(['first', ['theirs']]);
  });

  test('on a passing port, the browser asks before unsaved edits are left', async () => {
    for (const isOnFallbackPort of [false, true]) {
      const browser = await TestBrowser.start(Object.assign(new TestDisk(fileTitled('first')), { isOnFallbackPort }));
      const tab = await browser.visit();
      tab.edit('unsaved');
      await browser.wait(250);
      expect(tab.session.onLeaving()).toBe(isOnFallbackPort);
    }
  });
});
