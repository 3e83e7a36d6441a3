import { removeEntity, setField, spawn } from '../../engine/entities';
import { BY_SCRIPT, type Entity } from '../../engine/world';
import type { EntityType } from '../../model/entity-type';
import { BUILT_IN_TYPES, findField } from '../../model/entity-types';
import { fieldFault } from '../../model/fields';
import { checkLimit } from '../../model/limits';
import type { Value } from '../sandbox';
import { finite, textOf, whole, type ApiEntry, type ApiContext } from './api';
import { hidesField } from './bodies';
import { ownNames } from './own-data';

function checkField(type: EntityType, name: string, value: unknown): void {
  const field = findField(type, name);
  if (!field)
    throw new Error(`A ${type.name} has no field "${name}". It has: ${Object.keys(type.fields).join(', ') || 'none'}.`);
  const fault = fieldFault(field, value);
  if (fault) throw new Error(`${type.name}.${name}: ${fault}`);
}

function typeNamed({ scene }: ApiContext, name: Value): EntityType {
  const kind = scene.compiled.types.get(textOf(name));
  if (!kind) throw new Error(`There is no entity type "${textOf(name)}".`);
  return kind.type;
}

/** The fields that scripts can reach. One of a built-in type gives way to a script's own data of that name. */
function fieldNames(context: ApiContext, type: EntityType): string[] {
  const own = BUILT_IN_TYPES.includes(type) ? ownNames(context) : [];
  return Object.keys(type.fields).filter(
    (name) => name !== 'remove' && !hidesField(name) && !own.includes(`entity.${name}`),
  );
}

const ENTITIES_SEARCHED_A_UNIT = 25;

function search(context: ApiContext, isWanted: (entity: Entity) => boolean): Entity[] {
  const { awake, asleep } = context.scene.world;
  const found = context.entityLookup.living(isWanted);
  context.spend((awake.length + asleep.count) / ENTITIES_SEARCHED_A_UNIT + 2 * found.length);
  return found;
}

/** Entities pass into and out of the VM as ids. The prelude keeps one object for each id. */
export const ENTITY_API: readonly ApiEntry[] = [
  {
    name: 'spawn',
    forms: [
      'function spawn<Type extends EntityType>(type: Type, x: number, y: number, fields?: Partial<EntityFields[Type]> & { name?: string }): Entity<Type>',
    ],
    doc: 'Makes an entity with its top-left at a point of the level, in px.',
    example: ['spawn("walker", hero.x + 96, 0, { winged: true })', 'spawn("walker", hero.x + 96, 0, {winged = true})'],
    cost: 20,
    run(context, [typeName, x, y, given]) {
      const { scene, entityLookup } = context;
      const type = typeNamed(context, typeName);
      const { name = '', ...fields } = (given ?? {}) as { name?: Value };
      for (const [key, value] of Object.entries(fields)) checkField(type, key, value);
      checkLimit('entities', scene.world.awake.length + scene.world.asleep.count + 1);
      const entity = spawn(scene, type.name, { x: finite('x', x), y: finite('y', y) }, fields, textOf(name), BY_SCRIPT);
      entityLookup.add(entity);
      return entity.id;
    },
  },
  {
    name: 'entities',
    forms: ['function entities(): Entity[]', 'function entities<Type extends EntityType>(type: Type): Entity<Type>[]'],
    doc: 'The entities in the level, awake or asleep, oldest first.',
    example: [
      'for (const walker of entities("walker")) walker.speed = 60',
      'for walker in all(entities("walker")) do walker.speed = 60 end',
    ],
    cost: 20,
    run(context, [type]) {
      const wanted = type === undefined ? undefined : typeNamed(context, type).name;
      return search(context, (entity) => !wanted || entity.type === wanted).map(({ id }) => id);
    },
  },
  {
    name: 'find',
    forms: ['function find(name: EntityName): Entity | undefined'],
    doc: 'The entity with this name.',
    example: ['find("gate")?.remove()', 'local gate = find("gate")\nif (gate) gate:remove()'],
    cost: 10,
    run: (context, [name]) => (name ? search(context, (entity) => entity.name === name)[0]?.id : undefined),
  },
  {
    name: '__fieldNames',
    run: (context, [type]) => fieldNames(context, typeNamed(context, type)),
  },
  {
    name: '__getField',
    run: ({ entityLookup }, args) => entityLookup.read(whole(args[0]))?.fields[textOf(args[1])] as Value,
  },
  {
    name: '__setField',
    cost: 5,
    run(context, [id, name, value = null]) {
      const entity = context.entityLookup.write(whole(id));
      if (!entity) return;
      checkField(typeNamed(context, entity.type), textOf(name), value);
      setField(context.scene, entity, textOf(name), value);
    },
  },
  {
    name: '__remove',
    run({ scene, entityLookup }, [id]) {
      const entity = entityLookup.write(whole(id));
      if (entity) removeEntity(scene, entity);
      entityLookup.noteRemoval();
    },
  },
];
