import { expect } from '../e2e/support/designer';
import { LIMITS } from '../src/model/limits';
import type { Project, Sprite } from '../src/model/project';
import { newProject } from '../src/starter/new-project';
import { withBrowser } from './browser';
import type { Row } from './report';
import { drag, frames, mean, percentile95, saved, scriptPerFrame, openBenchPage, type BenchPage } from './bench-page';

const ROUNDS = 3;
const STROKES_PER_ROUND = 3;
const SCROLL_FRAMES = 120;
/** Nearly a row of the sheet, in CSS pixels. */
const SCROLL_STEP = 40;

/** A new project, filled up with sprites that all differ. */
function projectWith(count: number): Project {
  const project = newProject();
  const { sprites, palette } = project;
  const firstId = Math.max(...sprites.map(({ id }) => id)) + 1;
  const added = Array.from({ length: count - sprites.length }, (_, index): Sprite => {
    const pixels = Uint8Array.from(
      { length: 256 },
      (_, at) => (at * (index % 61) + (index >> (at % 12))) % palette.length,
    );
    const group = `Set ${index >> 8}`;
    return {
      id: firstId + index,
      name: `tile-${index}`,
      group,
      flags: 0,
      width: 16,
      height: 16,
      fps: 8,
      frames: [pixels],
    };
  });
  return { ...project, sprites: [...sprites, ...added] };
}

/** Each round goes on down a large sheet, over sprites that have not been shown yet. A small one starts again. */
async function scrolls(bench: BenchPage, round: number): Promise<number[]> {
  const scroller = await bench.designer.region('Tiles').locator('.scroller').elementHandle();
  return scriptPerFrame(bench, () =>
    scroller.evaluate(
      async (element, { first, count, step }) => {
        for (let frame = first; frame < first + count; frame++) {
          await new Promise(requestAnimationFrame);
          element.scrollTop = (frame * step) % (element.scrollHeight - element.clientHeight);
        }
      },
      { first: round * SCROLL_FRAMES, count: SCROLL_FRAMES, step: SCROLL_STEP },
    ),
  );
}

/** On the ground's tile, which the running game shows. Each stroke has another colour, so that it changes pixels. */
async function strokes(bench: BenchPage): Promise<number[]> {
  const { designer, page } = bench;
  const canvas = await designer.canvas('Sprite').evaluateHandle((element) => element);
  const [left, top] = await designer.pointAt([0, 0], 'Sprite');
  const [right, bottom] = await designer.pointAt([15, 15], 'Sprite');
  await designer.canvas('Sprite').focus();
  const times = await scriptPerFrame(bench, async () => {
    for (let stroke = 0; stroke < STROKES_PER_ROUND; stroke++) {
      await page.keyboard.press(']');
      await drag({ ...bench, canvas }, 'left', (progress) => [
        left + (right - left) * progress,
        top + ((bottom - top) * (1 + Math.sin(progress * 19 + stroke))) / 2,
      ]);
    }
    await frames(page, 24);
  });
  await saved(page);
  return times;
}

function rowsOf(name: string, large: readonly number[], small: readonly number[]): Row[] {
  const measures = { mean, '95th percentile': percentile95 };
  return Object.entries(measures).map(([kind, measure]) => ({
    name: `${name} with 4,096 sprites: script a frame, ${kind}`,
    figure: measure(large),
    unit: 'ms',
    baseline: { name: 'a new project', figure: measure(small) },
    target: 8,
  }));
}


import { writeFileSync } from 'fs';
await withBrowser(async (visit) => { const bench = await openBenchPage(visit, projectWith(LIMITS.sprites)); await bench.page.keyboard.press('Control+Enter'); await bench.designer.tab('Sprite'); await strokes(bench);
await bench.devtools.send('Profiler.enable'); await bench.devtools.send('Profiler.setSamplingInterval',{interval:300}); await bench.devtools.send('Profiler.start'); const t=[...await strokes(bench),...await strokes(bench)];
writeFileSync('/tmp/p/s.cpuprofile',JSON.stringify((await bench.devtools.send('Profiler.stop')).profile)); console.log(t.length,mean(t),percentile95(t)); }, '/tmp/p/unmin');
