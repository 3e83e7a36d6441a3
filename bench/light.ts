// How the editor does on a weak computer and a slow line, and with a very large project.
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { Designer } from '../e2e/support/designer';
import { writeLink } from '../src/formats/link';
import { editCells, emptyLevel } from '../src/model/edits/levels';
import { readProject } from '../src/model/file/read';
import { writeProject } from '../src/model/file/write';
import type { Project } from '../src/model/project';
import { starterProject } from '../src/starter/new-project';
import { frames, openBenchPage, saved } from './bench-page';
import { withBrowser, type Visit } from './browser';
import type { Row } from './report';
import { throughSlowLine } from './slow-line';

const GAME = 'canvas[data-ticks]';
const PLAY_MS = 4000;
const REST_MS = 10_000;
/** By then the background checks are done, and the painter's tiles have stopped moving. */
const SETTLING_MS = 20_000;
/** Chromium clears up each heap once, 20 to 30 s after the last work. That is measured apart from the steady load. */
const CLEANING_MS = 30_000;
const LARGE_BYTES = 28_000_000;

/** How many new pictures the game shows in a second, while the hero runs to and fro. */
async function frameRate(page: Page, slowdown: number): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  const rate = await page.locator(GAME).evaluate(async (game: HTMLElement, playMs) => {
    const key = (type: string, code: string): boolean =>
      game.dispatchEvent(new KeyboardEvent(type, { code, key: code, bubbles: true }));
    const start = performance.now();
    let shown = 0;
    for (let frame = 0, last = game.dataset.ticks; performance.now() - start < playMs; frame++) {
      if (frame % 30 === 0) key(frame % 60 ? 'keyup' : 'keydown', 'ArrowRight');
      if (frame % 30 === 0) key(frame % 60 ? 'keydown' : 'keyup', 'ArrowLeft');
      await new Promise(requestAnimationFrame);
      if (game.dataset.ticks !== last) shown++;
      last = game.dataset.ticks;
    }
    for (const code of ['ArrowLeft', 'ArrowRight']) key('keyup', code);
    return (shown * 1000) / (performance.now() - start);
  }, PLAY_MS);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return rate;
}

/** Per cent of a core, for the pages' own processes and for all of the browser's. */
async function restingLoad(page: Page): Promise<{ page: number; browser: number; cleaning: number }> {
  const devtools = await page.context().browser()!.newBrowserCDPSession();
  const seconds = async (): Promise<{ page: number; browser: number }> => {
    const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
    const sum = (processes: typeof processInfo): number => processes.reduce((all, { cpuTime }) => all + cpuTime, 0);
    return { page: sum(processInfo.filter(({ type }) => type === 'renderer')), browser: sum(processInfo) };
  };
  await page.waitForTimeout(SETTLING_MS);
  const settled = await seconds();
  await page.waitForTimeout(CLEANING_MS);
  const before = await seconds();
  await page.waitForTimeout(REST_MS);
  const after = await seconds();
  const percent = (key: 'page' | 'browser'): number => ((after[key] - before[key]) * 100_000) / REST_MS;
  return { page: percent('page'), browser: percent('browser'), cleaning: before.page - settled.page };
}

async function playRows(visit: Visit, url: string): Promise<Row[]> {
  const editor = await visit();
  await new Designer(editor).visit();
  const rest = await restingLoad(editor);
  await editor.keyboard.press('Control+Enter');
  await frameRate(editor, 1);
  const inEditor = [await frameRate(editor, 4), await frameRate(editor, 6)];
  await editor.close();

  const player = await visit(await writeLink(readProject(readFileSync('levels/meadow.json', 'utf8')), url));
  await player.locator(GAME).waitFor();
  await player.keyboard.press('Enter');
  await player.locator(`${GAME}[data-phase="playing"]`).waitFor();
  await frameRate(player, 1);
  const alone = [await frameRate(player, 4), await frameRate(player, 6)];
  await player.close();

  const rateRow = (index: number, slowdown: number, least: number): Row => ({
    name: `The game in the editor, ${slowdown} times slower`,
    figure: inEditor[index]!,
    unit: 'frames/s',
    baseline: { name: 'in the player alone', figure: alone[index]! },
    least,
  });
  return [
    rateRow(0, 4, 55),
    rateRow(1, 6, 45),
    {
      name: 'At rest, the page and its workers',
      figure: rest.page,
      unit: '% of a core',
      baseline: { name: 'the whole browser', figure: rest.browser },
      target: 1,
    },
    { name: 'Processor time in the 30 s before, as memory is cleared up', figure: rest.cleaning, unit: 's' },
  ];
}

async function secondsToFirstFrame(visit: Visit, url: string): Promise<number> {
  const page = await visit(url);
  const seconds = await page.evaluate(async (game) => {
    while (!document.querySelector(game)) await new Promise((resolve) => setTimeout(resolve, 10));
    return performance.now() / 1000;
  }, GAME);
  await page.close();
  return seconds;
}

async function slowLineRow(visit: Visit, url: string): Promise<Row> {
  return {
    name: "The game's first frame, at 1.6 Mbit/s",
    figure: await throughSlowLine(url, (slowUrl) => secondsToFirstFrame(visit, slowUrl)),
    unit: 's',
    baseline: { name: 'no limit', figure: await secondsToFirstFrame(visit, url) },
    target: 6,
  };
}

/** Levels of the largest size, whose tiles are scattered so that the file compresses badly. */
function largeProject(): Project {
  let seed = 1;
  const nextTile = (): number => 1 + (((seed = Math.imul(seed, 1664525) + 1013904223) >>> 16) % 60);
  const levels = ['One', 'Two', 'Three', 'Four'].map((name, index) => {
    const filledRows = index < 3 ? 256 : 48;
    return [0, 1, 2].reduce(
      (level, layer) =>
        editCells(level, layer, (cells) => {
          for (let y = 0; y < filledRows; y++) for (let x = 0; x < level.width; x++) cells.set(x, y, nextTile());
        }),
      emptyLevel(name, name, 4096, 256, 1),
    );
  });
  return starterProject('Large', levels);
}

/** One painted cell: the page's longest task from the press on, and the time until it says "Saved". */
async function paintOneCell(designer: Designer, column: number): Promise<{ task: number; saving: number }> {
  const { page } = designer;
  await designer.hover([column, 250]);
  const watch = await page.evaluateHandle(() => {
    const seen = { task: 0, saving: NaN };
    new PerformanceObserver((tasks) => {
      seen.task = Math.max(seen.task, ...tasks.getEntries().map(({ duration }) => duration));
    }).observe({ type: 'longtask' });
    const status = document.querySelector('[role="status"]')!;
    const onRelease = (): void => {
      const start = performance.now();
      new MutationObserver(() => {
        if (status.textContent === 'Saved' && !seen.saving) seen.saving = performance.now() - start;
      }).observe(status, { childList: true, characterData: true, subtree: true });
    };
    addEventListener('pointerup', onRelease, { capture: true, once: true });
    return seen;
  });
  await page.mouse.down();
  await page.mouse.up();
  await page.waitForFunction((seen) => seen.saving, watch, { polling: 100, timeout: 60_000 });
  // Problems and the background checks follow an edit too.
  await frames(page, 90);
  return watch.jsonValue();
}

/** The worst of three strokes. They follow a reload, so that nothing is left over from storing the project. */
async function strokeFigures(visit: Visit, project: Project): Promise<{ task: number; saving: number }> {
  const { designer, page } = await openBenchPage(visit, project);
  await page.reload();
  await page.locator(GAME).waitFor({ timeout: 120_000 });
  await saved(page);
  await page.waitForTimeout(SETTLING_MS);
  const strokes = [await paintOneCell(designer, 3), await paintOneCell(designer, 5), await paintOneCell(designer, 7)];
  await page.close();
  return {
    task: Math.max(...strokes.map(({ task }) => task)),
    saving: Math.max(...strokes.map(({ saving }) => saving)),
  };
}

async function largeProjectRows(visit: Visit): Promise<Row[]> {
  const project = largeProject();
  const bytes = writeProject(project).length;
  if (bytes < LARGE_BYTES) throw new Error(`The large project has only ${bytes} bytes.`);
  const large = await strokeFigures(visit, project);
  const small = await strokeFigures(visit, starterProject('Small', [emptyLevel('One', 'One', 16, 256, 1)]));
  const name = `A stroke in a project of ${Math.round(bytes / 1e6)} MB`;
  const baseline = (figure: number): Row['baseline'] => ({ name: 'one small level', figure });
  return [
    {
      name: `${name}: longest task over 50 ms`,
      figure: large.task,
      unit: 'ms',
      baseline: baseline(small.task),
      target: 100,
    },
    {
      name: `${name}: until "Saved"`,
      figure: large.saving,
      unit: 'ms',
      baseline: baseline(small.saving),
      target: 1500,
    },
  ];
}

export function measureLight(): Promise<Row[]> {
  return withBrowser(async (visit, url) => [
    ...(await playRows(visit, url)),
    await slowLineRow(visit, url),
    ...(await largeProjectRows(visit)),
  ]);
}
