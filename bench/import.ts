import { zipSync, zlibSync } from 'fflate';
import { openFile, type Import } from '../src/formats';
import { pictureOf, rgba } from '../src/formats/picture/picture';
import { BOMBS } from '../src/formats/testing/bombs';
import { bytesOf, openWithZips, tmj } from '../src/formats/testing/fixtures';
import { pngOf } from '../src/formats/testing/pictures';
import { addProject } from '../src/model/edits/add-project';
import { writeProject } from '../src/model/file/write';
import { randomId } from '../src/model/ids';
import { Refusal } from '../src/model/refusal';
import { newProject } from '../src/starter/new-project';
import { quickestBatch } from './batches';
import type { Row } from './report';

const SIDE = 1024;

/** The largest level there can be, with three full layers. Its tileset has `across` tiles each way, all different. */
function largestMap(across: number): Uint8Array {
  const layers = [1, 2, 3].map((step) => {
    const gids = Uint32Array.from({ length: SIDE * SIDE }, (_, at) => 1 + (((at >> 2) * step) % (across * across)));
    const data = Buffer.from(zlibSync(new Uint8Array(gids.buffer))).toString('base64');
    return { type: 'tilelayer', name: 'Ground', encoding: 'base64', compression: 'zlib', data };
  });
  const tiles = pictureOf({ width: across * 16, height: across * 16 }, (x, y) =>
    rgba(x % 16 ? 0 : x >> 4, y % 16 ? 0 : (y >> 6) * 9, y % 4 === (y >> 4) % 4 ? 99 : 0),
  );
  return zipSync({ 'map.tmj': bytesOf(tmj(layers, { width: SIDE, height: SIDE })), 'tiles.png': pngOf(tiles) });
}

async function refuse(files: Parameters<typeof openWithZips>[0]): Promise<void> {
  try {
    await openWithZips(files);
  } catch (error) {
    if (error instanceof Refusal) return;
  }
  throw new Error('It was not refused.');
}

async function timeOnce(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function measureImport(): Promise<Row[]> {
  const zip = largestMap(32);
  const openMap = (): Promise<Import> => openWithZips({ 'map.zip': zip });
  const { project, part } = await openMap();
  const saved = bytesOf(writeProject(project));
  const baseline = { name: 'opening it as a project', figure: quickestBatch(2, 1, () => openFile('map.json', saved)) };
  const flat = pictureOf({ width: 4096, height: 4096 }, () => rgba(9, 9, 9));
  const bombs = [
    ...BOMBS,
    ['the largest flat PNG', { 'a.png': pngOf(flat) }] as const,
    ['the largest flat PNG, interlaced', { 'a.png': pngOf(flat, 'Adam7') }] as const,
    ['the largest map, with 5,184 tiles', { 'map.zip': largestMap(72) }] as const,
  ];
  const refusals: { name: string; figure: number }[] = [];
  for (const [name, files] of bombs) refusals.push({ name, figure: await timeOnce(() => refuse(files)) });
  const [slowest] = refusals.sort((a, b) => b.figure - a.figure);
  return [
    {
      name: 'A Tiled map of 3 x 1,048,576 cells',
      figure: Math.min(await timeOnce(openMap), await timeOnce(openMap)),
      unit: 'ms',
      baseline,
    },
    {
      name: 'Merging it',
      figure: quickestBatch(2, 1, () => addProject(newProject(), part!, randomId)),
      unit: 'ms',
      baseline,
    },
    {
      name: `The slowest of ${bombs.length} refusals (${slowest!.name})`,
      figure: slowest!.figure,
      unit: 'ms',
      target: 1000,
    },
  ];
}
