import type { EntityType } from '../../model/entity-type';
import { entityTypesOf, findField, placementBox } from '../../model/entity-types';
import { MAX_COORDINATE, fieldFault, type Link } from '../../model/fields';
import { CELL, clamp, type Point } from '../../model/geometry';
import type { IdSource } from '../../model/ids';
import { LIMITS } from '../../model/limits';
import type { Fields, Placement } from '../../model/project';
import { LEFT_OUT, SHAPE_ROLES } from '../guess/objects';
import { anyOf, wordsOf } from '../guess/words';
import type { ImportJob } from '../job';
import { parseIfJson } from '../source/values';
import type { SourceObject } from './draft';
import type { Ground } from './ground';

/** An object, with the ids of its level and of the entity that it becomes. */
export interface PlacedObject {
  readonly object: SourceObject;
  readonly link: Required<Link>;
}

const TYPES = entityTypesOf({ entityTypes: [] });
const REGION = TYPES.get('region')!;

/** What the object's shape, text and references say about the type's fields. */
function fieldsFromShape(type: EntityType, object: SourceObject, byKey: ReadonlyMap<string, PlacedObject>): Fields {
  const { box, text } = object;
  const other = object.references.map((key) => byKey.get(key)).find((found) => found && found.object.role !== LEFT_OUT);
  const cells = (pixels: number): number => Math.max(1, Math.round((pixels / CELL) * 1000) / 1000);
  const sized = type === REGION || box.width > 0 ? { width: cells(box.width), height: cells(box.height) } : {};
  const route = object.points ?? other?.object.points ?? (other && [other.object.box]);
  const path = route?.map(({ x, y }) => [Math.round(x - box.x), Math.round(y - box.y)]).filter(([x, y]) => x || y);
  const wording =
    text ??
    Object.values(object.properties)
      .flat()
      .find((value) => typeof value === 'string');
  return {
    ...sized,
    path: path?.slice(0, LIMITS.pathPoints),
    target: other?.link,
    text: wording ?? (object.name || undefined),
  };
}

/** A property fills the field of its name if its value is valid there. All others are kept for scripts. */
function fieldsFor(
  type: EntityType,
  object: SourceObject,
  byKey: ReadonlyMap<string, PlacedObject>,
  job: ImportJob,
): Fields {
  const fields = new Map<string, unknown>();
  const fill = (name: string, value: unknown): boolean => {
    const field = findField(type, name);
    if (!field || value === undefined || fieldFault(field, value)) return false;
    if (JSON.stringify(value) === JSON.stringify(field.default)) fields.delete(name);
    else fields.set(name, value);
    return true;
  };
  const shaped = fieldsFromShape(type, object, byKey);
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
function placeFor(type: EntityType, { box }: SourceObject, fields: Fields): Point {
  const { width, height } = placementBox(type, { x: 0, y: 0, fields });
  let y = box.y + box.height - height;
  if (type === REGION) y = box.y + (box.height - height) / 2;
  else if (type.traits.includes('platform')) y = box.y;
  // Adding 0 turns -0 into 0.
  const tidy = (value: number): number => clamp(Math.round(value * 100) / 100, -MAX_COORDINATE, MAX_COORDINATE) + 0;
  return { x: tidy(box.x + (box.width - width) / 2), y: tidy(y) };
}

/** An object called just "spawn" may spawn anything, so one that names the player is preferred. */
function chooseStart(placed: readonly PlacedObject[]): PlacedObject | undefined {
  const starts = placed.filter(({ object }) => object.role === 'start');
  const isNamed = ({ object }: PlacedObject): boolean =>
    anyOf('player|hero|start').test(wordsOf(`${object.kind} ${object.name}`));
  return starts.find(isNamed) ?? starts[0];
}

/** Of several doors to other levels, only the farthest from the start is the goal. These are the others. */
function entranceDoors(placed: readonly PlacedObject[], start: PlacedObject | undefined): Set<PlacedObject> {
  const { x, y } = start?.object.box ?? { x: 0, y: 0 };
  const distance = ({ object: { box } }: PlacedObject): number => Math.hypot(box.x - x, box.y - y);
  const doors = placed.filter(({ object }) => object.role === 'goal' && anyOf('door').test(wordsOf(object.kind)));
  return new Set(doors.sort((a, b) => distance(b) - distance(a)).slice(1));
}

/** A level's entities, with exactly one start. */
export function placeObjects(
  levelName: string,
  placed: readonly PlacedObject[],
  byKey: ReadonlyMap<string, PlacedObject>,
  ground: Ground,
  newId: IdSource,
  job: ImportJob,
): Placement[] {
  const start = chooseStart(placed);
  const entrances = entranceDoors(placed, start);
  const entities = placed.flatMap((entry): Placement[] => {
    const { object, link } = entry;
    if (object.role === LEFT_OUT) {
      job.note('These objects were left out', object.kind);
      return [];
    }
    const isSpare = object.role === 'start' ? entry !== start : entrances.has(entry);
    const type = isSpare ? REGION : (TYPES.get(object.role) ?? REGION);
    if (SHAPE_ROLES.has(object.role))
      job.note('These shapes gave their flags to the tiles under them, and stay as regions', object.kind);
    else if (type === REGION && object.kind !== 'region')
      job.note('These objects became regions, which only scripts act on', object.kind);
    const fields = fieldsFor(type, object, byKey, job);
    let place = placeFor(type, object, fields);
    // Starts and signs are dropped onto the ground, unless they have our own type's name and so were placed for Coyote.
    if (['start', 'sign'].includes(type.name) && object.kind !== type.name) {
      let standing = ground.below(place);
      if (entry === start) standing ??= ground.first();
      standing ??= place;
      if (entry === start && Math.abs(standing.x - place.x) + Math.abs(standing.y - place.y) >= CELL)
        job.note('The start was moved onto ground in', levelName);
      place = standing;
    }
    const fallbackName = type === REGION && object.kind !== 'region' ? object.kind : '';
    const name = object.name || fallbackName;
    return [{ id: link.entity, type: type.name, ...place, name, fields }];
  });
  if (!start) {
    const place = ground.first();
    const where = place ? 'on the first ground' : 'in the corner, for lack of ground,';
    job.note(`No start was found, so one was put ${where} in`, levelName);
    entities.push({ id: newId(), type: 'start', ...(place ?? { x: 0, y: 0 }), name: '', fields: {} });
  }
  if (!entities.some(({ type }) => type === 'goal')) job.note('No goal was found in', levelName);
  return entities;
}
