import * as z from 'zod';
import { ABILITY_NAMES } from '../abilities';
import { MAX_HIT_POINTS, MAX_PHASES } from '../enemy-traits';
import { TRAIT_NAMES } from '../entity-type';
import { MAX_COORDINATE } from '../fields';
import { BEHAVIOURS, DEFAULT_FLAGS } from '../flags';
import { CELL } from '../geometry';
import { MAX_INPUT_TICKS } from '../inputs';
import { LIMITS, limitMessage, type Limit } from '../limits';
import { MATERIAL_PROPERTIES, MATERIAL_PROPERTY_NAMES, type MaterialProperty, type MaterialValues } from '../materials';
import { CAMERA_MODES, DEFAULT_SCHEMA, LANGUAGES } from '../project';
import { REPLAY_OUTCOMES, TRACE_TICKS } from '../replay';
import { SIDES, shapeFault } from '../shape';
import { DEFAULT_SCREEN, LARGEST_SCREEN, SMALLEST_SCREEN } from '../screen';
import { CHANNELS, MAX_NOTES, MAX_SPEED, SOUND_EVENTS, SOUND_EVENT_NAMES, type SoundEvent } from '../sound';
import { mixFault, phasesFault } from '../trait-mixes';
import { TUNING, TUNING_NAMES, type TuningName } from '../tuning';
import { MAX_WORD_LENGTH } from '../words';
import { conflictsSchema } from './conflict-schema';
import { VERSION } from './migrations';

// The order of each shape's keys is the order in which they are written. A new key, or a changed default, must also be
// listed in `migrations.ts`.

export const FORMAT = 'coyote';

/** The length is checked first, so that an overlong list is refused without looking at its items. */
function limitedList<Item extends z.ZodType>(item: Item, limit: Limit, least = 0): z.ZodPreprocess<z.ZodArray<Item>> {
  return z.preprocess((value, context) => {
    if (Array.isArray(value) && value.length > LIMITS[limit]) context.addIssue(limitMessage(limit, value.length));
    return value;
  }, z.array(item).min(least).max(LIMITS[limit]));
}

function side(limit: Limit): z.ZodInt {
  return z
    .int()
    .min(1)
    .max(LIMITS[limit], { error: (issue) => limitMessage(limit, Number(issue.input)) });
}

function screenSide(axis: 0 | 1): z.ZodInt {
  return z.int().min(SMALLEST_SCREEN[axis]).max(LARGEST_SCREEN[axis]);
}

/** For values that a file can hold by the million: the first fault ends the reading. */
const abort = { abort: true };
const name = z.string().min(1, abort);
const coordinate = z.number().min(-MAX_COORDINATE, abort).max(MAX_COORDINATE, abort);
const spriteId = z.int().min(1, abort).max(LIMITS.sprites, abort);
const uid = name.optional().describe('Tells it from one that got the same id in another copy of the project');
const script = z.array(z.string()).default([]).describe('A string for each line');

const physics = z
  .looseObject(
    Object.fromEntries(
      TUNING_NAMES.map((key) => {
        const { min, max, description, unit } = TUNING[key];
        return [key, z.number().min(min).max(max).optional().describe(`${description} (${unit})`)];
      }),
    ) as Record<TuningName, z.ZodOptional<z.ZodNumber>>,
  )
  .default({});

const abilities = z.array(z.enum(ABILITY_NAMES)).max(ABILITY_NAMES.length);
const footCoordinate = z.number().min(0, abort).max(LIMITS.spriteSide, abort);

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

const described = { label: z.string(), description: z.string().optional() };
const fieldSchema = z.discriminatedUnion('kind', [
  z.looseObject({
    kind: z.literal('number'),
    ...described,
    default: z.number(),
    min: coordinate,
    max: coordinate,
    step: z.number().positive().optional(),
    unit: z.string().optional(),
  }),
  z.looseObject({ kind: z.literal('boolean'), ...described, default: z.boolean() }),
  z.looseObject({ kind: z.literal('choice'), ...described, default: name, choices: z.array(name).min(1) }),
  z.looseObject({ kind: z.literal('text'), ...described, default: z.string() }),
  z.looseObject({ kind: z.literal('channel'), ...described, default: z.string() }),
  z.looseObject({ kind: z.literal('path'), ...described, default: z.array(z.tuple([coordinate, coordinate])) }),
  z.looseObject({ kind: z.literal('link'), ...described, default: z.null() }),
]);

const extent = z.tuple([z.number().min(1).max(256), z.number().min(1).max(256)]).default([16, 16]);

export const entityTypeSchema = z
  .looseObject({
    name,
    description: z.string().default(''),
    group: z.string().optional(),
    size: extent,
    hitbox: extent,
    sprites: z.record(z.string(), z.string()).default({}),
    traits: z.array(z.enum(TRAIT_NAMES)).default([]),
    uncheckedTraits: z.literal(true).optional().describe('Allows a mix of traits that only version 1 accepted'),
    fields: z.record(z.string(), fieldSchema).default({}),
    phases: z
      .array(z.looseObject({ at: z.int().min(1).max(MAX_HIT_POINTS), fields: z.record(z.string(), z.unknown()) }))
      .max(MAX_PHASES)
      .optional()
      .describe('Other values for some fields, from the hit that leaves "at" hit points'),
    definedBy: z.string().optional().describe('For a type that a script defines: "project", or the id of the level'),
  })
  .superRefine(({ traits, uncheckedTraits, definedBy, fields, phases }, context) => {
    // A script's type is checked when the script defines it.
    const message = uncheckedTraits || definedBy !== undefined ? undefined : mixFault(traits);
    if (message) context.addIssue({ code: 'custom', path: ['traits'], message });
    const fault = phasesFault({ traits, fields, phases });
    if (fault) context.addIssue({ code: 'custom', path: ['phases'], message: fault });
  });

export const layerSchema = z.looseObject({
  id: z.string().optional().describe('Unique within the level. Without it, the name is the id'),
  name: z.string(),
  collides: z.boolean().default(false),
  visible: z.boolean().default(true),
  locked: z.boolean().default(false),
  parallax: z.number().min(0).max(4).default(1),
  verticalParallax: z.number().min(0).max(4).optional().describe('In place of parallax, for up and down'),
  repeat: z.int().min(0).max(LIMITS.levelSide).default(0),
  cells: z
    .record(z.string(), z.string())
    .default({})
    .describe('Rows by their number from 0. A word is "." or a sprite id with any of the flips x, y and d'),
});

export const stampSchema = z.looseObject({
  name,
  width: side('levelSide'),
  height: side('levelSide'),
  cells: layerSchema.shape.cells,
});

export const placementSchema = z.looseObject({
  id: name,
  type: name,
  x: coordinate,
  y: coordinate,
  name: z.string().default(''),
  fields: z.record(z.string(), z.unknown()).default({}),
});

export const replaySchema = z.looseObject({
  name,
  outcome: z.enum(REPLAY_OUTCOMES).default('won').describe('How it must end'),
  cause: z.string().optional().describe('What the hero must die of, as in "pit" or "enemy"'),
  coins: z.int().min(0).default(0).describe('The least that it must collect'),
  ticks: z.int().min(0).max(MAX_INPUT_TICKS).default(0).describe('The most that it may take; 0 is no limit'),
  from: z
    .looseObject({ x: coordinate, y: coordinate })
    .optional()
    .describe("The middle of the hero's feet in px, if he does not begin at the level's start"),
  gained: abilities.optional().describe('The abilities that he has gained by then'),
  inputs: z.string().describe('Buttons and ticks, as in "right+run*180 right+jump*60 -*30"'),
  trace: z.string().default('').describe(`Where the hero's feet were after every ${TRACE_TICKS} ticks, as "x,y"`),
});

const soundId = z
  .int()
  .min(0, abort)
  .max(LIMITS.sounds - 1, abort);
const songId = z
  .int()
  .min(0)
  .max(LIMITS.songs - 1);
const noteIndex = z.int().min(0).max(MAX_NOTES);

export const soundSchema = z.looseObject({
  id: soundId,
  uid,
  name,
  speed: z.int().min(1).max(MAX_SPEED).default(16).describe('How long a note lasts, in steps of 183/22050 s'),
  loop: z
    .tuple([noteIndex, noteIndex])
    .optional()
    .describe('The first note of the loop from 0, and the one after its last'),
  notes: z
    .string()
    .describe('1 to 32 words: "." or a pitch with a digit each for waveform, volume and effect, as in "A4:350"'),
});

export const songSchema = z.looseObject({
  id: songId,
  uid,
  name,
  loop: z
    .int()
    .min(0)
    .max(LIMITS.patterns - 1)
    .optional()
    .describe('The pattern, from 0, that follows the last'),
  patterns: limitedList(z.array(soundId.nullable()).length(CHANNELS), 'patterns', 1).describe(
    'A sound or null for each of four channels',
  ),
});

const eventSounds = z
  .looseObject(
    Object.fromEntries(
      SOUND_EVENT_NAMES.map((event) => [event, soundId.optional().describe(SOUND_EVENTS[event])]),
    ) as Record<SoundEvent, z.ZodOptional<z.ZodInt>>,
  )
  .default({});

export const retiredSchema = z.looseObject({
  sprites: limitedList(spriteId, 'sprites').default([]),
  sounds: limitedList(soundId, 'sounds').default([]),
  songs: limitedList(songId, 'songs').default([]),
});

const mapCell = z.int().min(0).max(LIMITS.levelSide);

export const levelSchema = z.looseObject({
  id: name,
  name,
  width: side('levelSide'),
  height: side('levelSide'),
  bonus: z.boolean().default(false),
  hero: z.boolean().default(true),
  hud: z.boolean().default(true),
  sky: z.int().min(0).max(255).default(0),
  timeLimit: z.int().min(0).max(9999).default(0),
  camera: z.enum(CAMERA_MODES).default('follow'),
  scrollSpeed: z.number().min(1).max(600).default(30),
  parallaxOrigin: z
    .tuple([coordinate, coordinate])
    .optional()
    .describe('Layers line up when the middle of the view is this many px right of and above the bottom-left corner'),
  song: songId.optional(),
  physics,
  abilities: abilities.optional().describe("In place of the project's"),
  arrivesWith: abilities.optional().describe('For tests of this level: in place of those that earlier levels give'),
  mapPlace: z.tuple([mapCell, mapCell]).optional().describe('Its column and row on the map'),
  mapSprite: spriteId.optional().describe('Stands for it on the map'),
  layers: limitedList(layerSchema, 'layers', 1),
  entities: limitedList(placementSchema, 'entities').default([]),
  script,
  replays: limitedList(replaySchema, 'replays').default([]),
  conflicts: conflictsSchema,
});

const glyphOffset = z.int().min(-CELL).max(CELL);
const glyphSchema = z.looseObject({
  left: glyphOffset,
  top: glyphOffset,
  width: z.int().min(0).max(CELL),
  rows: z
    .array(z.int().min(0).max(0xffff))
    .max(CELL)
    .describe('A bit for each pixel; the highest of "width" is on the left'),
});

export const projectSchema = z.looseObject({
  $schema: z.string().default(DEFAULT_SCHEMA),
  format: z.literal(FORMAT),
  version: z.int().min(1).max(VERSION).describe('A file of an earlier version is upgraded as it is read'),
  id: name.optional().describe("Tells a player's save of this game from those of others"),
  title: z.string().default('Untitled'),
  ending: z.string().default(''),
  words: z
    .record(z.string(), z.string().max(MAX_WORD_LENGTH))
    .optional()
    .describe('What to show in place of the game\'s own words, such as "SCORE"'),
  glyphs: z.record(z.string(), glyphSchema).optional().describe('By letter, for those that the fonts lack'),
  lives: z.int().min(0).max(99).default(3).describe('0 is no limit'),
  quickRestart: z.boolean().optional().describe('A lost life starts again at once, with no card'),
  continues: z.boolean().optional().describe('After a game over, Continue starts the same level again'),
  keepsCoins: z.boolean().optional().describe('Taken coins stay gone when he leaves and returns'),
  keepsLocks: z.boolean().optional().describe('Opened locks stay open when he leaves and returns'),
  mapScreen: z.boolean().optional().describe('The player chooses levels on a map'),
  mapBackdrop: name.optional().describe('The id of the level that is drawn behind the map'),
  mapSong: songId.optional().describe("For the map, in place of the title's"),
  screen: z
    .tuple([screenSide(0), screenSide(1)])
    .optional()
    .describe(`The width and height of the game's picture in px; ${DEFAULT_SCREEN.join(' by ')} unless set`),
  palette: limitedList(z.string().regex(/^#[0-9a-fA-F]{6}$/, 'Expected a colour such as "#ffa300".'), 'colours', 2),
  flags: z
    .array(flagSchema)
    .length(8)
    .default(DEFAULT_FLAGS.map((flag) => ({ ...flag }))),
  materials: limitedList(materialSchema, 'materials').default([]),
  physics,
  abilities: abilities.default([]).describe('What the hero can do from the start'),
  language: z.enum(LANGUAGES).default('typescript').describe('Of all scripts'),
  script,
  levels: limitedList(levelSchema, 'levels', 1),
  replays: limitedList(replaySchema, 'replays').optional().describe('Plays of the whole game, from the title on'),
  entityTypes: z.array(entityTypeSchema).default([]),
  poses: z.record(z.string(), spriteId).default({}),
  terrains: limitedList(terrainSchema, 'terrains').default([]),
  stamps: limitedList(stampSchema, 'stamps').default([]),
  titleSong: songId.optional().describe('For the first and last screens'),
  eventSounds,
  retired: retiredSchema.prefault({}).describe('The ids of what was deleted, which nothing new is given'),
  sounds: limitedList(soundSchema, 'sounds').default([]),
  songs: limitedList(songSchema, 'songs').default([]),
  sprites: limitedList(spriteSchema, 'sprites'),
  imports: z
    .record(z.string(), z.looseObject({ meanings: z.record(z.string(), z.unknown()), base: z.string() }))
    .optional()
    .describe('By name: the corrections of each import, and what its files gave, for importing them again'),
  conflicts: conflictsSchema,
});

export type ProjectFile = z.output<typeof projectSchema>;
export type LevelFile = z.output<typeof levelSchema>;
export type SpriteFile = z.output<typeof spriteSchema>;
export type TerrainFile = z.output<typeof terrainSchema>;
