import { chromium, type Page } from '@playwright/test';
import { launchOptions } from '../scripts/browser.js';
import { expectAccessible } from './support/accessible';
import { ROW, painted } from './support/cells';
import { Designer, expect, faultsIn, test } from './support/designer';

test.use({ solves: false });

async function paint(designer: Designer, x: number) {
  await designer.click([x, ROW]);
  await designer.saved();
}

async function begin(designer: Designer, url?: string) {
  await designer.visit(url);
  await designer.newProject();
}

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).first().click();

/** Flips a bit of each file in some of the database's stores, and gives all that `files` then holds. */
function corruptStores(page: Page, stores: string[]) {
  return page.evaluate(async (names) => {
    const done = <Result>(request: IDBRequest<Result>) =>
      new Promise<Result>((resolve) => {
        request.onsuccess = () => resolve(request.result);
      });
    const database = await done(indexedDB.open('coyote'));
    for (const name of names) {
      const store = database.transaction(name, 'readwrite').objectStore(name);
      for (const key of await done(store.getAllKeys())) {
        const bytes = (await done(store.get(key))) as Uint8Array;
        bytes[bytes.length >> 1]! ^= 1;
        await done(store.put(bytes, key));
      }
    }
    const files = (await done(database.transaction('files').objectStore('files').getAll())) as Uint8Array[];
    database.close();
    return files.map((bytes) => bytes.reduce((hash, byte) => (Math.imul(hash, 31) + byte) | 0, 0));
  }, stores);
}

test('what was shown as saved is there after the whole browser is killed', async ({ baseURL }) => {
  const faults: string[][] = [];
  const launch = async () => {
    const options = { ...launchOptions(), baseURL, viewport: { width: 1440, height: 900 } };
    const context = await chromium.launchPersistentContext(test.info().outputPath('profile'), options);
    faults.push(faultsIn(context));
    await context.route(/assets\/ScriptEditor/, () => {});
    await context.addInitScript('delete Navigator.prototype.serviceWorker');
    return { context, designer: new Designer(context.pages()[0]!) };
  };
  const first = await launch();
  const devtools = await first.context.browser()!.newBrowserCDPSession();
  await begin(first.designer);
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  await paint(first.designer, 3);
  // With no timers, only the hiding of the tab can save this edit.
  await first.designer.page.evaluate(() => Object.assign(window, { setTimeout: () => 1 }));
  await first.designer.click([5, ROW]);
  await expect(first.designer.page.getByRole('status')).toHaveText('Saving…');
  await first.designer.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await first.designer.saved();
  const closed = first.context.waitForEvent('close');
  process.kill(processInfo.find(({ type }) => type === 'browser')!.id, 'SIGKILL');
  await closed;

  const { context, designer } = await launch();
  await designer.visit();
  await designer.opened('untitled.json');
  expect(painted(await designer.download())).toEqual([3, 5]);
  await context.close();
  expect(faults).toEqual([[], []]);
});

test('a second tab watches, takes over and inherits, and a conflict keeps both', async ({
  designer,
  page,
  context,
}) => {
  await begin(designer);
  const other = new Designer(await context.newPage());
  await other.visit();
  await expect(other.page.getByRole('status')).toHaveText('Read-only');
  await other.click([9, ROW]);
  await expect(other.page.getByRole('alert')).toContainText('Another tab is editing');
  await expectAccessible(other.page, '.banner, header, .toasts');
  await other.menu('File', 'Import…');
  await expect(other.page.getByRole('alert')).toContainText('Press Edit here, or drop the files');
  await paint(designer, 3);

  // The edit is not yet saved when the other tab takes over.
  await designer.click([5, ROW]);
  await press(other.page, 'Edit here');
  await expect(page.getByRole('status')).toHaveText('Read-only');
  await expect.poll(async () => painted(await other.download())).toEqual([3, 5]);
  await paint(other, 7);
  await other.page.close();
  await designer.saved();
  expect(painted(await designer.download())).toEqual([3, 5, 7]);

  await test.step('where there are no locks, the revision check still holds', async () => {
    const tabWithoutLocks = new Designer(await context.newPage());
    await tabWithoutLocks.page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'locks'));
    await tabWithoutLocks.visit();
    await tabWithoutLocks.hover([11, ROW]);
    await tabWithoutLocks.page.mouse.down();
    await paint(designer, 9);
    await tabWithoutLocks.page.mouse.up();
    await expect(tabWithoutLocks.page.getByRole('note')).toContainText('your work here is now a copy');
    await tabWithoutLocks.visit();
    await tabWithoutLocks.opened('untitled (conflict).json');
    expect(painted(await tabWithoutLocks.download())).toEqual([3, 5, 7, 11]);
    await designer.visit();
    expect(painted(await designer.download())).toEqual([3, 5, 7, 9]);
  });
});

test('when the quota runs out the work stays, and is saved once there is room', async ({ designer, page, baseURL }) => {
  const devtools = await page.context().newCDPSession(page);
  const setQuota = (quotaSize?: number) =>
    devtools.send('Storage.overrideQuotaForOrigin', { origin: new URL(baseURL!).origin, quotaSize });
  await designer.visit();
  await setQuota(400_000);
  await designer.newProject();
  await paint(designer, 3);
  // Noise, which takes its whole size however it is packed.
  await page.evaluate(async () => {
    const filler = await caches.open('filler');
    for (let size = 65_536, count = 0; size > 64; count++) {
      try {
        await filler.put(`/${count}`, new Response(crypto.getRandomValues(new Uint8Array(size))));
      } catch {
        size /= 2;
      }
    }
  });
  const status = page.getByRole('status');
  // The browser grants room ahead, which a few more writes use up.
  const columns = [3];
  while ((await status.textContent()) === 'Saved') {
    columns.push(columns.at(-1)! + 1);
    await designer.click([columns.at(-1)!, ROW]);
    await expect(status).not.toHaveText('Saving…');
  }
  await expect(status).toHaveText('Not saved');
  const banner = page.getByRole('alert').filter({ hasText: 'storage is full' });
  await expect(banner.getByRole('button', { name: 'Download a copy' })).toBeVisible();
  await expectAccessible(page, '.banner, header');
  await designer.menu('File', 'New project');
  await expect(page.getByRole('alert').filter({ hasText: 'Download it before you open another' })).toBeVisible();
  expect(painted(await designer.download())).toEqual(columns);

  const secondTab = new Designer(await page.context().newPage());
  await secondTab.visit();
  expect(painted(await secondTab.download())).toEqual(columns.slice(0, -1));
  await secondTab.page.close();
  await setQuota();
  await designer.saved();
  await expect(banner).toBeHidden();
  await designer.visit();
  expect(painted(await designer.download())).toEqual(columns);
});

test('a damaged record is left as it is, and its spare or its checkpoint opens', async ({ designer, page }) => {
  // Some browsers add noise to what is read back from a canvas, so nothing on the way to storage may do that.
  await page.addInitScript(() => Reflect.deleteProperty(CanvasRenderingContext2D.prototype, 'getImageData'));
  await begin(designer);
  await paint(designer, 3);
  const [damaged] = await corruptStores(page, ['files']);
  await designer.visit();
  await designer.opened('untitled (recovered).json');
  await expect(page.getByRole('note')).toContainText('untitled.json could not be read, and is left as it is');
  await expectAccessible(page, '.banner');
  await paint(designer, 5);
  expect(painted(await designer.download())).toEqual([3, 5]);
  expect(await corruptStores(page, ['spares'])).toContain(damaged);

  await designer.menu('File', 'Projects…');
  await expect(page.getByRole('button', { name: 'Open untitled.json' })).toContainText('damaged');
  await expectAccessible(page, '[role=dialog]');
  await press(page, 'Open untitled.json');
  await expect(page.getByRole('note')).toContainText('This is a copy of its checkpoint');
  await designer.saved();
  expect(await corruptStores(page, [])).toContain(damaged);
});

test('projects are renamed, duplicated, binned and restored, and go back to a checkpoint', async ({
  designer,
  page,
}) => {
  const dialog = page.getByRole('dialog');
  const names = dialog.getByRole('listitem').locator('strong');
  await designer.visit();
  await designer.menu('File', 'Projects…');
  await designer.tab('Templates');
  await expect(dialog.locator('canvas')).toHaveCount(5);
  await expectAccessible(page, '[role=dialog]');
  await press(page, 'Start from A new project');
  await designer.opened('untitled.json');
  await paint(designer, 3);
  await expect(page.getByRole('contentinfo')).toContainText('No file copy yet');
  await designer.menu('File', 'Checkpoints…');
  await dialog.getByRole('textbox').fill('<b>One tile');
  await page.keyboard.press('Enter');
  await expect(names).toHaveText(['<b>One tile', 'First version']);
  await expect(dialog.locator('canvas')).toHaveCount(2);
  await expectAccessible(page, '[role=dialog]');
  await page.keyboard.press('Escape');
  await paint(designer, 5);
  await designer.menu('File', 'Checkpoints…');
  await press(page, 'Restore: <b>One tile');
  await expect(page.getByText('Undo takes the restore back')).toBeVisible();
  expect(painted(await designer.download())).toEqual([3]);
  await expect(page.getByRole('contentinfo')).toContainText('File copy: just now');

  await designer.menu('File', 'Projects…');
  await press(page, 'Rename: untitled.json');
  await dialog.getByRole('textbox', { name: 'Project name' }).fill('Jam v1.2');
  await page.keyboard.press('Enter');
  await press(page, 'Duplicate: Jam v1.2.json');
  await expect(names).toHaveText(['Jam v1.2 (copy).json', 'Jam v1.2.json']);
  await expectAccessible(page, '[role=dialog]');
  await press(page, 'Move to the bin: Jam v1.2.json');
  await press(page, 'Move to the bin: Jam v1.2 (copy).json');
  await expect(names).toHaveCount(0);
  await designer.tab('Bin');
  await press(page, 'Delete: Jam v1.2 (copy).json');
  await expectAccessible(page, '[role=dialog]');
  await press(page, 'Delete for good');
  await press(page, 'Restore: Jam v1.2.json');
  await expect(names).toHaveCount(0);
  await designer.tab('In this browser');
  await expect(names).toHaveText(['Jam v1.2.json']);
  await press(page, 'Checkpoints: Jam v1.2.json');
  await press(page, 'Open as a copy: Before a restore');
  await designer.opened('Jam v1.2 (copy).json');
  expect(painted(await designer.download())).toEqual([3, 5]);
});

test.describe('with parts of the page broken', () => {
  test.use({
    expectedMessages:
      /^Error: Broken on purpose|^TypeError: Failed to fetch dynamically imported module: \S+ProjectsDialog|^Failed to load resource: net::ERR_FAILED$/,
  });

  test('a pane that fails takes nothing else down, and nor does storage that is forbidden', async ({
    designer,
    page,
  }) => {
    await page.route(/assets\/ProjectsDialog/, (route) => route.abort());
    await page.route(/assets\/writer\.worker/, async (route) => {
      const forbid = `indexedDB.open = () => { throw new DOMException('Storage is forbidden.', 'SecurityError') };`;
      await route.fulfill({ contentType: 'text/javascript', body: forbid + (await (await route.fetch()).text()) });
    });
    await designer.visit();
    await designer.menu('File', 'Projects…');
    await expect(page.getByRole('alert')).toContainText('That dialog stopped working');
    await designer.click([3, ROW]);
    await expect(page.getByRole('alert').filter({ hasText: 'Storage is forbidden' })).toBeVisible();
    const before = await designer.download();
    await designer.canvas('Level').evaluate((canvas: HTMLCanvasElement) => {
      canvas.getContext('2d')!.drawImage = () => {
        throw new Error('Broken on purpose.');
      };
    });
    const failure = page.getByRole('alert').filter({ hasText: 'This pane stopped working' });
    await page.keyboard.press('Control+g');
    await expect(failure.getByRole('button', { name: 'Download JSON' })).toBeVisible();
    await expectAccessible(page, '[role=alert]');
    await page.keyboard.press('Control+Enter');
    await designer.letPlay(5);
    expect(await designer.download()).toEqual(before);
    await press(page, 'Try again');
    await expect(designer.canvas('Level')).toBeVisible();
  });
});
