import { deepStrictEqual } from 'node:assert';
import { expect, test, type Place } from './support/designer';
import { expectSteps, downloadAsEditor, openSketch, press, typeInto } from './support/painting';

test.use({ solves: false });

const SCENE = `
  ................
  .L..............
  ................
  ..BB............
  .@....w.......G.
  ################`;
const LEGEND = { L: ['lift'] as [string] };

test('each undo restores exactly the file before, for every kind of edit, and the history goes to any step', async ({
  designer,
  page,
}) => {
  await openSketch(designer, SCENE, LEGEND);
  const versions = [await designer.download()];
  const edits = [
    () => designer.drag([8, 1], [11, 2]),
    () => designer.choose('Flags', '2 hazard'),
    () => designer.choose('Entities', 'spring').then(() => designer.click([9, 4])),
    () => typeInto(designer, 'Power', '700'),
    () => designer.choose('Layers', 'Hide Foreground'),
    () => designer.tab('Sprite').then(() => designer.drag([2, 8], [9, 8], { pane: 'Sprite' })),
  ];
  for (const edit of edits) {
    await edit();
    versions.push(await designer.download());
  }
  await designer.tab('History');
  await expectSteps(designer, ['Paint', 'Set flag hazard', 'Place spring', 'Change power', 'Hide layer', 'Draw']);
  for (const version of versions.slice(0, -1).reverse()) {
    await page.keyboard.press('Control+z');
    deepStrictEqual(await designer.download(), version);
  }
  await designer.region('History').getByText('Change power').click();
  deepStrictEqual(await designer.download(), versions[4]);
});

test('undo and Esc take back any drag, a lost focus ends it, and a moved selection never floats', async ({
  designer,
  page,
}) => {
  await openSketch(designer, SCENE, LEGEND);
  await designer.tab('History');
  const start = await downloadAsEditor(designer);
  const drags: [name: string, ready: () => Promise<unknown>, from: Place][] = [
    ['Paint', () => press(designer, 'b'), [8, 0]],
    ['Erase', () => press(designer, 'e'), [2, 3]],
    ['Rectangle', () => press(designer, 'u'), [8, 0]],
    ['Line', () => press(designer, 'l'), [8, 0]],
    ['Fill', () => press(designer, 'g'), [8, 0]],
    ['Move', () => press(designer, 'm').then(() => designer.drag([2, 3], [3, 3])), [2, 3]],
    ['Place walker', () => press(designer, 'n'), [8, 0]],
    ['Move', () => press(designer, 'n'), [6, 4]],
    ['Edit path', () => designer.click([2, 0.75]), [6, 0.75]],
  ];
  const [endX, endY] = await designer.pointAt([10, 2]);
  for (const [name, ready, from] of drags) {
    await ready();
    const [x, y] = await designer.pointAt(from);
    for (const interruption of ['Escape', 'Control+z', 'blur']) {
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(endX, endY);
      if (interruption === 'blur') await page.evaluate(() => dispatchEvent(new Event('blur')));
      else await page.keyboard.press(interruption);
      await page.mouse.move(endX + 70, endY);
      await page.mouse.up();
    }
    await expectSteps(designer, [name]);
    await page.keyboard.press('Control+z');
  }
  expect((await downloadAsEditor(designer)).level).toEqual(start.level);

  await press(designer, 'Escape m');
  await designer.drag([2, 3], [3, 3]);
  await designer.drag([2, 3], [8, 5]);
  await page.keyboard.press('Control+z');
  await designer.click([12, 1]);
  expect((await downloadAsEditor(designer)).level).toEqual(start.level);
  await page.keyboard.press('Control+y');
  expect((await downloadAsEditor(designer)).picture().split('\n')[5]).toBe('########BB######');
});
