import type { Locator } from '@playwright/test';
import { ROW, painted } from './support/cells';
import { expect, test } from './support/designer';

test.use({ solves: false });

test('typed text survives a reload, a hidden tab, and Esc in a dialog', async ({ designer, page }) => {
  await designer.visit();
  await designer.newProject();
  await designer
    .region('Levels')
    .getByRole('button', { name: /Level 1/ })
    .dblclick();
  await page.getByRole('textbox', { name: 'Name of the level' }).fill('Half typed');
  await expect(page.getByRole('status')).toHaveText('Typing…');
  await designer.visit();
  await designer.saved();
  expect((await designer.download()).levels[0]!.name).toBe('Half typed');

  // A headless browser never hides a tab, so the page is told so as a browser would tell it.
  await designer.region('Inspector').getByLabel('Level name').fill('Then hidden');
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    Reflect.deleteProperty(document, 'hidden');
  });
  await expect(designer.region('Levels')).toContainText('Then hidden');
  await designer.saved();

  await page.getByRole('button', { name: 'Name and bind flags…' }).click();
  await page.getByRole('dialog').getByRole('textbox').last().fill('sticky');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect((await designer.download()).flags[7]!.name).toBe('sticky');
});

test('when the worker that saves dies, that is told, and a new one takes over', async ({ designer, page }) => {
  await designer.visit();
  await designer.newProject();
  const writer = page.workers().find((worker) => worker.url().includes('writer.worker'))!;
  await Promise.all([writer.waitForEvent('close'), writer.evaluate('void setTimeout(close)')]);
  // The new worker is held back until the failure has been seen.
  const failureShown = expect(page.getByRole('status')).toHaveText('Not saved');
  await page.route(/writer\.worker/, (route) => failureShown.then(() => route.continue()));
  await designer.click([3, ROW]);
  await failureShown;
  await designer.saved();
  await designer.visit();
  expect(painted(await designer.download())).toEqual([3]);
});

test('the second click of a double click reaches nothing that the first uncovered', async ({ designer, page }) => {
  const dialog = page.getByRole('dialog');
  /** As slowly as a person does: what the first click closes is gone before the second. */
  const doubleClick = async (control: Locator) => {
    await control.hover();
    await page.mouse.down();
    await page.mouse.up();
    await expect(control).toBeHidden();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  };
  await designer.visit();
  await designer.newProject();
  await designer.menu('File', 'Checkpoints…');
  await dialog.getByRole('button', { name: 'Keep this version' }).dblclick();
  await expect(dialog.locator('strong')).toHaveText(['Kept by you', 'First version']);
  const before = await test.step('Restore', async () => {
    await doubleClick(dialog.getByRole('button', { name: 'Restore: Kept by you' }));
    await expect(page.getByText('Undo takes the restore back')).toBeVisible();
    const project = await designer.download();
    expect(painted(project)).toEqual([]);
    return project;
  });

  await designer.menu('File', 'Projects…');
  await dialog.getByRole('button', { name: 'Duplicate: untitled.json' }).dblclick();
  await expect(dialog.locator('strong')).toHaveText(['untitled (copy).json', 'untitled.json']);
  await doubleClick(dialog.getByRole('button', { name: 'Open untitled (copy).json' }));
  await designer.opened('untitled (copy).json');
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
  const copy = await designer.download();
  expect(copy.id).not.toBe(before.id);
  expect({ ...copy, id: before.id }).toEqual(before);

  // A click of its own in the same place, however soon, is the level's.
  await designer.menu('File', 'Projects…');
  await expect(dialog.locator('strong')).toHaveCount(2);
  await dialog.getByRole('button', { name: 'Open untitled.json' }).click();
  await designer.opened('untitled.json');
  await page.mouse.down();
  await page.mouse.up();
  await expect(page.getByRole('button', { name: 'Undo' })).toBeEnabled();
});

test('a double click on Import paints nothing in what it opens', async ({ designer, page }) => {
  await designer.visit();
  const chooser = page.waitForEvent('filechooser');
  await designer.menu('File', 'Import…');
  await (await chooser).setFiles({ name: 'flat.txt', mimeType: 'text/plain', buffer: Buffer.from('M--F\nXXXX\n') });
  const button = page.getByRole('dialog').getByRole('button', { name: 'Import', exact: true });
  await page.getByRole('radio', { name: 'As a new project' }).check();
  await button.click();
  await designer.opened('flat.json');
  await page.evaluate(() => addEventListener('pointerdown', () => (document.body.dataset.pressed = 'yes')));
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(page.locator('body')).not.toHaveAttribute('data-pressed');
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
});
