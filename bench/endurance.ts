import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { Designer } from '../e2e/support/designer';
import { readProject } from '../src/model/file/read';
import { writeProject } from '../src/model/file/write';
import type { Project } from '../src/model/project';
import { TICKS_PER_SECOND } from '../src/model/tuning';
import { quickestBatch } from './batches';
import { withBrowser } from './browser';
import { watchHeaps } from './heaps';
import { median, type Row } from './report';

const MINUTES = 10;
/** The page's clock is sped up by this much, which is the most ticks that the game takes in a frame. */
const TICKS_PER_FRAME = 4;
const TIMES_LARGER = 10;
const TRIES = 7;

/** Runs right and jumps now and then, dying and starting again as it comes. */
function play(page: Page, ticks: number): Promise<void> {
  return page.evaluate(
    async (frames) => {
      const key = (type: string, code: string): boolean =>
        document.activeElement!.dispatchEvent(new KeyboardEvent(type, { code, key: code, bubbles: true }));
      for (let frame = 0; frame < frames; frame++) {
        key('keydown', 'ArrowRight');
        key(frame % 14 < 8 ? 'keydown' : 'keyup', 'KeyZ');
        await new Promise(requestAnimationFrame);
      }
      for (const code of ['ArrowRight', 'KeyZ']) key('keyup', code);
    },
    Math.ceil(ticks / TICKS_PER_FRAME),
  );
}

/** Thirty edits of every kind, a minute of play, and a seek on its timeline. */
async function workAMinute(designer: Designer, minute: number): Promise<void> {
  const { page } = designer;
  await designer.choose('Tiles', minute % 2 ? 'cavern terrain' : 'meadow terrain');
  await designer.choose('Level', 'Brush');
  for (let stroke = 0; stroke < 12; stroke++) await designer.drag([1 + stroke, 1], [15 - stroke, 2 + (stroke % 4)]);
  await designer.choose('Level', 'Eraser');
  for (let stroke = 0; stroke < 4; stroke++) await designer.drag([1, 1 + stroke], [15, 1 + stroke]);
  await designer.choose('Entities', 'walker');
  for (const column of [6, 9, 12]) await designer.click([column, 6]);
  for (const keys of ['Control+z', 'Control+z', 'Control+y']) await page.keyboard.press(keys);

  await designer.choose('Tiles', 'brick');
  await designer.tab('Sprite');
  for (let stroke = 0; stroke < 8; stroke++)
    await designer.drag([stroke, minute], [15 - stroke, 15 - minute], { pane: 'Sprite' });
  await page.getByRole('tab', { name: 'Level', exact: true }).click();

  await designer.region('Script').locator('.monaco-editor').first().click();
  await page.keyboard.press('Control+End');
  await page.keyboard.type(`\nprinth(${minute});`);

  await page.keyboard.press('Control+Enter');
  await play(page, 60 * TICKS_PER_SECOND);
  await designer.region('Play').getByRole('slider', { name: 'Timeline' }).click();
  await designer.choose('Play', 'Restart');
  await designer
    .region('Play')
    .getByRole('button', { name: /^Pause/ })
    .click();
  await designer.saved();
}

async function heapRow(page: Page): Promise<Row> {
  await page.addInitScript((speedUp) => {
    const request = requestAnimationFrame;
    globalThis.requestAnimationFrame = (callback) => request((now) => callback(now * speedUp));
  }, TICKS_PER_FRAME);
  const designer = new Designer(page);
  await designer.visit();
  const heaps = await watchHeaps(page);
  await workAMinute(designer, 0);
  const baseline = { name: 'after the first', figure: await heaps() };
  for (let minute = 1; minute < MINUTES; minute++) await workAMinute(designer, minute);
  const name = `Heap of the page and its workers after ${MINUTES} minutes' work`;
  return { name, figure: await heaps(), unit: 'MB', baseline, target: 1.2 * baseline.figure };
}

/** The project with `TIMES_LARGER` copies of every sprite and level. */
function enlarged(project: Project): Project {
  const copies = <Item>(items: readonly Item[], rename: (item: Item, copy: number) => Item): Item[] =>
    Array.from({ length: TIMES_LARGER }, (_, copy) => items.map((item) => (copy ? rename(item, copy) : item))).flat();
  const idStep = Math.max(...project.sprites.map(({ id }) => id));
  const larger: Project = {
    ...project,
    sprites: copies(project.sprites, (sprite, copy) => ({
      ...sprite,
      id: sprite.id + copy * idStep,
      name: `${sprite.name}-${copy}x`,
    })),
    levels: copies(project.levels, (level, copy) => ({
      ...level,
      id: `${level.id}${copy}`,
      name: `${level.name} ${copy}`,
    })),
  };
  // More levels make up for the parts that are not copied, so that the whole file is that many times larger.
  const shortfall = TIMES_LARGER * writeProject(project).length - writeProject(larger).length;
  const [level] = project.levels;
  const levelBytes =
    writeProject({ ...project, levels: [level!, level!] }).length -
    writeProject({ ...project, levels: [level!] }).length;
  const further = Array.from({ length: Math.ceil(shortfall / levelBytes) }, (_, at) => ({
    ...level!,
    id: `more${at}`,
    name: `More ${at}`,
  }));
  return { ...larger, levels: [...larger.levels, ...further] };
}

function readAndWriteMs(text: string): number {
  return quickestBatch(TRIES, 1, () => writeProject(readProject(text)));
}

/** From choosing the file until it is shown, plays and has been stored. */
async function openAndStoreMs(page: Page, text: string): Promise<number> {
  const designer = new Designer(page);
  await designer.visit();
  const times: number[] = [];
  for (let turn = 0; turn < TRIES; turn++) {
    const timing = await page.evaluateHandle((name) => {
      const isDone = (): boolean =>
        document.querySelector('header')!.textContent.includes(name) &&
        document.querySelector('[role="status"]')!.textContent === 'Saved';
      const ms = new Promise<number>((resolve) => {
        const onChosen = async (): Promise<void> => {
          const start = performance.now();
          while (!isDone()) await new Promise(requestAnimationFrame);
          resolve(performance.now() - start);
        };
        // The file input is not on the page, so its events reach nothing there.
        HTMLInputElement.prototype.click = function (this: HTMLInputElement): void {
          this.addEventListener('change', () => void onChosen());
          HTMLElement.prototype.click.call(this);
        };
      });
      return { ms };
    }, `try-${turn}.json`);
    await designer.pickFile(`try-${turn}.json`, text);
    times.push(await timing.evaluate(({ ms }) => ms));
  }
  await page.close();
  return median(times);
}

export function measureEndurance(): Promise<Row[]> {
  const sample = readFileSync(new URL('../levels/meadow.json', import.meta.url), 'utf8');
  const large = writeProject(enlarged(readProject(sample)));
  const scaleRow = (name: string, figure: number, small: number): Row => ({
    name: `${name} ${(large.length / sample.length).toFixed(1)} times the sample's size`,
    figure,
    unit: 'ms',
    baseline: { name: 'the sample', figure: small },
    target: 12 * small,
  });
  const inNode = scaleRow('Read and write', readAndWriteMs(large), readAndWriteMs(sample));
  return withBrowser(async (visit) => [
    inNode,
    scaleRow('Open and store', await openAndStoreMs(await visit(), large), await openAndStoreMs(await visit(), sample)),
    await heapRow(await visit()),
  ]);
}
