import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { encode as encodeBmp } from 'bmp-ts';
import { zipSync } from 'fflate';
import { mkdirSync, writeFileSync } from 'node:fs';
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

test('a map asks for its files, its guesses are corrected, and it plays', async ({ designer, page }) => {
  const folder = folderOf('game', { ...TILED, 'maps/other.tmx': MAP_TMX });
  const dialog = page.getByRole('dialog');
  await designer.visit();
  await drop(page, join(folder, 'maps/cave.tmx'));
  await expect(dialog.getByRole('listitem')).toHaveText([/tiles\.tsx/, /coin\.tx/]);
  await expectAccessible(page, '[role=dialog]');
  await choose(page, join(folder, 'maps/tiles.tsx'), () =>
    dialog.getByRole('button', { name: 'Find tiles.tsx' }).click(),
  );
  await expect(dialog.getByRole('listitem').first()).toContainText('../art/tiles.png');
  await choose(page, folder, () => dialog.getByRole('button', { name: 'Search a folder…' }).click());

  await expect(dialog.getByRole('region', { name: 'Report' })).toContainText(
    'became regions, which only scripts act on: Script',
  );
  await expect(dialog.getByLabel('Ground', { exact: true }).locator(':checked')).toHaveText('solid');
  expect((await new AxeBuilder({ page }).setLegacyMode().include('[role=dialog]').analyze()).violations).toEqual([]);
  await dialog.getByLabel('Script', { exact: true }).selectOption('leave out');
  await dialog.getByLabel('Property “isSpike”').selectOption('nothing');
  await expect(dialog.getByRole('region', { name: 'Report' })).toContainText('were left out: Script');
  await expect(importButton(page)).toBeEnabled();
  const ground = dialog.getByRole('img', { name: 'Preview of cave' }).locator('div');
  const { width, height } = (await ground.boundingBox())!;
  await ground.click({ position: { x: (width * 3.5) / 6, y: (height * 2.5) / 3 } });
  await importButton(page).click();

  await designer.opened('cave.json');
  await page.keyboard.down('ArrowRight');
  await expect.poll(() => designer.gameNumber('x')).toBeGreaterThan(24);
  await page.keyboard.up('ArrowRight');
  const project = await designer.download();
  expect([project.levels.length, behaviours(project)[2]]).toEqual([1, '###.##']);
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
