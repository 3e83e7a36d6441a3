import type { Box, Point } from '../../model/geometry';
import { stretchedTile } from '../draft/object-art';
import type { Scale } from '../draft/tiles';
import type { SourceFile } from '../format';
import type { FoundObject } from '../guess/objects';
import { cornersOf } from '../guess/outline';
import type { ImportJob } from '../job';
import { within } from '../source/file-errors';
import { describePath } from '../source/file';
import { checked } from '../source/json';
import { withClassDefaults } from './classes';
import { OWN_ID, flipsOfGid, idOf } from './conventions';
import { readDocument } from './document';
import type { FlatLayer } from './layers';
import { templateSchema, type Properties, type TiledObject } from './schema';
import { Tilesets } from './tileset';

/** What the objects of one layer share. */
export interface ObjectContext {
  readonly file: SourceFile;
  readonly tilesets: Tilesets;
  readonly layer: FlatLayer;
  readonly scale: Scale;
  /** Added to an object's place, in the map's px. */
  readonly shift: Point;
}

/** A template's tile id counts within the template's own tileset, and not the map's. */
function openTemplate(
  name: string,
  { file, scale }: ObjectContext,
  job: ImportJob,
): { object: TiledObject; tilesets: Tilesets } | undefined {
  return within(name, () => {
    const found = job.open(file, name);
    if (!found) {
      job.note('Objects lack the defaults of templates that were not found', name);
      return undefined;
    }
    return job.once(`template ${found.path} ${scale.join()}`, () => {
      const { object, tileset } = checked(templateSchema, readDocument(found));
      return { object, tilesets: new Tilesets(tileset ? [tileset] : [], found, scale, job) };
    });
  });
}

/** Where a tile object's position lies within it, as fractions of its width and height. */
function anchorOf(alignment = ''): [number, number] {
  if (['', 'unspecified'].includes(alignment)) return [0, 1];
  const along = (start: string, end: string): number => {
    if (alignment.includes(start)) return 0;
    return alignment.includes(end) ? 1 : 0.5;
  };
  return [along('left', 'right'), along('top', 'bottom')];
}

function boxAround(points: readonly Point[]): Box {
  let { x, y } = points[0]!;
  let right = x;
  let bottom = y;
  for (const point of points) {
    x = Math.min(x, point.x);
    y = Math.min(y, point.y);
    right = Math.max(right, point.x);
    bottom = Math.max(bottom, point.y);
  }
  return { x, y, width: right - x, height: bottom - y };
}

/** Later sources go before earlier ones. */
function mergedProperties(sources: readonly ({ readonly properties: Properties } | undefined)[]): Properties {
  let values: Record<string, unknown> = {};
  let references: Properties['references'] = [];
  for (const source of sources) {
    if (!source) continue;
    values = { ...values, ...source.properties.values };
    references = references.concat(source.properties.references);
  }
  if (OWN_ID in values) delete values[OWN_ID];
  return { values, references };
}

function trueNames(values: Properties['values']): string[] {
  return Object.keys(values).filter((name) => values[name] === true || values[name] === 'true');
}

export function readObject(own: TiledObject, context: ObjectContext, job: ImportJob): FoundObject {
  const { scale, shift, layer } = context;
  const template = own.template ? openTemplate(own.template, context, job) : undefined;
  const base = template?.object;
  const inherited = <Key extends keyof TiledObject>(key: Key): TiledObject[Key] | undefined => own[key] ?? base?.[key];
  const gid = idOf(inherited('gid') ?? 0);
  const tilesets = own.gid ? context.tilesets : template?.tilesets;
  const owner = gid ? tilesets!.find(gid) : undefined;
  const { tileset, id = 0 } = owner ?? {};
  const tile = tileset?.detailsOf(id);
  const tileSize = tileset?.sizeOf(id);
  const width = inherited('width') || (tileSize?.width ?? 0);
  const height = inherited('height') || (tileSize?.height ?? 0);
  const [across, down] = gid ? anchorOf(tileset?.data.objectalignment) : [0, 0];
  // The tileset's offset is stretched with the tile.
  const left = (tileset?.offset.x ?? 0) * (width / (tileSize?.width || 1)) - across * width;
  const top = (tileset?.offset.y ?? 0) * (height / (tileSize?.height || 1)) - down * height;
  const corners = cornersOf({ x: left, y: top, width, height });
  const angle = ((inherited('rotation') ?? 0) * Math.PI) / 180;
  const toLevel = ({ x, y }: Point): Point => ({
    x: (own.x + shift.x + x * Math.cos(angle) - y * Math.sin(angle)) * scale[0],
    y: (own.y + shift.y + x * Math.sin(angle) + y * Math.cos(angle)) * scale[1],
  });
  const outline = inherited('polygon') ?? inherited('polyline');
  const points = outline?.length ? outline.map(toLevel) : undefined;
  const box = boxAround(points ?? corners.map(toLevel));
  const type = [own, base, tile].map((source) => source?.type || source?.class).find(Boolean) ?? '';
  const ofClass = withClassDefaults({ properties: { values: {}, references: [] } }, type, context.file, job);
  const sources = [ofClass, tile, base, own];
  const isHidden = !layer.visible || inherited('visible') === false;
  const name = own.name || (base?.name ?? '');
  const { values: properties, references } = mergedProperties(sources);
  const trueProperties = [...trueNames(properties), ...trueNames(layer.properties.values)];
  const hints = [tile?.image ? describePath(tile.image).stem : '', ...trueProperties, ...layer.names.slice(1)];
  const shown = tileset?.tile(id);
  const quarterTurns = Math.round(angle / (Math.PI / 2));
  if (inherited('ellipse') || Math.abs(quarterTurns * (Math.PI / 2) - angle) > 0.01)
    job.note('Turned and round objects became the boxes around them', type || name || layer.name);
  return {
    key: `${context.file.stem} ${own.id ?? `${own.x} ${own.y}`}`,
    name,
    box,
    art: shown && stretchedTile(shown, box, flipsOfGid(inherited('gid')!), quarterTurns, job),
    points,
    isClosed: Boolean(inherited('polygon')),
    text: inherited('text')?.text,
    properties,
    references: references.map((to) => `${context.file.stem} ${to}`).reverse(),
    clues: { type, around: layer.name, hints, isShape: !gid && box.width + box.height > 0, isHidden },
  };
}
