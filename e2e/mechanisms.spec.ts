import { readFileSync, statSync } from 'node:fs';
import { sketchProject } from '../src/engine/testing/sketch';
import { channelsOf } from '../src/model/wires';
import { expectAccessible } from './support/accessible';
import { expect, test } from './support/designer';
import { ExportedGame, exportPage } from './support/exported-game';
import { openSketch, paintedBetween, typeInto } from './support/painting';

test.use({ solves: false });

const ROOM = `${'................\n'.repeat(13)}@..............G\n################`;

test('a switch is wired to a gate, and a character speaks Japanese, with no script', async ({ designer, page }) => {
  const fonts: string[] = [];
  page.on('request', (request) => request.url().includes('Galmuri') && fonts.push(request.url()));
  await openSketch(designer, ROOM);
  const inspector = designer.region('Inspector');
  const place = async (type: string, x: number, y: number) => {
    await designer.choose('Entities', type);
    await designer.click([x, y]);
  };

  await place('gate', 12, 13);
  await inspector.getByRole('button', { name: 'blue', exact: true }).click();
  await page.getByRole('tab', { name: /^Problems/ }).click();
  await expect(page.getByText(/has no source: nothing turns on the channel "blue"/)).toBeVisible();
  await place('switch', 4, 9);
  const unwired = await paintedBetween(designer, [7, 8], [10, 12]);
  await typeInto(designer, 'Channel', ' Blue');
  await expect(inspector.getByText('In this level: 1 gate, 1 switch')).toBeVisible();
  await expect.poll(() => paintedBetween(designer, [7, 8], [10, 12])).not.toBe(unwired);
  await expect(page.getByText(/has no source/)).toBeHidden();
  await inspector.getByRole('button', { name: 'Rename the channel blue' }).click();
  await typeInto(designer, 'Rename to', 'moat');
  await expectAccessible(page, '.inspector');
  expect(fonts).toEqual([]);

  await place('character', 2, 13);
  await typeInto(designer, 'Speaker', 'Señor Búho');
  const preview = inspector.getByRole('img', { name: 'The page as the game shows it' }).locator('img').first();
  const greeting = await preview.getAttribute('src');
  await inspector.getByRole('button', { name: 'Add a page' }).click();
  await page.keyboard.insertText('こんにちは！ שלום');
  await page.keyboard.press('Enter');
  await inspector.getByLabel('Speaker of page 2').selectOption('The hero');
  await expect(preview).not.toHaveAttribute('src', greeting!);
  await expect(page.getByText(/the game's fonts lack, and shows as boxes: ש ל ו ם/)).toBeVisible();
  await expectAccessible(page, '.inspector');

  await designer.tab('Game');
  await inspector.getByText("The game's words").click();
  await typeInto(designer, 'SCORE', 'PUNTOS');
  await expectAccessible(page, '.inspector');
  const project = await designer.download();
  expect([channelsOf(project), project.words]).toEqual([['moat'], { SCORE: 'PUNTOS' }]);
  const character = project.levels[0]!.entities.find(({ type }) => type === 'character');
  expect(character?.fields.says).toBe('Hello there!\n\n> こんにちは！ שלום');
});

test('an exported page carries its own few glyphs, their licence, and its own words', async ({
  designer: { page },
}) => {
  const project = { ...sketchProject(ROOM), words: { Resume: '続ける' } };
  const titleOf = async (title: string) => {
    const { path, url } = exportPage({ ...project, title });
    expect(statSync(path).size).toBeLessThan(250_000);
    expect(readFileSync(path, 'utf8')).toContain('SIL OPEN FONT LICENSE');
    const game = await ExportedGame.open(page, url);
    await expect(game.screen).toHaveAttribute('data-phase', 'title');
    await expect(page.locator('#resume')).toHaveText('続ける');
    return game.screen.evaluate((canvas: HTMLCanvasElement) => {
      const top = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height / 2);
      return top.data.join();
    });
  };
  // As boxes, the two would look alike.
  expect((await titleOf('狐の旅')) === (await titleOf('森の歌'))).toBe(false);
});
