import { expectAccessible } from './support/accessible';
import { expect, test } from './support/designer';
import { press, viewOf } from './support/painting';

test('a level with a key, a switch puzzle and a three-hit boss is built without code, and won', async ({
  designer,
  page,
}) => {
  const dialog = page.getByRole('dialog').last();
  const button = (name: string) => dialog.getByRole('button', { name, exact: true });
  const typeInto = async (label: string, text: string, within = dialog) => {
    await within.getByLabel(label, { exact: true }).fill(text);
    await page.keyboard.press('Enter');
  };
  const addTrait = async (name: string) => {
    await dialog.getByLabel('Trait to add').selectOption(name);
    await button('Add').press('Enter');
  };
  await designer.visitWithoutSample();
  await designer.newProject();

  await test.step('the boss', async () => {
    await designer.choose('Entities', 'New type…');
    await dialog.getByLabel('Name').fill('walker');
    await expect(dialog.getByRole('alert')).toHaveText('The name "walker" is taken.');
    await expectAccessible(page, '[role=dialog]');
    await dialog
      .getByRole('button', { name: /^spiker\b/ })
      .first()
      .click();
    await typeInto('Name', 'brute');

    await addTrait('chases');
    await addTrait('leaps');
    await dialog.getByLabel('Trait to add').selectOption('pursues');
    await expect(dialog).toContainText('falls and pursues cannot be mixed');
    await expectAccessible(page, '[role=dialog]');

    await designer.tab('Combat');
    await typeInto('Hit points', '3');
    await dialog.getByLabel('Health bar').selectOption('boss');
    await dialog.getByLabel('Wins the level').check();
    await button('Hit it').click();
    await expect(dialog.getByRole('status')).toHaveText('Hit points: 2');
    await expectAccessible(page, '[role=dialog]');

    await designer.tab('Phases');
    await button('Add a phase').dblclick();
    const phase = dialog.getByRole('region', { name: /^Phase/ });
    await phase.getByLabel('Field to change').selectOption('Speed');
    await button('Change it in this phase').click();
    await typeInto('Speed', '55', phase);
    await expectAccessible(page, '[role=dialog]');

    await designer.tab('Look');
    await dialog.getByRole('group', { name: 'Poses' }).getByRole('button', { name: 'phase2' }).click();
    await dialog
      .getByRole('button', { name: /^shellback\b/ })
      .first()
      .click();
    await expectAccessible(page, '[role=dialog]');
    await button('Place it in the level').click();
  });

  await test.step('the level', async () => {
    await press(designer, '-');
    await expect.poll(async () => (await viewOf(designer)).scale).toBe(1.5);
    await designer.click([22, 12]);
    await designer.choose('Entities', 'key');
    await designer.click([0, 12]);
    await designer.choose('Entities', 'lock');
    await designer.drag([15, 0], [15, 12]);
    // The first switch opens the first gate and shuts the second, so he needs the one between them too.
    await designer.choose('Entities', 'switch');
    await designer.click([5, 9]);
    await designer.click([10, 9]);
    await designer.choose('Entities', 'gate');
    await designer.drag([7, 0], [7, 12]);
    await designer.drag([13, 0], [13, 12]);
    await designer.region('Inspector').getByLabel('Inverted').check();
  });

  await test.step('a rename reaches the placed one, and a deletion can be undone', async () => {
    await designer.choose('Entities', 'Edit types…');
    await typeInto('Name', 'ogre');
    await button('Delete type…').click();
    await expect(dialog).toContainText('The ogre in Level 1, at cell 22, 12');
    await expectAccessible(page, '[role=dialog]');
    await button('Delete').click();
    await expect(dialog).toContainText('no types of its own');
    await button('Undo').click();
    await expect(dialog.getByLabel('Name')).toHaveValue('ogre');
    await button('Close').click();
  });

  await expect(designer.region('Levels').getByRole('listitem')).toContainText(['solved']);
  await designer.choose('Play', 'Solve');
  await designer.choose('Replays', 'Watch');
  await expect(designer.canvas('Play')).toHaveAttribute('data-outcome', 'won');
  const { entityTypes, script } = await designer.download();
  expect([script, entityTypes]).toMatchObject([
    '',
    [{ name: 'ogre', sprites: { phase2: 'shellback' }, phases: [{ at: 2, fields: { speed: 55 } }] }],
  ]);
});
