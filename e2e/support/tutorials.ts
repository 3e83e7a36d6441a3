// The manual's tutorials, with a function for each numbered heading. The tests follow them, and so do their pictures.
import { readFileSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import { expect, type Designer } from './designer';
import { press, typeInto, viewOf } from './painting';

export interface Tutorial {
  readonly page: string;
  readonly steps: Readonly<Record<string, (designer: Designer) => Promise<void>>>;
}

/** Takes the steps in the order of the manual's page. `after` has more to do once a step is done. */
export async function followTutorial<Steps extends Tutorial['steps']>(
  designer: Designer,
  { page, steps }: { page: string; steps: Steps },
  after: Partial<Record<keyof Steps, () => Promise<void>>> = {},
) {
  const text = readFileSync(new URL(`../../docs/${page}`, import.meta.url), 'utf8');
  const headings = [...text.matchAll(/^## \d+\. (.+)$/gm)].map((match) => match[1]!);
  expect(Object.keys(steps)).toEqual(headings);
  for (const heading of headings) {
    await steps[heading]!(designer);
    await after[heading]?.();
  }
}

const dialogOf = ({ page }: Designer) => page.getByRole('dialog').last();
const dialogButton = (designer: Designer, name: string) =>
  dialogOf(designer).getByRole('button', { name, exact: true });
const inspectorField = (designer: Designer, label: string) =>
  designer.region('Inspector').getByLabel(label, { exact: true });

async function fillIn(within: Locator, label: string, text: string) {
  await within.getByLabel(label, { exact: true }).fill(text);
  await within.page().keyboard.press('Enter');
}

async function pickSprite(designer: Designer, name: string) {
  await dialogOf(designer)
    .getByRole('button', { name: new RegExp(`^${name}\\b`) })
    .first()
    .click();
}

async function expectSolved(designer: Designer) {
  await expect(designer.region('Levels').getByRole('listitem')).toContainText(['solved']);
}

export const PRECISION_ROOM = {
  page: 'precision-room.md',
  steps: {
    async 'Set the feel'(designer) {
      await designer.newProject();
      await designer.tab('Physics');
      await inspectorField(designer, 'Preset').selectOption('Precise');
      await inspectorField(designer, 'Dash').check();
      await designer.tab('Game');
      await typeInto(designer, 'Lives', '0');
      await inspectorField(designer, 'Quick restart').check();
    },
    async 'Build the room'(designer) {
      await designer.choose('Level', 'Rectangle');
      await designer.drag([12, 10], [15, 12]);
      await designer.choose('Tiles', 'spikes');
      await designer.drag([7, 12], [11, 12]);
      await designer.choose('Entities', 'room');
      await designer.drag([0, 0], [15, 14]);
      await designer.choose('Entities', 'goal');
      await designer.click([14, 9]);
      await expectSolved(designer);
    },
    async 'Measure the jump'(designer) {
      await designer.tab('Report');
      await expect(designer.region('Report')).toContainText('No trap was found.');
    },
    async 'Make it tighter'(designer) {
      await designer.choose('Tiles', 'spikes');
      await designer.drag([4, 12], [6, 12]);
    },
    async 'Keep it as a test'(designer) {
      await designer.choose('Play', 'Solve');
      await designer.choose('Replays', 'Keep route');
      await dialogButton(designer, 'Keep').click();
      await expect(designer.region('Replays').getByRole('img', { name: 'passes' })).toBeVisible();
    },
  },
} satisfies Tutorial;

export const KEY_AND_BOSS = {
  page: 'key-and-boss.md',
  steps: {
    async 'Make a new enemy'(designer) {
      await designer.newProject();
      await designer.choose('Entities', 'New type…');
      await pickSprite(designer, 'spiker');
      await fillIn(dialogOf(designer), 'Name', 'brute');
      for (const trait of ['chases', 'leaps']) {
        await dialogOf(designer).getByLabel('Trait to add').selectOption(trait);
        await dialogButton(designer, 'Add').press('Enter');
      }
    },
    async 'Make it a boss'(designer) {
      const dialog = dialogOf(designer);
      await designer.tab('Combat');
      await fillIn(dialog, 'Hit points', '3');
      await dialog.getByLabel('Health bar').selectOption('boss');
      await dialog.getByLabel('Wins the level').check();
      await dialogButton(designer, 'Hit it').click();
      await expect(dialog.getByRole('status')).toHaveText('Hit points: 2');
    },
    async 'Give it a second phase'(designer) {
      await designer.tab('Phases');
      // A double click must add only one.
      await dialogButton(designer, 'Add a phase').dblclick();
      const phase = dialogOf(designer).getByRole('region', { name: /^Phase/ });
      await phase.getByLabel('Field to change').selectOption('Speed');
      await dialogButton(designer, 'Change it in this phase').click();
      await fillIn(phase, 'Speed', '55');
    },
    async 'Change its look in that phase'(designer) {
      await designer.tab('Look');
      await dialogOf(designer).getByRole('group', { name: 'Poses' }).getByRole('button', { name: 'phase2' }).click();
      await pickSprite(designer, 'shellback');
    },
    async 'Lock it in'(designer) {
      await dialogButton(designer, 'Place it in the level').click();
      const { scale } = await viewOf(designer);
      await press(designer, '-');
      await expect.poll(async () => (await viewOf(designer)).scale).toBeLessThan(scale);
      await designer.click([22, 12]);
      await designer.choose('Entities', 'lock');
      await designer.drag([15, 0], [15, 12]);
      await designer.choose('Entities', 'key');
      await designer.click([0, 12]);
    },
    async 'Add a puzzle'(designer) {
      await designer.choose('Entities', 'switch');
      await designer.click([5, 9]);
      await designer.click([10, 9]);
      await designer.choose('Entities', 'gate');
      await designer.drag([7, 0], [7, 12]);
      await designer.drag([13, 0], [13, 12]);
      await inspectorField(designer, 'Inverted').check();
    },
    async 'Watch it being won'(designer) {
      await expectSolved(designer);
      await designer.choose('Play', 'Solve');
      await designer.choose('Replays', 'Watch');
      await expect(designer.canvas('Play')).toHaveAttribute('data-outcome', 'won');
    },
  },
} satisfies Tutorial;
