import { cutToHeroIfLost } from '../../engine/camera';
import { relocate, removeEntity, setField, spawn } from '../../engine/entities';
import { die, win } from '../../engine/hero/fate';
import { BY_SCRIPT, FORMS, type Body } from '../../engine/world';
import type { EntityType } from '../../model/entity-type';
import { findField } from '../../model/entity-types';
import { MAX_COORDINATE, fieldFault } from '../../model/fields';
import { clamp } from '../../model/geometry';
import { checkLimit } from '../../model/limits';
import type { Value } from '../sandbox';
import { whole, type ApiEntry, type Machine } from './api';

export const SCRIPT_EVENTS = ['bump', 'stomp', 'collect', 'touch', 'enter', 'leave', 'hurt', 'die', 'win'] as const;

/** The hero is the body with id 0. */
export const BODY_KEYS = ['x', 'y', 'vx', 'vy', 'width', 'height', 'facing', 'grounded'] as const;
export const HERO_KEYS = ['form', 'coins', 'score', 'lives'] as const;
export const ENTITY_KEYS = ['alive', 'state'] as const;

const MAX_SPEED = 10_000;

function finite(key: Value, value: Value, most = MAX_COORDINATE): number {
  if (typeof value !== 'number' || !Number.isFinite(value)) throw new Error(`${key} must be a number, not ${value}.`);
  return clamp(value, -most, most);
}

function checkField(type: EntityType, name: string, value: unknown): void {
  const field = findField(type, name);
  if (!field)
    throw new Error(`A ${type.name} has no field "${name}". It has: ${Object.keys(type.fields).join(', ') || 'none'}.`);
  const fault = fieldFault(field, value);
  if (fault) throw new Error(`${type.name}.${name}: ${fault}`);
}

function typeNamed({ scene }: Machine, name: Value): EntityType {
  const kind = scene.stage.kinds.get(String(name));
  if (!kind) throw new Error(`There is no entity type "${name}".`);
  return kind.type;
}

function readBody(body: Body, key: Value): Value {
  if (key === 'facing') return body.facing < 0 ? 'left' : 'right';
  return body[key as (typeof BODY_KEYS)[number]];
}

function writeMotion(body: Body, key: Value, value: Value): void {
  if (key === 'vx' || key === 'vy') body[key] = finite(key, value, MAX_SPEED);
  else if (key === 'facing' && (value === 'left' || value === 'right')) body.facing = value === 'left' ? -1 : 1;
  else throw new Error(key === 'facing' ? 'facing must be "left" or "right".' : `${key} cannot be set.`);
}

function writeHero({ scene }: Machine, key: Value, value: Value): void {
  const { world, stage } = scene;
  const { hero } = world;
  if (key === 'x') {
    hero.x = clamp(finite(key, value), 0, stage.width - hero.width);
    cutToHeroIfLost(scene);
  } else if (key === 'y') hero.y = finite(key, value);
  else if (key === 'coins' || key === 'score' || key === 'lives')
    world[key] = Math.max(0, whole(finite(key, value, 1e9)));
  else if (key !== 'form') writeMotion(hero, key, value);
  else if (FORMS.some((form) => form === value)) hero.form = value as typeof hero.form;
  else throw new Error(`form must be one of: ${FORMS.join(', ')}.`);
}

export const WORLD_API: readonly ApiEntry[] = [
  { name: 'hero', forms: ['const hero: Hero'], doc: 'The hero. Set his position, speed, form, coins, score or lives.' },
  {
    name: 'spawn',
    forms: [
      'function spawn<Type extends EntityType>(type: Type, x: number, y: number, fields?: Partial<EntityFields[Type]> & { name?: string }): Entity<Type>',
    ],
    doc: 'Makes an entity with its top-left at a point of the level, in px.',
  },
  {
    name: 'entities',
    forms: ['function entities(): Entity[]', 'function entities<Type extends EntityType>(type: Type): Entity<Type>[]'],
    doc: 'The entities in the level, awake or asleep, oldest first.',
  },
  { name: 'find', forms: ['function find(name: string): Entity | undefined'], doc: 'The entity with this name.' },
  { name: 'win', forms: ['function win(): void'], doc: 'Wins the level.', run: ({ scene }) => void win(scene) },
  {
    name: 'die',
    forms: ['function die(): void'],
    doc: 'Kills the hero.',
    run: ({ scene }) => void die(scene, 'script'),
  },
  {
    name: 'on',
    forms: [
      'function on<Name extends keyof GameEvents>(event: Name, handler: (event: GameEvents[Name]) => void): void',
    ],
    doc: `Calls a handler whenever something happens: ${SCRIPT_EVENTS.map((name) => `\`${name}\``).join(', ')}.`,
  },
  {
    name: '__get',
    run(machine, [id, key]) {
      const { world } = machine.scene;
      if (id === 0 && key === 'form') return world.hero.form;
      if (id === 0)
        return key === 'coins' || key === 'score' || key === 'lives' ? world[key] : readBody(world.hero, key);
      const entity = machine.roster.read(whole(id));
      if (key === 'alive') return entity !== undefined && !entity.gone;
      if (key === 'state' || key === 'type' || key === 'name') return entity?.[key];
      return entity && readBody(entity, key);
    },
  },
  {
    name: '__set',
    run(machine, [id, key, value]) {
      if (id === 0) return void writeHero(machine, key, value);
      const entity = machine.roster.write(whole(id));
      if (!entity) return;
      if (key === 'x') relocate(machine.scene, entity, finite(key, value), entity.y);
      else if (key === 'y') relocate(machine.scene, entity, entity.x, finite(key, value));
      else writeMotion(entity, key, value);
    },
  },
  { name: '__getField', run: ({ roster }, [id, name]) => JSON.stringify(roster.read(whole(id))?.fields[String(name)]) },
  {
    name: '__setField',
    run(machine, [id, name, json]) {
      const entity = machine.roster.write(whole(id));
      if (!entity) return;
      const value: unknown = JSON.parse(String(json ?? null));
      checkField(typeNamed(machine, entity.type), String(name), value);
      setField(machine.scene, entity, String(name), value);
    },
  },
  { name: '__fieldNames', run: (machine, [type]) => JSON.stringify(Object.keys(typeNamed(machine, type).fields)) },
  {
    name: '__remove',
    run({ scene, roster }, [id]) {
      const entity = roster.write(whole(id));
      if (entity) removeEntity(scene, entity);
      roster.noteRemoval();
    },
  },
  {
    name: '__spawn',
    run(machine, [typeName, x, y, json]) {
      const { scene, roster } = machine;
      const type = typeNamed(machine, typeName);
      const { name = '', ...fields } = JSON.parse(String(json)) as { name?: string };
      for (const [key, value] of Object.entries(fields)) checkField(type, key, value);
      checkLimit('entities', scene.world.awake.length + scene.world.asleep.length + 1);
      const entity = spawn(scene, type.name, { x: finite('x', x), y: finite('y', y) }, fields, String(name), BY_SCRIPT);
      roster.add(entity);
      return entity.id;
    },
  },
  {
    name: '__entities',
    run(machine, [type]) {
      const wanted = type === undefined ? undefined : typeNamed(machine, type).name;
      return JSON.stringify(machine.roster.living((entity) => !wanted || entity.type === wanted).map(({ id }) => id));
    },
  },
  {
    name: '__find',
    run: ({ roster }, [name]) => (name ? roster.living((entity) => entity.name === name)[0]?.id : undefined),
  },
];
