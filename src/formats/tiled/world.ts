import * as z from 'zod';
import { LIMITS, checkLimit } from '../../model/limits';
import { Refusal } from '../../model/refusal';
import type { Draft } from '../draft/draft';
import { areNeighbours, withRooms } from '../draft/rooms';
import type { Format, SourceFile } from '../format';
import type { ImportJob } from '../job';
import { describePath } from '../source/file';
import { within } from '../source/file-errors';
import { foldCase } from '../source/folder';
import { checked, isJsonWith, parseJson } from '../source/json';
import { tiledMap } from '.';
import { OWN_ID } from './conventions';
import { readDocument } from './document';
import { readMap } from './map';
import { readOwnWorld } from './own-world';
import { mapSchema } from './schema';
import { patternSchema, placesByPatterns, type MapPlace } from './world-patterns';

const worldSchema = z.object({
  maps: z.array(z.object({ fileName: z.string(), x: z.number().default(0), y: z.number().default(0) })).default([]),
  patterns: z.array(patternSchema).max(LIMITS.levels).default([]),
});

/** Those that it lists, and then those beside it that its patterns find. */
function mapsOf(world: SourceFile, job: ImportJob): MapPlace[] {
  const { maps, patterns } = checked(worldSchema, parseJson(world));
  if (patterns.length === 0) return maps;
  const listed = new Set(maps.map(({ fileName }) => foldCase(fileName.replace(/^\.\//, ''))));
  const names = job
    .namesBeside(world)
    .filter((name) => tiledMap.extensions.includes(describePath(name).extension) && !listed.has(foldCase(name)))
    .sort(new Intl.Collator('en', { numeric: true }).compare);
  const found = placesByPatterns(patterns, names);
  if (maps.length + found.length === 0)
    throw new Refusal("No map beside the world matches its patterns. Import the world's folder, with its maps.");
  return [...maps, ...found];
}

export const tiledWorld: Format = {
  extensions: ['.world'],
  holds: 'world',
  recognises: (file) => file.extension === '.world' && isJsonWith(file, /"(maps|patterns)"\s*:/),
  read(world, job) {
    const listed = mapsOf(world, job);
    checkLimit('levels', listed.length);
    if (listed.length === 0) throw new Refusal('The world lists no maps.');
    const files = listed.map(({ fileName }) => job.open(world, fileName));
    const maps = files.map((file) =>
      file ? { file, map: within(file.name, () => checked(mapSchema, readDocument(file))) } : job.refuseForMissing(),
    );
    const project = readOwnWorld(maps, job);
    if (project) return { project, report: [], isImport: true };
    const boxes = maps.map(({ map: { tilewidth, tileheight, width, height } }, index) => {
      const { x, y } = listed[index]!;
      return { place: { x: Math.round(x / tilewidth), y: Math.round(y / tileheight), plane: '' }, width, height };
    });
    const drafts = maps.map(({ file, map }, index) => {
      const isRoom = !(OWN_ID in map.properties.values) && boxes.some((other) => areNeighbours(boxes[index]!, other));
      return within(file.name, () => readMap(map, file, job, isRoom ? listed[index] : undefined));
    });
    return {
      ...withRooms(
        drafts.flatMap(({ levels = [] }) => levels),
        job,
      ),
      spare: drafts.flatMap(({ spare = [] }) => spare),
    } satisfies Draft;
  },
};
