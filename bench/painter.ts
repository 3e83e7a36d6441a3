import { expect } from '../e2e/support/designer';
import { MAX_STEPS } from '../src/editor/history';
import { addEntities } from '../src/model/edits/entities';
import { editCells, emptyLayer, emptyLevel } from '../src/model/edits/levels';
import { CELL } from '../src/model/geometry';
import { forEachTile } from '../src/model/grid';
import { seededIds } from '../src/model/ids';
import type { Project } from '../src/model/project';
import { SKIES } from '../src/starter/art';
import { starterProject } from '../src/starter/new-project';
import { starterTile } from '../src/starter/starter-art';
import { withBrowser } from './browser';
import { megabytes } from './heaps';
import { median, type Row } from './report';
import { drag, frames, mean, percentile95, saved, scriptPerFrame, openBenchPage, type BenchPage } from './bench-page';

const ROUNDS = 3;
const STROKES_PER_ROUND = 4;
const FILLS = 5;
/** Longer than autosave and the Problems pane wait after an edit. */
const SETTLING_FRAMES = 24;

/** Every cell of all four layers holds a tile. The ground is coins, which hold up no entity and make one area to fill. */
function denseProject(width: number, height: number, entityCount: number): Project {
  const newId = seededIds('painter');
  const bare = emptyLevel(newId(), 'Dense', width, height, SKIES.meadow);
  const tiles = [['den-wall', 'rock-wall'], ['hills-fill', 'mesa-fill'], ['coin'], ['tuft', 'pebbles', 'bone']];
  const level = tiles.reduce(
    (result, names, index) => {
      const cells = names.map(starterTile);
      return editCells(result, index, (draft) => {
        for (let y = 0; y < height; y++)
          for (let x = 0; x < width; x++) draft.set(x, y, cells[(x * 7 + y * 5 + (x >> 3)) % cells.length]!);
      });
    },
    { ...bare, layers: [emptyLayer('Far', width, height), ...bare.layers] } as typeof bare,
  );
  const typeOf = (index: number): string => {
    if (index === 0) return 'start';
    if (index === 1) return 'goal';
    return ['walker', 'shellback', 'spring', 'lift'][index % 4]!;
  };
  const rowOf = (index: number): number => (index === 0 ? 12 : (index * 37) % height);
  const entities = Array.from({ length: entityCount }, (_, index) => ({
    id: newId(),
    type: typeOf(index),
    x: ((2 + index * 13) % width) * CELL,
    y: rowOf(index) * CELL,
    name: '',
    fields: {},
  }));
  return starterProject('Dense', [addEntities(level, entities)]);
}

/** Each round paints the other terrain over the last, so that every stroke changes the level and is saved. */
async function strokes(bench: BenchPage, round: number): Promise<number[]> {
  const { designer, page } = bench;
  await designer.choose('Tiles', round % 2 ? 'meadow terrain' : 'cavern terrain');
  const [left, top] = await designer.pointAt([1, 7]);
  const [right, bottom] = await designer.pointAt([14, 13]);
  return scriptPerFrame(bench, async () => {
    for (let stroke = 0; stroke < STROKES_PER_ROUND; stroke++) {
      await drag(bench, 'left', (progress) => [
        left + (right - left) * progress,
        top + ((bottom - top) * (1 + Math.sin(progress * 9 + stroke * 1.6))) / 2,
      ]);
    }
    await frames(page, SETTLING_FRAMES);
    // A search by role would add the test driver's own script to the trace.
    await page.evaluate(async () => {
      while (document.querySelector('[role="status"]')!.textContent !== 'Saved')
        await new Promise(requestAnimationFrame);
    });
  });
}

/** Out and back, as far as the small level lets the view go. */
async function pans(bench: BenchPage): Promise<number[]> {
  const [x, y] = await bench.designer.pointAt([13, 9]);
  return scriptPerFrame(bench, async () => {
    for (let pan = 0; pan < 2; pan++)
      await drag(bench, 'middle', (progress) => [
        x - 380 * Math.sin(progress * Math.PI),
        y - 120 * Math.sin(progress * Math.PI),
      ]);
  });
}

function gestureRows(name: string, large: readonly number[], small: readonly number[]): Row[] {
  const beside = (measure: (values: readonly number[]) => number): Omit<Row, 'name'> => ({
    figure: measure(large),
    unit: 'ms',
    baseline: { name: '16x15', figure: measure(small) },
  });
  return [
    { name: `${name}: script a frame, mean`, ...beside(mean), target: 1.5 * mean(small) },
    { name: `${name}: script a frame, 95th percentile`, ...beside(percentile95), target: 8 },
    { name: `${name}: script in the worst frame`, ...beside((values) => Math.max(...values)) },
  ];
}

/** By the clock, from the press until the frame that shows it has been drawn. */
async function fillTime({ designer, page }: BenchPage, terrain: string): Promise<number> {
  await designer.choose('Tiles', `${terrain} terrain`);
  await designer.choose('Level', 'Fill');
  await designer.hover([8, 10]);
  const timing = await page.evaluateHandle(() => ({
    ms: new Promise<number>((resolve) => {
      const onPress = (): void => {
        const start = performance.now();
        requestAnimationFrame(() => resolve(performance.now() - start));
      };
      addEventListener('pointerdown', onPress, { capture: true, once: true });
    }),
  }));
  await page.mouse.down();
  const ms = await timing.evaluate(({ ms }) => ms);
  await page.mouse.up();
  await frames(page, SETTLING_FRAMES);
  await saved(page);
  return ms;
}

async function fills(bench: BenchPage): Promise<number> {
  const times: number[] = [];
  for (let fill = 0; fill < FILLS; fill++) times.push(await fillTime(bench, fill % 2 ? 'meadow' : 'cavern'));
  const { levels } = await bench.designer.download();
  const { width, height, layers } = levels[0]!;
  const wanted = starterTile('cavern-fill');
  let filled = 0;
  forEachTile(layers[2]!.cells, (cell) => {
    if (cell === wanted) filled++;
  });
  expect(filled).toBe(width * height);
  return median(times);
}

/** The script heap and the ArrayBuffers, in MB, after collecting garbage. */
async function memory({ page, devtools }: BenchPage): Promise<number> {
  await frames(page, SETTLING_FRAMES);
  await saved(page);
  return megabytes((method) => devtools.send(method));
}

/** Three steps in four paint a cell, each in a new place, and the fourth places an entity. All are made with the keys. */
async function undoMemory(bench: BenchPage): Promise<number> {
  const { designer, page } = bench;
  await designer.choose('Entities', 'walker');
  await designer.choose('Tiles', 'fortress terrain');
  await designer.hover([0, 5]);
  const before = await memory(bench);
  await designer.canvas('Level').evaluate(async (canvas, steps) => {
    const press = (key: string): boolean => canvas.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    // With a few to spare, for presses that meet an entity and only select it.
    for (let step = 0; step < steps * 1.02; step++) {
      for (const key of [step % 4 === 3 ? 'n' : 'b', 'ArrowRight', 'ArrowRight', 'Enter']) press(key);
      // Pauses let autosave and the Problems pane see many versions, and remember them if they would.
      await new Promise((resolve) => setTimeout(resolve, step % 10 ? 0 : 320));
    }
  }, MAX_STEPS);
  const added = (await memory(bench)) - before;
  await designer.tab('History');
  await expect(page.getByRole('region', { name: 'History' }).locator('button')).toHaveCount(MAX_STEPS + 1);
  return added;
}

export function measurePainter(): Promise<Row[]> {
  return withBrowser(async (visit) => {
    const small = await openBenchPage(visit, denseProject(16, 15, 2));
    const largest = denseProject(4096, 256, 5000);
    const large = await openBenchPage(visit, largest);
    const fill = { large: await fills(large), small: await fills(small) };
    const times = [large, small].map((bench) => ({ bench, stroke: [] as number[], pan: [] as number[] }));
    // The two take turns, so that both meet the same machine. The first round only warms up.
    for (let round = 0; round <= ROUNDS; round++) {
      for (const { bench, stroke, pan } of times) {
        await bench.designer.choose('Level', 'Brush');
        const painting = await strokes(bench, round + 1);
        const panning = await pans(bench);
        if (round === 0) continue;
        stroke.push(...painting);
        pan.push(...panning);
      }
    }
    for (const { page } of [small, large]) await page.close();
    // In a new page, so that nothing left from the work above is freed meanwhile.
    const added = await undoMemory(await openBenchPage(visit, largest));
    return [
      ...gestureRows('Brush stroke on 4,096x256', times[0]!.stroke, times[1]!.stroke),
      ...gestureRows('Pan on 4,096x256', times[0]!.pan, times[1]!.pan),
      {
        name: 'Fill all of 4,096x256 with a terrain',
        figure: fill.large,
        unit: 'ms',
        baseline: { name: '16x15', figure: fill.small },
        target: 300,
      },
      { name: '1,000 undo steps on 4,096x256', figure: added, unit: 'MB', target: 50 },
    ];
  });
}
