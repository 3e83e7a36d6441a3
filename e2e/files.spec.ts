import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sketchProject } from '../src/engine/testing/sketch';
import { readProject } from '../src/model/file/read';
import { writeProject } from '../src/model/file/write';
import { getCell } from '../src/model/grid';
import type { Project } from '../src/model/project';
import { newProject } from '../src/starter/new-project';
import { whileEditing } from './support/command-line';
import { Designer, expect, test } from './support/designer';

const isPainted = ({ levels }: Project, x: number, y: number) => getCell(levels[0]!.layers[1]!.cells, x, y) !== 0;

async function drop({ page }: Designer, name: string, text: string) {
  await page.evaluate(
    ([fileName, content]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content!], fileName!));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, text],
  );
}

test('a truncated, invalid or newer file is refused with its cause and place, and the open project stays', async ({
  designer,
  page,
}) => {
  await designer.visit();
  await designer.newProject();
  await designer.click([5, 5]);
  const before = await designer.download();
  const text = writeProject(sketchProject('@.\n##'));
  for (const [content, message] of [
    [text.slice(0, 3000), /Line \d+: .*cut off/],
    [text.replace('"width": 2', '"width": "wide"'), /Line \d+, levels\[0\]\.width: .*number/],
    [text.replace('"version": 1', '"version": 7'), /Line 4, version: A newer Coyote/],
  ] as const) {
    await designer.pickFile('<b>broken.json', content);
    await expect(page.getByRole('alert').filter({ hasText: '<b>broken.json was not opened.' })).toHaveText(message);
  }
  expect(await designer.download()).toEqual(before);

  await drop(designer, 'Dropped.JSON', `\uFEFF${text.replaceAll('\n', '\r\n')}`);
  await designer.opened('Dropped.json');
  expect(readFileSync(await designer.downloadFile(), 'utf8')).toBe(text);

  await designer.menu('File', 'Open recent…');
  await page.getByRole('button', { name: /untitled\.json/ }).click();
  await designer.opened('untitled.json');
  expect(await designer.download()).toEqual(before);
});

test('Ctrl+S asks once where to save, and then writes there', async ({ designer, page }) => {
  // The browser's own dialog cannot be driven, so a file in its private folder stands in for the designer's choice.
  await page.addInitScript(() => {
    let asked = 0;
    const showSaveFilePicker = async () =>
      (await navigator.storage.getDirectory()).getFileHandle(`mine-${++asked}.json`, { create: true });
    Object.assign(window, { showSaveFilePicker });
  });
  const written = () =>
    page
      .evaluate(async () =>
        (await (await (await navigator.storage.getDirectory()).getFileHandle('mine-1.json')).getFile()).text(),
      )
      .catch(() => '');
  await designer.visit();
  await designer.newProject();
  await page.keyboard.press('Control+s');
  await designer.opened('mine-1.json');
  await designer.click([5, 5]);
  await page.keyboard.press('Control+s');
  await expect.poll(written).toBe(writeProject(await designer.download()));
});

test('the save state is honest when storage fails, and saving is tried again', async ({ designer, page }) => {
  await designer.visit();
  await designer.newProject();
  const writer = page.workers().find((worker) => worker.url().includes('writer'))!;
  await writer.evaluate(() => {
    const put = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, 'put')!;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    addEventListener('room', () => Object.defineProperty(IDBObjectStore.prototype, 'put', put));
  });
  await designer.click([5, 5]);
  await expect(page.getByRole('status')).toHaveText('Not saved');
  await expect(page.getByRole('alert').filter({ hasText: 'storage is full' })).toBeVisible();
  await designer.menu('File', 'New project');
  await expect(page.getByRole('alert').filter({ hasText: 'Download it before you open another' })).toBeVisible();
  await writer.evaluate(() => dispatchEvent(new Event('room')));
  await designer.saved();
  await page.reload();
  expect(isPainted(await designer.download(), 5, 5)).toBe(true);
});

test("two tabs never overwrite each other's work", async ({ designer, context }) => {
  await designer.visit();
  await designer.newProject();
  const other = new Designer(await context.newPage());
  await other.visit();
  await other.click([7, 7]);
  await other.saved();
  await designer.click([5, 5]);
  await expect(designer.page.getByText('kept as a copy')).toBeVisible();
  for (const [tab, painted] of [
    [designer, [true, false]],
    [other, [false, true]],
  ] as const) {
    await tab.page.reload();
    const project = await tab.download();
    expect([isPainted(project, 5, 5), isPainted(project, 7, 7)]).toEqual(painted);
  }
});

test.describe('coyote edit', () => {
  test.use({ expectedMessages: /412|ERR_CONNECTION_REFUSED/ });

  test('saves to the file, keeps unsaved edits, and never overwrites a change on disk unasked', async ({
    designer,
    page,
  }) => {
    const file = test.info().outputPath('game.json');
    const onDisk = () => readProject(readFileSync(file, 'utf8'));
    writeFileSync(file, writeProject(newProject()));
    page.on('dialog', (dialog) => void dialog.accept());
    await whileEditing(file, async (url, stop) => {
      await designer.visit(url);
      await designer.opened('game.json');
      await designer.click([5, 5]);
      await expect(page.getByRole('status')).toHaveText('Unsaved changes');
      await page.keyboard.press('Control+s');
      await designer.saved();
      expect(isPainted(onDisk(), 5, 5)).toBe(true);

      await designer.click([7, 7]);
      await expect(page.getByRole('status')).toHaveAttribute('title', /kept in this browser/);
      await page.reload();
      await expect(page.getByText('Your unsaved edits are back')).toBeVisible();
      writeFileSync(file, writeProject({ ...onDisk(), title: 'From git' }));
      await page.keyboard.press('Control+s');
      await expect(page.getByRole('dialog')).toContainText('game.json has changed on disk');
      expect(onDisk().title).toBe('From git');
      await page.getByRole('button', { name: 'Overwrite it' }).click();
      await designer.saved();
      expect([onDisk().title, isPainted(onDisk(), 7, 7)]).toEqual(['Untitled', true]);

      await stop();
      await designer.click([9, 9]);
      await page.keyboard.press('Control+s');
      await expect(page.getByRole('alert').filter({ hasText: 'does not answer' })).toBeVisible();
      await expect(page.getByRole('status')).toHaveText('Unsaved changes');
    });
  });
});

test('every sample text level opens and plays', async ({ designer, page }) => {
  const samples = process.env.COYOTE_SAMPLES;
  test.skip(!samples, 'COYOTE_SAMPLES is not set.');
  test.slow();
  const folder = join(samples!, 'text', 'mario-ai');
  const names = readdirSync(folder).filter((name) => name.endsWith('.txt'));
  expect(names).toHaveLength(90);
  await designer.visit();
  for (const name of names) {
    await drop(designer, name, readFileSync(join(folder, name), 'utf8'));
    await page.waitForFunction(
      (title) => document.title.startsWith(title) && document.querySelector('[data-ticks="0"]'),
      name.replace('.txt', '.json'),
    );
    await page.keyboard.press('Control+Enter');
    await page.waitForFunction(() => Number(document.querySelector<HTMLElement>('[data-ticks]')!.dataset.ticks) > 2);
  }
});
