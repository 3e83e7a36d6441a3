import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { readProject } from '../src/model/file/read';
import { writeProject } from '../src/model/file/write';
import { smallProject } from '../src/model/testing/small-project';
import { newProject } from '../src/starter/new-project';
import { expectAccessible } from './support/accessible';
import { ROW, painted } from './support/cells';
import { whileEditing } from './support/command-line';
import { Designer, expect, test } from './support/designer';

test.use({ solves: false });

// The browser itself logs a save that the server refuses, and each request to a server that is gone.
test.use({
  expectedMessages: /^Failed to load resource: (.* status of (404|412) |net::ERR_(CONNECTION_|EMPTY_RESPONSE))/,
});

test('coyote edit follows the disk, merges it or asks before a side is lost, and outlives its server', async ({
  designer,
  page,
  context,
}) => {
  const file = test.info().outputPath('game.json');
  const onDisk = () => readProject(readFileSync(file, 'utf8'));
  const checkOut = (title: string) => writeFileSync(file, writeProject({ ...onDisk(), title }));
  const replaceByOtherGame = (title: string) => writeFileSync(file, writeProject({ ...newProject(), title }));
  const alert = (text: string) => page.getByRole('alert').filter({ hasText: text });
  const paint = async (x: number) => {
    await designer.click([x, ROW]);
    await expect(page.getByRole('status')).toHaveAttribute('title', /kept in this browser/);
  };
  writeFileSync(file, writeProject(newProject()));

  await whileEditing(file, async (url, kill) => {
    await designer.visit(url);
    await designer.opened('game.json');
    await paint(3);
    await page.keyboard.press('Control+s');
    await designer.saved();
    expect(painted(onDisk())).toEqual([3]);

    checkOut('Clean');
    await expect(page.getByText('changed on disk, and was reloaded')).toBeVisible();
    await designer.saved();
    const clean = readFileSync(file, 'utf8');
    writeFileSync(file, `<<<<<<< HEAD\n${clean}`);
    await expect(alert('cannot be read')).toContainText('merge conflict');
    rmSync(file);
    await expect(alert('no longer on disk')).toBeVisible();
    writeFileSync(file, clean);
    await designer.saved();

    await paint(4);
    checkOut('Merged');
    await expect(page.getByText('was merged with your edits')).toBeVisible();
    await page.keyboard.press('Control+s');
    await designer.saved();
    expect([onDisk().title, painted(onDisk())]).toEqual(['Merged', [3, 4]]);

    await paint(5);
    replaceByOtherGame('Theirs');
    await page.keyboard.press('Control+s');
    await expect(alert('Nothing was saved')).toBeVisible();
    await expectAccessible(page, '.banner, header');
    expect([onDisk().title, painted(onDisk())]).toEqual(['Theirs', []]);
    await page.getByRole('button', { name: 'Overwrite it' }).click();
    await designer.saved();
    expect([onDisk().title, painted(onDisk())]).toEqual(['Merged', [3, 4, 5]]);

    await paint(7);
    replaceByOtherGame('Again');
    await page.getByRole('button', { name: 'Reload the file' }).click();
    await designer.saved();
    expect(await designer.download()).toEqual(onDisk());
    await designer.menu('File', 'Checkpoints…');
    await expect(page.getByRole('dialog').locator('strong')).toContainText([
      'Your edits, before the file was reloaded',
      'Found on disk',
      'Your save, before the file changed on disk',
    ]);
    await page.keyboard.press('Escape');

    await paint(9);
    // The server dies while the save is on its way.
    await page.route('**/file', (route) => kill().then(() => route.continue()));
    await page.keyboard.press('Control+s');
    await expect(alert('The file was not saved')).toContainText('does not answer');
    await expect(page.getByRole('note')).toContainText('Your edits stay in this browser');
    await paint(11);
    await page.close();
  });

  await whileEditing(file, async (url) => {
    const again = new Designer(await context.newPage());
    const second = new Designer(await context.newPage());
    await again.visit(url);
    await expect(again.page.getByRole('note')).toContainText('Your unsaved edits are back');
    await second.visit(url);
    await expect(second.page.getByRole('status')).toHaveText('Read-only');
    await again.page.keyboard.press('Control+s');
    await again.saved();
    expect([onDisk().title, painted(onDisk())]).toEqual(['Again', [9, 11]]);
    await again.page.close();
    await second.saved();
    await second.page.close();
  });
});

test('a reload while the file cannot be read shows the last version, or waits for the file', async ({
  designer,
  page,
}) => {
  const file = test.info().outputPath('game.json');
  const clean = writeProject({ ...newProject(), title: 'Ours' });
  writeFileSync(file, clean);
  await whileEditing(file, async (url) => {
    writeFileSync(file, `<<<<<<< HEAD\n${clean}`);
    await page.goto(url);
    await expect(page.getByRole('heading')).toHaveText('game.json cannot be opened');
    await expect(page.getByRole('alert')).toContainText('merge conflict');
    await expectAccessible(page, 'main');
    writeFileSync(file, clean);
    await designer.opened('game.json');

    writeFileSync(file, `<<<<<<< HEAD\n${clean}`);
    await designer.visit(url);
    await expect(page.getByRole('alert')).toContainText('You see the last version that was open here');
    await expect(page.getByRole('status')).toHaveText('Unsaved changes');
    expect((await designer.download()).title).toBe('Ours');
    await page.close();
  });
});

/** Each starts the command anew, which takes half a second. */
const KILLS = Number(process.env.COYOTE_KILLS ?? 16);

test(`coyote edit is killed during ${KILLS} saves, and the file is always whole`, async () => {
  test.setTimeout(KILLS * 10_000);
  const folder = test.info().outputPath('game');
  const file = join(folder, 'game.json');
  // Long enough for a kill to land within its writing.
  const version = (number: number) => writeProject({ ...smallProject(), title: `${number}`, ending: '.'.repeat(2e6) });
  mkdirSync(folder);
  writeFileSync(file, version(0));
  for (let kill = 1; kill <= KILLS; kill++) {
    const old = readFileSync(file, 'utf8');
    const body = version(kill);
    await whileEditing(file, async (url, stop) => {
      const watcher = watch(folder);
      const saving = fetch(`${url}file`, { method: 'PUT', body, headers: { 'If-Match': '*' } }).catch(() => undefined);
      // From the first touch of the folder, the kills come after different times, to meet every stage of the save.
      await once(watcher, 'change');
      if (kill % 8 > 0) await setTimeout(2 ** ((kill % 8) - 1));
      await stop();
      watcher.close();
      const whole = (await saving)?.ok ? [body] : [old, body];
      expect(whole.includes(readFileSync(file, 'utf8')), `after kill ${kill}`).toBe(true);
    });
  }
});
