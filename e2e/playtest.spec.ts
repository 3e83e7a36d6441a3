import { AxeBuilder } from '@axe-core/playwright';
import { readFile } from 'node:fs/promises';
import { sketchLevel, sketchProject, type Legend } from '../src/engine/testing/sketch';
import type { Level } from '../src/model/project';
import { expectAccessible } from './support/accessible';
import { expect, test, type Designer, type Place } from './support/designer';

const SKY = '.'.repeat(32);
const picture = (...rows: string[]) => [...Array<string>(15 - rows.length).fill(SKY), ...rows].join('\n');
const level = (name: string, rows: string[], settings: Partial<Level> = {}) =>
  sketchLevel(picture(...rows), {}, { id: name, name, ...settings });
const game = (...levels: Level[]) => ({ ...sketchProject('@'), levels });

const CLIFFS = `###${'.'.repeat(15)}###`;
const CORRIDOR = ['.@...o..G', '#'.repeat(32)];
const WALK = { name: 'Walk', outcome: 'won', coins: 0, ticks: 0, inputs: 'right*200', trace: '' } as const;

/** Returns a function that hashes the painter's pixels between the middles of two cells. */
async function watchPainter(designer: Designer, from: Place, to: Place): Promise<() => Promise<number>> {
  const canvas = designer.canvas('Level');
  const box = (await canvas.boundingBox())!;
  const [left, top] = await designer.pointAt(from);
  const [right, bottom] = await designer.pointAt(to);
  const area = { x: left - box.x, y: top - box.y, width: right - left, height: bottom - top };
  return () =>
    canvas.evaluate(
      (element: HTMLCanvasElement, { x, y, width, height }) =>
        element
          .getContext('2d')!
          .getImageData(x, y, width, height)
          .data.reduce((sum, byte) => (sum * 31 + byte) | 0, 0),
      area,
    );
}

const verdictOf = (designer: Designer, name: string) =>
  designer.region('Levels').getByRole('listitem').filter({ hasText: name });

test('miss a jump, rewind, paint a platform, see the trail land, keep the replay, erase it, see it fail', async ({
  designer,
  page,
}) => {
  await designer.visitWith(game(level('Gap', ['.@', CLIFFS, CLIFFS, CLIFFS, CLIFFS])));
  await designer.choose('Tiles', 'block');
  const pit = await watchPainter(designer, [4, 12], [15, 13]);
  const ledge = await watchPainter(designer, [4, 10], [15, 10.4]);
  const emptyPit = await pit();

  // Both at once, so that the jump is the same on a machine of any speed.
  await designer.canvas('Play').evaluate((canvas) => {
    canvas.focus();
    for (const code of ['ArrowRight', 'KeyZ'])
      canvas.dispatchEvent(new KeyboardEvent('keydown', { code, key: code, bubbles: true }));
  });
  await expect(designer.region('Play')).toContainText('fell into a pit');
  await page.keyboard.down('q');
  for (const key of ['ArrowRight', 'KeyZ']) await page.keyboard.up(key);
  await expect(designer.canvas('Play')).toHaveAttribute('data-position', '0');
  await page.keyboard.up('q');
  await expect(designer.region('Play')).toContainText('Paused · try 1');
  await expect.poll(pit).not.toBe(emptyPit);
  const missed = await ledge();

  await designer.hover([3, 11]);
  await page.mouse.down();
  await designer.hover([15, 11]);
  await expect.poll(pit).toBe(emptyPit);
  expect(await ledge()).not.toBe(missed);
  await page.mouse.up();

  await designer.choose('Play', 'Keep replay');
  await expect(page.getByRole('dialog')).toContainText('Survive');
  await page.getByRole('textbox', { name: 'Name' }).fill('The leap');
  await page.keyboard.press('Enter');
  const replays = designer.region('Replays');
  await expect(replays.getByRole('img', { name: 'passes' })).toBeVisible();

  await designer.choose('Level', 'Eraser');
  await designer.drag([3, 11], [15, 11]);
  await expect(replays.getByRole('img', { name: 'fails' })).toBeVisible();
  await expect(replays).toContainText(/fell into a pit .* left the recorded path .* lower than before/);
  await expect(verdictOf(designer, 'Gap').getByRole('img', { name: '1 broken replay' })).toBeVisible();
  const axe = new AxeBuilder({ page }).setLegacyMode().include('[aria-label="Replays"]').include('[aria-label="Play"]');
  expect((await axe.analyze()).violations).toEqual([]);

  const [, tick] = /recorded path .* \(tick (\d+)/.exec(await replays.innerText())!;
  await designer.tab('Problems');
  await designer.region('Problems').getByRole('button', { name: 'The replay "The leap" fails' }).click();
  await expect(designer.canvas('Play')).toHaveAttribute('data-ticks', tick!);
  await page.keyboard.press('Control+z');
  await expect(designer.region('Problems')).not.toContainText('The leap');
  expect((await designer.download()).levels[0]!.replays).toMatchObject([{ name: 'The leap', outcome: 'running' }]);
});

test('the timeline is scrubbed, stepped and taken over, and fits a small window', async ({ designer, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await designer.visitWith(game(level('Hall', CORRIDOR, { replays: [WALK] })));
  const screen = designer.canvas('Play');
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  await designer.tab('Replays');
  await designer.region('Replays').getByRole('button', { name: /^Walk/ }).click();
  await expect(timeline).toHaveAttribute('max', '200');

  await timeline.press('End');
  await expect(screen).toHaveAttribute('data-outcome', 'won');
  await timeline.press('Shift+ArrowLeft');
  await expect(screen).toHaveAttribute('data-ticks', '140');
  await timeline.click({ position: { x: 1, y: 12 } });
  await expect(screen).toHaveAttribute('data-ticks', '0');
  for (const key of '...,') await page.keyboard.press(key);
  await expect(screen).toHaveAttribute('data-ticks', '2');

  await page.keyboard.press('o');
  await expect(page.getByRole('button', { name: 'Slow motion' })).toHaveAttribute('aria-pressed', 'true');
  const began = performance.now();
  await page.keyboard.press('ArrowLeft');
  await expect(designer.region('Play')).toContainText('Playing');
  // At 15 a second. A busy machine can only make it slower.
  await expect.poll(() => designer.gameNumber('ticks')).toBeGreaterThan(20);
  expect(performance.now() - began).toBeGreaterThan(1000);
  await page.keyboard.press('Enter');
  await expect(designer.region('Play')).toContainText('Paused');
  await expect(timeline).toHaveAttribute('max', String(await designer.gameNumber('ticks')));
  expect(await designer.gameNumber('x')).toBeLessThan(2 * 16);

  const box = async (name: string) =>
    (await designer.region('Play').getByRole('button', { name, exact: true }).boundingBox())!;
  const first = await box('Restart');
  const last = await box('Solve');
  expect([last.y, last.x + last.width <= 1280]).toEqual([first.y, true]);
});

test('levels get verdicts, and a route is watched, kept and filmed', async ({ designer, page }) => {
  await designer.visitWith(
    game(level('Hall', CORRIDOR), level('Vault', [`${SKY.slice(4)}###`, `.@${SKY.slice(6)}#G#`, '#'.repeat(32)])),
  );
  await expect(verdictOf(designer, 'Hall')).toContainText('solved');
  await expect(verdictOf(designer, 'Vault')).toContainText('unreachable');

  await designer.choose('Play', 'Solve');
  await designer.choose('Replays', 'Watch');
  await expect(designer.canvas('Play')).toHaveAttribute('data-outcome', 'won');
  await designer.choose('Replays', 'Keep route');
  await page.getByRole('checkbox', { name: 'Win at least as quickly' }).check();
  await page.getByRole('button', { name: 'Keep', exact: true }).click();
  await expect(designer.region('Replays')).toContainText(/Solver route.*must win in [\d.]+ s/);
  const download = page.waitForEvent('download');
  await designer.choose('Replays', 'Download a GIF of Solver route');
  expect((await download).suggestedFilename()).toBe('Solver route.gif');
  expect((await readFile(await (await download).path())).toString('latin1', 0, 6)).toBe('GIF89a');

  const sky = await watchPainter(designer, [2, 2], [4, 3]);
  const unshaded = await sky();
  await designer.choose('Level', 'Reach overlay');
  await expect.poll(sky).not.toBe(unshaded);

  await verdictOf(designer, 'Vault').click();
  const view = await designer.canvas('Level').getAttribute('data-view');
  await designer.choose('Replays', 'Show where');
  await expect(designer.canvas('Level')).not.toHaveAttribute('data-view', view!);
  await designer.pointAt([29, 13]);
});

test('scripts that fail or hang in other levels are reported, and a search can be cancelled', async ({
  designer,
  page,
}) => {
  const hang = 'function _init() { [].indexOf.call({ length: 2 ** 50 }, 1); }';
  // Only a script could open it, so the search goes on for as long as it may.
  const sealed = [`${SKY.slice(4)}###`, `.@..w...w${SKY.slice(13)}#G#`, '#'.repeat(32)];
  await designer.visitWith(
    game(
      level('Vault', sealed, { script: 'function _update() { if (hero.y < -999) win(); }' }),
      level('Typo', CORRIDOR, { script: '\nnothing();' }),
      level('Tar pit', CORRIDOR, { script: hang, replays: [WALK] }),
    ),
  );
  await designer.tab('Problems');
  await expect(designer.region('Problems')).toContainText(/nothing.*Typo script, line 2/);
  await expect(designer.region('Problems')).toContainText(/did not answer.*Tar pit.*The replay "Walk" fails/);

  await page.keyboard.press('Control+e');
  await expect(designer.region('Replays')).toContainText('moves tried');
  await expectAccessible(page, '.solver-row, [aria-label=Levels]');
  await designer.choose('Replays', 'Cancel');
  await expect(designer.region('Replays').getByRole('progressbar')).toHaveCount(0);
  await designer.choose('Play', 'Restart');
  await designer.letPlay(5);
});

test("a door to another level's goal does not solve a level, and the verdict says where it wins", async ({
  designer,
}) => {
  const door: Legend = { d: ['door', { target: { level: 'Hub' } }] };
  const sealed = sketchLevel(picture('......###', '......#G#', '.@.d..###', '#'.repeat(32)), door, {
    id: 'Sealed',
    name: 'Sealed',
  });
  await designer.visitWith(game(sealed, level('Hub', CORRIDOR)));
  await expect(verdictOf(designer, 'Sealed')).toContainText('unreachable');
  await designer.choose('Play', 'Solve');
  await expect(designer.region('Replays')).toContainText(/sealed off.*A route wins in Hub, which does not count here/);
});
