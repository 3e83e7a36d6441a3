import { CELL } from '../../model/geometry';
import { Refusal } from '../../model/refusal';
import { scaleFor } from '../draft/tiles';
import type { Format, SourceFile } from '../format';
import { isBlank } from '../picture/picture';
import { checked, isJsonWith } from '../source/json';
import { readDocument } from './document';
import { readMap } from './map';
import { mapSchema, tilesetSchema } from './schema';
import { Tileset } from './tileset';

function hasRoot({ opening }: SourceFile, name: string): boolean {
  return opening.startsWith('<') && /<(\w+)/.exec(opening.replace(/<!--[^]*?-->/g, ''))?.[1] === name;
}

export const tiledMap: Format = {
  extensions: ['.tmx', '.tmj', '.json', '.xml'],
  recognises: (file) =>
    hasRoot(file, 'map') || (isJsonWith(file, /"tilewidth"\s*:/) && isJsonWith(file, /"layers"\s*:/)),
  read: (file, job) => readMap(checked(mapSchema, readDocument(file)), file, job),
};

export const tiledTileset: Format = {
  extensions: ['.tsx', '.tsj', '.json', '.xml'],
  holds: 'tiles',
  recognises: (file) => hasRoot(file, 'tileset') || isJsonWith(file, /"tilewidth"\s*:/),
  read(file, job) {
    const data = checked(tilesetSchema, readDocument(file));
    // A collection of images has no grid of its own.
    const hasGrid = Boolean(data.image ?? data.imagedata) && data.tilewidth * data.tileheight > 0;
    const cellSize = hasGrid ? { width: data.tilewidth, height: data.tileheight } : { width: CELL, height: CELL };
    const scale = scaleFor(cellSize, job);
    const tileset = new Tileset(data, file, scale, job);
    const art = [...tileset.all()].filter(({ frames, flags }) => flags || !frames.every(isBlank));
    if (tileset.lacksImage) job.refuseForMissing();
    if (art.length === 0) throw new Refusal('The tileset has no tiles.');
    return { art };
  },
};

export const tiledTemplate: Format = {
  extensions: ['.tx', '.tj'],
  holds: 'part',
  recognises: (file) => hasRoot(file, 'template') || isJsonWith(file, /"type"\s*:\s*"template"/),
  read() {
    throw new Refusal('This is a Tiled template. Import it together with a map that uses it.');
  },
};
