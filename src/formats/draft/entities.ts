import type { EntityType } from '../../model/entity-type';
import { entityTypesOf, findField, placementBox } from '../../model/entity-types';
import { MAX_COORDINATE, fieldFault, type Link } from '../../model/fields';
import { CELL, clamp, contains, type Point } from '../../model/geometry';
import { LIMITS } from '../../model/limits';
import type { Fields, Placement } from '../../model/project';
import { HERO, anyOf, says, wordsOf } from '../guess/words';
import type { ImportJob } from '../job';
import type { Places } from '../meanings';
import { LEFT_OUT, hasFlagsOrMaterial } from '../meanings/meaning';
import { parseIfJson } from '../source/values';
import type { LevelDraft, SourceObject } from './draft';
import type { Ground } from './ground';
import { roleOf } from './looks';

/** An object, with the ids of its level and of the entity that it becomes. */
export interface PlacedObject {
  readonly object: SourceObject;
  readonly link: Required<Link>;
  /** The project's own type that has its art. */
  readonly typeName?: string;
}

/** What the objects of one level need to find their places and their links. */
export interface Surroundings {
  readonly levelId: string;
  readonly levelName: string;
  readonly ground: Ground;
  /** The designer's corrections. */
  readonly places: Places;
  readonly byKey: ReadonlyMap<string, PlacedObject>;
  /** The id of the level that a text names, if it names one. */
  readonly levelNamed: (text: string) => string | undefined;
  /** The same label gives the same id in every import. */
  readonly idFor: (label: string) => string;
}

const TYPES = entityTypesOf({ entityTypes: [] });
const REGION = TYPES.get('region')!;
const KEY_COLOURS = anyOf('red|green|blue|yellow|purple|orange|pink|white|black|gold|silver|bronze');

/** What the object's shape, text and references say about the type's fields. */
function fieldsFromShape(type: EntityType, object: SourceObject, { byKey, levelId, levelNamed }: Surroundings): Fields {
  const { box, text } = object;
  const other = object.references
    .map((key) => byKey.get(key))
    .find((found) => found && found.object.meaning.role !== LEFT_OUT);
  const cells = (pixels: number): number => Math.max(1, Math.round((pixels / CELL) * 1000) / 1000);
  const sized = type === REGION || box.width > 0 ? { width: cells(box.width), height: cells(box.height) } : {};
  const route = object.points ?? other?.object.points ?? (other && [other.object.box]);
  const path = route?.map(({ x, y }) => [Math.round(x - box.x), Math.round(y - box.y)]).filter(([x, y]) => x || y);
  const texts = Object.values(object.properties)
    .flat()
    .filter((value) => typeof value === 'string');
  const next = type.traits.includes('goal') ? (other?.link.level ?? texts.map(levelNamed).find(Boolean)) : undefined;
  const isKeyed = type.name === 'key' || type.name === 'lock';
  return {
    ...sized,
    path: path?.slice(0, LIMITS.pathPoints),
    target: other?.link,
    leadsTo: next && next !== levelId ? { level: next } : undefined,
    channel: isKeyed ? KEY_COLOURS.exec(wordsOf([object.kind, object.name, ...texts].join(' ')))?.[1] : undefined,
    text: text ?? texts[0] ?? (object.name || undefined),
  };
}

/** A property fills the field of its name if its value is valid there. All others are kept for scripts. */
function fieldsFor(type: EntityType, object: SourceObject, around: Surroundings, job: ImportJob): Fields {
  const fields = new Map<string, unknown>();
  const fill = (name: string, value: unknown): boolean => {
    const field = findField(type, name);
    if (!field || value === undefined || fieldFault(field, value)) return false;
    if (JSON.stringify(value) === JSON.stringify(field.default)) fields.delete(name);
    else fields.set(name, value);
    return true;
  };
  const shaped = fieldsFromShape(type, object, around);
  for (const [name, value] of Object.entries(shaped)) {
    const field = findField(type, name);
    fill(name, field?.kind === 'number' ? Math.min(Number(value), field.max) : value);
  }
  for (const [name, value] of Object.entries(object.properties)) {
    const field = findField(type, name);
    if (!field) {
      fields.set(name, value);
      continue;
    }
    if (field.kind !== 'link' && (fill(name, value) || fill(name, parseIfJson(value)))) continue;
    // A link or path that is empty, or that was already read from the object's references, loses nothing.
    const losesNothing = ['link', 'path'].includes(field.kind) && (!value || object.references.length > 0);
    if (losesNothing) continue;
    fields.set(`source-${name}`, value);
    job.note('Properties that do not suit the field of their name were kept as "source-" and that name', name);
  }
  if (type === REGION) {
    const offsets = object.points?.map(({ x, y }) => [Math.round(x - object.box.x), Math.round(y - object.box.y)]);
    const extras = {
      kind: object.name && object.kind !== object.name && object.kind !== 'region' && object.kind,
      points: offsets,
      text: object.text,
    };
    for (const [name, value] of Object.entries(extras)) if (value && !fields.has(name)) fields.set(name, value);
  }
  fields.delete('__proto__');
  return Object.fromEntries(fields);
}

/** An entity stands on the bottom of the object's box. A platform lies along its top, and a region is centred in it. */
function placeFor(type: EntityType, { box, art }: SourceObject, fields: Fields): Point {
  const { width, height } = placementBox(type, { x: 0, y: 0, fields });
  let y = box.y + box.height - height;
  if (type === REGION && !art) y = box.y + (box.height - height) / 2;
  else if (type.traits.includes('platform')) y = box.y;
  // Adding 0 turns -0 into 0.
  const tidy = (value: number): number => clamp(Math.round(value * 100) / 100, -MAX_COORDINATE, MAX_COORDINATE) + 0;
  return { x: tidy(box.x + (box.width - width) / 2), y: tidy(y) };
}

/** An object called just "spawn" may spawn anything, so one that names the player is preferred. */
function chooseStart(placed: readonly PlacedObject[]): PlacedObject | undefined {
  const starts = placed.filter(({ object }) => roleOf(object) === 'start');
  const named = starts.filter(({ object }) => says(`${object.kind} ${object.name}`, HERO));
  const candidates = named.length > 0 ? named : starts;
  // Where each room has one, the game begins in the first room.
  const room = placed.find(({ object }) => roleOf(object) === 'room')?.object.box;
  return candidates.find(({ object }) => room && contains(room, object.box)) ?? candidates[0];
}

function placeObject(
  entry: PlacedObject,
  start: PlacedObject | undefined,
  around: Surroundings,
  job: ImportJob,
): Placement {
  const { object, link, typeName } = entry;
  const role = roleOf(object)!;
  const type = role === 'start' && entry !== start ? REGION : TYPES.get(role)!;
  if (hasFlagsOrMaterial(object.meaning))
    job.note('These shapes gave their meaning to the cells under them, and stay as regions', object.kind);
  else if (type === REGION && object.kind !== 'region')
    job.note('These objects became regions, which only scripts act on', object.kind);
  const fields = fieldsFor(type, object, around, job);
  let place = placeFor(type, object, fields);
  // Starts and signs are dropped onto the ground, unless they have our own type's name and so were placed for Coyote.
  if (['start', 'sign'].includes(type.name) && object.kind !== type.name) {
    let standing = around.ground.below(place);
    if (entry === start) standing ??= around.ground.nearest(place);
    standing ??= place;
    if (entry === start && Math.abs(standing.x - place.x) + Math.abs(standing.y - place.y) >= CELL)
      job.note('The start was moved onto ground in', around.levelName);
    place = standing;
  }
  const fallbackName = type === REGION && object.kind !== 'region' ? object.kind : '';
  return { id: link.entity, type: typeName ?? type.name, ...place, name: object.name || fallbackName, fields };
}

/** How many entities `placeObjects` gives, unless the designer places more. */
export function fewestEntities({ objects }: LevelDraft): number {
  const kept = objects.filter(({ meaning }) => meaning.role !== LEFT_OUT);
  return kept.length + (kept.some(({ meaning }) => meaning.role === 'start') ? 0 : 1);
}

/** A level's entities, with exactly one start. A start or goal that the designer placed goes before those of the source. */
export function placeObjects(placed: readonly PlacedObject[], around: Surroundings, job: ImportJob): Placement[] {
  const { places, ground, levelName, idFor } = around;
  const start = places.start ? undefined : chooseStart(placed);
  const kept = placed.filter(({ object }) => {
    if (object.meaning.role === LEFT_OUT) job.note('These objects were left out', object.kind);
    return object.meaning.role !== LEFT_OUT;
  });
  const entities = kept.map((entry) => placeObject(entry, start, around, job));
  const add = (type: string, place: Point, fields: Fields = {}): void =>
    void entities.push({ id: idFor(type), type, ...place, name: '', fields });
  if (places.start) {
    const place = { x: places.start[0] * CELL, y: places.start[1] * CELL };
    add('start', ground.below(place) ?? place);
  } else if (!start) {
    const place = ground.first(kept.find(({ object }) => roleOf(object) === 'room')?.object.box);
    const where = place ? 'on the first ground' : 'in the corner, for lack of ground,';
    job.note(`No start was found, so one was put ${where} in`, levelName);
    job.lackingStart.add(levelName);
    add('start', place ?? { x: 0, y: 0 });
  }
  if (places.goal) add('goal', { x: places.goal[0] * CELL, y: (places.goal[1] - 1) * CELL }, { height: 2 });
  else if (!kept.some(({ object }) => roleOf(object) === 'goal')) job.note('No goal was found in', levelName);
  return entities;
}
