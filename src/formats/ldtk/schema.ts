import * as z from 'zod';
import { parseColour } from '../picture/picture';

// LDtk's JSON, as far as it is read. It writes null for what is not set, and old versions leave keys out.

function withDefault<Schema extends z.ZodType>(
  schema: Schema,
  fallback: z.output<Schema>,
): z.ZodType<NonNullable<z.output<Schema>>> {
  return schema.nullish().transform((value) => (value ?? fallback)!);
}

function list<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return withDefault(z.array(item), []);
}

const number = z.number();
const count = z.int().min(0);
const side = z.int().min(1);
const pair = z.tuple([number, number]);
const text = withDefault(z.string(), '');
const colour = text.transform(parseColour);

const tileSchema = z.object({ px: pair, src: pair, f: withDefault(z.int(), 0), a: withDefault(number, 1) });

const fieldSchema = z.object({ __identifier: text, __value: z.unknown().optional() });

const tileRect = z.object({ tilesetUid: number, x: count, y: count, w: side, h: side }).optional().catch(undefined);

const entitySchema = z.object({
  __identifier: text,
  __pivot: pair.optional(),
  __tags: list(z.string()),
  /** Before 1.0 it had other keys, and then gives no art. */
  __tile: tileRect,
  iid: text,
  defUid: number,
  px: pair,
  width: number.optional(),
  height: number.optional(),
  fieldInstances: list(fieldSchema),
});

const layerSchema = z.object({
  __identifier: text,
  __type: text,
  __cWid: count,
  __cHei: count,
  __gridSize: side,
  __opacity: withDefault(number, 1),
  __pxTotalOffsetX: withDefault(number, 0),
  __pxTotalOffsetY: withDefault(number, 0),
  __tilesetDefUid: number.nullish(),
  layerDefUid: number,
  visible: withDefault(z.boolean(), true),
  intGridCsv: list(count),
  /** Before 0.8. Its values count from 0. */
  intGrid: list(z.object({ coordId: count, v: z.int() })),
  autoLayerTiles: list(tileSchema),
  gridTiles: list(tileSchema),
  entityInstances: list(entitySchema),
});

export const levelSchema = z.object({
  identifier: text,
  iid: text,
  worldX: withDefault(number, -1),
  worldY: withDefault(number, -1),
  worldDepth: withDefault(number, 0),
  pxWid: side,
  pxHei: side,
  __bgColor: colour,
  bgRelPath: text,
  bgPos: text,
  bgPivotX: withDefault(number, 0.5),
  bgPivotY: withDefault(number, 0.5),
  __bgPos: z.object({ topLeftPx: pair, scale: pair, cropRect: z.tuple([number, number, number, number]) }).nullish(),
  externalRelPath: text,
  fieldInstances: list(fieldSchema),
  layerInstances: z.array(layerSchema).nullish(),
});

const layerDefinitionSchema = z.object({
  identifier: text,
  uid: number,
  tilesetDefUid: number.nullish(),
  autoTilesetDefUid: number.nullish(),
  autoSourceLayerDefUid: number.nullish(),
  parallaxFactorX: withDefault(number, 0),
  parallaxFactorY: withDefault(number, 0),
  parallaxScaling: z.boolean().default(true),
  tilePivotX: withDefault(number, 0),
  tilePivotY: withDefault(number, 0),
  intGridValues: list(z.object({ value: count.optional(), identifier: text, color: colour })),
});

const tilesetSchema = z.object({
  uid: number,
  identifier: text,
  relPath: text,
  tileGridSize: side,
  padding: withDefault(count, 0),
  spacing: withDefault(count, 0),
  enumTags: list(z.object({ enumValueId: text, tileIds: list(count) })),
  customData: list(z.unknown()),
});

export const projectSchema = z.object({
  bgColor: colour,
  defaultGridSize: withDefault(side, 16),
  defs: z.object({
    layers: list(layerDefinitionSchema),
    tilesets: list(tilesetSchema),
    entities: list(
      z.object({ uid: number, width: number, height: number, pivotX: number, pivotY: number, tileRenderMode: text }),
    ),
  }),
  worldLayout: text,
  levels: list(levelSchema),
  worlds: list(z.object({ worldLayout: text, levels: list(levelSchema) })),
});

export type LdtkProject = z.output<typeof projectSchema>;
export type LdtkLevel = z.output<typeof levelSchema>;
export type LdtkLayer = z.output<typeof layerSchema>;
export type LdtkLayerDefinition = z.output<typeof layerDefinitionSchema>;
export type LdtkTileset = z.output<typeof tilesetSchema>;
export type LdtkEntity = z.output<typeof entitySchema>;
