import { sketchProject } from '../src/engine/testing/sketch';
import { abilityTrial } from '../src/playtest/solver/testing/ability-trials';
import { expectAccessible } from './support/accessible';
import { expect, test } from './support/designer';
import { ExportedGame, exportPage } from './support/exported-game';

test.use({ solves: false });

const FLAT = sketchProject(`${'.\n'.repeat(13)}..@\n${'#'.repeat(40)}`);

test('the Physics tab switches on abilities, shapes the jump and sets the feet', async ({ designer, page }) => {
  await designer.visitWith(FLAT);
  await designer.tab('Physics');
  const inspector = designer.region('Inspector');
  const field = (name: string) => inspector.getByRole('textbox', { name, exact: true });
  const type = async (name: string, text: string) => {
    await field(name).fill(text);
    await page.keyboard.press('Enter');
  };

  await inspector.getByRole('checkbox', { name: 'Dash' }).check();
  await type('End speed', '0');
  await expect(designer.region('Play')).toContainText('dash');
  await designer.canvas('Play').click();
  const from = await designer.gameNumber('x');
  await page.keyboard.press('KeyC');
  await expect.poll(() => designer.gameNumber('x')).toBe(from + 72);

  await inspector.getByLabel('Preset').selectOption('Precise');
  await expect(field('End speed')).toHaveValue('0');
  await type('Jump height', '4');
  await type('Time to top', '0.4');
  await expect(inspector).toContainText('4.0 cells high');
  await expect(field('Time to top')).toHaveValue('0.4');

  const top = inspector.locator('.jump-plot circle');
  await inspector.locator('.jump-plot').evaluate((plot) => plot.scrollIntoView({ block: 'end' }));
  await top.hover();
  const { x, y } = (await top.boundingBox())!;
  await page.mouse.down();
  await page.mouse.move(x + 30, y - 20, { steps: 4 });
  await page.mouse.up();
  expect(Number(await field('Jump height').inputValue())).toBeGreaterThan(5);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(field('Jump height')).toHaveValue('4');

  await type('Foot point y', '12');
  await inspector.getByLabel('Physics of').selectOption('This level only');
  await inspector.getByRole('checkbox', { name: 'Glide' }).check();
  await expectAccessible(page, '[aria-label=Inspector]');
  const { abilities, levels, sprites } = await designer.download();
  expect([abilities, levels[0]!.abilities]).toEqual([['dash'], ['dash', 'glide']]);
  expect(sprites.find(({ name }) => name === 'hero-idle')!.foot).toEqual([10, 12]);
});

test('a project from before abilities is offered their sprites and sounds', async ({ designer }) => {
  const sprites = FLAT.sprites.filter(({ name }) => !/dash|crystal/.test(name));
  await designer.visitWith({ ...FLAT, sprites, sounds: [], songs: [], eventSounds: {} });
  await designer.tab('Physics');
  const inspector = designer.region('Inspector');
  const offer = inspector.getByRole('button', { name: 'Add the starter ones' });
  await inspector.getByRole('checkbox', { name: 'Dash' }).check();
  await offer.click();
  await expect(offer).toBeHidden();
  const project = await designer.download();
  expect(project.sprites.map(({ name }) => name)).toEqual(expect.arrayContaining(['big-dash', 'crystal']));
  expect(project.sounds.find(({ id }) => id === project.eventSounds.dash)?.name).toBe('dash');
});

test('an exported game names the dash, has a touch button for it, and is won with it', async ({
  designer: { page },
}) => {
  const game = await ExportedGame.open(page, exportPage(abilityTrial('dash', ['dash'])).url);
  await expect(page.locator('footer')).toContainText(/dash/);
  await expect(page.locator('[aria-label="Action pad"]')).toHaveText('dash');
  await game.start();
  await game.play('right+run*120 right+run+jump*40 right+run+up+action right+run*90');
  await expect(game.screen).toHaveAttribute('data-outcome', 'won');
});
