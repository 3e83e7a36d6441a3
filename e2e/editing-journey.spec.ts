import { findProblems } from '../src/playtest/problems';
import { expect, test } from './support/designer';
import { downloadAsEditor, paintedBetween, press, runFromPalette, typeInto, viewOf } from './support/painting';

test.use({ solves: false });

test('a new user builds a six-screen level', async ({ designer, page }) => {
  const goTo = async (screen: number) => {
    const minimap = page.getByRole('application', { name: 'Minimap' });
    const { x, scale } = await viewOf(designer);
    const steps = screen - 1 - Math.round(x / scale / 256);
    for (let step = 0; step < Math.abs(steps); step++) await minimap.press(steps > 0 ? 'ArrowRight' : 'ArrowLeft');
  };
  await designer.visit();
  await designer.newProject();
  for (let screen = 4; screen <= 6; screen++) await designer.menu('Level', 'Add a screen', 'Add a screen on the right');
  await expect(designer.region('Inspector')).toContainText('96 × 15 cells');

  await test.step('ground and pipes', async () => {
    await press(designer, 'Control+0 u');
    await designer.drag([48, 13], [95, 14]);
    await page.keyboard.down('Shift');
    await designer.drag([35, 13], [44, 14]);
    await page.keyboard.up('Shift');
    await designer.drag([20, 10], [26, 12]);
    await designer.choose('Tiles', 'pipe terrain');
    await designer.drag([12, 10], [13, 12]);
    await runFromPalette(designer, 'zoom to one screen');
    await expect.poll(async () => (await viewOf(designer)).scale).toBeGreaterThan(1);
    await page.getByRole('application', { name: 'Minimap' }).click({ position: { x: 40, y: 10 } });
  });

  await test.step('a stamp', async () => {
    await press(designer, 'b');
    await designer.choose('Tiles', 'brick');
    await designer.drag([5, 9], [7, 9]);
    await designer.choose('Tiles', 'coin');
    await designer.drag([5, 8], [7, 8]);
    await designer.drag([5, 8], [7, 9], { button: 'right' });
    await designer.choose('Level', 'Save stamp…');
    await page.getByRole('dialog').getByLabel('Name').fill('Bonus');
    await page.keyboard.press('Enter');
    await designer.choose('Tiles', 'Bonus stamp');
    await designer.click([9, 4]);
    await designer.hover([2, 4]);
  });

  await test.step('a backdrop', async () => {
    await designer.choose('Layers', 'Background');
    await typeInto(designer, 'Parallax', '0.5');
    await typeInto(designer, 'Repeats every', '12');
    await designer.choose('Tiles', 'hills');
    await designer.drag([0, 12], [7, 12]);
    await designer.choose('Tiles', 'cloud');
    await designer.click([3, 5]);
    await designer.hover([8, 7]);
    await goTo(2);
    const flat = await paintedBetween(designer, [18, 3], [30, 7]);
    await designer.choose('Inspector', 'Preview parallax');
    await expect.poll(() => paintedBetween(designer, [18, 3], [30, 7])).not.toBe(flat);
    await designer
      .region('Layers')
      .getByRole('button', { name: /^Ground/ })
      .click();
  });

  await test.step('entities', async () => {
    await designer.choose('Entities', 'walker');
    await designer.click([23, 9]);
    await designer.choose('Entities', 'door');
    await designer.click([29, 12]);
    await designer.click([25, 9]);
    await designer.choose('Inspector', 'Pick target');
    await designer.click([29, 12]);
    await goTo(3);
    await designer.choose('Entities', 'lift');
    await designer.click([35, 12]);
    await designer.drag([40, 11.75], [43, 11.75]);
    await designer.drag([43, 9.75], [43, 7.75]);
    await goTo(6);
    await designer.choose('Entities', 'region');
    await designer.drag([83, 9], [86, 12]);
    await designer.drag([86.5, 8.5], [88.5, 7.5]);
    await typeInto(designer, 'Name', 'finish');
    await designer.choose('Entities', 'goal');
    await designer.click([92, 12]);
    await designer.tab('Problems');
    await expect(designer.region('Problems')).toHaveText('No problems found.');
  });

  const seen = await downloadAsEditor(designer);
  expect(findProblems(seen.state.project)).toEqual([]);
  expect([12, 13].map((x) => seen.tileName(x, 10))).toEqual(['pipe-top-left', 'pipe-top-right']);
  expect([seen.tileName(47, 13), seen.tileName(34, 13), seen.tileName(11, 5)]).toEqual([
    'meadow-top',
    'meadow-top-edge',
    'brick',
  ]);
  expect(seen.level.layers[0]).toMatchObject({ parallax: 0.5, repeat: 12 });
  expect(seen.picture(0).split('\n')[12]).toMatch(/^h\.\.\.h\.\.\.\./);
  expect(seen.entity('lift').fields.path).toEqual([
    [112, 0],
    [112, -64],
  ]);
  expect(seen.entity('region')).toMatchObject({ name: 'finish', y: 128, fields: { width: 6, height: 5 } });
  const [entrance, exit] = seen.level.entities.filter(({ type }) => type === 'door').sort((a, b) => a.x - b.x);
  expect(entrance!.fields.target).toEqual({ level: seen.level.id, entity: exit!.id });

  await designer.hover([88, 12]);
  await page.keyboard.press('p');
  await page.keyboard.down('ArrowRight');
  await expect(designer.region('Play')).toContainText('Level won');
});
