import { readFileSync } from 'node:fs';
import { readProject } from '../src/model/file/read';
import { Game } from '../src/runtime/game';
import { play } from '../src/runtime/testing/play';
import { projectIn } from '../src/script/testing/run';
import { expect, test } from './support/designer';

test.use({ solves: false });

test('the Lua sample fetches Lua only once opened, plays as in Node, and answers the prompt', async ({
  designer,
  page,
  context,
}) => {
  const binaries: string[] = [];
  context.on('request', (request) => {
    if (/\/(glue|lua)[\w-]*\.\w+$/.test(request.url())) binaries.push(request.url());
  });
  await designer.visit();
  expect(binaries).toEqual([]);
  await designer.menu('File', 'Open a sample', 'Sample: console.json');
  await designer.opened('console.json');
  await expect(designer.region('Entities').getByRole('button', { name: 'moth', exact: true })).toBeVisible();
  await expect.poll(() => designer.gameColour(4, 120)).toBe('#191325');
  expect(binaries).toContainEqual(expect.stringMatching(/\/assets\/glue-.*\.wasm$/));

  await page.keyboard.press('Control+Enter');
  await designer.letPlay(40);
  await expect(page.getByText(/ms a tick/)).toBeVisible();

  await designer.tab('Console');
  const prompt = page.getByRole('textbox', { name: 'Evaluate in the paused game' });
  const answers = designer.region('Console').locator('.answer');
  const expression = 'local keys = "" for key in pairs(_G) do keys ..= sub(key, 1, 1) end return keys, total / 2';
  await prompt.fill(expression);
  await prompt.press('Enter');
  await expect(answers).toHaveCount(1);
  const game = await Game.create(readProject(readFileSync('levels/console.json', 'utf8')));
  play(game, `-*${await designer.gameNumber('ticks')}`);
  await expect(answers).toHaveText((await game.evaluate(expression)).text);

  await prompt.fill('start_play()');
  await prompt.press('Enter');
  await prompt.press('ArrowUp');
  await expect(prompt).toHaveValue('start_play()');
  await page.keyboard.press('Control+Enter');
  await expect.poll(() => designer.gameColour(4, 120)).not.toBe('#191325');
  await designer.saved();
});

test('in Lua, a recipe defines a type, names are completed, and only code that parses is reloaded', async ({
  designer,
  page,
}) => {
  await designer.visitWithoutSample();
  await designer.newProject();
  await page.getByRole('combobox', { name: 'Script language' }).selectOption('Lua');
  const pane = designer.region('Script');
  await pane.locator('.view-lines').click();
  await page.keyboard.type('spr("walker-f');
  await expect(page.locator('.suggest-widget')).toContainText('walker-flat');
  await page.keyboard.press('Escape');

  const working = 'printh("loaded")\nfunction _draw() cls(18) end';
  await designer.writeScript(working);
  await expect.poll(() => designer.gameColour(4, 120)).toBe('#e5483f');
  await pane
    .locator('.view-line')
    .getByText('cls')
    .hover({ position: { x: 14, y: 8 } });
  await expect(page.locator('.monaco-hover:visible')).toContainText('cls(1)');
  await designer.writeScript(`${working}\nif then`);
  await expect(designer.region('Console')).toContainText(/Not reloaded: .*line 3/);
  await expect(pane.getByRole('textbox')).toBeFocused();
  await designer.click([5, 5]);
  expect((await designer.download()).levels[0]!.script).toContain('if then');
  expect(await designer.gameColour(4, 120)).toBe('#e5483f');

  await designer.writeScript('printh("cooking")');
  await page.getByRole('button', { name: 'Recipes' }).click();
  await page.getByRole('menuitem', { name: 'Boss' }).click();
  await designer.choose('Entities', 'boss');
  await designer.click([8, 12]);
  const health = designer.region('Inspector').getByLabel('Hit points');
  await health.fill('5');
  await health.press('Enter');

  await designer.writeScript('nothing()');
  await expect(designer.region('Console')).toContainText("global 'nothing'");
  await designer.saved();
  await page.reload();
  await expect(designer.region('Entities').getByRole('button', { name: 'boss', exact: true })).toBeVisible();
  expect((await designer.download()).levels[0]!.entities).toContainEqual(
    expect.objectContaining({ type: 'boss', fields: { hitPoints: 5 } }),
  );
});

test('a Lua built-in that never returns is stopped, also when the project is opened again', async ({
  designer,
  page,
}) => {
  await designer.visitWithoutSample();
  await designer.open(projectIn('lua', 'string.find(("a"):rep(1e4), ".-.-.-.-b")'));
  await expect(designer.region('Console')).toContainText('did not answer');
  await page.reload();
  await expect(designer.region('Console')).toContainText('did not answer');
  await expect(designer.canvas('Play')).toHaveAttribute('data-ticks', '0');
});
