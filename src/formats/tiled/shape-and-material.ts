import type * as z from 'zod';
import { materialSchema, shapeSchema } from '../../model/file/sprite-schema';
import type { Tile } from '../draft/draft';
import type { ImportJob } from '../job';
import { MATERIAL_PREFIX, SPRITE_MATERIAL, SPRITE_SHAPE } from './conventions';
import type { TiledTile, TiledTileset } from './schema';

/** Undefined if the text is not JSON that fits the schema. Keys that the schema does not name are dropped. */
function parsed<Schema extends z.ZodType>(schema: Schema, text: unknown): z.output<Schema> | undefined {
  try {
    return schema.safeParse(JSON.parse(String(text))).data;
  } catch {
    return undefined;
  }
}

const SHAPE = shapeSchema.strip();
const MATERIAL_VALUES = materialSchema.omit({ name: true }).strip();

/** What Coyote's own export says of a tile. Someone may have changed it in Tiled, so a value that is damaged is reported. */
export function shapeAndMaterialOf(
  tile: TiledTile | undefined,
  tileset: TiledTileset,
  tileName: string,
  job: ImportJob,
): Pick<Tile, 'shape' | 'material'> {
  const shapeText = tile?.properties.values[SPRITE_SHAPE];
  const shape = shapeText ? parsed(SHAPE, shapeText) : undefined;
  if (shapeText && !shape) job.note(`A "${SPRITE_SHAPE}" that could not be read was left out of`, tileName);
  const name = tile?.properties.values[SPRITE_MATERIAL];
  const isNamed = typeof name === 'string' && name !== '';
  const values = isNamed && parsed(MATERIAL_VALUES, tileset.properties.values[MATERIAL_PREFIX + name]);
  if (isNamed && !values) job.note('These materials are not described in their tileset, and were left out', name);
  return { ...(shape && { shape }), ...(values && { material: { name, ...values } }) };
}
