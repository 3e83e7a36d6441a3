import { AxeBuilder } from '@axe-core/playwright';
import type { Locator } from '@playwright/test';
import { sketchProject } from '../src/engine/testing/sketch';
import { generateInvader } from '../src/generate/invader';
import { DEFAULT_RECIPE, seedsFrom, type Recipe } from '../src/generate/invader/recipe';
import { expect, test } from './support/designer';

test.use({ solves: false });

test.use({ viewport: { width: 1280, height: 720 } });

/** For each candidate, frame and colour: the colour, and the x and y of its pixels. */
function shownIn(dialog: Locator): Promise<string[]> {
  return dialog
    .getByRole('group', { name: 'Candidates' })
    .locator('path')
    .evaluateAll((paths) =>
      paths.map((path) => {
        const places = path.getAttribute('d')!.match(/(?<=M)\d+ \d+/g) ?? [];
        return `${path.getAttribute('fill')} ${places.join()}`;
      }),
    );
}

function madeInNode(changes: Partial<Recipe>): string[] {
  const recipe = { ...DEFAULT_RECIPE, ...changes };
  return seedsFrom(recipe.seed, 25).flatMap((seed) => {
    const { frames, palette } = generateInvader({ ...recipe, seed });
    const place = (at: number) => `${at % recipe.size} ${Math.floor(at / recipe.size)}`;
    return frames.flatMap(({ pixels }) =>
      [1, 2].map((ink) => {
        const places = [...pixels.keys()].filter((at) => pixels[at] === ink).map(place);
        return `${palette[ink]} ${places.join()}`;
      }),
    );
  });
}

test('the gallery shows the pixels and colours that Node makes, and works from the keyboard', async ({
  designer,
  page,
}) => {
  await designer.visit();
  await designer.menu('Game', 'Generate an invader…');
  const dialog = page.getByRole('dialog', { name: 'Generate an invader' });
  const type = async (name: string, text: string) => {
    await dialog.getByRole('textbox', { name }).fill(text);
    await page.keyboard.press('Enter');
  };
  await expect(dialog.getByRole('button', { name: 'Seed 1', exact: true })).toBeFocused();
  expect(await shownIn(dialog)).toEqual(madeInNode({}));
  expect(await dialog.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBe(0);

  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowDown');
  await expect(dialog.getByRole('textbox', { name: 'Seed' })).toHaveValue('7');
  await dialog.getByRole('button', { name: 'Body' }).press('Space');
  await dialog.getByRole('button', { name: 'Reroll' }).press('Enter');
  const seed = await dialog.getByRole('textbox', { name: 'Seed' }).inputValue();
  expect(await shownIn(dialog)).toEqual(madeInNode({ seed, kept: { body: '7' } }));
  await dialog.getByRole('button', { name: 'Earlier candidates' }).press('Enter');
  await expect(dialog.getByRole('textbox', { name: 'Seed' })).toHaveValue('7');
  await dialog.getByRole('button', { name: 'Body' }).press('Space');

  await type('Seed', 'crabe é');
  for (const size of [9, 31, 51]) {
    await type('Size', String(size));
    expect(await shownIn(dialog)).toEqual(madeInNode({ seed: 'crabe é', size }));
  }
  await dialog.getByRole('slider', { name: 'Size' }).press('Home');

  await dialog.getByRole('button', { name: 'Stages' }).press('Enter');
  await dialog.getByRole('button', { name: 'Next stage' }).press('Enter');
  await expect(dialog.getByRole('img', { name: 'after the stage Body' }).locator('polyline')).toHaveCount(2);
  expect((await new AxeBuilder({ page }).setLegacyMode().include('[role=dialog]').analyze()).violations).toEqual([]);
});

test('an invader is generated, placed and stomped', async ({ designer, page }) => {
  await designer.visit();
  // It cannot leave the shaft, so the hero falls on it whenever he starts.
  const script = 'on("stomp", ({ entity }) => printh("Stomped", entity.type));';
  await designer.open(sketchProject(`.#@#.\n${'.#.#.\n'.repeat(5)}#####`, {}, { script }));
  await designer.region('Entities').getByTitle('Unfold').click();
  await designer.choose('Entities', 'Generate an invader…');
  await page.getByRole('button', { name: 'Seed 3', exact: true }).click();
  await page.getByRole('button', { name: 'Walking enemy' }).click();
  await expect(designer.region('Entities').getByRole('button', { name: 'invader', exact: true })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  await designer.click([2, 5]);
  await designer.tab('Console');
  await page.keyboard.press('Control+Enter');
  await expect(page.getByText('Stomped invader')).toBeVisible();
});
