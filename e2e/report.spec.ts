import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { sketchProject } from '../src/engine/testing/sketch';
import { viewportFor } from '../src/formats/export/itch';
import { writeProject } from '../src/model/file/write';
import { expectAccessible } from './support/accessible';
import { expect, test } from './support/designer';
import { ExportedGame, exportPage } from './support/exported-game';

const overlayOf = (page: Page) => page.locator('.report-overlay');

/** Saves what a click downloads, and gives its path. */
async function downloaded(page: Page, name: string, saveAs: string) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name, exact: true }).click();
  const path = test.info().outputPath(saveAs);
  await (await download).saveAs(path);
  return path;
}

test('a well that is dug is a trap until it has a ladder, and slack follows a drag', async ({ designer, page }) => {
  const sky = `${'.'.repeat(16)}\n`.repeat(3);
  const cliff = `${'#'.repeat(8)}\n`.repeat(10);
  await designer.visitWith(sketchProject(`${sky}H.@............G\n########...#####\n${cliff}`));
  await designer.tab('Report');
  const report = designer.region('Report');
  await expect(report).toContainText('No trap was found. 1 jump');

  await designer.choose('Level', 'Eraser');
  const slack = await overlayOf(page).getAttribute('data-labels');
  await designer.hover([11, 4]);
  await page.mouse.down();
  await designer.hover([13, 4]);
  await expect(overlayOf(page)).not.toHaveAttribute('data-labels', slack!);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await expect(overlayOf(page)).toHaveAttribute('data-labels', slack!);

  await designer.drag([5, 4], [5, 13]);
  await expect(report).toContainText('Trap at column 5, row 13: he cannot get out.');
  await expect(overlayOf(page)).toHaveAttribute('data-labels', /^Trap, /);
  await designer.tab('Problems');
  await designer
    .region('Problems')
    .getByRole('button', { name: /^Trap at/ })
    .click();
  await designer.choose('Report', 'Watch the way in');
  await expect.poll(() => designer.gameNumber('y')).toBeGreaterThan(12 * 16);
  await page.keyboard.press('Escape');
  await expectAccessible(page, '.level-report');

  await designer.choose('Report', 'Mark as meant');
  await expect(report).toContainText('Marked as meant: Trap at column 5');
  await page.keyboard.press('Control+z');
  await expect(report).toContainText('1 trap.');
  const saved = await downloaded(page, 'Download the report', 'report.html');

  await designer.choose('Level', 'Brush');
  await designer.drag([0, 3], [0, 3], { button: 'right' });
  await designer.drag([5, 4], [5, 13]);
  await expect(report).toContainText('No trap was found.');
  await expect(overlayOf(page)).not.toHaveAttribute('data-labels', /rap/);

  await page.goto(pathToFileURL(saved).href);
  await expect(page.getByRole('link', { name: /^Trap at column 5/ })).toBeVisible();
  await expectAccessible(page);
});

test('a play-test build keeps its plays through a reload, and they show their deaths in the editor', async ({
  designer,
  page,
  context,
}) => {
  const sky = `${'.'.repeat(16)}\n`.repeat(13);
  const project = sketchProject(`${sky}.@.............G\n######...#######`);
  const tab = await context.newPage();
  await tab.setViewportSize(viewportFor(project, true));
  const game = await ExportedGame.open(tab, exportPage(project, 'test.html', '--play-test').url);
  await expect(tab.getByRole('complementary')).toContainText('records the buttons that you press');
  await expect(game.screen).toHaveCSS('width', '512px');
  await game.start();
  await game.play('right*100');
  await tab.reload();
  await expect(game.screen).toHaveAttribute('data-phase', 'title');
  await game.start();
  await game.play('right*100');
  const plays = readFileSync(await downloaded(tab, 'Download my plays', 'plays.json'), 'utf8');
  await expectAccessible(tab);

  await tab.close();

  await designer.visitWithoutSample();
  const drop = async (files: Record<string, string>) => {
    const dataTransfer = await page.evaluateHandle((texts) => {
      const transfer = new DataTransfer();
      for (const [name, text] of Object.entries(texts)) transfer.items.add(new File([text], name));
      return transfer;
    }, files);
    await designer.canvas('Level').dispatchEvent('drop', { dataTransfer });
  };
  await drop({ 'cut.plays.json': plays.slice(0, 400) });
  await expect(page.getByText(/^cut\.plays\.json was not added\./)).toBeVisible();
  await drop({ 'cut.json': writeProject(project).slice(0, 400), 'empty.plays.json': '' });
  await expect(page.getByText(/^cut\.json was not opened\./)).toBeVisible();
  await drop({ 'from a friend.json': plays, 'game.json': writeProject(project) });
  await expect(page.getByRole('banner')).toContainText('game.json');
  const report = designer.region('Report');
  await expect(report).toContainText('2 plays, with 2 deaths');
  await expect(report).not.toContainText('older version');
  await expect(overlayOf(page)).toHaveAttribute('data-labels', /2 died/);
  await report.getByRole('button', { name: 'Watch this play' }).last().dblclick();
  await expect(designer.canvas('Play')).toHaveAttribute('data-outcome', 'died');
  expect(await designer.gameNumber('attempt')).toBe(1);
  await expect(designer.canvas('Play')).toBeFocused();
  await page.keyboard.press('Escape');

  await designer.click([3, 5]);
  await expect(report).toContainText('from a friend.json is from an older version of the game');
  await expect(overlayOf(page)).toHaveAttribute('data-labels', /2 died/);
  await drop({
    'from another.json': plays.replaceAll('"id":"', '"id":"other'),
    'a.plays.json': '',
    'b.plays.json': '',
  });
  await expect(page.getByRole('alert')).toContainText(/^a\.plays.* Also refused: b\.plays\.json\. Added 2 plays/);
  await expect(report.getByText('2 files have plays from an older version')).toBeVisible();
  await expect(report.getByText(/^from another\.json is from/)).toBeHidden();
  await expect(report).toContainText(/4 deaths at.*Solved in.*from a friend\.json: quit/);
  await expectAccessible(page, '.level-report');
});
