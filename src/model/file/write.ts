import { formatCell } from '../cell';
import type { Conflict } from '../conflicts';
import { MATERIAL_PROPERTY_NAMES, PLAIN_MATERIAL, type Material } from '../materials';
import { memoize } from '../memo';
import { formatNotes } from '../notes';
import type { Level, Placement, Project, RetiredNumbers, Sprite, Terrain } from '../project';
import type { Replay } from '../replay';
import { SOUND_EVENT_NAMES, type Song, type Sound } from '../sound';
import { TUNING_NAMES, type TuningOverrides } from '../tuning';
import { VERSION } from './migrations';
import { formatPixels, nextRowFormatter, type RowFormatter } from './rows';
import {
  FORMAT,
  layerSchema,
  levelSchema,
  placementSchema,
  projectSchema,
  replaySchema,
  retiredSchema,
  stampSchema,
} from './schema';
import { songSchema, soundSchema } from './sound-schema';
import { flagSchema, materialSchema, shapeSchema, spriteSchema, terrainSchema, variantSchema } from './sprite-schema';
import { entityTypeSchema } from './type-schema';

/** JSON that has already been laid out. */
class Written {
  constructor(readonly text: string) {}
}

/** Known keys in their order, then the rest by name. */
function ordered(object: object, keys: readonly string[] = []): object {
  const rank = (key: string): number => (keys.includes(key) ? keys.indexOf(key) : keys.length);
  const entries = Object.entries(object).sort(([a], [b]) => rank(a) - rank(b) || (a < b ? -1 : 1));
  return Object.fromEntries(entries);
}

function inSchemaOrder(object: object, { shape }: { shape: object }): object {
  return ordered(object, Object.keys(shape));
}

function oneLine(value: unknown): Written {
  // A raw line break can only be the layout's: inside a string it would be escaped.
  const spread = JSON.stringify(value, null, 1);
  return new Written(spread.replace(/(?<=[[{])\n *|\n *(?=[\]}])/g, '').replace(/\n */g, ' '));
}

/** A line for each member. `indent` is that of the line on which the value starts. */
function manyLines(value: unknown, indent: string): string {
  if (value instanceof Written) return value.text;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  const inner = `${indent}  `;
  let text = '';
  for (const [key, member] of Object.entries(value)) {
    if (member === undefined) continue;
    text += `${text && ','}\n${inner}${open === '[' ? '' : `${JSON.stringify(key)}: `}${manyLines(member, inner)}`;
  }
  return `${open}${text}${text && `\n${indent}`}${close}`;
}

function scriptLines(script: string): string[] {
  return script === '' ? [] : script.split(/\r\n?|\n/);
}

function writePhysics(physics: TuningOverrides): object {
  return ordered(physics, TUNING_NAMES);
}

const writeSprite = memoize((sprite: Sprite) => {
  const { width, height, fps, holds, frames, variant, ...own } = sprite;
  const art = variant
    ? { variant: oneLine(inSchemaOrder(variant, variantSchema)) }
    : { width, height, fps, holds: holds && oneLine(holds), frames: frames.map((frame) => formatPixels(frame, width)) };
  const shape = own.shape && oneLine(inSchemaOrder(own.shape, shapeSchema));
  const foot = own.foot && oneLine(own.foot);
  return new Written(manyLines(inSchemaOrder({ ...own, foot, shape, ...art }, spriteSchema), '    '));
});

/** Only what differs from a plain tile is written. */
function writeMaterial(material: Material): Written {
  const plain = MATERIAL_PROPERTY_NAMES.filter((key) => material[key] === PLAIN_MATERIAL[key]);
  const omitted = Object.fromEntries(plain.map((key) => [key, undefined]));
  return oneLine(inSchemaOrder({ ...material, ...omitted }, materialSchema));
}

function writeTerrain(terrain: Terrain): Written {
  const tiles = terrain.tiles.map(formatCell).join(' ');
  const slopes = terrain.slopes?.map(formatCell).join(' ');
  return oneLine(inSchemaOrder({ ...terrain, tiles, slopes }, terrainSchema));
}

const writePlacement = memoize((placement: Placement) => {
  const fields = Object.keys(placement.fields).length ? ordered(placement.fields) : undefined;
  return oneLine(inSchemaOrder({ ...placement, name: placement.name || undefined, fields }, placementSchema));
});

const writeReplay = memoize((replay: Replay) => {
  const { coins, ticks, from, trace } = replay;
  const given = {
    coins: coins || undefined,
    ticks: ticks || undefined,
    from: from && ordered(from, ['x', 'y']),
    trace: trace || undefined,
  };
  return oneLine(inSchemaOrder({ ...replay, ...given }, replaySchema));
});

const writeSound = memoize((sound: Sound) =>
  oneLine(inSchemaOrder({ ...sound, notes: formatNotes(sound.notes) }, soundSchema)),
);

const writeSong = memoize((song: Song) => inSchemaOrder({ ...song, patterns: song.patterns.map(oneLine) }, songSchema));

function writeConflict(conflict: Conflict): Written {
  return oneLine(ordered(conflict, ['kind', 'path']));
}

function unlessEmpty(value: object): object | undefined {
  return Object.keys(value).length > 0 ? value : undefined;
}

function writeRetired(retired: RetiredNumbers): Written | undefined {
  const isEmptyList = (key: string, value: unknown): boolean =>
    key in retiredSchema.shape && Array.isArray(value) && value.length === 0;
  const entries = Object.entries(retired).filter(([key, value]) => !isEmptyList(key, value));
  return entries.length > 0 ? oneLine(inSchemaOrder(Object.fromEntries(entries), retiredSchema)) : undefined;
}

function writeLevel(level: Level, formatRows: RowFormatter): object {
  const file = {
    ...level,
    hero: level.hero ? undefined : false,
    hud: level.hud ? undefined : false,
    physics: writePhysics(level.physics),
    abilities: level.abilities && oneLine(level.abilities),
    arrivesWith: level.arrivesWith && oneLine(level.arrivesWith),
    parallaxOrigin: level.parallaxOrigin && oneLine(level.parallaxOrigin),
    mapPlace: level.mapPlace && oneLine(level.mapPlace),
    layers: level.layers.map((layer) =>
      inSchemaOrder(
        { ...layer, id: layer.id === layer.name ? undefined : layer.id, cells: formatRows(layer.cells) },
        layerSchema,
      ),
    ),
    entities: level.entities.map(writePlacement),
    script: scriptLines(level.script),
    replays: level.replays.map(writeReplay),
    conflicts: level.conflicts?.map(writeConflict),
  };
  return inSchemaOrder(file, levelSchema);
}

/** The text of a project's file. Reading it and writing it again gives the same bytes. */
export function writeProject(project: Project): string {
  const formatRows = nextRowFormatter();
  const file = {
    ...project,
    format: FORMAT,
    version: VERSION,
    screen: project.screen && oneLine(project.screen),
    flags: project.flags.map((flag) => oneLine(inSchemaOrder(flag, flagSchema))),
    materials: unlessEmpty(project.materials.map(writeMaterial)),
    physics: writePhysics(project.physics),
    abilities: project.abilities.length > 0 ? oneLine(project.abilities) : undefined,
    language: project.language === 'typescript' ? undefined : project.language,
    script: scriptLines(project.script),
    levels: project.levels.map((level) => writeLevel(level, formatRows)),
    replays: project.replays?.map(writeReplay),
    entityTypes: project.entityTypes.map((type) => oneLine(entityTypeSchema.parse(type))),
    poses: ordered(project.poses),
    terrains: project.terrains.map(writeTerrain),
    stamps: project.stamps.map((stamp) => inSchemaOrder({ ...stamp, cells: formatRows(stamp.cells) }, stampSchema)),
    eventSounds: unlessEmpty(ordered(project.eventSounds, SOUND_EVENT_NAMES)),
    retired: writeRetired(project.retired),
    sounds: unlessEmpty(project.sounds.map(writeSound)),
    songs: unlessEmpty(project.songs.map(writeSong)),
    sprites: project.sprites.map(writeSprite),
    conflicts: project.conflicts?.map(writeConflict),
  };
  return `${manyLines(inSchemaOrder(file, projectSchema), '')}\n`;
}
