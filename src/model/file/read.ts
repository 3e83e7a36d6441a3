import type { core } from 'zod';
import { entityTypesOf, findField } from '../entity-types';
import { fieldFault } from '../fields';
import { withLayerIds } from '../identity';
import { parseInputs } from '../inputs';
import { checkLevelSize, checkLimit, utf8Length } from '../limits';
import { findMaterial } from '../materials';
import type { Level, Project, Sprite, Terrain } from '../project';
import { Refusal } from '../refusal';
import { SLOPE_SLOTS } from '../slopes';
import { withVariantsDerived } from '../variants';
import { countWrittenKeys, describePlace, describeRepeatedKey, describeSyntaxError } from './json-faults';
import { VERSION, migrate } from './migrations';
import { Damage, at, checkUnique, type JsonPath } from './place';
import { readSoundtrack } from './read-sounds';
import { parseCells, parsePixels, parseRows } from './rows';
import { FORMAT, projectSchema, type LevelFile, type ProjectFile } from './schema';
import type { SpriteFile, TerrainFile } from './sprite-schema';

/** Bytes as text, without a byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  checkLimit('fileBytes', bytes.length);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal('The file is not UTF-8 text. If it is text, save it again as UTF-8.');
  }
}

/** Throws a `Refusal` that names the cause and the place. */
export function readProject(text: string): Project {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new Refusal(describeSyntaxError(text));
  }
  try {
    const keys = countKeys(json, 0);
    checkVersion(json);
    // `JSON.parse` keeps the last of two equal keys, which would lose a row that was copied and not renumbered.
    if (keys !== countWrittenKeys(text)) throw new Refusal(describeRepeatedKey(text));
    migrate(json as Record<string, unknown>);
    return fromFile(validate(json));
  } catch (error) {
    if (error instanceof Damage) throw new Refusal(`${describePlace(text, error.path)}: ${error.message}`);
    throw error;
  }
}

function checkVersion(json: unknown): void {
  const { format, version } = (json ?? {}) as Record<string, unknown>;
  if (format !== FORMAT) throw new Refusal(`This is JSON, but not a Coyote project: it lacks "format": "${FORMAT}".`);
  if (typeof version === 'number' && version > VERSION) {
    const cause = `A newer Coyote saved this file as version ${version}. This one reads up to version ${VERSION}: update it.`;
    throw new Damage(['version'], cause);
  }
}

const MAX_DEPTH = 64;

/** Refuses deep nesting on the way. Unknown keys are kept, so they must not lie deeper than we can write again. */
function countKeys(json: unknown, depth: number): number {
  if (typeof json !== 'object' || json === null) return 0;
  if (depth >= MAX_DEPTH) throw new Refusal(`The file's JSON may be nested at most ${MAX_DEPTH} deep.`);
  const values: readonly unknown[] = Array.isArray(json) ? json : Object.values(json);
  let count = values === json ? 0 : values.length;
  for (const value of values) count += countKeys(value, depth + 1);
  return count;
}

/** Zod offers `abortEarly` only through `z.validate`. Without it, a million faults take seconds and overflow the stack. */
export const FIRST_FAULT_ONLY: core.ParseContextInternal<core.$ZodIssue> = {
  abortEarly: true,
  error: ({ input }) => (input === undefined ? 'This is missing.' : undefined),
};

function validate(json: unknown): ProjectFile {
  const result = projectSchema.safeParse(json, FIRST_FAULT_ONLY);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  throw new Damage(path as JsonPath, message.replace(/\.?$/, '.'));
}

function readScript(lines: readonly string[], path: JsonPath): string {
  const script = lines.join('\n').replace(/\r\n?/g, '\n');
  at(path, () => checkLimit('scriptBytes', utf8Length(script)));
  return script;
}

function checkReplays(replays: LevelFile['replays'], path: JsonPath): void {
  checkUnique(replays, 'name', path);
  replays.forEach(({ inputs }, index) => at([...path, index, 'inputs'], () => parseInputs(inputs)));
}

function fromFile(file: ProjectFile): Project {
  const { format, version, ...rest } = file;
  checkUnique(file.sprites, 'id', ['sprites']);
  checkUnique(file.sprites, 'uid', ['sprites']);
  checkUnique(file.sprites, 'name', ['sprites']);
  checkUnique(file.levels, 'id', ['levels']);
  checkUnique(file.terrains, 'name', ['terrains']);
  checkUnique(file.materials, 'name', ['materials']);
  checkUnique(file.stamps, 'name', ['stamps']);
  checkUnique(file.entityTypes, 'name', ['entityTypes']);
  checkReplays(file.replays ?? [], ['replays']);
  const spriteIds = new Set(file.sprites.map(({ id }) => id));
  const hasSprite = (id: number): boolean => spriteIds.has(id);
  for (const [pose, id] of Object.entries(file.poses)) {
    if (!hasSprite(id)) throw new Damage(['poses', pose], `Sprite ${id} does not exist.`);
  }
  file.entityTypes.forEach((type, index) => {
    for (const [name, field] of Object.entries(type.fields)) {
      const fault = fieldFault(field, field.default);
      if (fault) throw new Damage(['entityTypes', index, 'fields', name, 'default'], fault);
    }
  });
  return {
    ...rest,
    ...readSoundtrack(file),
    palette: file.palette.map((colour) => colour.toLowerCase()),
    script: readScript(file.script, ['script']),
    levels: file.levels.map((level, index) => readLevel(level, ['levels', index], file, hasSprite)),
    terrains: file.terrains.map((terrain, index) => readTerrain(terrain, ['terrains', index], hasSprite)),
    stamps: file.stamps.map((stamp, index) => {
      at(['stamps', index, 'width'], () => checkLevelSize(stamp.width, stamp.height));
      return { ...stamp, cells: parseRows(stamp.cells, stamp, ['stamps', index, 'cells'], hasSprite) };
    }),
    sprites: readSprites(file),
  };
}

function readTerrain(terrain: TerrainFile, path: JsonPath, hasSprite: (id: number) => boolean): Terrain {
  const { slopes: slopeWords, ...rest } = terrain;
  const tiles = parseCells(terrain.tiles, [...path, 'tiles'], hasSprite);
  if (tiles.length !== 16 && tiles.length !== 47)
    throw new Damage([...path, 'tiles'], `Expected 16 or 47 tiles, not ${tiles.length}.`);
  if (slopeWords === undefined) return { ...rest, tiles };
  const slopes = parseCells(slopeWords, [...path, 'slopes'], hasSprite);
  if (slopes.length !== SLOPE_SLOTS.length)
    throw new Damage([...path, 'slopes'], `Expected ${SLOPE_SLOTS.length} tiles, not ${slopes.length}.`);
  return { ...rest, tiles, slopes };
}

function readSprites({ sprites, palette, materials }: ProjectFile): readonly Sprite[] {
  sprites.forEach(({ material }, index) => {
    if (material !== undefined && !findMaterial({ materials }, material))
      throw new Damage(['sprites', index, 'material'], `"materials" has none called "${material}".`);
  });
  const sources = new Set(sprites.filter(({ variant }) => !variant).map(({ id }) => id));
  const read = sprites.map((sprite, index) => readSprite(sprite, ['sprites', index], palette.length, sources));
  return at(['sprites'], () => withVariantsDerived(read));
}

function readSprite(sprite: SpriteFile, path: JsonPath, colours: number, sources: ReadonlySet<number>): Sprite {
  const { variant, holds, frames } = sprite;
  if (variant) {
    if (frames) throw new Damage([...path, 'frames'], 'A variant has no frames of its own.');
    if (!sources.has(variant.of))
      throw new Damage([...path, 'variant', 'of'], `Sprite ${variant.of} does not exist, or is a variant itself.`);
    const stray = variant.swaps.flat().find((index) => index >= colours);
    if (stray) throw new Damage([...path, 'variant', 'swaps'], `The palette has no colour ${stray}.`);
    return { ...sprite, frames: [] };
  }
  if (!frames) throw new Damage([...path, 'frames'], 'This is missing.');
  if (holds && holds.length !== frames.length)
    throw new Damage([...path, 'holds'], `Expected ${frames.length}, one for each frame, not ${holds.length}.`);
  return {
    ...sprite,
    frames: frames.map((rows, index) => parsePixels(rows, sprite, [...path, 'frames', index], colours)),
  };
}

function readLevel(level: LevelFile, path: JsonPath, file: ProjectFile, hasSprite: (id: number) => boolean): Level {
  at([...path, 'width'], () => checkLevelSize(level.width, level.height));
  if (level.sky >= file.palette.length) throw new Damage([...path, 'sky'], `The palette has no colour ${level.sky}.`);
  checkUnique(level.layers, 'id', [...path, 'layers']);
  checkUnique(level.entities, 'id', [...path, 'entities']);
  checkReplays(level.replays, [...path, 'replays']);
  if (level.mapSprite !== undefined && !hasSprite(level.mapSprite))
    throw new Damage([...path, 'mapSprite'], `Sprite ${level.mapSprite} does not exist.`);
  const types = entityTypesOf(file);
  level.entities.forEach((entity, index) => {
    // A script may change its type after entities were placed. Their values are kept, and Problems tells of them.
    if (types.get(entity.type)?.definedBy !== undefined) return;
    for (const [name, value] of Object.entries(entity.fields)) {
      const field = findField(types.get(entity.type), name);
      const fault = field && fieldFault(field, value);
      if (fault) throw new Damage([...path, 'entities', index, 'fields', name], fault);
    }
  });
  return {
    ...level,
    layers: withLayerIds(level.layers).map((layer, index) => ({
      ...layer,
      cells: parseRows(layer.cells, level, [...path, 'layers', index, 'cells'], hasSprite),
    })),
    script: readScript(level.script, [...path, 'script']),
  };
}
