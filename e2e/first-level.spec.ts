import { expect, test } from './support/designer';
import { press, typeInto, viewOf } from './support/painting';

test('a new game asks for a goal, keeps each level’s view, and is exported under its title', async ({
  designer,
  page,
}) => {
  const levels = designer.region('Levels').getByRole('listitem');
  await designer.visit();
  await designer.newProject();
  await expect(levels).toContainText(['no goal yet']);

  await designer.choose('Entities', 'door');
  await designer.click([9, 12]);
  await press(designer, '-');
  await expect.poll(async () => (await viewOf(designer)).scale).toBe(1.5);
  const firstLevelView = await viewOf(designer);
  await designer.choose('Levels', 'New level');
  await expect.poll(async () => (await viewOf(designer)).scale).toBe(2);
  await designer.choose('Entities', 'goal');
  await designer.click([9, 12]);
  await levels.first().click();
  await expect.poll(() => viewOf(designer)).toEqual(firstLevelView);
  await designer.click([9, 12]);
  await designer.region('Inspector').getByLabel('Leads to').selectOption('The start of Level 2');
  await expect(levels).toContainText(['solved', 'solved']);

  await test.step('the inspector deletes its entity, whichever editor is showing', async () => {
    const { sounds } = await designer.download();
    await designer.tab('Sound');
    await expect(page.getByRole('textbox', { name: 'Sound name' })).toBeVisible();
    await designer.choose('Inspector', 'Delete');
    const after = await designer.download();
    expect([after.levels[0]!.entities.map(({ type }) => type), after.sounds]).toEqual([['start'], sounds]);
  });

  await designer.tab('Game');
  await typeInto(designer, 'Title', 'Crate Run');
  await page.getByRole('button', { name: 'Share' }).click();
  await expect(page.getByRole('dialog')).toContainText('Crate Run.html');
});

test('the panes follow the window’s size, until a divider is moved', async ({ designer, page }) => {
  const widthOf = (name: string) => async () => (await designer.region(name).boundingBox())!.width;
  const inspectorHeight = async () => (await designer.region('Inspector').boundingBox())!.height;
  await designer.visit();
  const wide = await widthOf('Play')();
  await page.setViewportSize({ width: 1280, height: 720 });
  await expect.poll(widthOf('Play')).toBeCloseTo(344, -1);
  await expect.poll(inspectorHeight).toBeGreaterThan(220);

  await page.getByRole('separator', { name: 'Width of the game' }).press('ArrowLeft');
  await expect.poll(widthOf('Play')).toBeGreaterThan(400);
  const chosen = await widthOf('Play')();
  await page.setViewportSize({ width: 1440, height: 900 });
  await expect.poll(async () => (await designer.region('Play').boundingBox())!.height).toBeGreaterThan(590);
  expect(await widthOf('Play')()).toBeCloseTo(chosen, -1);
  expect(chosen).toBeLessThan(wide - 50);
});
