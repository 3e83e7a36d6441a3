import * as z from 'zod';
import { BEHAVIOURS } from '../flags';
import { CELL } from '../geometry';
import { LIMITS } from '../limits';
import { MATERIAL_PROPERTIES, MATERIAL_PROPERTY_NAMES, type MaterialProperty, type MaterialValues } from '../materials';
import { SIDES, shapeFault } from '../shape';
import { abort, limitedList, name, side, spriteId, uid } from './schema-parts';

export const flagSchema = z.looseObject({
  name: z.string().default(''),
  behaviour: z.enum(BEHAVIOURS).nullable().default(null),
});

function materialValue(key: MaterialProperty): z.ZodType {
  const property = MATERIAL_PROPERTIES[key];
  if (property.kind === 'boolean') return z.boolean().default(property.default).describe(property.description);
  const { min, max, description, unit } = property;
  return z.number().min(min).max(max).default(property.default).describe(`${description} (${unit})`);
}

export const materialSchema = z.looseObject({
  name,
  ...(Object.fromEntries(MATERIAL_PROPERTY_NAMES.map((key) => [key, materialValue(key)])) as {
    [Key in MaterialProperty]: z.ZodDefault<z.ZodType<MaterialValues[Key]>>;
  }),
});

const inCell = z.int().min(0).max(CELL);

export const shapeSchema = z
  .looseObject({
    slope: z.tuple([inCell, inCell]).optional().describe("The floor's height in px at the left and right edges"),
    ceiling: z.literal(true).optional().describe("The slope hangs from the cell's top"),
    box: z
      .tuple([inCell, inCell, inCell.min(1), inCell.min(1)])
      .optional()
      .describe('x, y, width and height in px'),
    hurtsFrom: z.enum(SIDES).optional().describe('The one side from which a hazard hurts'),
  })
  .superRefine((shape, context) => {
    const message = shapeFault(shape);
    if (message) context.addIssue({ code: 'custom', message });
  });

const colourIndex = z.int().min(0, abort).max(255, abort);

const footCoordinate = z.number().min(0, abort).max(LIMITS.spriteSide, abort);

export const variantSchema = z.looseObject({
  of: spriteId.describe('A sprite that is no variant itself'),
  swaps: limitedList(z.tuple([colourIndex.min(1, abort), colourIndex]), 'colours')
    .default([])
    .describe('Pairs of palette indices: a colour of the source, and what it becomes'),
});

export const spriteSchema = z.looseObject({
  id: spriteId,
  uid,
  name,
  group: z.string().default(''),
  flags: z.int().min(0).max(255).default(0),
  shape: shapeSchema.optional().describe('Where in its cell it acts. Without it, the whole cell'),
  material: name.optional().describe('The name of one of "materials"'),
  width: side('spriteSide').default(16),
  height: side('spriteSide').default(16),
  fps: z.number().min(0).max(60).default(8),
  foot: z.tuple([footCoordinate, footCoordinate]).optional().describe('The point that its owner stands on, in px'),
  holds: limitedList(side('hold'), 'frames', 1).optional().describe('How many beats of "fps" each frame lasts'),
  variant: variantSchema.optional().describe("In place of frames: it has another sprite's size, timing and pixels"),
  frames: limitedList(z.array(z.string()), 'frames', 1)
    .optional()
    .describe('A string for each row: two hex digits of a palette index for each pixel, or ".." for transparent'),
});

export const terrainSchema = z.looseObject({
  name,
  tiles: z.string().describe('16 or 47 cells, one for each neighbourhood'),
  slopes: z.string().optional().describe('24 cells for the slope tool'),
});

export type SpriteFile = z.output<typeof spriteSchema>;
export type TerrainFile = z.output<typeof terrainSchema>;
