import type { Page } from '@playwright/test';
import { encode as encodeBmp } from 'bmp-ts';
import { zipSync } from 'fflate';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeProject } from '../src/model/file/write';
import { findSprite } from '../src/model/lookup';
import { sketchProject } from '../src/engine/testing/sketch';
import { MAP_TMX, TILED, behaviours, bytesOf, tilePicture, type Content } from '../src/formats/testing/fixtures';
import { pngOf } from '../src/formats/testing/pictures';
import { expectAccessible } from './support/accessible';
import { expect, test } from './support/designer';

/** Writes the files, and gives their folder. */
function folderOf(name: string, files: Record<string, Content>): string {
  const folder = test.info().outputPath(name);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

async function choose(page: Page, path: string, ask: () => Promise<void>) {
  const chooser = page.waitForEvent('filechooser');
  await ask();
  await (await chooser).setFiles(path);
}

/** As from the desktop, so that a folder comes as a folder. */
async function drop(page: Page, ...files: string[]) {
  const browser = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await browser.send('Input.dispatchDragEvent', {
      type,
      x: 700,
      y: 400,
      data: { items: [], files, dragOperationsMask: 1 },
    });
}

const importButton = (page: Page) => page.getByRole('dialog').getByRole('button', { name: 'Import', exact: true });

test('a map asks for its files, is given meanings, is played, and later updates its level', async ({
  designer,
  page,
}) => {
  const withoutExit = MAP_TMX.replace(/<object id="4".*/, '');
  const folder = folderOf('game', { ...TILED, 'maps/cave.tmx': withoutExit, 'maps/other.tmx': MAP_TMX });
  const dialog = page.getByRole('dialog');
  const button = (name: string) => dialog.getByRole('button', { name, exact: true });
  await designer.visitWithoutSample();
  await drop(page, join(folder, 'maps/cave.tmx'));
  await expect(dialog.getByRole('listitem')).toHaveText([/tiles\.tsx/, /coin\.tx/]);
  await choose(page, join(folder, 'art/tiles.png'), () => button('Find tiles.tsx').click());
  await expect(dialog.getByRole('alert')).toContainText('tiles.tsx');
  await expectAccessible(page, '[role=dialog]');
  await choose(page, join(folder, 'maps/tiles.tsx'), () => button('Change tiles.tsx').click());
  await expect(dialog.getByRole('listitem').first()).toContainText('../art/tiles.png');
  await choose(page, folder, () => button('Search a folder…').click());

  const needs = dialog.getByRole('region', { name: 'What the level needs' }).getByRole('status');
  await expect(needs).toHaveText(['A start', 'No goal', 'No route, for lack of a goal']);
  const clickCell = async (column: number, row: number) => {
    const level = dialog.getByRole('img', { name: 'Preview of cave' }).locator('div');
    const { width, height } = (await level.boundingBox())!;
    await level.click({ position: { x: (width * (column + 0.5)) / 6, y: (height * (row + 0.5)) / 3 } });
  };
  await button('Place the goal').click();
  await clickCell(5, 1);
  // The start has no art in the map, and is shown as the hero.
  await expect(dialog.getByRole('group', { name: 'Player' }).locator('img')).toBeVisible();
  await dialog.getByRole('group', { name: 'Script' }).getByRole('button').click();
  await dialog.getByLabel('Is', { exact: true }).selectOption('leave out');
  await clickCell(3, 2);
  const spike = dialog.getByRole('group', { name: 'tiles-1' });
  await expect(spike).toContainText('hazard×1');
  await spike.getByLabel('Is', { exact: true }).selectOption('solid');
  await spike.getByLabel('Material').selectOption('ice');
  await expect(importButton(page)).toBeEnabled();
  await expect(needs).toHaveText(['A start', 'A goal', 'A route wins the level']);
  await expectAccessible(page, '[role=dialog]');
  const saving = page.waitForEvent('download');
  await button('Save').click();
  expect(JSON.parse(readFileSync(await (await saving).path(), 'utf8'))).toEqual({
    tiles: { 'tiles-1': 'solid, ice' },
    objects: { Script: 'leave out' },
    places: { cave: { goal: [5, 1] } },
  });

  await dialog.getByRole('tab', { name: 'Play' }).click();
  await expect(dialog.getByRole('application')).toHaveAttribute('data-outcome', 'running');
  await page.keyboard.down('ArrowRight');
  await expect(dialog.getByRole('application')).toHaveAttribute('data-outcome', 'won');
  await page.keyboard.up('ArrowRight');
  await page.keyboard.press('Escape');
  await expect(dialog.getByRole('tab', { name: 'Level' })).toHaveAttribute('aria-selected', 'true');
  await importButton(page).click();
  await designer.opened('cave.json');

  writeFileSync(join(folder, 'maps/cave.tmx'), withoutExit.replace('0,0,0,0,0,0,\n1', '1,0,0,0,0,0,\n1'));
  await drop(page, ...Object.keys(TILED).map((path) => join(folder, path)));
  await expect(dialog.getByLabel('Update its levels')).toBeChecked();
  await expect(dialog.getByRole('region', { name: 'Report' })).toContainText('were updated in place');
  await importButton(page).click();
  await expect(page.getByText('Updated from cave.')).toBeVisible();
  const project = await designer.download();
  expect([project.levels.length, behaviours(project)]).toEqual([1, ['......', '#.....', '######']]);
  expect(project.levels[0]!.entities.map(({ type }) => type).sort()).toEqual(['coin', 'goal', 'start']);
});

test('a sheet, a folder and a project are merged, each in one undo step, and bad files change nothing', async ({
  designer,
  page,
}) => {
  const dialog = page.getByRole('dialog');
  await designer.visitWithoutSample();
  await designer.newProject();
  const before = await designer.download();

  await designer.pickFile('run.png', Buffer.from(pngOf(tilePicture(24))));
  await expect(dialog.getByLabel('Into this project')).toBeChecked();
  for (const label of ['Width', 'Height']) {
    await dialog.getByLabel(label).fill('24');
    await page.keyboard.press('Enter');
  }
  await expect(dialog.getByRole('tab', { name: 'Sprites' })).toHaveText('Sprites4');
  await expect(dialog.getByRole('region', { name: 'Report' })).toContainText('24x24 px were rescaled');
  for (const name of ['Colours', 'Sprites', 'Image']) {
    await dialog.getByRole('tab', { name }).click();
    await expectAccessible(page, '[role=dialog]');
  }
  await dialog.getByLabel('Pieces are').selectOption('Frames of one animation');
  await importButton(page).click();
  await expect(page.getByText('Added 1 sprite, 5 colours.')).toBeVisible();
  const withSheet = await designer.download();
  expect(findSprite(withSheet, 'run')).toMatchObject({ width: 24, frames: { length: 4 } });

  const bitmap = encodeBmp({ width: 64, height: 16, data: Buffer.alloc(4096, 200) }).data;
  await drop(page, folderOf('maps', { ...TILED, 'art/tiles.png': bitmap, 'maps/second.tmx': MAP_TMX }));
  await expect(dialog.getByRole('combobox', { name: 'Level' }).getByRole('option')).toHaveText(['cave', 'second']);
  await dialog.getByLabel('Into this project').check();
  await importButton(page).click();
  await expect(page.getByText('Added 2 levels')).toBeVisible();

  const other = folderOf('other', { 'other.json': writeProject(sketchProject('@.\n##')) });
  await choose(page, join(other, 'other.json'), () => designer.menu('File', 'Import…'));
  await dialog.getByLabel('Into this project').check();
  await importButton(page).click();
  await expect(page.getByText('Added 1 level')).toBeVisible();
  expect((await designer.download()).levels).toHaveLength(4);
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');
  expect(await designer.download()).toEqual(withSheet);
  await page.keyboard.press('Control+z');
  await designer.menu('File', 'Checkpoints…');
  await expect(dialog.getByRole('listitem').filter({ hasText: 'Before importing' })).toHaveCount(3);
  await page.keyboard.press('Escape');

  const zipped = zipSync({ '<b>.tmx': bytesOf(MAP_TMX.replace('orthogonal', 'isometric')), 'tiles.tsx': bytesOf('') });
  await designer.pickFile('maps.zip', Buffer.from(zipped));
  await expect(dialog.getByRole('alert')).toContainText('<b>.tmx: This map is isometric.');
  await expectAccessible(page, '[role=dialog]');
  await page.keyboard.press('Escape');
  expect(await designer.download()).toEqual(before);

  await designer.pickFile('odd.txt', '--------\n--§-----\nXXXXXXXX\n');
  await expect(dialog).toHaveAccessibleName('What the import changed');
  await expectAccessible(page, '[role=dialog]');
});
