import type { Page } from '@playwright/test';
import { gzipSync } from 'node:zlib';
import { withBrowser } from './browser';
import { median, type Row } from './report';

const GAME = 'section[aria-label="Play"] canvas';
const SAMPLES = 20;
/** Cells of empty sky on the sample's first screen, in the game's view and the painter's. */
const SKY_ROW = 7;
const SKY_COLUMNS = [2, 4, 6, 8, 10];

function isReady(page: Page): Promise<unknown> {
  return page.waitForSelector(`${GAME}[data-ticks]`);
}

/** Frames from a press in the painter until the running game's canvas holds the new tile. */
async function framesUntilSeen(page: Page, column: number): Promise<number> {
  const painter = page.locator('section[aria-label="Level"] canvas').first();
  const box = (await painter.boundingBox())!;
  const [left = 0, top = 0, scale = 1] = (await painter.getAttribute('data-view'))!.split(' ').map(Number);
  const x = column * 16 + 8;
  const y = SKY_ROW * 16 + 8;
  await page.mouse.move(box.x + x * scale - left, box.y + y * scale - top);
  const watch = await page.evaluateHandle(
    ({ selector, x, y }) => {
      const context = document.querySelector<HTMLCanvasElement>(selector)!.getContext('2d')!;
      const pixel = (): string => context.getImageData(x, y, 1, 1).data.join();
      const frames = new Promise<number>((resolve) => {
        const onPress = (): void => {
          const before = pixel();
          const count = (passed: number): void => {
            requestAnimationFrame(() => {
              if (pixel() === before) count(passed + 1);
              else resolve(passed);
            });
          };
          count(1);
        };
        addEventListener('pointerdown', onPress, { capture: true, once: true });
      });
      return { frames };
    },
    { selector: GAME, x, y },
  );
  await page.mouse.down();
  const frames = await watch.evaluate((watching) => watching.frames);
  await page.mouse.up();
  await page.keyboard.press('Control+z');
  await letPlay(page, 10);
  return frames;
}

async function letPlay(page: Page, ticks: number): Promise<void> {
  const from = Number(await page.locator(GAME).first().getAttribute('data-ticks'));
  await page.waitForFunction(
    ({ selector, until }) => Number(document.querySelector<HTMLElement>(selector)!.dataset.ticks) >= until,
    { selector: GAME, until: from + ticks },
  );
}

/** Milliseconds from a click on Restart until the game's canvas holds the first picture. */
async function restartTime(page: Page): Promise<number> {
  await letPlay(page, 20);
  return page.evaluate(
    (selector) =>
      new Promise<number>((resolve) => {
        const game = document.querySelector<HTMLElement>(selector)!;
        const ticks = Number(game.dataset.ticks);
        const start = performance.now();
        const observer = new MutationObserver(() => {
          if (Number(game.dataset.ticks) >= ticks) return;
          observer.disconnect();
          resolve(performance.now() - start);
        });
        observer.observe(game, { attributes: true });
        document.querySelector<HTMLElement>('button[aria-label="Restart"]')!.click();
      }),
    GAME,
  );
}

/** Gzipped kB of the scripts that were asked for before the first paint, and of all that the page asked for. */
async function scriptSizes(page: Page): Promise<{ first: number; all: number }> {
  const scripts = await page.evaluate(() => {
    const painted = performance.getEntriesByName('first-contentful-paint')[0]!.startTime;
    const files = performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js'));
    // A worker's script is fetched beside the page, which paints without it.
    return files.map(({ name, startTime }) => ({ name, isFirst: startTime < painted && !name.includes('.worker') }));
  });
  const sizes = { first: 0, all: 0 };
  // Of several requests for one script, the first counts.
  const firstRequests = new Map(scripts.toReversed().map((script) => [script.name, script]));
  for (const { name, isFirst } of firstRequests.values()) {
    const kilobytes = gzipSync(await (await page.request.get(name)).body()).length / 1000;
    sizes.all += kilobytes;
    if (isFirst) sizes.first += kilobytes;
  }
  return sizes;
}

export function measurePage(): Promise<Row[]> {
  return withBrowser(async (visit) => {
    const page = await visit();
    await isReady(page);
    // The script pane and its checker have started, as they would have by a designer's first edit.
    await page.locator('.monaco-editor .view-lines').click();
    await page.keyboard.press('Control+Space');
    await page.waitForSelector('.suggest-widget .monaco-list-row');
    await page.keyboard.press('Escape');
    const sizes = await scriptSizes(page);

    await page.keyboard.press('Control+Enter');
    await letPlay(page, 120);
    const frames: number[] = [];
    const restarts: number[] = [];
    for (let sample = 0; sample < SAMPLES; sample++)
      frames.push(await framesUntilSeen(page, SKY_COLUMNS[sample % SKY_COLUMNS.length]!));
    for (let sample = 0; sample < SAMPLES; sample++) restarts.push(await restartTime(page));

    await page.getByRole('status').filter({ hasText: 'Saved' }).waitFor();
    await page.reload({ waitUntil: 'commit' });
    await isReady(page);
    const reload = await page.evaluate(() => performance.now());
    const ninetieth = (values: number[]): number =>
      values.toSorted((a, b) => a - b)[Math.ceil(values.length * 0.9) - 1]!;
    return [
      {
        name: 'An edit is in the running game, 90th percentile',
        figure: ninetieth(frames),
        unit: 'frames',
        target: 2,
        baseline: { name: 'reloading the page', figure: Math.ceil(reload * 0.06) },
      },
      {
        name: 'Restart, with a script, median',
        figure: median(restarts),
        unit: 'ms',
        target: 100,
        baseline: { name: 'reloading the page', figure: reload },
      },
      { name: 'Restart, with a script, slowest', figure: Math.max(...restarts), unit: 'ms', target: 100 },
      {
        name: 'Script before the first paint, gzipped',
        figure: sizes.first,
        unit: 'kB',
        target: 300,
        baseline: { name: 'with the script pane', figure: sizes.all },
      },
    ];
  });
}
