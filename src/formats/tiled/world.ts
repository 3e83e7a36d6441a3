import * as z from 'zod';
import { checkLimit } from '../../model/limits';
import { Refusal } from '../../model/refusal';
import type { Draft } from '../draft/draft';
import { areNeighbours, withRooms } from '../draft/rooms';
import type { Format } from '../format';
import { within } from '../source/file-errors';
import { checked, isJsonWith, parseJson } from '../source/json';
import { OWN_ID } from './conventions';
import { readDocument } from './document';
import { readMap } from './map';
import { readOwnWorld } from './own-world';
import { mapSchema } from './schema';

const worldSchema = z.object({
  maps: z.array(z.object({ fileName: z.string(), x: z.number().default(0), y: z.number().default(0) })).default([]),
});

export const tiledWorld: Format = {
  extensions: ['.world'],
  holds: 'world',
  recognises: (file) => file.extension === '.world' && isJsonWith(file, /"(maps|patterns)"\s*:/),
  read(world, job) {
    const listed = checked(worldSchema, parseJson(world)).maps;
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
