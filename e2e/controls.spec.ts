import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { sketchProject } from '../src/engine/testing/sketch';
import { expect, test } from './support/designer';
import { exportPage } from './support/exported-game';

test.use({ solves: false });

const CORRIDOR = sketchProject('....\n@.........G\n###########');

/** With nothing printed, the browser does not tell its layout, as Firefox does not. */
function useLayout(page: Page, printedOnZ?: string) {
  return page.addInitScript((printed) => {
    const keyboard = printed && { getLayoutMap: () => Promise.resolve(new Map([['KeyZ', printed]])) };
    Object.defineProperty(navigator, 'keyboard', { value: keyboard || undefined });
  }, printedOnZ);
}

test.describe('where a Permissions-Policy forbids gamepads', () => {
  test.use({ expectedMessages: /Permissions policy violation/i });

  test('an exported game runs', async ({ designer: { page }, baseURL }) => {
    const body = readFileSync(exportPage(CORRIDOR).path);
    const headers = { 'Content-Type': 'text/html', 'Permissions-Policy': 'gamepad=()' };
    await page.route('**/game.html', (route) => route.fulfill({ body, headers }));
    await page.goto(`${baseURL}game.html`);
    await expect(page.evaluate(() => navigator.getGamepads())).rejects.toThrow('SecurityError');
    await expect(page.getByRole('application')).toHaveAttribute('data-phase', 'title');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('application')).toHaveAttribute('data-phase', 'playing');
  });
});

test('on a German keyboard, the legends of the editor and of an exported game say Y', async ({ designer, page }) => {
  await useLayout(page, 'y');
  await designer.visit();
  await designer.canvas('Play').focus();
  await expect(page.locator('.invitation')).toContainText('Y jump');
  await page.goto(exportPage(CORRIDOR).url);
  await expect(page.locator('footer')).toContainText('Y or Space jump');
});

test('where the layout is not told, the legend names a letter only once it has been pressed', async ({
  designer: { page },
}) => {
  await useLayout(page);
  await page.goto(exportPage(CORRIDOR).url);
  await expect(page.locator('#jump-keys')).toHaveText('Space jump');
  await page.getByRole('application').dispatchEvent('keydown', { code: 'KeyZ', key: 'w' });
  await expect(page.locator('#jump-keys')).toHaveText('W or Space jump');
});
