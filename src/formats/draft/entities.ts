import type { EntityType } from '../../model/entity-type';
import { entityTypesOf, findField, placementBox } from '../../model/entity-types';
import { MAX_COORDINATE, fieldFault, type Link } from '../../model/fields';
import { CELL, clamp, type Point } from '../../model/geometry';
import type { IdSource } from '../../model/ids';
import { LIMITS } from '../../model/limits';
import type { Fields, Placement } from '../../model/project';
import { LEFT_OUT, SHAPE_ROLES } from '../guess/objects';
import { anyOf, wordsOf } from '../guess/words';
import type { Job } from '../job';
import { parsed } from '../source/values';
import type { Thing } from './draft';
import type { Ground } from './ground';

/** A thing with the ids that it gets. */
export interface Placed {
  readonly thing: Thing;
  readonly link: Required<Link>;
}

const TYPES = entityTypesOf({ entityTypes: [] });
const REGION = TYPES.get('region')!;

/** What the object's shape, text and references say about the type's fields. */
function shapedFields(type: EntityType, thing: Thing, all: ReadonlyMap<string, Placed>): Fields {
  const { box, text } = thing;
  const other = thing.refers.map((key) => all.get(key)).find((found) => found && found.thing.role !== LEFT_OUT);
  const cells = (pixels: number): number => Math.max(1, Math.round((pixels / CELL) * 1000) / 1000);
  const sized = type === REGION || box.width > 0 ? { width: cells(box.width), height: cells(box.height) } : {};
  const route = thing.points ?? other?.thing.points ?? (other && [other.thing.box]);
  const path = route?.map(({ x, y }) => [Math.round(x - box.x), Math.round(y - box.y)]).filter(([x, y]) => x || y);
  const wording =
    text ??
    Object.values(thing.properties)
      .flat()
      .find((value) => typeof value === 'string');
  return {
    ...sized,
    path: path?.slice(0, LIMITS.pathPoints),
    target: other?.link,
    text: wording ?? (thing.name || undefined),
  };
}

/** A property fills the field of its name, if it suits it. All others are kept for scripts. */
function fieldsFor(type: EntityType, thing: Thing, all: ReadonlyMap<string, Placed>, job: Job): Fields {
  const fields = new Map<string, unknown>();
  const fill = (name: string, value: unknown): boolean => {
    const field = findField(type, name);
    if (!field || value === undefined || fieldFault(field, value)) return false;
    if (JSON.stringify(value) === JSON.stringify(field.default)) fields.delete(name);
    else fields.set(name, value);
    return true;
  };
  const shaped = shapedFields(type, thing, all);
  for (const [name, value] of Object.entries(shaped)) {
    const field = findField(type, name);
    fill(name, field?.kind === 'number' ? Math.min(Number(value), field.max) : value);
  }
  for (const [name, value] of Object.entries(thing.properties)) {
    const field = findField(type, name);
    if (!field) fields.set(name, value);
    else if (field.kind !== 'link' && (fill(name, value) || fill(name, parsed(value)))) continue;
    else if (!['link', 'path'].includes(field.kind) || (value && thing.refers.length === 0)) {
      fields.set(`source-${name}`, value);
      job.note('Properties that do not suit the field of their name were kept as "source-" and that name', name);
    }
  }
  if (type === REGION) {
    const offsets = thing.points?.map(({ x, y }) => [Math.round(x - thing.box.x), Math.round(y - thing.box.y)]);
    const extras = {
      kind: thing.name && thing.kind !== thing.name && thing.kind !== 'region' && thing.kind,
      points: offsets,
      text: thing.text,
    };
    for (const [name, value] of Object.entries(extras)) if (value && !fields.has(name)) fields.set(name, value);
  }
  fields.delete('__proto__');
  return Object.fromEntries(fields);
}

/** Feet on the bottom of the object's box. A region or a platform hangs from its top. */
function placeFor(type: EntityType, { box }: Thing, fields: Fields): Point {
  const { width, height } = placementBox(type, { x: 0, y: 0, fields });
  const hangs = type === REGION || type.traits.includes('platform');
  const y = type === REGION ? box.y + (box.height - height) / 2 : hangs ? box.y : box.y + box.height - height;
  const tidy = (value: number): number => clamp(Math.round(value * 100) / 100, -MAX_COORDINATE, MAX_COORDINATE) + 0;
  return { x: tidy(box.x + (box.width - width) / 2), y: tidy(y) };
}

/** A bare "spawn" may be anything's, so one that names the player goes first. */
function startAmong(placed: readonly Placed[]): Placed | undefined {
  const starts = placed.filter(({ thing }) => thing.role === 'start');
  const isNamed = ({ thing }: Placed): boolean =>
    anyOf('player|hero|start').test(wordsOf(`${thing.kind} ${thing.name}`));
  return starts.find(isNamed) ?? starts[0];
}

/** Of several doors to other levels, one is the way in. Only the farthest from the start is a goal. */
function waysBack(placed: readonly Placed[], start: Placed | undefined): Set<Placed> {
  const { x, y } = start?.thing.box ?? { x: 0, y: 0 };
  const distance = ({ thing: { box } }: Placed): number => Math.hypot(box.x - x, box.y - y);
  const doors = placed.filter(({ thing }) => thing.role === 'goal' && anyOf('door').test(wordsOf(thing.kind)));
  return new Set(doors.sort((a, b) => distance(b) - distance(a)).slice(1));
}

/** A level's entities, with exactly one start. */
export function placeThings(
  levelName: string,
  placed: readonly Placed[],
  all: ReadonlyMap<string, Placed>,
  ground: Ground,
  newId: IdSource,
  job: Job,
): Placement[] {
  const start = startAmong(placed);
  const notGoals = waysBack(placed, start);
  const entities = placed.flatMap((one): Placement[] => {
    const { thing, link } = one;
    if (thing.role === LEFT_OUT) return (job.note('These objects were left out', thing.kind), []);
    const isSpare = thing.role === 'start' ? one !== start : notGoals.has(one);
    const type = (isSpare ? undefined : TYPES.get(thing.role)) ?? REGION;
    if (SHAPE_ROLES.has(thing.role))
      job.note('These shapes gave their flags to the tiles under them, and stay as regions', thing.kind);
    else if (type === REGION && thing.kind !== 'region')
      job.note('These objects became regions, which only scripts act on', thing.kind);
    const fields = fieldsFor(type, thing, all, job);
    let place = placeFor(type, thing, fields);
    // One that has our own type's name was placed for our engine.
    if (['start', 'sign'].includes(type.name) && thing.kind !== type.name) {
      const standing = ground.below(place) ?? (one === start ? ground.first() : undefined) ?? place;
      if (one === start && Math.abs(standing.x - place.x) + Math.abs(standing.y - place.y) >= CELL)
        job.note('The start was moved onto ground in', levelName);
      place = standing;
    }
    const name = thing.name || (type === REGION && thing.kind !== 'region' ? thing.kind : '');
    return [{ id: link.entity, type: type.name, ...place, name, fields }];
  });
  if (!start) {
    const place = ground.first();
    job.note(
      `No start was found, so one was put ${place ? 'on the first ground' : 'in the corner, for lack of ground,'} in`,
      levelName,
    );
    entities.push({ id: newId(), type: 'start', ...(place ?? { x: 0, y: 0 }), name: '', fields: {} });
  }
  if (!entities.some(({ type }) => type === 'goal')) job.note('No goal was found in', levelName);
  return entities;
}
