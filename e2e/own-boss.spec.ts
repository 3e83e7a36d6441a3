import { expectAccessible } from './support/accessible';
import { expect, test } from './support/designer';
import { KEY_AND_BOSS, followTutorial } from './support/tutorials';

test('the tutorial builds a level with a key, a switch puzzle and a three-hit boss without code, and it is won', async ({
  designer,
  page,
}) => {
  const dialog = page.getByRole('dialog').last();
  const button = (name: string) => dialog.getByRole('button', { name, exact: true });
  const expectAccessibleDialog = () => expectAccessible(page, '[role=dialog]');
  await designer.visitWithoutSample();

  await designer.choose('Entities', 'New type…');
  await dialog.getByLabel('Name').fill('walker');
  await expect(dialog.getByRole('alert')).toHaveText('The name "walker" is taken.');
  await expectAccessibleDialog();
  await button('Cancel').click();

  async function renameDeleteAndUndo() {
    await designer.choose('Entities', 'Edit types…');
    await dialog.getByLabel('Name', { exact: true }).fill('ogre');
    await page.keyboard.press('Enter');
    await button('Delete type…').click();
    await expect(dialog).toContainText('The ogre in Level 1, at cell 22, 12');
    await expectAccessibleDialog();
    await button('Delete').click();
    await expect(dialog).toContainText('no types of its own');
    await button('Undo').click();
    await expect(dialog.getByLabel('Name')).toHaveValue('ogre');
    await button('Close').click();
  }

  await followTutorial(designer, KEY_AND_BOSS, {
    async 'Make a new enemy'() {
      await dialog.getByLabel('Trait to add').selectOption('pursues');
      await expect(dialog).toContainText('falls and pursues cannot be mixed');
      await expectAccessibleDialog();
    },
    'Make it a boss': expectAccessibleDialog,
    'Give it a second phase': expectAccessibleDialog,
    'Change its look in that phase': expectAccessibleDialog,
    'Add a puzzle': renameDeleteAndUndo,
  });

  const { entityTypes, script } = await designer.download();
  expect([script, entityTypes]).toMatchObject([
    '',
    [{ name: 'ogre', sprites: { phase2: 'shellback' }, phases: [{ at: 2, fields: { speed: 55 } }] }],
  ]);
});
