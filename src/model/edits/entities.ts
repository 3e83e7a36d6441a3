import { entityTypesOf, findField } from '../entity-types';
import { MAX_COORDINATE, fieldFault } from '../fields';
import type { IdSource } from '../ids';
import { checkLimit } from '../limits';
import type { Level, Placement, Project } from '../project';
import { Refusal } from '../refusal';
import { mapChanged, withChanges, withOverride } from './lists';

/** Refuses a place that a file may not hold. */
export function checkedPlace(entity: Placement): Placement {
  if (Math.max(Math.abs(entity.x), Math.abs(entity.y)) <= MAX_COORDINATE) return entity;
  throw new Refusal(`An entity may lie at most ${MAX_COORDINATE.toLocaleString('en')} px from the level's corner.`);
}

/** Entities are kept in the order of their random ids, so that what two branches add lands on different lines of the file. */
export function addEntities(level: Level, added: readonly Placement[]): Level {
  if (added.length === 0) return level;
  checkLimit('entities', level.entities.length + added.length);
  const entities = [...level.entities];
  for (const placement of added) {
    let low = 0;
    let high = entities.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (entities[middle]!.id < placement.id) low = middle + 1;
      else high = middle;
    }
    entities.splice(low, 0, checkedPlace(placement));
  }
  // An array that has grown holds spare room, which the undo history would keep for every step. A copy has none.
  return { ...level, entities: entities.slice() };
}

/** New ids for a level's entities, by their old ones. The new ids are sorted, which keeps the list in its order: entities act in that order. */
export function renewedIds({ entities }: Level, newId: IdSource): Map<string, string> {
  const ids = entities.map(() => newId()).sort();
  return new Map(entities.map(({ id }, index) => [id, ids[index]!]));
}

export function updateEntities(
  level: Level,
  ids: ReadonlySet<string>,
  change: (entity: Placement) => Placement,
): Level {
  return withChanges(level, {
    entities: mapChanged(level.entities, (entity) => (ids.has(entity.id) ? checkedPlace(change(entity)) : entity)),
  });
}

export function removeEntities(level: Level, ids: ReadonlySet<string>): Level {
  const entities = level.entities.filter(({ id }) => !ids.has(id));
  return entities.length === level.entities.length ? level : { ...level, entities };
}

/** A default value is not stored. An entity whose type lacks the field is left alone. */
export function withField(project: Project, entity: Placement, name: string, value: unknown): Placement {
  const field = findField(entityTypesOf(project).get(entity.type), name);
  if (!field) return entity;
  const fault = fieldFault(field, value);
  if (fault) throw new Refusal(`${field.label}: ${fault}`);
  const isDefault = JSON.stringify(value) === JSON.stringify(field.default);
  return withChanges(entity, { fields: withOverride(entity.fields, name, isDefault ? undefined : value) });
}
