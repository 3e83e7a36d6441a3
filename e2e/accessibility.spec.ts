import type { Locator } from '@playwright/test';
import { expectAccessible } from './support/accessible';
import { expect, test } from './support/designer';
import { openSketch, runFromPalette } from './support/painting';

// Other tests run axe on what they open: most dialogs, the banners, the sound pane and the stand-alone player.

test('the tour is taken once, and the first page, its tabs and its menu bar are accessible', async ({
  designer,
  page,
}) => {
  await page.goto('/');
  const tour = page.getByRole('complementary', { name: 'Tour' });
  await expect(designer.region('Script').locator('.view-lines')).toBeVisible();
  await expectAccessible(page);
  for (let stop = 1; stop < 5; stop++) await tour.getByRole('button', { name: 'Next' }).click();
  await tour.getByRole('button', { name: 'Done' }).click();
  await page.reload();
  await expect(designer.canvas('Play')).toBeFocused();
  await expect(tour).toBeHidden();

  await designer.choose('Entities', 'lift');
  await designer.click([6, 6]);
  await expect(page.getByRole('contentinfo')).toContainText('Click to place or select');
  for (const [inspector, report] of [
    ['Entity', 'Console'],
    ['Layer', 'Problems'],
    ['Physics', 'History'],
    ['Game', 'History'],
  ]) {
    await designer.tab(inspector!);
    await designer.tab(report!);
    await expectAccessible(page, '.inspector, .report');
  }
  await designer.drag([6, 6], [6, 6], { button: 'right' });
  await expect(page.getByRole('menuitem', { name: 'Duplicate' })).toBeEnabled();
  await expectAccessible(page, '[role="menu"]');
  await page.keyboard.press('Escape');
  await page.getByRole('menuitem', { name: 'File' }).click();
  for (const name of ['File', 'Edit', 'Level', 'Game', 'View', 'Help']) {
    await expect(page.getByRole('menu', { name })).toBeVisible();
    await expectAccessible(page, '[role="menu"]');
    await page.keyboard.press('ArrowRight');
  }
  await page.keyboard.press('Escape');
  await designer.tab('Script');
  await designer.region('Script').locator('.view-lines').click();
  await page.keyboard.press('Control+Space');
  await expect(page.locator('.suggest-widget').getByRole('listbox')).toBeVisible();
  await expectAccessible(page, '.suggest-widget');
});

test('the other menus, the reports, and the panes and dialogs of sprites are accessible', async ({
  designer,
  page,
}) => {
  await openSketch(designer, '........\n.a.@.BG.\n########', { a: ['door', {}, 'nowhere'] });
  const button = (name: string) => page.getByRole('button', { name, exact: true }).first();
  const checkPopup = async (role: 'menu' | 'dialog') => {
    await expect(page.getByRole(role).last()).toBeVisible();
    await expectAccessible(page, `[role=${role}]`);
    await page.keyboard.press('Escape');
    await expect(page.getByRole(role)).toHaveCount(0);
  };
  const checkMenusIn = async (part: Locator) => {
    const openers = part.locator('button[aria-haspopup=menu]');
    await expect(openers.first()).toBeVisible();
    for (const opener of await openers.all()) {
      await opener.click();
      await checkPopup('menu');
    }
  };
  const checkContextMenu = async (target: Locator) => {
    await target.click({ button: 'right' });
    await checkPopup('menu');
  };

  await checkMenusIn(page.getByRole('main'));
  for (const name of [/Sketch/, /collides/, /^brick$/]) await checkContextMenu(page.getByRole('button', { name }));
  await page.getByRole('menuitem', { name: 'File' }).click();
  await page.getByRole('menuitem', { name: 'Open a sample' }).click();
  await expect(page.getByRole('menu')).toHaveCount(2);
  await checkPopup('menu');

  await designer.tab('Problems');
  await designer.region('Problems').getByText('leads nowhere').click();
  await expect(button('Pick target')).toBeVisible();
  await runFromPalette(designer, 'touch pad');
  await expectAccessible(page, '.inspector, .bottom, [aria-label=Play]');
  await button('Solve').click();
  await expect(button('Watch')).toBeEnabled();
  await expectAccessible(page, '.bottom, [aria-label=Levels]');
  await button('Keep route').click();
  await expect(page.getByRole('dialog')).toContainText('The hero won');
  await checkPopup('dialog');

  await button('brick').dblclick();
  await checkMenusIn(designer.region('Sprite'));
  await checkContextMenu(button('Frame 1'));
  for (const command of [
    'name and bind flags',
    'add a ramp',
    'remove colour',
    'delete sprite',
    'generate an invader',
  ]) {
    await runFromPalette(designer, command);
    await checkPopup('dialog');
  }
  await designer.tab('Size and uses');
  await expectAccessible(page, '[aria-label=Sprite]');

  await designer.tab('Sound');
  await checkMenusIn(page.locator('.sound-pane'));
  await designer.tab('Music');
  await checkContextMenu(button('Pattern 1'));
  await checkMenusIn(page.locator('.sound-pane'));
});
