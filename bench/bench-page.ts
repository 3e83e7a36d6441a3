import type { CDPSession, JSHandle, Page } from '@playwright/test';
import { Designer, expect, type Place } from '../e2e/support/designer';
import { writeProject } from '../src/model/file/write';
import type { Project } from '../src/model/project';
import type { Visit } from './browser';

const FRAMES_PER_GESTURE = 60;

/** An editor with a project open, ready to be measured. */
export interface BenchPage {
  readonly designer: Designer;
  readonly page: Page;
  readonly canvas: JSHandle<Element>;
  readonly devtools: CDPSession;
}

export async function openBenchPage(visit: Visit, project: Project): Promise<BenchPage> {
  const page = await visit();
  const designer = new Designer(page);
  await expect(designer.canvas('Play')).toHaveAttribute('data-ticks', '0', { timeout: 60_000 });
  await page.keyboard.press('Escape');
  await designer.pickFile('dense.json', writeProject(project));
  await page.getByRole('banner').getByText('dense.json').waitFor({ timeout: 120_000 });
  await saved(page);
  await designer.region('Script').locator('.view-lines').waitFor();
  const canvas = await designer.canvas('Level').evaluateHandle((element) => element);
  return { designer, page, canvas, devtools: await page.context().newCDPSession(page) };
}

export function saved(page: Page): Promise<void> {
  return page.getByRole('status').getByText('Saved', { exact: true }).waitFor({ timeout: 120_000 });
}

export function frames(page: Page, count = 1): Promise<void> {
  return page.evaluate(async (total) => {
    for (let frame = 0; frame < total; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** In µs: the start, and the processor time that the thread spent in it. */
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
}

const SCRIPT_EVENTS = new Set(['FunctionCall', 'RunMicrotasks', 'EventDispatch', 'TimerFire', 'FireAnimationFrame']);

/**
 * The ms of script that the page's thread ran between each frame and the next, from the browser's own trace: handlers,
 * timers, promises and drawing alike. It is processor time, which other programs on the machine do not add to.
 */
export async function scriptPerFrame({ page, devtools }: BenchPage, work: () => Promise<void>): Promise<number[]> {
  const events: TraceEvent[] = [];
  const collect = ({ value }: { value: unknown[] }): void => (value as TraceEvent[]).forEach((one) => events.push(one));
  devtools.on('Tracing.dataCollected', collect);
  await devtools.send('Tracing.start', {
    traceConfig: { includedCategories: ['devtools.timeline', 'v8.execute', 'blink.user_timing'] },
  });
  const marker = await page.evaluateHandle(() => {
    const marking = { isOn: true };
    const mark = (): void => {
      if (!marking.isOn) return;
      performance.mark('frame');
      requestAnimationFrame(mark);
    };
    requestAnimationFrame(mark);
    return marking;
  });
  await work();
  await marker.evaluate((marking) => {
    marking.isOn = false;
  });
  const complete = new Promise((resolve) => devtools.once('Tracing.tracingComplete', resolve));
  await devtools.send('Tracing.end');
  await complete;
  devtools.off('Tracing.dataCollected', collect);

  const { pid, tid } = events.find(({ name }) => name === 'frame')!;
  const own = events.filter((event) => event.pid === pid && event.tid === tid).sort((a, b) => a.ts - b.ts);
  const times = [0];
  let countedUntil = 0;
  for (const { name, ts, dur = 0, tdur = 0 } of own) {
    if (name === 'frame') times.push(0);
    // An event that lies within another is already counted.
    if (!SCRIPT_EVENTS.has(name) || ts < countedUntil) continue;
    times[times.length - 1]! += tdur / 1000;
    countedUntil = ts + dur;
  }
  return times;
}

/** The page sends the moves itself, since only there can they come on every frame, with no idle ones between. */
export async function drag(
  { page, canvas }: BenchPage,
  button: 'left' | 'middle',
  placeAt: (progress: number) => Place,
): Promise<void> {
  const places = Array.from({ length: FRAMES_PER_GESTURE }, (_, frame) => placeAt((frame + 1) / FRAMES_PER_GESTURE));
  await page.mouse.move(...placeAt(0));
  await page.mouse.down({ button });
  await canvas.evaluate(async (target, path) => {
    for (const [clientX, clientY] of path) {
      await new Promise(requestAnimationFrame);
      target.dispatchEvent(
        new PointerEvent('pointermove', { clientX, clientY, pointerId: 1, pointerType: 'mouse', bubbles: true }),
      );
    }
  }, places);
  await page.mouse.up({ button });
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function percentile95(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * 0.95)] ?? NaN;
}
