import { FLIP_X } from '../src/model/cell';
import { starterTile } from '../src/starter/starter-art';
import { expectAccessible } from './support/accessible';
import { expect, test } from './support/designer';
import { downloadAsEditor, openSketch, press, runFromPalette } from './support/painting';

test.use({ solves: false });

test('the dialogs do their jobs, and have no serious fault of accessibility', async ({ designer, page }) => {
  await openSketch(designer, '........\n........\n.@.BB.G.\n########');
  const dialog = page.getByRole('dialog');
  const check = async (name: string) => {
    await expect(dialog).toHaveAccessibleName(name);
    await expectAccessible(page, '[role="dialog"]');
  };
  const pick = (group: string, name: string) =>
    dialog.getByRole('group', { name: group, exact: true }).getByRole('button', { name, exact: true }).click();

  await press(designer, 'Escape ?');
  await check('Keyboard shortcuts');
  await expect(dialog.locator('.shortcut', { hasText: 'Rectangle' })).toContainText(['U', 'U']);
  await press(designer, 'Escape');
  await expect(designer.canvas('Level')).toBeFocused();
  await press(designer, 'Control+k');
  await check('Search commands');
  await press(designer, 'Escape');

  await runFromPalette(designer, 'replace tiles');
  await pick('Replace every', 'brick');
  await pick('With', 'ice');
  await check('Replace tiles');
  await dialog.getByRole('button', { name: 'Replace', exact: true }).click();

  await designer.menu('Edit', 'Brush', 'New terrain…');
  await dialog.getByLabel('Name').fill('ledge');
  await pick('Slots', 'Joined right');
  for (const name of ['spikes', 'coin', 'ladder']) await pick('Tile for this slot', name);
  await dialog.getByRole('button', { name: 'Mirror' }).click();
  await check('New terrain');
  await dialog.getByLabel('Tiles', { exact: true }).selectOption('47: with inner corners');
  await expect(dialog.getByRole('group', { name: 'Slots' }).getByRole('button')).toHaveCount(47);
  await check('New terrain');
  await dialog.getByRole('button', { name: 'Save terrain' }).click();
  await designer.drag([2, 1], [5, 1]);
  const seen = await downloadAsEditor(designer);
  expect(seen.picture()).toBe('........\n..^ooH..\n...II...\n########');
  expect(seen.cell(5, 1)).toBe(starterTile('ladder') | FLIP_X);

  await designer.drag([2, 1], [5, 2], { button: 'right' });
  await designer.choose('Levels', 'New level');
  for (const [command, title] of [
    ['save stamp', 'Save stamp'],
    ['resize level', 'Resize level'],
    ['delete level', 'Delete “Level 2”?'],
    ['game controls', 'Game controls'],
    ['projects', 'Projects'],
  ]) {
    await runFromPalette(designer, command!);
    await check(title!);
    await page.keyboard.press('Escape');
  }
});
