import { sketchProject } from '../src/engine/testing/sketch';
import { expect, test, type Designer } from './support/designer';

test.use({ solves: false });

const SKY = '.'.repeat(40);
const room = (...rows: string[]) => sketchProject([...Array<string>(15 - rows.length).fill(SKY), ...rows].join('\n'));
const FLAT = room('..@', '#'.repeat(40));

async function comesToRest(designer: Designer) {
  await expect
    .poll(async () => {
      const x = await designer.gameNumber('x');
      await designer.letPlay(10);
      return (await designer.gameNumber('x')) - x;
    })
    .toBe(0);
}

test('edits reach the running game, and the hero stays where he is', async ({ designer, page }) => {
  await designer.visitWith(room('..@', 'BBBBBB', SKY, SKY, '#'.repeat(40)));
  await page.keyboard.press('Control+Enter');
  await designer.letPlay(5);
  const x = await designer.gameNumber('x');
  const y = await designer.gameNumber('y');

  const sky = await designer.gameColour(8 * 16 + 8, 6 * 16 + 8);
  await designer.choose('Tiles', 'brick');
  await designer.click([8, 6]);
  await expect.poll(() => designer.gameColour(8 * 16 + 8, 6 * 16 + 8)).not.toBe(sky);
  expect([await designer.gameNumber('x'), await designer.gameNumber('y')]).toEqual([x, y]);

  await designer.choose('Flags', '0 solid');
  await expect.poll(() => designer.gameNumber('y')).toBe(y + 3 * 16);
  expect([await designer.gameNumber('x'), await designer.gameNumber('attempt')]).toEqual([x, 1]);

  await designer.choose('Entities', 'walker');
  await designer.click([5, 13]);
  await expect(designer.region('Play')).toContainText('hit by an enemy');
});

test('an edit to a paused game replays its inputs, and playing changes no document', async ({ designer, page }) => {
  await designer.visitWithoutSample();
  const project = room('..@.oooo', '#'.repeat(40));
  await designer.open(project);
  await page.keyboard.down('ArrowRight');
  await expect.poll(() => designer.gameNumber('x')).toBeGreaterThan(9 * 16);
  await page.keyboard.up('ArrowRight');
  await page.keyboard.press('Escape');
  await expect(designer.region('Play')).toContainText('Paused');
  await expect(designer.canvas('Level')).toBeFocused();
  expect(await designer.download()).toEqual(project);

  const ticks = await designer.gameNumber('ticks');
  const x = await designer.gameNumber('x');
  await designer.click([8, 13]);
  await expect.poll(() => designer.gameNumber('x')).toBe(8 * 16 - 14);
  expect(await designer.gameNumber('ticks')).toBe(ticks);
  await page.keyboard.press('Control+z');
  await expect.poll(() => designer.gameNumber('x')).toBe(x);
});

test('P plays from the pointer, and a death or a restart comes back there', async ({ designer, page }) => {
  await designer.visitWith(room('..@', '#'.repeat(13)));
  await designer.hover([11, 13]);
  await page.keyboard.press('p');
  await expect.poll(() => designer.gameNumber('x')).toBe(11 * 16 + 1);
  await page.keyboard.down('KeyD');
  await expect(designer.region('Play')).toContainText('fell into a pit');
  await page.keyboard.up('KeyD');
  expect(await designer.gameNumber('x')).toBeGreaterThan(11 * 16);
  await designer.choose('Play', 'Restart');
  await expect.poll(() => designer.gameNumber('x')).toBe(11 * 16 + 1);
  await expect(designer.canvas('Play')).toBeFocused();
  await designer.choose('Play', 'From the pointer');
  await expect.poll(() => designer.gameNumber('x')).toBe(2 * 16 + 1);
});

test('losing the focus lets go of every key, and keys can be bound anew', async ({ designer, page }) => {
  await designer.visitWithoutSample();
  await designer.open(FLAT);
  await page.keyboard.down('ArrowRight');
  await expect.poll(() => designer.gameNumber('x')).toBeGreaterThan(40);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await comesToRest(designer);
  expect(await designer.gameNumber('x')).toBeLessThan(39 * 16);
  await page.keyboard.up('ArrowRight');

  await designer.choose('Play', 'Game controls…');
  await expect(page.locator('.play-summary'), 'a dialog pauses the game').toHaveText('Paused');
  await page.getByRole('button', { name: 'Add a key for right' }).click();
  await page.keyboard.press('KeyL');
  await page.getByRole('button', { name: 'Remove D from right' }).click();
  await page.keyboard.press('Escape');
  await page.reload();
  await designer.opened('sketch.json');
  await page.keyboard.press('Control+Enter');
  await page.keyboard.down('KeyD');
  await designer.letPlay(15);
  expect(await designer.gameNumber('x')).toBe(33);
  // The place of the key counts, not what is printed on it.
  await designer.canvas('Play').dispatchEvent('keydown', { code: 'KeyL', key: 'д' });
  await expect.poll(() => designer.gameNumber('x')).toBeGreaterThan(40);
});

test('a gamepad and the touch pad play too', async ({ designer, page }) => {
  await designer.visitWith(FLAT);
  const tilt = (x: number) =>
    page.evaluate((axis) => {
      navigator.getGamepads = () => [{ axes: [axis, 0], buttons: [] } as unknown as Gamepad];
    }, x);
  await tilt(1);
  await expect.poll(() => designer.gameNumber('x')).toBeGreaterThan(60);
  await tilt(0);

  await designer.menu('Game', 'Touch pad');
  const pad = (await page.getByRole('group', { name: 'Direction pad' }).boundingBox())!;
  await page.mouse.move(pad.x + 5, pad.y + pad.height / 2);
  await page.mouse.down();
  await expect.poll(() => designer.gameNumber('x')).toBe(0);
  await page.mouse.up();
  const actions = (await page.getByRole('group', { name: 'Run and jump pad' }).boundingBox())!;
  const floor = await designer.gameNumber('y');
  await page.mouse.move(actions.x + actions.width - 20, actions.y + 30);
  // A jump is over in a moment, so the page itself watches for it.
  const rose = page.waitForFunction(
    (y) => Number(document.querySelector<HTMLElement>('[data-ticks]')!.dataset.y) < y,
    floor,
  );
  await page.mouse.down();
  await rose;
});

test('the whole game begins with its title, and the physics pane and the overlays are live', async ({
  designer,
  page,
}) => {
  const game = designer.canvas('Play');
  await designer.visitWith(FLAT);
  await designer.choose('Play', 'Whole game');
  await expect(game).toHaveAttribute('data-phase', 'title');
  await page.keyboard.press('KeyZ');
  await expect(game).toHaveAttribute('data-phase', 'playing');

  const floor = await designer.gameColour(100, 232);
  const sky = await designer.gameColour(100, 100);
  await designer.choose('Play', 'Parts of the picture');
  await page.getByRole('menuitemcheckbox', { name: 'Ground', exact: true }).click();
  await expect.poll(() => designer.gameColour(100, 232)).toBe(sky);
  expect(floor).not.toBe(sky);
  const corner = await designer.gameColour(46, 208);
  await designer.choose('Play', 'Show hitboxes');
  await expect.poll(() => designer.gameColour(46, 208)).not.toBe(corner);

  const inspector = designer.region('Inspector');
  await designer.tab('Physics');
  await expect(inspector).toContainText('4.7 cells high');
  await inspector.getByRole('textbox', { name: 'Gravity', exact: true }).fill('500');
  await page.keyboard.press('Enter');
  await expect(inspector).toContainText('6.4 cells high');
  await inspector.getByLabel('Physics of').selectOption('This level only');
  await inspector.getByLabel('Preset').selectOption('Classic');
  await expect(inspector).toContainText('4.7 cells high');
  const { physics, levels } = await designer.download();
  expect([physics, levels[0]!.physics]).toEqual([{ gravity: 500 }, { gravity: 1500 }]);
});
