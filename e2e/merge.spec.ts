import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { sketchProject } from '../src/engine/testing/sketch';
import { openConflicts } from '../src/model/conflicts';
import { editCells, updateLevel } from '../src/model/edits/levels';
import { addSprite } from '../src/model/edits/sprites';
import { readProject } from '../src/model/file/read';
import { writeProject } from '../src/model/file/write';
import { getCell } from '../src/model/grid';
import { findSprite, groundLayerIndex } from '../src/model/lookup';
import type { Project } from '../src/model/project';
import { expectAccessible } from './support/accessible';
import { coyote, whileEditing } from './support/command-line';
import { expect, test } from './support/designer';

type Edit = (project: Project) => Project;

const SKETCH = sketchProject(`
  ....................
  ....................
  ....................
  ....................
  ....................
  ....................
  @..................G
  ####################`);
const BASE = updateLevel(SKETCH, 'sketch', (level) => ({
  ...level,
  replays: [{ name: 'Walk', outcome: 'won', coins: 0, ticks: 0, inputs: 'right*400', trace: '' }],
}));

const all =
  (...edits: Edit[]): Edit =>
  (project) =>
    edits.reduce((result, edit) => edit(result), project);
const paint =
  (x: number, y: number, name: string): Edit =>
  (project) =>
    updateLevel(project, 'sketch', (level) =>
      editCells(level, groundLayerIndex(level), (cells) => cells.set(x, y, findSprite(project, name)!.id)),
    );
const retitle =
  (title: string): Edit =>
  (project) => ({ ...project, title });
const newSprite = (name: string, colour: number, x: number): Edit =>
  all(
    (project) =>
      addSprite(project, { ...findSprite(project, 'brick')!, name, frames: [new Uint8Array(256).fill(colour)] }),
    paint(x, 1, name),
  );

function tilesAt(project: Project, ...places: [number, number][]) {
  const level = project.levels[0]!;
  return places.map(([x, y]) => findSprite(project, getCell(level.layers[groundLayerIndex(level)]!.cells, x, y))?.name);
}

/** A repository with the branches `mine` and `theirs`, of which the first is checked out. */
function repository(name: string, mine: Edit, theirs: Edit) {
  const cwd = test.info().outputPath(name);
  const file = join(cwd, 'my game.json');
  mkdirSync(cwd, { recursive: true });
  // Without the user's settings, and without the repository that a git hook would name.
  const env = { PATH: process.env.PATH, HOME: cwd, GIT_CONFIG_NOSYSTEM: '1' };
  const git = (...args: string[]) =>
    spawnSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args], {
      cwd,
      env,
      encoding: 'utf8',
    });
  const commit = (project: Project) => {
    writeFileSync(file, writeProject(project));
    git('add', '.');
    git('commit', '-m', 'Edit');
  };
  git('init', '-b', 'mine');
  commit(BASE);
  git('switch', '-c', 'theirs');
  commit(theirs(BASE));
  git('switch', 'mine');
  commit(mine(BASE));
  return { file, git, read: () => readProject(readFileSync(file, 'utf8')) };
}

async function pick(page: Page, open: () => Promise<void>, name: string, text: string) {
  const chooser = page.waitForEvent('filechooser');
  await open();
  await (await chooser).setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
}

test('git merges, rebases and compares with the drivers: two bricks on one row, and a sprite each', () => {
  const { file, git, read } = repository(
    'drivers',
    all(paint(3, 3, 'brick'), newSprite('red', 2, 5)),
    all(paint(15, 3, 'brick'), newSprite('blue', 3, 9)),
  );
  expect(git('merge', 'theirs').status).toBe(1);
  git('merge', '--abort');
  expect(coyote('git-setup', file).status).toBe(0);
  expect(git('diff', 'mine~1', 'mine').stdout).toBe('my game.json\n  Sketch: 2 cells painted\n  Sprite red: added\n');

  const results = [
    ['merge', '--no-edit', 'theirs'],
    ['rebase', 'theirs'],
  ].map((args) => {
    git('switch', '-c', `after-${args[0]}`, 'mine');
    expect(git(...args)).toMatchObject({ status: 0 });
    expect(tilesAt(read(), [3, 3], [15, 3], [5, 1], [9, 1])).toEqual(['brick', 'brick', 'red', 'blue']);
    return readFileSync(file, 'utf8');
  });
  expect(results[1]).toBe(results[0]);
});

test("coyote edit opens a file with git's conflict marks, and its conflicts are resolved there", async ({
  designer,
  page,
}) => {
  const { file, git, read } = repository(
    'marks',
    all(paint(3, 3, 'brick'), paint(9, 3, 'brick'), retitle('Ours')),
    all(paint(15, 3, 'brick'), paint(9, 3, 'block'), retitle('Theirs')),
  );
  git('merge', 'theirs');
  expect(readFileSync(file, 'utf8')).toContain('<<<<<<<');
  await whileEditing(file, async (url) => {
    await designer.visit(url);
    await expect(page.getByRole('note').first()).toContainText('2 conflicts');
    await page.getByRole('button', { name: 'Show both sides' }).click();
    const pane = designer.region('Conflicts');
    await expect(pane.getByRole('img')).toHaveCount(2);
    await expectAccessible(page, '.banner, .bottom');
    await pane.getByRole('button', { name: 'Keep theirs' }).focus();
    await page.keyboard.press('Enter');
    await expect(pane.getByRole('group', { name: 'Theirs' })).toContainText('title: "Theirs"');
    await page.keyboard.press('Control+s');
    await designer.saved();
    expect(coyote('validate', file)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('Both sides changed the title'),
    });

    await pane.getByRole('button', { name: 'Keep all mine' }).dblclick();
    await expect(pane).toContainText('No conflicts are left');
    await page.keyboard.press('Control+s');
    await designer.saved();
    expect([read().title, ...tilesAt(read(), [3, 3], [9, 3], [15, 3])]).toEqual(['Ours', 'brick', 'block', 'brick']);
    expect(openConflicts(read())).toEqual([]);
    await page.close();
  });
});

test('a copy that a friend sent back is merged in one step, and compared with what was shared', async ({
  designer,
  page,
}) => {
  await designer.visitWith(BASE);
  const shared = await designer.download();
  await designer.choose('Tiles', 'brick');
  await designer.click([3, 3]);
  const wall = all(...[4, 5, 6].map((y) => paint(12, y, 'block')));

  await designer.menu('File', 'Merge changes…');
  const dialog = page.getByRole('dialog');
  const chooseTheirs = () => dialog.getByRole('button', { name: 'Choose their file…' }).press('Enter');
  await pick(page, chooseTheirs, 'cut.json', writeProject(shared).slice(0, 900));
  await expect(dialog.getByRole('alert')).toContainText(/^cut.json: .*cut off/);
  await pick(page, chooseTheirs, 'friend.json', writeProject(wall(shared)));
  await expect(dialog.getByRole('listitem')).toHaveText(['Sketch: 3 cells painted']);
  await expectAccessible(page, '[role=dialog]');
  await dialog.getByRole('button', { name: 'Merge', exact: true }).click();
  expect(tilesAt(await designer.download(), [3, 3], [12, 5])).toEqual(['brick', 'block']);

  await pick(page, () => designer.menu('File', 'Compare with a file…'), 'shared.json', writeProject(shared));
  const pane = designer.region('Comparison');
  await expect(pane).toContainText('Sketch: 4 cells painted');
  await expect(pane).toContainText('The replay “Walk” passed, and now fails');
  await expectAccessible(page, '.bottom');
  await designer.menu('Edit', 'Undo');
  await expect(pane).toContainText('Sketch: 1 cell painted');
  await pane.getByRole('button', { name: 'Stop comparing' }).click();
  await expect(page.locator('.merge-overlay')).toHaveCount(0);
  await designer.menu('File', 'Checkpoints…');
  await page.getByRole('button', { name: 'Compare: Before a merge' }).click();
  await expect(pane).toContainText('The two are the same game');
});
