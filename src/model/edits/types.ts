import { NO_LOOT, typeNamingFields } from '../enemy-traits';
import { TRAIT_NAMES, poseOfPhase, type EntityType, type Phase, type TraitName } from '../entity-type';
import { entityTypesOf, findField } from '../entity-types';
import { alwaysAwake, facing } from '../entity-types/common-fields';
import { fieldFault, type Field } from '../fields';
import { CELL } from '../geometry';
import { OTHER_OWNERS, posesOf } from '../poses';
import type { Fields, Placement, Project, Sprite } from '../project';
import { Refusal } from '../refusal';
import { declarationOf, inTouchOrder, mixFault } from '../trait-mixes';
import { mapChanged, withChanges } from './lists';

// Edits of the entity types that a project has of its own.

const MAX_NAME_LENGTH = 40;

/** The types that the type editor may change. One that a script defines is changed in that script. */
export function editableTypes({ entityTypes }: Pick<Project, 'entityTypes'>): EntityType[] {
  return entityTypes.filter(({ definedBy }) => definedBy === undefined);
}

/** A placement of an unknown type has its name too, or it would come to life as the new type. */
export function takenTypeNames(project: Project): string[] {
  const placed = project.levels.flatMap(({ entities }) => entities.map(({ type }) => type));
  return [...entityTypesOf(project).keys(), ...Object.keys(OTHER_OWNERS), NO_LOOT, ...new Set(placed)];
}

/** Why a type cannot be given this name, or undefined if it can. */
export function typeNameFault(project: Project, name: string): string | undefined {
  if (name === '') return 'A type needs a name.';
  if (name.length > MAX_NAME_LENGTH) return `A name may have at most ${MAX_NAME_LENGTH} characters.`;
  if (name.includes('.')) return 'A name cannot have a full stop in it.';
  if (name in Object.prototype || takenTypeNames(project).includes(name)) return `The name "${name}" is taken.`;
  return undefined;
}

function checkName(project: Project, name: string): void {
  const fault = typeNameFault(project, name);
  if (fault) throw new Refusal(fault);
}

function filtered<Value>(
  record: Readonly<Record<string, Value>>,
  isKept: (name: string, value: Value) => boolean,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([name, value]) => isKept(name, value)));
}

/** The fields of these traits. Two that declare the same name share one field, which is the earlier trait's. */
export function fieldsByTrait(traits: readonly TraitName[]): Map<TraitName, Record<string, Field>> {
  const seen = new Set<string>();
  const entries = TRAIT_NAMES.filter((trait) => traits.includes(trait))
    // `fires` comes last, so that a shared speed is shown as that of whatever moves the entity.
    .sort((a, b) => Number(a === 'fires') - Number(b === 'fires'))
    .map((trait) => {
      const isUnread = (name: string): boolean => trait === 'fires' && name === 'speed' && traits.includes('aims');
      const own = filtered(declarationOf(trait).fields, (name) => !seen.has(name) && !isUnread(name));
      for (const name of Object.keys(own)) seen.add(name);
      return [trait, own] as const;
    });
  return new Map(entries);
}

function fieldsOfTraits(traits: readonly TraitName[]): Record<string, Field> {
  return Object.fromEntries([...fieldsByTrait(traits).values()].flatMap((fields) => Object.entries(fields)));
}

/** These traits, with the one that each needs, in an order that works. */
export function completedTraits(traits: readonly TraitName[]): TraitName[] {
  return inTouchOrder(traits.flatMap((trait) => [declarationOf(trait).needs ?? [], trait].flat()));
}

/** Without a trait, and without those that need it. */
export function traitsWithout(traits: readonly TraitName[], removed: TraitName): TraitName[] {
  return traits.filter((trait) => trait !== removed && declarationOf(trait).needs !== removed);
}

/** The fields of the traits that go are dropped, and those of new ones added. The rest keep their defaults. */
export function withTraits(type: EntityType, wanted: readonly TraitName[]): EntityType {
  const traits = completedTraits(wanted);
  const fault = mixFault(traits);
  if (fault) throw new Refusal(fault);
  const before = fieldsOfTraits(type.traits);
  const after = fieldsOfTraits(traits);
  const kept = filtered(type.fields, (name) => before[name] === after[name]);
  const { uncheckedTraits, phases, ...rest } = type;
  // The inspector shows them in this order, and the one that is least often wanted stays last.
  const early = filtered(kept, (name) => name !== 'alwaysAwake');
  const added = filtered(after, (name) => before[name] !== after[name]);
  const changed = { ...rest, traits, fields: { ...early, ...added, ...kept } };
  if (!phases || !traits.includes('health')) return changed;
  const keepFields = (phase: Phase): Phase => ({
    ...phase,
    fields: filtered(phase.fields, (name) => Object.hasOwn(kept, name)),
  });
  return { ...changed, phases: phases.map(keepFields) };
}

/** A choice of a type comes to offer this value too. */
function offering(field: Field, value: unknown): Field {
  if (field.kind !== 'choice' || field.choices.includes(value as string)) return field;
  return { ...field, choices: [...field.choices, value as string] };
}

function withFieldAllowing(type: EntityType, name: string, value: unknown): Field {
  const old = findField(type, name) ?? fieldsOfTraits(type.traits)[name]!;
  const field = typeNamingFields(type).includes(name) ? offering(old, value) : old;
  const fault = fieldFault(field, value);
  if (fault) throw new Refusal(`${field.label}: ${fault}`);
  return field;
}

/** A field of its traits that the type did not show is added. */
export function withFieldDefault(type: EntityType, name: string, value: unknown): EntityType {
  const field = { ...withFieldAllowing(type, name, value), default: value } as Field;
  return { ...type, fields: { ...type.fields, [name]: field } };
}

export function withPhases({ phases: _old, ...type }: EntityType, phases: readonly Phase[]): EntityType {
  const fields = { ...type.fields };
  for (const [name, value] of phases.flatMap((phase) => Object.entries(phase.fields)))
    fields[name] = withFieldAllowing({ ...type, fields }, name, value);
  return { ...type, fields, ...(phases.length > 0 && { phases }) };
}

/** The box around all that any frame shows, less a pixel on each side, since the tips of its limbs should do no harm. */
function hitboxOf({ frames, width, height }: Sprite): [number, number] {
  let left = width / 2;
  let top = height - 1;
  for (const frame of frames) {
    frame.forEach((colour, at) => {
      if (colour === 0) return;
      left = Math.min(left, at % width, width - 1 - (at % width));
      top = Math.min(top, Math.floor(at / width));
    });
  }
  return [Math.max(2, width - 2 * left - 2), Math.max(2, height - top - 1)];
}

/** The size and the hitbox that suit a sprite. */
export function boxesFor(sprite: Sprite): Pick<EntityType, 'size' | 'hitbox'> {
  const inCells = (pixels: number): number => Math.ceil(pixels / CELL) * CELL;
  return { size: [inCells(sprite.width), inCells(sprite.height)], hitbox: hitboxOf(sprite) };
}

/** A walking enemy, which is what most new types start as. */
export function typeFromSprite(name: string, sprite: Sprite): EntityType {
  const bare: EntityType = {
    name,
    description: '',
    group: 'Enemies',
    ...boxesFor(sprite),
    sprites: { idle: sprite.name },
    traits: [],
    fields: { facing: facing('left'), alwaysAwake },
  };
  return withTraits(bare, ['walks', 'falls', 'stompable', 'enemy']);
}

/** The copy of a script's type has its traits and fields, and none of its functions. */
export function copyOfType(project: Project, original: EntityType, name: string): EntityType {
  const { definedBy, ...type } = original;
  const shown = posesOf(project).get(original.name);
  const sprites = Object.fromEntries(
    Object.entries(type.sprites).map(([pose, sprite]) => [pose, shown?.get(pose)?.name ?? sprite]),
  );
  // The original's description would soon be untrue of it.
  const copy = { ...type, name, description: `Made from ${original.name}.`, group: type.group ?? 'Enemies', sprites };
  // A stomp function of a script brings `sturdy` with it, which may not mix with the rest.
  return mixFault(copy.traits) ? { ...copy, uncheckedTraits: true } : copy;
}

export function addType(project: Project, type: EntityType): Project {
  checkName(project, type.name);
  return { ...withPosesOf(project, type.name, () => undefined), entityTypes: [...project.entityTypes, type] };
}

function mapPlacements(project: Project, change: (placement: Placement) => Placement): Project {
  const levels = mapChanged(project.levels, (level) =>
    withChanges(level, { entities: mapChanged(level.entities, change) }),
  );
  return withChanges(project, { levels });
}

/** Gives each of the sprites that were chosen for a type's poses another key, or with undefined drops it. */
function withPosesOf(project: Project, name: string, newKey: (pose: string) => string | undefined): Project {
  const prefix = `${name}.`;
  if (!Object.keys(project.poses).some((key) => key.startsWith(prefix))) return project;
  const poses = Object.entries(project.poses).flatMap(([key, id]) => {
    const moved = key.startsWith(prefix) ? newKey(key.slice(prefix.length)) : key;
    return moved === undefined ? [] : [[moved, id] as const];
  });
  return { ...project, poses: Object.fromEntries(poses) };
}

/** Placed ones lose the values that the changed type no longer has a field for. */
export function updateType(project: Project, name: string, change: (type: EntityType) => EntityType): Project {
  const old = editableTypes(project).find((type) => type.name === name);
  const type = old && change(old);
  if (!old || !type || JSON.stringify(type) === JSON.stringify(old)) return project;
  const suits = (key: string, value: unknown): boolean => {
    const field = findField(type, key);
    return field ? !fieldFault(field, value) : !findField(old, key);
  };
  const tidied = mapPlacements(project, (placement) =>
    placement.type !== name || Object.entries(placement.fields).every(([key, value]) => suits(key, value))
      ? placement
      : { ...placement, fields: filtered(placement.fields, suits) },
  );
  // A sprite that was chosen in the Poses dialog would hide the one that is chosen here.
  const posed = withPosesOf(tidied, name, (pose) =>
    type.sprites[pose] === old.sprites[pose] ? `${name}.${pose}` : undefined,
  );
  return { ...posed, entityTypes: project.entityTypes.map((each) => (each === old ? type : each)) };
}

/** Shows a sprite in a pose, or with undefined takes the pose away. */
export function withPose(project: Project, name: string, pose: string, sprite: Sprite | undefined): Project {
  const cleared = withPosesOf(project, name, (each) => (each === pose ? undefined : `${name}.${each}`));
  return updateType(cleared, name, (type) => ({
    ...type,
    sprites: sprite ? { ...type.sprites, [pose]: sprite.name } : filtered(type.sprites, (each) => each !== pose),
  }));
}

/** Where a field names the type `from`, it comes to name `to`, or without that its trait's default. */
function withMentionsChanged(project: Project, from: string, to: string | undefined): Project {
  const successor = (type: EntityType, name: string): string =>
    to ?? (fieldsOfTraits(type.traits)[name]!.default as string);
  const changeValues = (type: EntityType, values: Fields): Fields => {
    const naming = typeNamingFields(type).filter((name) => values[name] === from);
    return naming.reduce((result, name) => ({ ...result, [name]: successor(type, name) }), values);
  };
  const changeType = (type: EntityType): EntityType => {
    let result = type;
    for (const name of typeNamingFields(type)) {
      const field = findField(type, name);
      if (field?.kind !== 'choice' || !field.choices.includes(from)) continue;
      const swap = (choice: string): string => (choice === from ? successor(type, name) : choice);
      const changed = { ...field, default: swap(field.default), choices: [...new Set(field.choices.map(swap))] };
      result = { ...result, fields: { ...result.fields, [name]: changed } };
    }
    if (result === type || !type.phases) return result;
    return { ...result, phases: type.phases.map((phase) => ({ ...phase, fields: changeValues(type, phase.fields) })) };
  };
  const types = entityTypesOf(project);
  const placed = mapPlacements(project, (placement) => {
    const type = types.get(placement.type);
    const isOwn = type && project.entityTypes.includes(type);
    return isOwn ? withChanges(placement, { fields: changeValues(type, placement.fields) }) : placement;
  });
  return withChanges(placed, { entityTypes: mapChanged(project.entityTypes, changeType) });
}

export function renameType(project: Project, from: string, to: string): Project {
  if (to === from) return project;
  checkName(project, to);
  const mentioned = withMentionsChanged(project, from, to);
  const placed = mapPlacements(mentioned, (each) => (each.type === from ? { ...each, type: to } : each));
  return {
    ...withPosesOf(placed, from, (pose) => `${to}.${pose}`),
    entityTypes: placed.entityTypes.map((type) => (type.name === from ? { ...type, name: to } : type)),
  };
}

/** The placed ones go too. Its sprites stay. */
export function removeType(project: Project, name: string): Project {
  const cleared = withPosesOf(withMentionsChanged(project, name, undefined), name, () => undefined);
  const levels = mapChanged(cleared.levels, (level) =>
    level.entities.some(({ type }) => type === name)
      ? { ...level, entities: level.entities.filter(({ type }) => type !== name) }
      : level,
  );
  return { ...cleared, levels, entityTypes: cleared.entityTypes.filter((type) => type.name !== name) };
}

/** The later phases move up, and keep their sprites. */
export function withoutPhase(project: Project, name: string, index: number): Project {
  const shown = posesOf(project).get(name);
  const count = entityTypesOf(project).get(name)?.phases?.length ?? 0;
  let result = updateType(project, name, (type) => withPhases(type, type.phases?.toSpliced(index, 1) ?? []));
  for (let later = index; later < count; later++)
    result = withPose(result, name, poseOfPhase(later), shown?.get(poseOfPhase(later + 1)));
  return result;
}
