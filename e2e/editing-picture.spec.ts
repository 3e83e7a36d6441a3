import { blank } from '../src/editor/testing/test-editor';
import { sketchProject } from '../src/engine/testing/sketch';
import { updateSprites } from '../src/model/edits/sprites';
import { writeProject } from '../src/model/file/write';
import { starterTile } from '../src/starter/starter-art';
import { expect, test } from './support/designer';
import { downloadAsEditor, openSketch, paintedBetween, press, screenColours, viewOf } from './support/painting';

test.use({ solves: false });

/** Every pixel differs from those beside it, so any blur or seam shows as a third colour or an uneven check. */
const CHECKS = Uint8Array.from({ length: 256 }, (_, index) => ((index + (index >> 4)) % 2 ? 1 : 8));
const CHECKED = updateSprites(sketchProject(blank(48, 32).replaceAll('.', '#')), [starterTile('block')], () => ({
  frames: [CHECKS],
}));

function runLengths(colours: string[]): number[] {
  const changes = colours.flatMap((colour, index) => (index > 0 && colour !== colours[index - 1] ? [index] : []));
  return [...new Set(changes.slice(1).map((at, index) => at - changes[index]!))];
}

for (const ratio of [1, 1.25, 1.5, 2]) {
  test.describe(() => {
    // At 2, this is a 1440x900 window with the browser's zoom at 200%.
    test.use({
      deviceScaleFactor: ratio,
      viewport: ratio === 2 ? { width: 720, height: 450 } : { width: 1280, height: 720 },
    });

    test(`at a pixel ratio of ${ratio}, tiles have no seams and no blur at any zoom, and a click lands`, async ({
      designer,
      page,
    }) => {
      await designer.visit();
      await designer.pickFile('checked.json', writeProject(CHECKED));
      await expect(page).toHaveTitle(/checked/);
      await expect(designer.canvas('Play')).toBeFocused();
      await designer.choose('Level', 'Grid');
      const box = (await designer.canvas('Level').boundingBox())!;
      const x = box.x + box.width / 2;
      const y = box.y + box.height / 2;
      // The corner where four of the painter's cached pictures meet goes to the middle.
      const view = await viewOf(designer);
      await page.mouse.move(x, y);
      await page.mouse.down({ button: 'middle' });
      await page.mouse.move(
        x + box.width / 2 + view.x - 256 * view.scale,
        y + box.height / 2 + view.y - 256 * view.scale,
      );
      await page.mouse.up({ button: 'middle' });
      await page.mouse.move(0, 0);
      await designer.region('Level').getByRole('button', { name: 'Grid' }).focus();
      while ((await viewOf(designer)).scale * ratio > 1.01) await page.keyboard.press('-');

      for (const scale of [1, 1.5, 2, 3, 4]) {
        await expect.poll(async () => (await viewOf(designer)).scale * ratio).toBeCloseTo(scale);
        const rows = await screenColours(page, {
          x: Math.round(x / 4) * 4 - 40,
          y: Math.round(y / 4) * 4 - 40,
          width: 80,
          height: 80,
        });
        expect(new Set(rows.flat()), `colours at ${scale}`).toEqual(new Set([CHECKED.palette[1], CHECKED.palette[8]]));
        const runs = [...runLengths(rows[5]!), ...runLengths(rows.map((row) => row[5]!))];
        expect(new Set(runs), `pixel sizes at ${scale}`).toEqual(new Set([Math.floor(scale), Math.ceil(scale)]));
        await page.keyboard.press('+');
      }

      await press(designer, '- - -');
      await designer.choose('Tiles', 'brick');
      await designer.click([16, 16]);
      expect((await downloadAsEditor(designer)).tileName(16, 16)).toBe('brick');
      for (const name of ['Brush', 'Entity', 'Grid', 'Preview parallax'])
        await expect(designer.region('Level').getByRole('button', { name, exact: true })).toBeInViewport({
          ratio: 0.99,
        });
      await expect(designer.canvas('Play')).toBeInViewport({ ratio: 0.99 });
    });
  });
}

test('tiles animate during a stroke, tools preview, overlays show, and the minimap goes there', async ({
  designer,
  page,
}) => {
  await openSketch(designer, `${blank(96, 12)}.@.o\n${'#'.repeat(96)}\n${'#'.repeat(96)}`);
  const coin = () => paintedBetween(designer, [2.6, 11.6], [3.4, 12.4]);
  await designer.hover([12, 2]);
  await page.mouse.down();
  await designer.hover([13, 2]);
  const first = await coin();
  await expect.poll(coin, { intervals: [30] }).not.toBe(first);
  await page.mouse.up();
  await designer.menu('View', 'Animate tiles');

  const picture = () => paintedBetween(designer, [0, 1], [18, 14]);
  const changesPicture = async (name: string, action: () => Promise<unknown>) => {
    const before = await picture();
    await action();
    await expect.poll(picture, name).not.toBe(before);
  };
  await changesPicture('preview', () => designer.hover([6, 12]));
  for (const key of ['Shift+F', 'Shift+C', 'h', 'j']) await changesPicture(key, () => page.keyboard.press(key));
  await designer.tab('Physics');
  await designer.hover([6, 12]);
  await changesPicture('arcs', () => designer.region('Inspector').getByLabel('Preset').selectOption({ index: 2 }));

  const minimap = page.getByRole('application', { name: 'Minimap' });
  await minimap.click({ position: { x: 250, y: 20 } });
  const { x } = await viewOf(designer);
  expect(x).toBeGreaterThan(1000);
  await minimap.press('ArrowLeft');
  expect((await viewOf(designer)).x).toBe(x - 512);
});
