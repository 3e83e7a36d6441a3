import type { Page } from '@playwright/test';
import { writeLink } from '../src/formats/link';
import { projectOf, rowLevel } from '../src/runtime/testing/world';
import { expectAccessible } from './support/accessible';
import { expect, test } from './support/designer';
import { ExportedGame, exportPage } from './support/exported-game';

const levels = [rowLevel('one', '@*G'), rowLevel('two', '...@.G'), rowLevel('secret', '@G', { bonus: true })];
const project = projectOf(levels, { id: 'first game' });

async function winFirstLevel(game: ExportedGame) {
  await game.start();
  await game.play('right*40');
  await expect(game.screen).toHaveAttribute('data-outcome', 'won');
}

function pictureOf({ screen }: ExportedGame) {
  return screen.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
}

function storedSaves(page: Page) {
  return page.evaluate(() => Object.entries<string>(localStorage).filter(([key]) => key.includes('save')));
}

test('an exported or linked game is won, closed, opened and continued, and goes on without its storage', async ({
  designer,
  context,
  baseURL,
}) => {
  const { url } = exportPage(project);
  const first = await ExportedGame.open(await context.newPage(), url);
  await winFirstLevel(first);
  await first.page.keyboard.press('m');
  await first.page.close();

  const { page } = designer;
  const game = await ExportedGame.open(page, url);
  await expect(page.getByRole('button', { name: 'Mute' })).toHaveAttribute('aria-pressed', 'true');
  // New game asks again, and a second stray press answers no.
  await game.play('down - jump - jump -');
  await game.start();
  await expect(game.screen).toHaveAttribute('data-x', '49');
  const [[key, save]] = (await storedSaves(page)) as [[string, string]];
  expect(JSON.parse(save)).toMatchObject({
    game: { level: 'two', progress: { gems: ['one/*:1,1'] } },
    bestTimes: [{ level: 'one' }],
  });

  await page.goto(exportPage({ ...project, id: 'second game' }, 'other.html').url);
  await expect(game.screen).toHaveAttribute('data-phase', 'title');
  await game.start();
  await expect(game.screen).toHaveAttribute('data-x', '1');

  await test.step('a link saves too, and shows its Japanese title', async () => {
    const title = '星の冒険';
    const link = await writeLink({ ...project, title }, baseURL!);
    await page.goto(exportPage({ ...project, title, id: 'third game' }, 'japanese.html').url);
    await expect(game.screen).toHaveAttribute('data-phase', 'title');
    await game.play('-*2');
    const exported = await pictureOf(game);
    await page.goto(link);
    await expect(game.screen).toHaveAttribute('data-phase', 'title');
    await game.play('-*2');
    await expect.poll(() => pictureOf(game)).toBe(exported);
    await winFirstLevel(game);
    await page.reload();
    await expect(game.screen).toHaveAttribute('data-phase', 'title');
    await game.start();
    await expect(game.screen).toHaveAttribute('data-x', '49');
  });

  await page.goto(url);
  await page.evaluate((name) => localStorage.setItem(name, '{"version":1,"ga'), key);
  await page.goto(url);
  await expect(page.getByText('The old save has been set aside')).toBeVisible();
  await expect(game.screen).toHaveAttribute('data-phase', 'title');
  await winFirstLevel(game);
  expect((await storedSaves(page)).map(([, text]) => text)).toContain('{"version":1,"ga');

  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    }),
  );
  await page.reload();
  await expect(page.getByText('does not let the game save')).toBeVisible();
  await expectAccessible(page);
  await expect(game.screen).toHaveAttribute('data-phase', 'title');
  await winFirstLevel(game);
  await game.play('-*250');
  await expect(game.screen).toHaveAttribute('data-x', '49');
});

test('a designer links and arranges levels, turns the map on, and keeps a play of the whole game', async ({
  designer,
}) => {
  const { page } = designer;
  await designer.visitWith(project);
  await designer.tab('Problems');
  await expect(designer.region('Problems')).toContainText('Nothing that the hero can come to leads to this level');

  await designer.tab('World');
  const world = designer.region('World');
  const card = (name: string) => world.getByRole('button', { name: new RegExp(`^${name}, at`) });
  await world.getByRole('img', { name: /leads to two/ }).dragTo(card('secret'));
  await expect(world.getByRole('img', { name: /leads to secret/ })).toBeVisible();
  await expect(designer.region('Problems')).toContainText('No problems found');

  await card('two').click();
  await page.keyboard.press('ArrowRight');
  await expect(card('two')).toHaveAccessibleName('two, at 7, 6');
  await card('two').dragTo(card('two'), { sourcePosition: { x: 90, y: 20 }, targetPosition: { x: 90, y: 58 } });
  await expect(card('two')).toHaveAccessibleName('two, at 7, 7');
  await designer.region('Ways out of the level').getByLabel('The goal at').selectOption('The ending');
  await world.getByLabel('Use as the map screen').check();
  await expect(page.getByRole('img', { name: 'The map, with every path open' })).toBeVisible();
  await expect(world.getByText('solved')).toHaveCount(3);
  await expectAccessible(page);

  await designer.choose('World', 'Solve the game');
  const solver = page.getByRole('group', { name: 'Solver of the whole game' });
  await expect(solver).toContainText('comes to the ending through one, secret, two');
  await solver.getByRole('button', { name: 'Keep route' }).click();
  await expect(page.getByRole('dialog')).toContainText('came to the ending');
  await page.keyboard.press('Enter');
  await expect(designer.region('Replays').getByRole('img', { name: 'passes' })).toBeVisible();
  await world.getByLabel('Use as the map screen').uncheck();
  await card('two').click();
  await page.keyboard.press('Delete');
  await designer.region('Ways out of the level').getByLabel('The goal at').selectOption('one');
  await expect(designer.region('Replays').getByRole('img', { name: 'fails' })).toBeVisible();
  await designer.tab('Problems');
  await expect(designer.region('Problems')).toContainText('The game has no way to its ending');
});
