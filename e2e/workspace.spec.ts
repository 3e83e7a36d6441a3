import type { Locator } from '@playwright/test';
import { sketchLevel, sketchProject } from '../src/engine/testing/sketch';
import { expectAccessible } from './support/accessible';
import { expect, test } from './support/designer';

const SKY = Array<string>(13).fill('.'.repeat(40));
const hall = (row: string) => [...SKY, row, '#'.repeat(40)].join('\n');
const FIRST = sketchProject(hall('.@.G'));
const GAME = {
  ...FIRST,
  levels: [
    FIRST.levels[0]!,
    { ...sketchLevel(hall('.@.........G')), id: 'far', name: 'Far '.repeat(20).trim(), physics: { gravity: 900 } },
  ],
};

/** How many of these are wholly in view within their scrolling list. */
function countInView(buttons: Locator): Promise<number> {
  return buttons.evaluateAll(
    (all) =>
      all.filter((button) => {
        const { top, bottom } = button.getBoundingClientRect();
        const list = button.closest('.scroller')!.getBoundingClientRect();
        return top >= list.top && bottom <= list.bottom;
      }).length,
  );
}

test.describe('on a small laptop', () => {
  test.use({ viewport: { width: 1366, height: 768 } });

  test('the level, the game and the tiles have room, and the keys go round the panes', async ({ designer, page }) => {
    await designer.visit();
    const level = (await designer.canvas('Level').boundingBox())!;
    expect((level.width * level.height) / (1366 * 768)).toBeGreaterThanOrEqual(0.4);
    expect((await designer.canvas('Play').boundingBox())!.width).toBeGreaterThanOrEqual(320);
    await expect(designer.canvas('Play')).toHaveAttribute('width', '512');
    expect(await countInView(designer.region('Tiles').locator('.tile'))).toBeGreaterThanOrEqual(40);
    await designer.choose('Entities', 'Entities');
    const entities = designer.region('Entities').locator('.tile');
    expect(await countInView(entities)).toBe(await entities.count());
    await expectAccessible(page);

    await designer.tab('Script');
    await designer.region('Script').locator('.view-lines').click();
    await page.keyboard.press('F4');
    await expect.poll(async () => (await designer.region('Script').boundingBox())!.width).toBe(1366);
    await page.keyboard.press('F4');
    await page.keyboard.press('Control+k');
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.keyboard.press('Escape');
    await designer.canvas('Level').focus();
    const focusedPane = () =>
      page.evaluate(() => document.activeElement!.closest<HTMLElement>('[data-pane]')?.dataset.pane);
    for (const pane of ['bottom', 'play', 'inspector', 'palettes', 'work']) {
      await page.keyboard.press('F6');
      expect(await focusedPane()).toBe(pane);
    }

    await designer.menu('Level', 'Layer', 'Rename layer');
    await expect(page.getByRole('textbox', { name: 'Name of the layer' })).toBeFocused();
    await page.keyboard.press('Escape');

    await page.setViewportSize({ width: 1024, height: 640 });
    const cutOff = () =>
      page
        .locator('header button, .pane-head :is(button, select), .toolbar button, .transport button')
        .evaluateAll((all) =>
          all.flatMap((button) => {
            const { right, bottom } = button.getBoundingClientRect();
            const pane = (button.closest('[data-pane]') ?? document.body).getBoundingClientRect();
            return right > pane.right + 1 || bottom > pane.bottom + 1 ? (button.ariaLabel ?? button.textContent) : [];
          }),
        );
    await expect.poll(cutOff).toEqual([]);
  });
});

test('the painter follows a whole game, and the panes keep up with the designer', async ({ designer, page }) => {
  await designer.visitWith(GAME);
  const levels = designer.region('Levels').getByRole('listitem');
  await expect(levels.last().getByText('solved')).toBeInViewport({ ratio: 1 });

  await test.step('a menu shows the screen that it would delete, and a view outlasts a change of level', async () => {
    await designer.hover([3, 5]);
    await page.getByRole('menubar').getByRole('menuitem', { name: 'Level' }).click();
    await page.getByRole('menuitem', { name: 'Remove' }).click();
    await page.getByRole('menuitem', { name: 'Delete screen' }).hover();
    await expect(designer.canvas('Level')).toHaveAttribute('data-marquee', '0 0 16 15');
    await page.keyboard.press('Escape');
    await designer.canvas('Level').press('Control+0');
    await expect(designer.canvas('Level')).not.toHaveAttribute('data-view', / 2$/);
    const fitted = (await designer.canvas('Level').getAttribute('data-view'))!;
    await designer.tab('Physics');
    await levels.last().click();
    await expect(page.getByRole('combobox', { name: 'Physics of' }).locator(':checked')).toHaveText('This level only');
    await levels.first().click();
    await expect(designer.canvas('Level')).toHaveAttribute('data-view', fitted);
  });

  await test.step('keys reach the selection after a click on a layer, and an error goes with its cause', async () => {
    await designer.canvas('Level').press('Control+a');
    await designer.choose('Layers', 'Lock Ground');
    await designer
      .region('Layers')
      .getByRole('button', { name: /^Ground/ })
      .click();
    await page.keyboard.press('Delete');
    await expect(page.getByRole('alert')).toContainText('is locked');
    await designer
      .region('Layers')
      .getByRole('button', { name: /^Background/ })
      .click();
    await expect(page.getByRole('alert')).toHaveCount(0);
  });

  await designer.choose('Play', 'Whole game');
  await expect(designer.region('Play')).toContainText('Title screen');
  await designer.choose('Play', 'Slow motion');
  await designer.choose('Play', 'Slow motion');
  await page.keyboard.press('Space');
  await expect(designer.canvas('Play')).not.toHaveAttribute('data-phase', 'title');
  await page.keyboard.down('ArrowRight');
  await expect(levels.last().getByRole('button')).toHaveAttribute('aria-current', 'true');
  await page.keyboard.up('ArrowRight');
  await levels.last().click();
  await expect(designer.region('Play').getByRole('button', { name: 'Whole game' })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  await page.keyboard.press('Control+Enter');
  await page.keyboard.down('ArrowRight');
  await expect(designer.region('Play')).toContainText('Game won');
});

test.describe('with a connection that fails for a moment', () => {
  test.use({ expectedMessages: /Failed to (load|fetch)/ });

  test('a dialog opens at the second try, and a seed brings its sound back', async ({ designer, page }) => {
    await designer.visitWithoutSample();
    await page.route(/assets\/ExportDialog-[\w-]+\.js$/, (route) => route.abort());
    await page.getByRole('button', { name: 'Share' }).click();
    await expect(page.getByRole('alert')).toContainText('That dialog stopped working');
    await page.unrouteAll();
    await page.getByRole('button', { name: 'Share' }).press('Enter');
    await expect(page.getByRole('dialog', { name: 'Share or export' })).toBeVisible();
    await page.keyboard.press('Escape');

    await designer.tab('Sound');
    await designer.choose('Sound', 'Jump');
    const { sounds } = await designer.download();
    await designer.choose('Sound', 'Coin');
    await designer.choose('Sound', 'Mutate');
    await page.getByLabel('Seed').fill('1');
    await page.keyboard.press('Enter');
    expect((await designer.download()).sounds).toEqual(sounds);

    await designer.region('Effects').getByRole('button', { name: 'New sound' }).click();
    await designer.region('Effects').getByRole('listitem').last().getByRole('button').press('Control+ArrowUp');
    expect((await designer.download()).sounds.at(-1)).toEqual(sounds[0]);
  });
});
