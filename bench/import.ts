import { zipSync, zlibSync } from 'fflate';
import { openFile } from '../src/formats';
import { pictureOf, rgba } from '../src/formats/picture/picture';
import { BOMBS } from '../src/formats/testing/bombs';
import { bytesOf, open, tmj } from '../src/formats/testing/fixtures';
import { pngOf } from '../src/formats/testing/pictures';
import { mergeProject } from '../src/model/edits/merge';
import { writeProject } from '../src/model/file/write';
import { randomId } from '../src/model/ids';
import { Refusal } from '../src/model/refusal';
import { newProject } from '../src/starter/new-project';
import { quickestBatch } from './batches';
import type { Row } from './report';

const SIDE = 1024;

/** The largest level there can be, with three full layers of 1,024 different tiles. */
function largestMap(): Uint8Array {
  const layers = [1, 2, 3].map((step) => {
    const gids = Uint32Array.from({ length: SIDE * SIDE }, (_, at) => 1 + (((at >> 2) * step) % 1024));
    const data = Buffer.from(zlibSync(new Uint8Array(gids.buffer))).toString('base64');
    return { type: 'tilelayer', name: 'Ground', encoding: 'base64', compression: 'zlib', data };
  });
  const tiles = pictureOf({ width: 512, height: 512 }, (x, y) =>
    rgba(x % 16 ? 0 : x >> 4, y % 16 ? 0 : (y >> 6) * 9, y % 4 === (y >> 4) % 4 ? 99 : 0),
  );
  return zipSync({ 'map.tmj': bytesOf(tmj(layers, { width: SIDE, height: SIDE })), 'tiles.png': pngOf(tiles) });
}

function refuse(files: Parameters<typeof open>[0]): void {
  try {
    open(files);
  } catch (error) {
    if (error instanceof Refusal) return;
  }
  throw new Error('It was not refused.');
}

export function measureImport(): Row[] {
  const zip = largestMap();
  const { project, part } = openFile('map.zip', zip);
  const saved = bytesOf(writeProject(project));
  const baseline = { name: 'opening it as a project', figure: quickestBatch(2, 1, () => openFile('map.json', saved)) };
  const flat = pngOf(pictureOf({ width: 4096, height: 4096 }, () => rgba(9, 9, 9)));
  const bombs = [...BOMBS, ['the largest flat PNG', { 'a.png': flat }] as const];
  const [slowest] = bombs
    .map(([name, files]) => ({ name, figure: quickestBatch(1, 1, () => refuse(files)) }))
    .sort((a, b) => b.figure - a.figure);
  return [
    {
      name: 'A Tiled map of 3 x 1,048,576 cells',
      figure: quickestBatch(2, 1, () => openFile('map.zip', zip)),
      unit: 'ms',
      baseline,
    },
    {
      name: 'Merging it',
      figure: quickestBatch(2, 1, () => mergeProject(newProject(), part!, randomId)),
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
