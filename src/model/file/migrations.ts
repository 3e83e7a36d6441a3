import { TRAIT_NAMES, type TraitName } from '../entity-type';
import { mixFault } from '../trait-mixes';
import { withOwnNames } from './own-names';

// A stored game must open whole, and play as it did, in every later Coyote. `readProject` is the only reader, so these
// steps serve files, browser storage, checkpoints, cartridges and links alike.
//
// A step works on JSON that has not been validated yet. It passes over whatever has the wrong shape, and keeps lists in
// their order, so that the validator can still name a fault by its line in the original text.

type JsonObject = Record<string, unknown>;

/**
 * What a version changed that would give an older file another meaning. A path such as `levels.layers.id` goes through
 * every item of the lists on its way. `migrations.test.ts` compares the format with the released one, and names what
 * is missing here.
 */
export interface FormatChanges {
  /** Files keep keys that Coyote does not know, so an older one may use one of these names for something else. */
  readonly newKeys: readonly string[];
  /** By path. Files omit defaults, so the old default is written into each file that relied on it. */
  readonly oldDefaults: Readonly<JsonObject>;
  /** Built-in entity types. An older file may have placed an unknown type of that name, which did nothing. */
  readonly newTypes: readonly string[];
  /** As `newKeys`, for the fields of built-in entity types, as `type.field`. */
  readonly newFields: readonly string[];
  /** As `oldDefaults`, by `type.field`. */
  readonly oldFieldDefaults: Readonly<JsonObject>;
  /** Any further change to the file, made after those above. */
  readonly convert?: (file: JsonObject) => void;
}

const NEW_TUNING = `
  apexGravity apexSpeed fallGravity fastFall turnRound airControl walkSpeed runSpeed overspeedBraking jumpCut jumpPush
  liftSpeedKept heroWidth smallHeight bigHeight airJumps airJumpPower wallSlideSpeed wallJumpPower wallJumpPush
  wallJumpLock dashSpeed dashTime dashEndSpeed dashCooldown glideFallSpeed poundPause poundSpeed`
  .trim()
  .split(/\s+/);
const NEW_SOUND_EVENTS = [
  'airJump',
  'wallJump',
  'dash',
  'glide',
  'pound',
  'ability',
  'crystal',
  'splash',
  'swim',
  'crumble',
  'key',
  'gem',
  'unlock',
  'switch',
  'gate',
  'talk',
  'hit',
  'slam',
];

const NEW_FIELDS = [
  ...['goal', 'door', 'pipe', 'cannon', 'lift'].map((type) => `${type}.waitsFor`),
  ...['region', 'walker', 'shellback', 'spiker', 'snapper'].map((type) => `${type}.turnsOn`),
  'region.when',
  'goal.leadsTo',
  'goal.endsGame',
];

/** The globals and their keys that version 2 added to the script API. `entity` stands for any entity. */
export const NEW_SCRIPT_NAMES: readonly string[] = [
  ...['burst', 'canContinue', 'channel', 'countKeys', 'dget', 'dset', 'grant', 'hasAbility', 'hitPoints', 'hurt'],
  ...['lockInput', 'mflips', 'mmaterial', 'move', 'mshape', 'newGame', 'ownTitle', 'say', 'shake', 'touchesWall'],
  ...['sprite', 'visible', 'solid'].flatMap((key) => [`hero.${key}`, `entity.${key}`]),
  ...new Set(NEW_FIELDS.map((path) => path.replace(/^\w+/, 'entity'))),
  'view.width',
  'view.height',
  ...NEW_TUNING.map((name) => `physics.${name}`),
];

export const VERSION_2: FormatChanges = {
  newKeys: [
    'abilities',
    'levels.abilities',
    'sprites.foot',
    ...NEW_TUNING.flatMap((name) => [`physics.${name}`, `levels.physics.${name}`]),
    ...NEW_SOUND_EVENTS.map((event) => `eventSounds.${event}`),
    'screen',
    'quickRestart',
    'words',
    'glyphs',
    ...['id', 'continues', 'keepsCoins', 'keepsLocks', 'mapScreen', 'mapBackdrop', 'mapSong', 'replays'],
    ...['arrivesWith', 'mapPlace', 'mapSprite', 'replays.gained'].map((key) => `levels.${key}`),
    'materials',
    'sprites.shape',
    'sprites.material',
    'terrains.slopes',
    'retired',
    'imports',
    'conflicts',
    'levels.conflicts',
    'sprites.uid',
    'sounds.uid',
    'songs.uid',
    'levels.layers.id',
    'levels.layers.verticalParallax',
    'levels.parallaxOrigin',
    'levels.replays.cause',
    'entityTypes.uncheckedTraits',
    'entityTypes.phases',
  ],
  oldDefaults: {},
  newTypes: [
    'ability',
    'crystal',
    'room',
    'trap',
    'key',
    'lock',
    'switch',
    'plate',
    'gate',
    'counter',
    'character',
    'gem',
    'pellet',
  ],
  newFields: NEW_FIELDS,
  oldFieldDefaults: {},
  convert(file) {
    keepRefusedMixes(file);
    keepScriptsNames(file);
  },
};

/** The step from version 1 to 2 comes first. */
const STEPS: readonly FormatChanges[] = [VERSION_2];

export const VERSION = STEPS.length + 1;

function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The objects that are found by following the keys, and every item of each list on the way. */
export function objectsAt(root: unknown, keys: readonly string[]): JsonObject[] {
  const objects = [root].flat().filter(isObject);
  const [key, ...rest] = keys;
  return key === undefined ? objects : objects.flatMap((object) => objectsAt(object[key], rest));
}

/** A name that no version of Coyote will give a meaning to. */
function setAsideName(name: string, version: number): string {
  return `${name} (version ${version})`;
}

function setAsideKey(object: JsonObject, key: string, version: number): void {
  if (!Object.hasOwn(object, key)) return;
  let name = setAsideName(key, version);
  while (Object.hasOwn(object, name)) name = setAsideName(name, version);
  object[name] = object[key];
  delete object[key];
}

function setAsideKeys(file: JsonObject, path: string, version: number): void {
  const keys = path.split('.');
  const key = keys.pop()!;
  for (const object of objectsAt(file, keys)) setAsideKey(object, key, version);
}

/** The object that holds the value is made if need be, as `physics` is for `physics.gravity`. */
function writeDefault(root: JsonObject, path: string, value: unknown): void {
  const [key, ...rest] = path.split('.') as [string, ...string[]];
  if (!Object.hasOwn(root, key)) root[key] = rest.length === 0 ? structuredClone(value) : emptyHolder(key);
  if (rest.length === 0) return;
  for (const object of objectsAt(root, [key])) writeDefault(object, rest.join('.'), value);
}

/** A list that was left out has no items to give a default to, and so stays out. */
function emptyHolder(key: string): JsonObject | undefined {
  return key === 'physics' || key === 'fields' ? {} : undefined;
}

/** The editor stores a script's types in the file, but a file written by hand may lack them. */
function hasOwnType(file: JsonObject, type: string): boolean {
  if (objectsAt(file, ['entityTypes']).some(({ name }) => name === type)) return true;
  const definition = new RegExp(`\\bdefine\\s*\\(?\\s*["'\`]${type}["'\`]`);
  const owners = [file, ...objectsAt(file, ['levels'])];
  return owners.some(({ script }) => Array.isArray(script) && definition.test(script.join('\n')));
}

/** Those of a project's own type of that name are left out, since no change to the built-in type reaches them. */
function placementsOf(file: JsonObject, type: string): JsonObject[] {
  if (hasOwnType(file, type)) return [];
  return objectsAt(file, ['levels', 'entities']).filter((placement) => placement.type === type);
}

/** Version 1 accepted any mix of traits. A type whose mix is refused today is marked, so that it opens and plays on. */
function keepRefusedMixes(file: JsonObject): void {
  const isTrait = (name: unknown): name is TraitName => TRAIT_NAMES.includes(name as TraitName);
  for (const type of objectsAt(file, ['entityTypes'])) {
    const { traits } = type;
    if (Array.isArray(traits) && traits.every(isTrait) && mixFault(traits)) type.uncheckedTraits = true;
  }
}

function keepScriptsNames(file: JsonObject): void {
  const language = file.language === 'lua' ? 'lua' : 'typescript';
  for (const owner of [file, ...objectsAt(file, ['levels'])]) {
    const { script } = owner;
    if (Array.isArray(script) && script.every((line) => typeof line === 'string'))
      owner.script = withOwnNames(script, language, NEW_SCRIPT_NAMES);
  }
}

/** Changes a file of `version`, in place, into one of the next version. */
export function applyChanges(file: JsonObject, version: number, changes: FormatChanges): void {
  for (const path of changes.newKeys) setAsideKeys(file, path, version);
  for (const [path, value] of Object.entries(changes.oldDefaults)) writeDefault(file, path, value);
  for (const type of changes.newTypes) {
    for (const placement of placementsOf(file, type)) placement.type = setAsideName(type, version);
  }
  for (const path of changes.newFields) {
    const [type, field] = path.split('.') as [string, string];
    for (const placement of placementsOf(file, type)) setAsideKeys(placement, `fields.${field}`, version);
  }
  for (const [path, value] of Object.entries(changes.oldFieldDefaults)) {
    const [type, field] = path.split('.') as [string, string];
    for (const placement of placementsOf(file, type)) writeDefault(placement, `fields.${field}`, value);
  }
  changes.convert?.(file);
  file.version = version + 1;
}

/** Brings freshly parsed JSON up to the present version, in place. An invalid version is left for the validator. */
export function migrate(file: JsonObject): void {
  STEPS.forEach((changes, index) => {
    if (file.version === index + 1) applyChanges(file, index + 1, changes);
  });
}
