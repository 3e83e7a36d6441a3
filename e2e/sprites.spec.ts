import { findSprite } from '../src/model/lookup';
import { expectAccessible } from './support/accessible';
import { expect, test, type Designer } from './support/designer';
import { openSketch, paintedBetween, press } from './support/painting';

test.use({ solves: false });

const ROOM = `${'................\n'.repeat(12)}..B.o...........\n@...............\n################`;

function swatch(designer: Designer, index: number) {
  return designer.region('Sprite').getByRole('button', { name: `Colour ${index},` });
}

async function type(designer: Designer, name: string, text: string) {
  await designer.region('Sprite').getByRole('textbox', { name }).fill(text);
  await designer.page.keyboard.press('Enter');
}

async function chooseMore(designer: Designer, name: string) {
  await designer.choose('Sprite', 'More for this sprite');
  await designer.page.getByRole('menuitem', { name }).click();
}

test('a tile is drawn with the mirror and animated, and the running game follows', async ({ designer, page }) => {
  await openSketch(designer, ROOM);
  await designer.choose('Tiles', 'New sprite');
  await designer.tab('Level');
  await designer.click([8, 10]);
  await page.keyboard.press('Control+Enter');
  await designer.letPlay(2);
  const inGame = (x: number, y: number) => designer.gameColour(8 * 16 + x, 10 * 16 + y);
  const sky = await inGame(2, 3);

  await designer.tab('Sprite');
  await designer.choose('Sprite', 'New colour');
  await type(designer, 'Hex', 'F0A');
  await designer.choose('Sprite', 'Mirror left and right');
  await designer.hover([2, 3], 'Sprite');
  await page.mouse.down();
  await designer.hover([2, 6], 'Sprite');
  await expect.poll(() => inGame(13, 6), 'in the middle of the stroke').toBe('#ff00aa');
  await page.mouse.up();
  expect([await inGame(2, 3), await inGame(3, 3)]).toEqual(['#ff00aa', sky]);

  await press(designer, 'n Shift+O Shift+ArrowUp');
  await type(designer, 'Beats of this frame', '2');
  await type(designer, 'Frame rate', '4');
  for (const colour of ['#ff00aa', sky, '#ff00aa'])
    await expect.poll(() => inGame(13, 2), { intervals: [30] }).toBe(colour);

  const frame = (number: number) => designer.region('Sprite').getByRole('button', { name: `Frame ${number}` });
  await frame(2).dragTo(frame(1));
  await expect(frame(1)).toHaveAttribute('title', /500 ms/);

  await page.keyboard.press('Control+Enter');
  await page.keyboard.press('Escape');
  await chooseMore(designer, 'Poses of the hero');
  await page.getByRole('dialog').getByRole('button', { name: 'sprite', exact: true }).click();
  await expectAccessible(page, '[role=dialog]');
  await page.keyboard.press('Escape');
  await designer.choose('Flags', 'Name and bind flags…');
  await page.getByRole('dialog').getByLabel('Behaviour of flag 7').selectOption('hazard');
  await page.keyboard.press('Escape');
  await designer.choose('Flags', '7 hazard 2');
  await expect(designer.region('Flags')).toContainText('= 128');
  await designer.choose('Tiles', 'Filter by flag');
  await page.getByRole('menuitemcheckbox', { name: '7 hazard 2' }).click();
  await expect(designer.region('Tiles').locator('.tile')).toHaveCount(1);

  const project = await designer.download();
  const { id, holds, flags } = findSprite(project, 'sprite')!;
  expect([holds, flags, project.poses]).toEqual([[2, 1], 128, { 'hero-small.idle': id }]);
});

test('the sheet and the palette are reordered, and the picture stays as it was', async ({ designer, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openSketch(designer, ROOM);
  const before = await designer.download();
  const pictures = async () => {
    await designer.tab('Level');
    const painted = await paintedBetween(designer, [0, 10], [10, 14]);
    return [painted, await designer.canvas('Play').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL())];
  };
  const first = await pictures();
  const tile = (name: string) => designer.region('Tiles').getByRole('button', { name, exact: true });

  await designer.tab('Sprite');
  await expect(designer.canvas('Sprite')).toHaveAttribute('data-view');
  await tile('brick').dragTo(tile('ice'));
  await tile('coin').press('Control+ArrowLeft');
  await swatch(designer, 1).dragTo(swatch(designer, 30));
  await swatch(designer, before.levels[0]!.sky).dragTo(swatch(designer, 2));
  await expectAccessible(page, 'section[aria-label=Sprite]');
  const after = await designer.download();
  const place = (name: string) => [before, after].map(({ sprites }) => sprites.findIndex((one) => one.name === name));
  expect(place('brick')[1]).toBe(place('ice')[0]);
  expect(place('coin')[1]).toBe(place('coin')[0]! - 2);
  expect([after.levels[0]!.sky, after.palette.indexOf(before.palette[1]!)]).toEqual([2, 31]);
  expect(await pictures()).toEqual(first);

  await tile('coin').click({ modifiers: ['Shift'] });
  await tile('brick').click({ modifiers: ['Shift'] });
  await tile('ice').click({ modifiers: ['Shift'] });
  await expect(designer.region('Flags').getByRole('button', { name: '3 breakable' })).toHaveAttribute(
    'aria-pressed',
    'mixed',
  );

  await tile('brick').dblclick();
  await swatch(designer, 2).click();
  const hex = designer.region('Sprite').getByRole('textbox', { name: 'Hex' });
  const sky = await hex.inputValue();
  await designer.region('Sprite').getByRole('slider', { name: 'Hue' }).press('Home');
  await expect(hex).not.toHaveValue(sky);
  await expect.poll(() => designer.gameColour(128, 100)).toBe(await hex.inputValue());
  await designer.choose('Sprite', 'Add a ramp…');
  await page.getByRole('button', { name: 'Add 5 colours' }).click();
  await designer.choose('Sprite', 'Remove colour…');
  await page.getByRole('dialog').getByRole('button', { name: 'Remove colour' }).click();
  await chooseMore(designer, 'Delete sprite…');
  await expect(page.getByRole('dialog').getByRole('list', { name: 'Uses' })).toContainText('1 tile in');
  await page.getByRole('dialog').getByRole('button', { name: 'ice', exact: true }).click();
  await page.getByRole('button', { name: 'Replace with “ice”' }).click();
  await designer.tab('Size and uses');
  await expect(designer.region('Sprite').getByRole('list', { name: 'Uses' })).toContainText('1 tile in');
  expect((await designer.download()).palette).toHaveLength(before.palette.length + 4);
});
