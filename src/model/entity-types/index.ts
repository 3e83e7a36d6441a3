import type { EntityType } from '../entity-type';
import { fieldFault, type Field } from '../fields';
import { CELL, type Box } from '../geometry';
import { memoize } from '../memo';
import type { Fields, Placement, Project } from '../project';
import { ENEMIES } from './enemies';
import { LANDMARKS } from './landmarks';
import { MECHANISMS } from './mechanisms';
import { PICKUPS } from './pickups';
import { THINGS } from './things';

export const BUILT_IN_TYPES: readonly EntityType[] = [...LANDMARKS, ...ENEMIES, ...THINGS, ...PICKUPS, ...MECHANISMS];

const withBuiltIns = memoize(
  (own: readonly EntityType[]): ReadonlyMap<string, EntityType> =>
    new Map([...BUILT_IN_TYPES, ...own].map((type) => [type.name, type])),
);

/** By name. A project's own type replaces a built-in one of the same name. */
export function entityTypesOf(project: Pick<Project, 'entityTypes'>): ReadonlyMap<string, EntityType> {
  return withBuiltIns(project.entityTypes);
}

export function findField(type: EntityType | undefined, name: string): Field | undefined {
  return type && Object.hasOwn(type.fields, name) ? type.fields[name] : undefined;
}

const defaultsOf = memoize((type: EntityType): Fields =>
  Object.fromEntries(Object.entries(type.fields).map(([name, field]) => [name, field.default])),
);

/** The names of the values that no longer suit their fields, since a script has changed the type. */
export function misfitFields(type: EntityType | undefined, fields: Fields): string[] {
  if (type?.definedBy === undefined) return [];
  return Object.keys(fields).filter((name) => findField(type, name) && fieldFault(type.fields[name]!, fields[name]));
}

export function withDefaults(type: EntityType | undefined, fields: Fields): Fields {
  if (!type) return fields;
  if (Object.keys(fields).length === 0) return defaultsOf(type);
  const filled = { ...defaultsOf(type), ...fields };
  for (const name of misfitFields(type, fields)) filled[name] = type.fields[name]!.default;
  return filled;
}

function resized(type: EntityType, fields: Fields, name: 'width' | 'height', pixels: number): number {
  const field = type.fields[name];
  if (field?.kind !== 'number') return pixels;
  const given = fields[name];
  return Math.max(1, (typeof given === 'number' ? given : field.default) * CELL);
}

/** What the designer sees and drags, in px. An entity of an unknown type takes one cell. */
export function placementBox(
  type: EntityType | undefined,
  { x, y, fields }: Pick<Placement, 'x' | 'y' | 'fields'>,
): Box {
  if (!type) return { x, y, width: CELL, height: CELL };
  return {
    x,
    y,
    width: resized(type, fields, 'width', type.size[0]),
    height: resized(type, fields, 'height', type.size[1]),
  };
}

export function placementHitbox(type: EntityType, placement: Pick<Placement, 'x' | 'y' | 'fields'>): Box {
  const box = placementBox(type, placement);
  const width = resized(type, placement.fields, 'width', type.hitbox[0]);
  const height = resized(type, placement.fields, 'height', type.hitbox[1]);
  return { x: box.x + (box.width - width) / 2, y: box.y + box.height - height, width, height };
}

export function hasTrait(project: Project, placement: Placement, trait: EntityType['traits'][number]): boolean {
  return entityTypesOf(project).get(placement.type)?.traits.includes(trait) ?? false;
}

const AREA_TRAITS = ['region', 'room', 'marksTrap'] as const;

/** An unseen area, which is mostly empty and has other things in it. */
export function isArea(project: Project, placement: Placement): boolean {
  return AREA_TRAITS.some((trait) => hasTrait(project, placement, trait));
}
