import * as z from 'zod';
import type { Fields } from '../../model/project';
import { parseColour } from '../picture/picture';
import { limitDepth } from '../source/values';

// Tiled's JSON, as far as it is read. `xml.ts` gives XML the same shape, with numbers and booleans still as text.

const number = z.coerce.number({ error: 'Expected a number.' });
const count = number.int().min(0);
const side = number.int().min(1);
const text = z.coerce.string().default('');
/** macOS may spell an accent as a character of its own. */
const label = z.coerce.string().normalize().default('');
const flag = z.preprocess((value) => ['true', '1'].includes(String(value)), z.boolean());
const colour = z.string().transform(parseColour).optional();

export interface Properties {
  readonly values: Fields;
  /** The ids of the objects that they point at. */
  readonly references: readonly number[];
}

const property = z.object({ name: text, type: text, value: z.unknown().optional() });

/** In JSON, each item of a list has its type beside its value. */
function plainValue({ type, value }: { type?: unknown; value?: unknown }): unknown {
  if (type !== 'list' || !Array.isArray(value)) return value;
  return value.map((item: unknown) => (item instanceof Object && 'value' in item ? plainValue(item) : item));
}

/** Before Tiled 1.2, properties were one object and not a list. */
const properties = z
  .preprocess(
    (given) =>
      Array.isArray(given)
        ? (given as unknown)
        : Object.entries(given ?? {}).map(([name, value]) => ({ name, value: value as unknown })),
    z.array(property),
  )
  .transform((list): Properties => ({
    values: Object.fromEntries(
      list.map(({ name, type, value }) => [name, plainValue({ type, value: limitDepth(value ?? '') })]),
    ),
    references: list.flatMap(({ type, value }) =>
      type === 'object' && typeof value === 'number' && value ? value : [],
    ),
  }))
  .default({ values: {}, references: [] });

export { properties as propertiesSchema };

/** Only Tiled 1.9 calls the type `class`. */
const kind = { type: label, class: label };
const points = z.array(z.object({ x: number, y: number })).optional();

const objectSchema = z.object({
  ...kind,
  id: count.optional(),
  name: label,
  template: z.string().optional(),
  gid: count.optional(),
  x: number.default(0),
  y: number.default(0),
  width: number.optional(),
  height: number.optional(),
  rotation: number.optional(),
  visible: flag.optional(),
  ellipse: flag.optional(),
  polygon: points,
  polyline: points,
  text: z.object({ text }).optional(),
  properties,
});

/** A file's name, or its bytes in base64. */
const image = { image: z.string().optional(), imagedata: z.string().optional(), transparentcolor: colour };

const tileSchema = z.object({
  ...kind,
  ...image,
  id: count,
  x: count.default(0),
  y: count.default(0),
  width: count.optional(),
  height: count.optional(),
  properties,
  animation: z.array(z.object({ tileid: count, duration: number.min(0).max(3_600_000) })).default([]),
  objectgroup: z.object({ objects: z.array(objectSchema).default([]) }).optional(),
});

/** Before 1.2, tiles and their properties were two objects, keyed by id. */
function withTileList(given: unknown): unknown {
  const { tiles, tileproperties } = (given ?? {}) as Record<string, Record<string, object> | undefined>;
  if (Array.isArray(tiles) || !(tiles ?? tileproperties)) return given;
  const ids = Object.keys({ ...tiles, ...tileproperties });
  return { ...(given as object), tiles: ids.map((id) => ({ ...tiles?.[id], id, properties: tileproperties?.[id] })) };
}

export const tilesetSchema = z.preprocess(
  withTileList,
  z.object({
    ...image,
    name: label,
    tilewidth: count,
    tileheight: count,
    margin: count.default(0),
    spacing: count.default(0),
    tileoffset: z.object({ x: number.default(0), y: number.default(0) }).default({ x: 0, y: 0 }),
    tilerendersize: text,
    fillmode: text,
    objectalignment: text,
    properties,
    tiles: z.array(tileSchema).default([]),
    wangsets: z.array(z.unknown()).default([]),
  }),
);

/** Loose, because a link without a `source` holds the whole tileset. */
const tilesetLink = z.looseObject({ firstgid: side.default(1), source: z.string().optional() });

export const templateSchema = z.object({ object: objectSchema, tileset: tilesetLink.optional() });

/** Checked as it is decoded, since there can be millions. */
const cells = z.custom<string | unknown[]>(
  (value) => typeof value === 'string' || Array.isArray(value),
  'Expected cells.',
);

const layerFields = z.object({
  ...image,
  type: text,
  name: label,
  class: label,
  visible: flag.default(true),
  locked: flag.default(false),
  opacity: number.default(1),
  tintcolor: colour,
  mode: text,
  offsetx: number.default(0),
  offsety: number.default(0),
  parallaxx: number.default(1),
  parallaxy: number.default(1),
  repeatx: flag.default(false),
  repeaty: flag.default(false),
  properties,
  width: count.optional(),
  height: count.optional(),
  encoding: text,
  compression: text,
  data: cells.optional(),
  chunks: z.array(z.object({ x: number.int(), y: number.int(), width: count, height: count, data: cells })).optional(),
  objects: z.array(objectSchema).default([]),
});

export type TiledLayer = z.output<typeof layerFields> & { layers?: TiledLayer[] };

const layerSchema: z.ZodType<TiledLayer> = layerFields.extend({
  layers: z.lazy(() => z.array(layerSchema)).optional(),
});

export const mapSchema = z.object({
  orientation: z.string().trim().toLowerCase().default('orthogonal'),
  renderorder: text,
  infinite: flag.default(false),
  width: count.default(0),
  height: count.default(0),
  tilewidth: side,
  tileheight: side,
  backgroundcolor: colour,
  parallaxoriginx: number.default(0),
  parallaxoriginy: number.default(0),
  class: label,
  properties,
  tilesets: z.array(tilesetLink).default([]),
  layers: z.array(layerSchema),
});

export type TiledMap = z.output<typeof mapSchema>;
export type TiledObject = z.output<typeof objectSchema>;
export type TiledTile = z.output<typeof tileSchema>;
export type TiledTileset = z.output<typeof tilesetSchema>;
export type TilesetLink = z.output<typeof tilesetLink>;
export type ImageLink = Pick<TiledTile, keyof typeof image>;
