import { expectAccessible } from './support/accessible';
import { expect, test } from './support/designer';

test.use({ solves: false });

test('the script pane loads after the first paint, completes our API and marks type errors', async ({
  designer,
  page,
}) => {
  await designer.visitWithoutSample();
  await designer.newProject();
  const pane = designer.region('Script');
  await pane.locator('.view-lines').click();
  const { painted, asked } = await page.evaluate(() => ({
    painted: performance.getEntriesByName('first-contentful-paint')[0]!.startTime,
    asked: performance.getEntriesByType('resource').find(({ name }) => name.includes('ScriptEditor'))!.startTime,
  }));
  expect(asked).toBeGreaterThan(painted);

  await page.keyboard.type('hero.');
  await page.keyboard.press('Control+Space');
  await expect(page.locator('.suggest-widget')).toContainText('grounded');
  await page.keyboard.press('Escape');
  await page.keyboard.type('x; music("');
  await page.keyboard.press('Control+Space');
  await expect(page.locator('.suggest-widget')).toContainText('stroll');
  await page.keyboard.press('Escape');

  // Only the checker can object to this, since it never runs. Changing scene by assignment is no error.
  await designer.writeScript('function _update() { _update = () => {}; }\nfunction never() { hero.x = "far"; }');
  await expect(async () => {
    await page.keyboard.press('Control+Home');
    await page.keyboard.press('F8');
    expect(await pane.locator('.marker-widget').allTextContents()).toEqual([
      expect.stringContaining("'string' is not assignable to type 'number'"),
    ]);
  }).toPass();
  await expect(pane.locator('.squiggly-error')).toHaveCount(1);
});

test('a run-time error marks its line and appears in the console, which leads back to it', async ({
  designer,
  page,
}) => {
  await designer.visitWithoutSample();
  await designer.newProject();
  await designer.writeScript(
    'printh("ready");\nfunction _update() {\n  if (time() > 0.1) spr("no-such-sprite", 0, 0);\n}',
  );
  await page.keyboard.press('Control+Enter');
  const line = designer.region('Script').locator('.view-line', { hasText: 'no-such-sprite' });
  const mark = designer.region('Script').locator('.failed-line');
  await expect(mark).toBeVisible();
  expect((await mark.boundingBox())!.y).toBe((await line.boundingBox())!.y);
  await expectAccessible(page, '.bottom');
  await designer.tab('Console');
  await expect(designer.region('Console')).toContainText('ready');
  await expectAccessible(page, '.bottom');
  await designer
    .region('Console')
    .getByRole('button', { name: /no sprite named "no-such-sprite".*line 3/ })
    .click();
  await expect(designer.region('Script').getByRole('textbox')).toBeFocused();

  await designer.writeScript('function _draw() { rectfill(0, 100, 20, 120, 10); }');
  await expect(mark).toHaveCount(0);
  await expect.poll(() => designer.gameColour(10, 110)).not.toBe(await designer.gameColour(100, 110));
  await expect(designer.region('Script').getByRole('textbox')).toBeFocused();
});

test('one history holds tiles, sprites, flags, entities and scripts', async ({ designer, page }) => {
  await designer.visitWithoutSample();
  await designer.newProject();
  const start = await designer.download();
  await designer.click([5, 5]);
  await designer.writeScript('printh(1);');
  await designer.choose('Flags', '2 hazard');
  await designer.choose('Entities', 'shellback');
  await designer.click([8, 8]);
  await designer.tab('Sprite');
  await designer.click([3, 12], 'Sprite');
  const end = await designer.download();

  for (let step = 0; step < 5; step++) await page.keyboard.press('Control+z');
  expect(await designer.download()).toEqual(start);
  await expect(designer.region('Script').locator('.view-lines')).not.toContainText('printh');
  for (let step = 0; step < 5; step++) await page.keyboard.press('Control+y');
  expect(await designer.download()).toEqual(end);
  await expect(designer.region('Script').locator('.view-lines')).toContainText('printh');
});

for (const [kind, code, message] of [
  ['an endless loop', 'while(true){}', 'ran too long'],
  ['a built-in that never returns', 'Array.prototype.indexOf.call({ length: 2 ** 50 }, 1)', 'did not answer'],
] as const) {
  test(`${kind} is stopped with a message, and the editor and the code survive`, async ({ designer, page }) => {
    await designer.visitWithoutSample();
    await designer.newProject();
    await designer.writeScript(code);
    await expect(designer.region('Console')).toContainText(message);
    const sky = await designer.gameColour(88, 88);
    await designer.click([5, 5]);
    await expect.poll(() => designer.gameColour(88, 88)).not.toBe(sky);
    await designer.saved();

    await page.reload();
    await expect(designer.region('Console')).toContainText(message);
    expect((await designer.download()).levels[0]!.script).toBe(code);
    await designer.writeScript('printh("mended")');
    await designer.tab('Console');
    await expect(designer.region('Console')).toHaveText('mendedLevel 1:1');
  });
}
