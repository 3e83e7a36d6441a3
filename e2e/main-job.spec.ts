import { getCell } from '../src/model/grid';
import { findSprite } from '../src/model/lookup';
import { PALETTE } from '../src/starter/art';
import { coyote } from './support/command-line';
import { expect, test } from './support/designer';

const PLANK_COLOUR = 10;
const FLOOR = 13;

test('a designer makes a level with their own tile, an enemy and a script, wins it, and keeps it', async ({
  designer,
  page,
}) => {
  const game = designer.canvas('Play');
  await designer.visit();
  await designer.newProject();

  await test.step('draw a sprite and flag it solid', async () => {
    await designer.tab('Sprite');
    await designer.choose('Sprite', 'New sprite');
    await designer.region('Sprite').getByRole('textbox', { name: 'Sprite name' }).click();
    await page.keyboard.press('Control+a');
    await page.keyboard.type('plank\n');
    await designer.choose('Sprite', `Colour ${PLANK_COLOUR}, ${PALETTE[PLANK_COLOUR]}`);
    await designer.drag([0, 5], [15, 5], { pane: 'Sprite' });
    await page.keyboard.press('g');
    await designer.click([8, 2], 'Sprite');
    await designer.choose('Flags', '0 solid');
  });

  await test.step('dig a pit, and fall into it', async () => {
    await designer.tab('Level');
    await designer.choose('Level', 'Eraser');
    await designer.drag([6, FLOOR], [11, FLOOR]);
    await designer.drag([6, FLOOR + 1], [11, FLOOR + 1]);
    await page.keyboard.press('Control+Enter');
    await page.keyboard.down('ArrowRight');
    await expect(designer.region('Play')).toContainText('fell into a pit');
    await page.keyboard.up('ArrowRight');
  });

  await test.step('bridge it, and place an enemy and the goal', async () => {
    await designer.choose('Tiles', 'plank');
    await designer.drag([6, FLOOR], [11, FLOOR]);
    await designer.choose('Entities', 'walker');
    await designer.click([18, FLOOR - 1]);
    await designer.region('Inspector').getByLabel('Facing').click();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await designer.choose('Entities', 'goal');
    await designer.click([14, FLOOR - 1]);
  });

  const script = 'on("win", () => printh("made it", hero.coins + 1));';
  await test.step('type a script, play and win', async () => {
    await designer.region('Script').locator('.view-lines').click();
    await page.keyboard.type(script);
    await page.keyboard.press('Control+Shift+Enter');
    await page.keyboard.down('ArrowRight');
    await expect(game).toHaveAttribute('data-outcome', 'won');
    await page.keyboard.up('ArrowRight');
    await expect(designer.region('Play')).toContainText('Level won');
    await designer.tab('Console');
    await expect(designer.region('Console').locator('.log-line')).toHaveText([/^made it 1Level 1:1$/]);
  });

  await test.step('reload, and find everything', async () => {
    await designer.saved();
    await page.reload();
    await designer.opened('untitled.json');
    await expect(designer.region('Script')).toContainText('made it');
    await expect.poll(() => designer.gameColour(8 * 16 + 8, FLOOR * 16 + 2)).toBe(PALETTE[PLANK_COLOUR]);
    const project = await designer.download();
    const level = project.levels[0]!;
    const plank = findSprite(project, 'plank')!;
    expect(plank.flags).toBe(1);
    expect([...plank.frames[0]!]).toEqual(
      Array.from({ length: 256 }, (_, index) => (index < 6 * 16 ? PLANK_COLOUR : 0)),
    );
    expect([6, 7, 8, 9, 10, 11].map((x) => getCell(level.layers[1]!.cells, x, FLOOR))).toEqual(Array(6).fill(plank.id));
    expect(level.entities.map(({ type }) => type).sort()).toEqual(['goal', 'start', 'walker']);
    expect(level.entities.find(({ type }) => type === 'walker')!.fields).toEqual({ facing: 'right' });
    expect(level.script).toBe(script);
  });

  await test.step('coyote run wins the downloaded file', async () => {
    const { status, stdout } = coyote('run', await designer.downloadFile(), '--inputs', 'right*600', '--json');
    expect(JSON.parse(stdout)).toMatchObject({ outcome: 'won', log: ['made it 1'] });
    expect(status).toBe(0);
  });
});

test('a first visit opens the sample, where the first key plays and the first click paints', async ({
  designer,
  page,
}) => {
  await page.goto('/');
  await designer.opened('meadow.json');
  await expect(page.getByRole('complementary', { name: 'Tour' })).toBeVisible();
  await expect(designer.canvas('Play')).toHaveAttribute('data-ticks', '0');
  const start = await designer.gameNumber('x');
  await page.keyboard.down('ArrowRight');
  await expect.poll(() => designer.gameNumber('x')).toBeGreaterThan(start);
  await page.keyboard.up('ArrowRight');
  await designer.click([3, 3]);
  const project = await designer.download();
  const ground = project.levels[0]!.layers.find(({ collides }) => collides)!;
  expect(findSprite(project, getCell(ground.cells, 3, 3))!.flags & 1).toBe(1);
});
