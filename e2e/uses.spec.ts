import { sketchProject } from '../src/engine/testing/sketch';
import { expectAccessible } from './support/accessible';
import { expect, test, type Designer } from './support/designer';
import { expectSteps, runFromPalette } from './support/painting';

test.use({ solves: false });

const SCRIPT = `// The coin is drawn by name, and "coin" is also a word.
function _draw() {
  if (fget("coin", "solid")) sfx(0);
  spr("coin", 8, 100);
  spr(2 + flr(time()), 40, 100);
  rectfill(100, 100, 120, 120, 18);
  if (hero.x > 999) warp("Sketch");
}`;

async function openScripted(designer: Designer) {
  await designer.visitWith(sketchProject('@..G\n####', {}, { script: SCRIPT, song: 0 }));
}

test('a rename offers to update the scripts, also from within another dialog', async ({ designer, page }) => {
  const offer = page.getByRole('dialog', { name: 'Rename it in the scripts too?' });
  const name = designer.region('Sprite').getByRole('textbox', { name: 'Sprite name' });
  const renameCoin = async () => {
    await name.fill('token');
    await name.press('Enter');
  };
  await openScripted(designer);
  await designer.region('Tiles').getByRole('button', { name: 'coin', exact: true }).dblclick();
  await renameCoin();
  await expect(offer.getByRole('list', { name: 'Changes' }).getByRole('listitem')).toHaveCount(2);
  await expect(offer.getByRole('list', { name: 'Uses' })).toHaveText('Sketch script, line 5');
  await expectAccessible(page, '[role=dialog]');
  await page.keyboard.press('Escape');
  await expect(name).toHaveValue('coin');

  await renameCoin();
  await offer.getByRole('button', { name: 'Rename only' }).click();
  await designer.tab('Problems');
  await expect(designer.region('Problems').getByText('There is no sprite named "coin".')).toHaveCount(2);
  await designer.menu('Edit', 'Undo');

  await renameCoin();
  await expect(offer.getByRole('button', { name: 'Update scripts' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(designer.region('Problems')).toHaveText('No problems found.');

  await runFromPalette(designer, 'name and bind flags');
  await page.getByRole('dialog').getByLabel('Flag 0', { exact: true }).fill('hard');
  await page.keyboard.press('Enter');
  await offer.getByRole('button', { name: 'Update scripts' }).click();
  await page.getByRole('dialog', { name: 'Flags' }).getByRole('button', { name: 'Close' }).click();
  await designer.tab('History');
  await expectSteps(designer, ['Rename sprite', 'Rename flag']);
  const { levels } = await designer.download();
  expect(levels[0]!.script).toBe(
    SCRIPT.replace('"coin", "solid"', '"token", "hard"').replace('spr("coin"', 'spr("token"'),
  );

  // A reload leaves the question unanswered, and the game whole.
  await designer.tab('Level');
  await designer
    .region('Levels')
    .getByRole('button', { name: /Sketch/ })
    .press('F2');
  await page.keyboard.type('Cave\n');
  await expect(offer.getByRole('button', { name: 'Update scripts' })).toBeFocused();
  await page.reload();
  await designer.saved();
  expect((await designer.download()).levels[0]).toMatchObject({
    name: 'Cave',
    script: expect.stringContaining('warp("Cave")'),
  });
});

test('a deletion shows what uses the thing, and a dragged colour is still what the script draws', async ({
  designer,
  page,
}) => {
  const dialog = page.getByRole('dialog');
  await openScripted(designer);
  const drawn = await designer.gameColour(110, 110);
  await designer.region('Tiles').getByRole('button', { name: 'coin', exact: true }).dblclick();
  await designer.region('Sprite').locator('.colour-list button[value="18"]').press('Control+ArrowLeft');
  await expect(page.getByText('Updated 1 place in the scripts to match.')).toBeVisible();
  await runFromPalette(designer, 'remove colour');
  await expect(dialog).toContainText('1 place in a script');
  await page.keyboard.press('Escape');

  await runFromPalette(designer, 'delete sprite');
  await expect(dialog.getByRole('list', { name: 'Uses', exact: true })).toContainText('Sketch script, line 4');
  await expect(dialog.getByRole('list', { name: 'Possible uses' })).toHaveText('Sketch script, line 5');
  await expectAccessible(page, '[role=dialog]');
  await page.keyboard.press('Escape');
  await designer.tab('Size and uses');

  await designer.tab('Sound');
  await designer.choose('Sound', 'More for this sound');
  await page.getByRole('menuitem', { name: 'Delete sound' }).click();
  await expect(dialog.getByRole('listitem')).toHaveText(['The event “The hero jumps”', 'Sketch script, line 3']);
  await dialog.getByLabel('Replacement').selectOption({ label: 'spring' });
  await expectAccessible(page, '[role=dialog]');
  await dialog.getByRole('button', { name: 'Replace with “spring”' }).click();

  await designer.tab('Music');
  await designer.choose('Sound', 'More for this song');
  await page.getByRole('menuitem', { name: 'Delete song' }).click();
  await expect(dialog.getByRole('listitem')).toHaveText(['The level Sketch']);
  await dialog.getByRole('button', { name: 'Delete and leave silent' }).click();

  const project = await designer.download();
  const spring = project.eventSounds.spring;
  expect(project.levels[0]!.script).toBe(SCRIPT.replace('sfx(0)', `sfx(${spring})`).replace('120, 18', '120, 17'));
  expect(project).toMatchObject({ eventSounds: { jump: spring }, retired: { sounds: [0], songs: [0] } });
  expect([project.palette[17], await designer.gameColour(110, 110)]).toEqual([drawn, drawn]);
});
