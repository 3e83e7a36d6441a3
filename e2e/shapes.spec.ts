import { findSprite } from '../src/model/lookup';
import { findMaterial } from '../src/model/materials';
import { expectAccessible } from './support/accessible';
import { expect, test } from './support/designer';
import { downloadAsEditor, openSketch, paintedBetween, press } from './support/painting';

const ROOM = `${'................\n'.repeat(13)}@....B..^.......\n################`;

test('a tile gets a shape and a material of the designer’s own, and the overlay shows the shape', async ({
  designer,
  page,
}) => {
  await openSketch(designer, ROOM);
  await designer.canvas('Level').focus();
  await press(designer, 'Shift+F');
  const whole = await paintedBetween(designer, [4, 12], [6, 14]);
  const sprite = designer.region('Sprite');

  await designer.choose('Tiles', 'brick');
  await designer.tab('Sprite');
  await designer.tab('Shape');
  await designer.drag([3, 5], [12, 15], { pane: 'Sprite' });
  await expect(sprite.getByRole('textbox', { name: 'Width' })).toHaveValue('10');
  await designer.choose('Sprite', 'Fit to the picture');
  await expect(sprite.getByRole('button', { name: 'Whole cell' })).toHaveAttribute('aria-pressed', 'true');
  await designer.choose('Sprite', '45° up');
  await designer.drag([15, 0], [15, 6], { pane: 'Sprite' });
  await expect(sprite.getByRole('textbox', { name: 'Right' })).toHaveValue('10');
  await expectAccessible(page, '.sprite-side');

  await designer.choose('Sprite', 'Materials…');
  const table = page.getByRole('dialog', { name: 'Materials' });
  await table.getByRole('button', { name: 'New material' }).dblclick();
  await table.getByLabel('Name of material', { exact: true }).fill('jam');
  await page.keyboard.press('Enter');
  await table.getByLabel('Grip of jam').fill('99');
  await table.getByLabel('Walls hold of jam').uncheck();
  await expectAccessible(page, '.dialog');
  await table.getByRole('button', { name: 'Delete mud' }).click();
  const question = page.getByRole('dialog', { name: 'Delete “mud”?' });
  await question.getByLabel('Replacement').selectOption('jam');
  await expectAccessible(page, '.dialog');
  await question.getByRole('button', { name: 'Delete' }).click();
  await table.getByRole('button', { name: 'Close' }).click();
  await sprite.getByLabel('Material', { exact: true }).selectOption('jam');

  await designer.choose('Tiles', 'spikes');
  await sprite.getByLabel('Hurts from').selectOption('the left only');
  await designer.tab('Level');
  await expect.poll(() => paintedBetween(designer, [4, 12], [6, 14])).not.toBe(whole);

  const project = await designer.download();
  expect(findSprite(project, 'brick')).toMatchObject({ shape: { slope: [0, 10] }, material: 'jam' });
  expect(findSprite(project, 'spikes')!.shape).toEqual({ box: [0, 8, 16, 8], hurtsFrom: 'left' });
  expect(findSprite(project, 'mud')!.material).toBe('jam');
  expect(findMaterial(project, 'jam')).toMatchObject({ grip: 4, wallsHold: false });
  expect(project.materials.filter(({ name }) => /^(mud|material)/.test(name))).toEqual([]);

  await designer.choose('Tiles', 'meadow terrain');
  await designer.menu('Edit', 'Brush', 'Edit terrain…');
  await designer.tab('Slopes');
  await expect(page.getByRole('group', { name: 'Slots' }).getByRole('button')).toHaveCount(24);
  await expectAccessible(page, '.dialog');
});

/** A dry hollow, and then a gap that is too wide to jump. */
const VALLEY = `${`${'.'.repeat(36)}\n`.repeat(11)}.@................................G.
##########...#######...........#####
##########...#######...........#####
####################...........#####`;

test('a level is won over a dragged hill and a painted pool, once the dash is on', async ({ designer, page }) => {
  await openSketch(designer, VALLEY);
  await designer.choose('Tiles', 'meadow terrain');
  await designer.choose('Level', 'Slope');
  await designer.drag([3, 11], [4, 10]);
  await designer.drag([4, 10], [8, 11]);
  await designer.choose('Tiles', 'water terrain');
  await designer.choose('Level', 'Rectangle');
  await designer.drag([10, 12], [12, 13]);
  await designer.tab('Physics');
  await page.getByRole('checkbox', { name: 'Dash' }).check();

  await test.step('he walks over the hill without a jump, as far as the pool', async () => {
    await page.keyboard.press('Control+Enter');
    await designer.letPlay(2);
    await page.keyboard.down('ArrowRight');
    await expect.poll(() => designer.gameNumber('x')).toBeGreaterThan(11 * 16);
    await page.keyboard.up('ArrowRight');
  });

  await designer.choose('Play', 'Solve');
  await designer.choose('Replays', 'Watch');
  await expect(designer.canvas('Play')).toHaveAttribute('data-outcome', 'won');
  await designer.choose('Replays', 'Keep route');
  await page.getByRole('button', { name: 'Keep', exact: true }).click();
  const made = await downloadAsEditor(designer);
  expect(made.level.replays[0]!.inputs).toContain('action');
  const tiles = [made.tileName(4, 10), made.tileName(8, 11), made.tileName(11, 12), made.tileName(11, 13)];
  expect(tiles).toEqual(['meadow-slope-steep', 'meadow-slope-low', 'water-top', 'water']);
});
