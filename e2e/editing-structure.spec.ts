import type { Legend } from '../src/engine/testing/sketch';
import { expect, test } from './support/designer';
import { downloadAsEditor, openSketch, press, runFromPalette, typeInto } from './support/painting';

test.use({ solves: false });

const SCENE = `
  ..........
  .L........
  ..........
  .@..r...wG
  B########o`;
const LEGEND: Legend = { L: ['lift', { width: 1, path: [[96, 0]] }], r: ['region', { height: 1 }] };

test('a level is resized from every edge, cropped after a warning, and opened up in the middle', async ({
  designer,
  page,
}) => {
  await openSketch(designer, SCENE, LEGEND);
  const start = await downloadAsEditor(designer);
  const dialog = page.getByRole('dialog', { name: 'Resize level' });
  await designer.menu('Level', 'Resize level…');
  for (const [edge, cells] of Object.entries({ left: '2', top: '3', right: '1', bottom: '1' }))
    await dialog.getByLabel(edge).fill(cells);
  await expect(dialog).toContainText('13 × 9 cells');
  await page.keyboard.press('Enter');
  let seen = await downloadAsEditor(designer);
  expect(seen.picture().split('\n')[7]).toBe('..B########o.');
  expect(seen.level.entities).toEqual(start.level.entities.map((one) => ({ ...one, x: one.x + 32, y: one.y + 48 })));

  await press(designer, 'Control+z');
  await runFromPalette(designer, 'resize level');
  await dialog.getByLabel('right').fill('5000');
  await expect(dialog).toContainText('at most 4,096 cells a side');
  await expect(dialog.getByRole('button', { name: 'Resize' })).toBeDisabled();
  await dialog.getByLabel('right').fill('-2');
  await expect(dialog).toContainText('This crops away 2 tiles and 2 entities');
  await dialog.getByRole('button', { name: 'Crop and resize' }).click();
  expect((await downloadAsEditor(designer)).placesOf('walker')).toEqual([]);
  await press(designer, 'Control+z m');
  expect((await downloadAsEditor(designer)).level).toEqual(start.level);

  await designer.drag([5, 0], [6, 0]);
  await designer.drag([5, 0], [5, 0], { button: 'right' });
  await page.getByRole('menuitem', { name: 'Insert', exact: true }).click();
  await page.getByRole('menuitem', { name: 'Insert columns' }).click();
  await expect(designer.region('Inspector')).toContainText('12 × 5 cells');
  seen = await downloadAsEditor(designer);
  expect(seen.picture().split('\n')[4]).toBe('B####..####o');
  expect([seen.placesOf('walker'), seen.entity('region').fields.width, seen.entity('lift').fields.path]).toEqual([
    [[10, 3]],
    5,
    [[128, 0]],
  ]);

  await designer.hover([2, 0]);
  await runFromPalette(designer, 'insert screen');
  await expect(designer.region('Inspector')).toContainText('28 × 5 cells');
  expect((await downloadAsEditor(designer)).placesOf('walker')).toEqual([[26, 3]]);
  await designer.hover([2, 0]);
  await runFromPalette(designer, 'delete screen');
  await expect(designer.region('Inspector')).toContainText('12 × 5 cells');
  expect((await downloadAsEditor(designer)).level).toEqual(seen.level);
});

test('tiles and linked doors are copied to another level and another project, and a deletion says what it breaks', async ({
  designer,
  page,
}) => {
  await openSketch(designer, '.......\n.a.b.@G\n#BBB###', {
    a: ['door', { target: { level: 'sketch', entity: 'b:3,1' } }, 'in'],
    b: ['door', {}, 'out'],
  });
  await designer.choose('Level', 'Select');
  await designer.drag([0, 0], [3, 2]);
  await page.keyboard.press('Control+c');
  const pasteAndCheck = async (levelIndex: number) => {
    await designer.hover([6, 4]);
    await designer.canvas('Level').press('Control+v');
    const seen = await downloadAsEditor(designer, levelIndex);
    const [entrance, exit] = ['in', 'out'].map((name) => seen.level.entities.find((entity) => entity.name === name)!);
    expect(seen.picture().split('\n')[6]).toMatch(/^\.{6}#BBB\./);
    expect(entrance).toMatchObject({ x: 112, y: 64, fields: { target: { level: seen.level.id, entity: exit!.id } } });
  };
  await designer.choose('Levels', 'New level');
  await pasteAndCheck(1);

  await press(designer, 'n');
  await designer.click([9, 5]);
  await designer.choose('Inspector', 'Pick target');
  const first = designer.region('Levels').getByRole('button', { name: /Sketch/ });
  await first.click();
  await designer.click([3, 1]);
  await first.dblclick();
  await page.keyboard.type('Home\n');
  await expect(designer.region('Levels').getByRole('button', { name: /Home/ })).toBeFocused();
  await designer.region('Levels').getByRole('button', { name: /Home/ }).click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Delete level…' }).click();
  await expect(page.getByRole('dialog', { name: 'Delete “Home”?' })).toContainText(
    'The door “out” in Level 2, at cell 9, 4',
  );
  await page.getByRole('button', { name: 'Delete level' }).click();

  await designer.tab('Problems');
  await expect(designer.region('Problems')).toContainText('The level has no goal');
  await designer.region('Problems').getByText('leads to a level that no longer exists').click();
  await expect(designer.region('Inspector').getByLabel('Name')).toHaveValue('out');
  await expect(designer.canvas('Level')).toBeFocused();

  await designer.newProject();
  await pasteAndCheck(0);
});

test('layers are added, renamed, dragged into order and locked, and several entities are edited at once', async ({
  designer,
  page,
}) => {
  await openSketch(designer, '.@.w.w.k.G\n##########');
  const layers = designer.region('Layers');
  await designer.choose('Layers', 'New layer');
  await layers.getByRole('button', { name: 'Layer 4', exact: true }).press('F2');
  await page.keyboard.type('Far\n');
  await layers.getByRole('listitem').filter({ hasText: 'Far' }).dragTo(layers.getByRole('listitem').last());
  await expect(layers.locator('.row-name')).toHaveText(['Foreground', 'Ground', 'Background', 'Far']);
  await designer.choose('Layers', 'Lock Far');
  await designer.click([2, 0]);
  await expect(page.getByRole('alert')).toHaveText('The layer "Far" is locked.');

  await designer.region('Entities').getByRole('searchbox').fill('walk');
  await expect(designer.region('Entities').getByRole('button', { name: 'spring' })).toBeHidden();
  await designer.choose('Entities', 'walker');
  await page.keyboard.down('Shift');
  await designer.drag([2, 0], [8, 0]);
  await page.keyboard.up('Shift');
  await page.keyboard.press('ArrowLeft');
  await expect(designer.region('Inspector').getByRole('heading')).toHaveText('3 entities');
  await typeInto(designer, 'Speed', '75');
  const seen = await downloadAsEditor(designer);
  expect(seen.placesOf('walker')).toEqual([
    [2, 0],
    [4, 0],
  ]);
  expect(seen.level.entities.filter(({ fields }) => fields.speed === 75)).toHaveLength(3);
});
