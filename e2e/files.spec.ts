import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { skipReason } from '../scripts/requirements';
import { sketchProject } from '../src/engine/testing/sketch';
import { writeLink } from '../src/formats/link';
import { writeProject } from '../src/model/file/write';
import { expectAccessible } from './support/accessible';
import { expect, test, type Designer } from './support/designer';

test.use({ solves: false });

async function drop({ page }: Designer, name: string, text: string) {
  await page.evaluate(
    ({ name, text }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    { name, text },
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
    [text.replace('"version": 2', '"version": 7'), /Line 4, version: A newer Coyote/],
  ] as const) {
    await designer.pickFile('<b>broken.json', content);
    await expect(page.getByRole('alert').filter({ hasText: '<b>broken.json was not opened.' })).toHaveText(message);
  }
  await expectAccessible(page, '.toasts');
  expect(await designer.download()).toEqual(before);

  await drop(designer, 'Dropped.JSON', `\uFEFF${text.replaceAll('\n', '\r\n')}`);
  await designer.opened('Dropped.json');
  expect(readFileSync(await designer.downloadFile(), 'utf8')).toBe(text);

  await drop(designer, 'link.txt', await writeLink(sketchProject('@.\n##'), 'http://127.0.0.1'));
  await designer.opened('link.json');
  const { id, ...remix } = await designer.download();
  expect([typeof id, writeProject(remix)]).toEqual(['string', text]);

  await designer.menu('File', 'Projects…');
  await page.getByRole('button', { name: 'Open untitled.json' }).click();
  await designer.opened('untitled.json');
  expect(await designer.download()).toEqual(before);
});

test('Ctrl+S asks once where to save, and then writes there until something else does', async ({ designer, page }) => {
  // The browser's own dialog cannot be driven, so a file in its private folder stands in for the designer's choice.
  await page.addInitScript(() => {
    let asked = 0;
    const showSaveFilePicker = async () => {
      asked++;
      const folder = await navigator.storage.getDirectory();
      return folder.getFileHandle(`mine-${asked}.json`, { create: true });
    };
    Object.assign(window, { showSaveFilePicker });
  });
  const written = () =>
    page
      .evaluate(async () => {
        const folder = await navigator.storage.getDirectory();
        const handle = await folder.getFileHandle('mine-1.json');
        const file = await handle.getFile();
        return file.text();
      })
      .catch(() => '');
  await designer.visit();
  await designer.newProject();
  await page.keyboard.press('Control+s');
  await designer.opened('mine-1.json');
  await designer.click([5, 5]);
  await page.keyboard.press('Control+s');
  await expect.poll(written).toBe(writeProject(await designer.download()));

  await page.evaluate(async () => {
    const folder = await navigator.storage.getDirectory();
    const handle = await folder.getFileHandle('mine-1.json');
    const file = await handle.createWritable();
    await file.write('From elsewhere');
    await file.close();
  });
  await page.keyboard.press('Control+s');
  await expect(page.getByText('Saved mine-2.json.')).toBeVisible();
  expect(await written()).toBe('From elsewhere');
});

// The unit tests open and play all of them.
test('every tenth sample text level opens and plays', async ({ designer, page }) => {
  const samples = process.env.COYOTE_SAMPLES;
  if (!samples) test.skip(true, skipReason('samples'));
  const folder = join(samples!, 'text', 'mario-ai');
  const names = readdirSync(folder).filter((name) => name.endsWith('.txt'));
  expect(names).toHaveLength(90);
  await designer.visit();
  for (const name of names.filter((_, index) => index % 10 === 0)) {
    await drop(designer, name, readFileSync(join(folder, name), 'utf8'));
    await page.waitForFunction(
      (title) => document.title.startsWith(title) && document.querySelector('[data-ticks="0"]'),
      name.replace('.txt', '.json'),
    );
    await page.keyboard.press('Control+Enter');
    await page.waitForFunction(() => Number(document.querySelector<HTMLElement>('[data-ticks]')!.dataset.ticks) > 2);
  }
});
