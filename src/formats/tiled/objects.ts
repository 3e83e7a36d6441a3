import type { Box, Point } from '../../model/geometry';
import type { Thing } from '../draft/draft';
import type { Scale } from '../draft/tiles';
import type { SourceFile } from '../format';
import { SHAPE_ROLES, withRole } from '../guess/objects';
import type { Job } from '../job';
import { within } from '../source/damage';
import { describePath } from '../source/file';
import { checked } from '../source/json';
import { idOf } from './conventions';
import { readDocument } from './document';
import type { FlatLayer } from './layers';
import { templateSchema, type TiledObject } from './schema';
import { Tilesets } from './tileset';

/** What the objects of one layer share. */
export interface Setting {
  readonly file: SourceFile;
  readonly tilesets: Tilesets;
  readonly layer: FlatLayer;
  readonly scale: Scale;
  /** Added to an object's place, in the map's px. */
  readonly shift: Point;
}

/** A template's tile counts from its own tileset. */
function openTemplate(
  name: string,
  { file, scale }: Setting,
  job: Job,
): { object: TiledObject; tilesets: Tilesets } | undefined {
  return within(name, () => {
    const found = job.open(file, name);
    if (!found) return void job.note('Objects lack the defaults of templates that were not found', name);
    return job.once(`template ${found.path} ${scale.join()}`, () => {
      const { object, tileset } = checked(templateSchema, readDocument(found));
      return { object, tilesets: new Tilesets(tileset ? [tileset] : [], found, scale, job) };
    });
  });
}

/** How far across and down a tile object its place lies. */
function anchorOf(alignment = ''): [number, number] {
  if (['', 'unspecified'].includes(alignment)) return [0, 1];
  const along = (start: string, end: string): number =>
    alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;
  return [along('left', 'right'), along('top', 'bottom')];
}

function boxAround(points: readonly Point[]): Box {
  const span = (values: number[]): [number, number] => [
    values.reduce((a, b) => Math.min(a, b)),
    values.reduce((a, b) => Math.max(a, b)),
  ];
  const [x, right] = span(points.map((point) => point.x));
  const [y, bottom] = span(points.map((point) => point.y));
  return { x, y, width: right - x, height: bottom - y };
}

export function readObject(own: TiledObject, setting: Setting, job: Job): Thing {
  const { scale, shift, layer } = setting;
  const template = own.template ? openTemplate(own.template, setting, job) : undefined;
  const base = template?.object;
  const inherited = <Key extends keyof TiledObject>(key: Key): TiledObject[Key] | undefined => own[key] ?? base?.[key];
  const gid = idOf(inherited('gid') ?? 0);
  const { tileset, id = 0 } = (gid && (own.gid ? setting : template!).tilesets.find(gid)) || {};
  const tile = tileset?.detailsOf(id);
  const width = inherited('width') || (gid && (tileset?.data.tilewidth ?? 0));
  const height = inherited('height') || (gid && (tileset?.data.tileheight ?? 0));
  const [across, down] = gid ? anchorOf(tileset?.data.objectalignment) : [0, 0];
  const corners = [0, 1].flatMap((x) => [0, 1].map((y) => ({ x: (x - across) * width, y: (y - down) * height })));
  const angle = ((inherited('rotation') ?? 0) * Math.PI) / 180;
  const placed = ({ x, y }: Point): Point => ({
    x: (own.x + shift.x + x * Math.cos(angle) - y * Math.sin(angle)) * scale[0],
    y: (own.y + shift.y + x * Math.sin(angle) + y * Math.cos(angle)) * scale[1],
  });
  const outline = inherited('polygon') ?? inherited('polyline');
  const points = outline?.length ? outline.map(placed) : undefined;
  const box = boxAround(points ?? corners.map(placed));
  const layers = [tile, base, own].flatMap((source) => source?.properties ?? []);
  const [type = '', name] = [
    [own, base, tile].map((source) => source && (source.type || source.class)).find(Boolean),
    own.name || (base?.name ?? ''),
  ];
  const properties = Object.fromEntries(layers.flatMap(({ values }) => Object.entries(values)));
  const said = [properties, layer.properties.values].flatMap((values) =>
    Object.keys(values).filter((key) => values[key] === true || values[key] === 'true'),
  );
  const hints = [describePath(tile?.image ?? '').stem, ...said, ...layer.names.slice(1)];
  const thing = withRole(
    {
      key: String(own.id),
      name,
      box,
      points,
      isClosed: Boolean(inherited('polygon')),
      text: inherited('text')?.text,
      properties,
      refers: layers.flatMap(({ refers }) => refers.map(String)).reverse(),
    },
    { type, name, around: layer.name, hints, isShape: !gid && box.width + box.height > 0 },
    job,
  );
  if (gid) job.note('Objects show the pictures of their entity types, and not their tiles', thing.kind);
  if ((points && !SHAPE_ROLES.has(thing.role)) || angle || inherited('ellipse'))
    job.note('Turned, round and many-sided objects became the boxes around them', thing.kind);
  return thing;
}
