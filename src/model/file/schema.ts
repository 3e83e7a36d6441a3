import * as z from 'zod';
import { ABILITY_NAMES } from '../abilities';
import { DEFAULT_FLAGS } from '../flags';
import { CELL } from '../geometry';
import { MAX_INPUT_TICKS } from '../inputs';
import { LIMITS } from '../limits';
import { CAMERA_MODES, DEFAULT_SCHEMA, LANGUAGES } from '../project';
import { REPLAY_OUTCOMES, TRACE_TICKS } from '../replay';
import { DEFAULT_SCREEN, LARGEST_SCREEN, SMALLEST_SCREEN } from '../screen';
import { TUNING, TUNING_NAMES, type TuningName } from '../tuning';
import { MAX_WORD_LENGTH } from '../words';
import { conflictsSchema } from './conflict-schema';
import { VERSION } from './migrations';
import { coordinate, limitedList, name, side, spriteId } from './schema-parts';
import { eventSounds, songId, songSchema, soundId, soundSchema } from './sound-schema';
import { flagSchema, materialSchema, spriteSchema, terrainSchema } from './sprite-schema';
import { entityTypeSchema } from './type-schema';

// Here and in the schemas that this imports, the order of each shape's keys is the order in which they are written.
// A new key, or a changed default, must also be listed in `migrations.ts`.

export const FORMAT = 'coyote';

function screenSide(axis: 0 | 1): z.ZodInt {
  return z.int().min(SMALLEST_SCREEN[axis]).max(LARGEST_SCREEN[axis]);
}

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
