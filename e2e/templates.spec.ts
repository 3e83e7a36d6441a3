import { expectAccessible } from './support/accessible';
import { expect, test } from './support/designer';

test.use({ solves: false });

test("a template opens as an untitled project of the designer's own, which is there after a reload", async ({
  designer,
  page,
}) => {
  const dialog = page.getByRole('dialog', { name: 'New from a template' });
  await designer.visitWithoutSample();
  await designer.menu('File', 'New from a template…');
  await expect(dialog.locator('strong').filter({ hasNotText: '.json' })).toHaveText([
    'A new project',
    'Summit',
    'Isles',
  ]);
  await expect(dialog.locator('canvas')).toHaveCount(5);
  await expectAccessible(page, '[role=dialog]');
  await dialog.getByRole('button', { name: 'Start from Isles' }).click();
  await designer.opened('untitled.json');
  await page.reload();
  await expect(page.getByRole('banner').getByText('untitled.json', { exact: true })).toBeVisible();
  const { title, id, levels } = await designer.download();
  expect([title, levels[0]!.name]).toEqual(['Untitled', 'Driftwood Beach']);
  expect(id).toBeDefined();

  const cutOff = (selector: string) =>
    page
      .locator(selector)
      .evaluateAll((names) =>
        names.flatMap((name) =>
          name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + 1 ? name.textContent : [],
        ),
      );
  await expect(page.locator('.tile-name', { hasText: 'checkpoint' })).toHaveCSS('height', '12px');
  expect(await cutOff('.tile-name')).toEqual([]);
  await designer.tab('World');
  await expect(page.locator('.card-name')).toHaveCount(8);
  expect(await cutOff('.card-name')).toEqual([]);
  await designer.menu('File', 'New project');
  await designer.opened('untitled 2.json');
});
