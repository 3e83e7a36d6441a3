import { sketchProject } from '../src/engine/testing/sketch';
import { expectAccessible } from './support/accessible';
import { expect, test } from './support/designer';
import { ExportedGame, exportPage } from './support/exported-game';

test.use({ solves: false });

test('the screen is changed while the game runs, and the painter and new levels follow', async ({ designer, page }) => {
  const picture = designer.canvas('Play');
  await designer.visitWithoutSample();
  await designer.newProject();
  await page.keyboard.press('Enter');
  await designer.tab('Game');
  await page.getByLabel('Screen', { exact: true }).selectOption({ label: '320 × 180 (16:9)' });
  await expect(picture).toHaveAttribute('width', '320');
  await expect(picture).toHaveAttribute('height', '180');
  await expect(page.getByRole('contentinfo')).toContainText('of 6');

  await page.getByLabel('Screen width').fill('9999');
  await page.keyboard.press('Enter');
  await expect(picture).toHaveAttribute('width', '640');
  await expect(picture).toBeInViewport({ ratio: 1 });
  await expectAccessible(page, '.inspector');
  await page.screenshot({ path: test.info().outputPath('wide.png') });
  await page.getByRole('button', { name: 'New level' }).click();
  const { screen, levels } = await designer.download();
  expect([screen, levels[1]!.width, levels[1]!.height]).toEqual([[640, 180], 120, 12]);
});

test('in an exported game, Retry in the pause menu starts the room again', async ({ designer }) => {
  const { page } = designer;
  const project = sketchProject(`r\n@${'.'.repeat(39)}\n${'#'.repeat(40)}`, { r: ['room', { width: 4, height: 3 }] });
  const level = project.levels[0]!;
  const entities = level.entities.map((entity) => (entity.type === 'room' ? { ...entity, y: 0 } : entity));
  const precise = { ...project, screen: [320, 180] as const, lives: 0, quickRestart: true };
  const game = await ExportedGame.open(page, exportPage({ ...precise, levels: [{ ...level, entities }] }).url);
  const heroCell = async () => Math.round(Number(await game.screen.getAttribute('data-x')) / 16);
  await game.start();
  await game.play('right*120');
  expect(await heroCell()).toBeGreaterThan(8);

  const menu = page.getByRole('group', { name: 'Paused' });
  await expect(menu).toBeHidden();
  await page.keyboard.press('Enter');
  await expect(menu).toBeVisible();
  await page.screenshot({ path: test.info().outputPath('paused.png') });
  await menu.getByRole('button', { name: 'Retry' }).click();
  await expect(menu).toBeHidden();
  await game.play('-*25');
  await expect(game.screen).toHaveAttribute('data-outcome', 'running');
  expect(await heroCell()).toBe(4);
});
