import type { SourceObject } from '../draft/draft';
import type { ImportJob } from '../job';
import { tally } from '../meanings/guesses';
import { ENTITY_NAMES, LEFT_OUT, NO_MEANING, formatMeaning, parseMeaning, type Meaning } from '../meanings/meaning';
import { FLIERS, SPAWNER, TERRAIN_MEANINGS, anyOf, entityOfObject, says, terrainIn } from './words';

/** What the source says about an object, the strongest evidence first. Any may be empty. */
export interface Clues {
  readonly type: string;
  /** Its layer's name or its tags. */
  readonly around: string;
  /** Weaker words: its image's name, its true properties and its layer's, and the groups around that. */
  readonly hints: readonly string[];
  /** It is a bare shape with an area, and shows no picture. */
  readonly isShape: boolean;
  /** It, or its layer, is switched off in the source's editor. */
  readonly isHidden?: boolean;
}

export interface FoundObject extends Omit<SourceObject, 'meaning' | 'kind'> {
  readonly clues: Clues;
}

interface Reading {
  readonly object: FoundObject;
  readonly kind: string;
  /** Shown after the kind, if it is what decided. */
  reason?: string;
  /** A role, or flags as `formatMeaning` writes them. */
  guessed: string;
}

/** Designers hide markers and collision shapes to see their art. Any other hidden object is not part of the level. */
const MARKER_ROLES = ['start', 'goal', 'region', 'room', 'door', 'checkpoint'];
const SOLID = 'solid';
const DOOR = anyOf('door|gate|portal');
const ENTRANCE = anyOf('main|entrance|entry|start|in|back|previous|prev|from');
const NAMES_LEVEL = anyOf('level|map|scene|stage');

const isFlags = (guessed: string): boolean => !ENTITY_NAMES.includes(guessed);

const NOT_A_ZONE = anyOf('sensor|detector|path|camera');

/** A picture of a wall may be only that, so just a bare shape is solid by a word. A layer of platforms is the ground. */
function guessOfWord(word: string, { isShape }: Clues, isLayer = false): string | undefined {
  const role = entityOfObject(word);
  const found = terrainIn(word);
  const terrain = found === 'platform' && isLayer ? SOLID : found;
  const meaning: Meaning = terrain && terrain !== 'coin' ? TERRAIN_MEANINGS[terrain] : NO_MEANING;
  const isWall = meaning.behaviours.includes(SOLID);
  const flags = meaning === NO_MEANING || (isWall && !isShape) ? undefined : formatMeaning(meaning);
  // A "death zone" is a hazard, while a "wall trigger" is no wall and a "spike sensor" no spike.
  const isZone = role === 'region' && !isWall && !says(word, NOT_A_ZONE);
  return !role || isZone ? (flags ?? role) : role;
}

function read(object: FoundObject, isAloneInLayer: boolean): Reading {
  const { name, properties, text, clues } = object;
  const { type, around } = clues;
  const kind = type || name || around || 'object';
  // Coyote's own export gives every door a target. A door from another editor may be the way out of its level.
  if (ENTITY_NAMES.includes(type) && (type !== 'door' || 'target' in properties))
    return { object, kind, guessed: type };
  const values = (isStrong: boolean): string[] =>
    Object.entries(properties).flatMap(([key, value]) =>
      /(type|kind|class)$/i.test(key) === isStrong && typeof value === 'string' && /^[\w-]{1,24}$/.test(value)
        ? value
        : [],
    );
  const by = (words: readonly string[]): Reading | undefined => {
    const reason = words.find((word) => guessOfWord(word, clues));
    return reason === undefined ? undefined : { object, kind, reason, guessed: guessOfWord(reason, clues)! };
  };
  const byText = text === undefined ? undefined : { object, kind, guessed: 'sign' };
  const own = by([type]) ?? byText ?? by([...values(true), name]);
  if (own) return own;
  // A spawner that names what it spawns is not the hero's, unless it is a place where he comes in.
  const spawns = [type, name].findIndex((word) => says(word, SPAWNER));
  const isForHero = spawns === 1 || !name || says(name, ENTRANCE) || says(name, SPAWNER);
  if (spawns >= 0 && isForHero && !guessOfWord(around, clues)?.includes('walker'))
    return { object, kind, guessed: 'start' };
  // A layer that is named for the player or the goal may hold other things too, so it decides only for nameless objects.
  const byLayer = guessOfWord(around, clues, true) ?? (says(around, SPAWNER) && kind === around ? 'start' : undefined);
  const layerDecides =
    byLayer && (kind === around || isAloneInLayer || ['walker', 'coin', 'room'].includes(byLayer) || isFlags(byLayer));
  const byHint = by(clues.hints) ?? (type ? undefined : by(values(false)));
  // A shape's own word, such as `oneway`, is more exact than a layer of collisions.
  const isRefined = byLayer === SOLID && byHint && isFlags(byHint.guessed);
  if (layerDecides && !isRefined) return { object, kind, guessed: byLayer };
  return byHint && (!type || isFlags(byHint.guessed)) ? byHint : { object, kind, guessed: 'region' };
}

function distance({ object: { box: a } }: Reading, { object: { box: b } }: Reading): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function decide(reading: Reading, guessed: string, reason: string): void {
  Object.assign(reading, { guessed, reason });
}

/** Doors that refer to no other object are the ways in and out, or are locked, by what else the level has. */
function readDoors(readings: readonly Reading[], isWhole: boolean): void {
  const withGuess = (guessed: string): Reading[] => readings.filter((reading) => reading.guessed === guessed);
  const doors = withGuess('door').filter(({ object }) => !object.references.length && !('target' in object.properties));
  const namesLevel = ({ object }: Reading): boolean =>
    Object.keys(object.properties).some((name) => says(name, NAMES_LEVEL));
  const linked = doors.filter(namesLevel);
  let [start] = withGuess('start');
  if (!start && linked.length > 1) {
    const leftmost = linked.reduce((a, b) => (b.object.box.x < a.object.box.x ? b : a));
    start = linked.find(({ object }) => says(object.name, ENTRANCE)) ?? leftmost;
    decide(start, 'start', 'the way in');
  }
  const unmarked = isWhole && withGuess('goal').length === 0 ? doors : [];
  const exits = (linked.length > 0 ? linked : unmarked).filter((door) => door !== start);
  const farness = (door: Reading): number => (start ? distance(door, start) : door.object.box.x);
  const [exit] = exits.sort((a, b) => farness(b) - farness(a));
  if (exit) decide(exit, 'goal', 'the way out');
  const hasKey = withGuess('key').length > 0;
  for (const door of doors.filter(({ guessed }) => guessed === 'door'))
    door.guessed = hasKey && !namesLevel(door) && says(door.kind, DOOR) ? 'lock' : 'region';
  // Some games call the flag at the end a checkpoint.
  const [checkpoint, second] = withGuess('checkpoint');
  if (isWhole && checkpoint && !second && withGuess('goal').length === 0) decide(checkpoint, 'goal', 'the only one');
}

function settle({ object, kind, reason, guessed }: Reading, job: ImportJob): SourceObject {
  const { key, name, box, art, properties, references, points, isClosed, text, clues } = object;
  const isLeftOut = clues.isHidden && !MARKER_ROLES.includes(guessed) && (!isFlags(guessed) || !clues.isShape);
  const label = (reason && reason !== kind ? `${kind}: ${reason}` : kind) + (isLeftOut ? ' (hidden)' : '');
  const guess = job.guesses.ask({ section: 'objects', label, guessed: isLeftOut ? LEFT_OUT : guessed });
  tally(guess, 1, art?.frames[0]);
  const meaning = job.once(`meaning ${guess.choice}`, () => parseMeaning(guess.choice, 'object'));
  if (isLeftOut && meaning.role === LEFT_OUT) job.note('Hidden objects were left out', name || kind);
  const words = [kind, name, reason ?? '', ...Object.values(properties)];
  const canFly = ['walker', 'shellback', 'spiker'].includes(meaning.role!);
  const flies = canFly && words.some((word) => typeof word === 'string' && says(word, FLIERS));
  // A nameless picture is better known by its image than by its layer.
  const noun = art && kind === clues.around ? (reason ?? kind) : kind;
  const all = flies ? { winged: true, ...properties } : properties;
  // Spreading 20,000 objects would take longer than all the guessing.
  return { key, name, box, art, references, points, isClosed, text, kind: noun, meaning, properties: all };
}

/** One level's objects. Those of one kind share a guess. A level that is not `isWhole` is a room, and needs no exit. */
export function guessObjects(objects: readonly FoundObject[], isWhole: boolean, job: ImportJob): SourceObject[] {
  const perLayer = new Map<string, number>();
  for (const { clues } of objects) perLayer.set(clues.around, (perLayer.get(clues.around) ?? 0) + 1);
  const readings = objects.map((object) => read(object, perLayer.get(object.clues.around) === 1));
  const shown = readings.filter(({ object, guessed }) => !object.clues.isHidden || MARKER_ROLES.includes(guessed));
  readDoors(shown, isWhole);
  return readings.map((reading) => settle(reading, job));
}
