import type { Page } from '@playwright/test';
import { decode } from 'fast-png';
import { TestEditor } from '../../src/editor/testing/test-editor';
import { sketchProject, type Legend } from '../../src/engine/testing/sketch';
import { expect, type Designer, type Place } from './designer';

export async function openSketch(designer: Designer, picture: string, legend?: Legend) {
  await designer.visitWith(sketchProject(picture, legend));
}

/** Downloads the project into a test editor, which can read it as text, and puts the focus back on the painter. */
export async function downloadAsEditor(designer: Designer, levelIndex = 0): Promise<TestEditor> {
  const seen = new TestEditor(await designer.download());
  seen.set({ levelId: seen.state.project.levels[levelIndex]!.id });
  await designer.canvas('Level').focus();
  return seen;
}

/** Chords, parted by spaces. */
export async function press({ page }: Designer, chords: string) {
  for (const chord of chords.split(' ')) await page.keyboard.press(chord);
}

export async function runFromPalette({ page }: Designer, words: string) {
  await page.keyboard.press('Control+k');
  await page.getByPlaceholder('Type a command…').fill(words);
  await expect(page.getByRole('option', { selected: true })).toContainText(words, { ignoreCase: true });
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: 'Search commands' })).toBeHidden();
}

export async function typeInto(designer: Designer, label: string, text: string) {
  const field = designer.region('Inspector').getByLabel(label, { exact: true });
  await field.fill(text);
  await field.press('Enter');
}

export async function expectSteps(designer: Designer, labels: string[]) {
  await expect(designer.region('History').locator('button:not(.undone) .spacer')).toHaveText(['Opened', ...labels]);
}

/** The painter's scroll and zoom, in CSS pixels. */
export async function viewOf(designer: Designer) {
  const [x = 0, y = 0, scale = 0] = (await designer.canvas('Level').getAttribute('data-view'))!.split(' ').map(Number);
  return { x, y, scale };
}

/** What the painter shows between the middles of two cells, as text that differs when the picture does. */
export async function paintedBetween(designer: Designer, from: Place, to: Place): Promise<string> {
  const [left, top] = await designer.pointAt(from);
  const [right, bottom] = await designer.pointAt(to);
  return designer.canvas('Level').evaluate(
    async (canvas: HTMLCanvasElement, { x, y, width, height }) => {
      await new Promise(requestAnimationFrame);
      const origin = canvas.getBoundingClientRect();
      const { data } = canvas.getContext('2d')!.getImageData(x - origin.x, y - origin.y, width, height);
      return String(data.reduce((hash, byte) => (Math.imul(hash, 31) + byte) | 0, 0));
    },
    { x: left, y: top, width: right - left, height: bottom - top },
  );
}

/** A real screenshot of part of the page, as rows of `#rrggbb`, one for each pixel of the device. */
export async function screenColours(page: Page, clip: { x: number; y: number; width: number; height: number }) {
  const { data, width, height, channels } = decode(await page.screenshot({ clip }));
  const colourAt = (at: number) =>
    `#${((1 << 24) | (data[at]! << 16) | (data[at + 1]! << 8) | data[at + 2]!).toString(16).slice(1)}`;
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => colourAt((y * width + x) * channels)),
  );
}
