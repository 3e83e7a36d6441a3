import { NO_CHANNEL } from '../../model/channels';
import { TRAIT_NAMES, type EntityType, type TraitName } from '../../model/entity-type';
import { alwaysAwake, facing, speed } from '../../model/entity-types/common-fields';
import { MAX_COORDINATE, fieldFault, type Field } from '../../model/fields';
import { entityTypeSchema } from '../../model/file/type-schema';
import { findSprite } from '../../model/lookup';
import type { Project } from '../../model/project';
import { mixFault } from '../../model/trait-mixes';
import { ENTITY_PROPERTIES, hidesField } from './bodies';

const HOOKS = ['init', 'update', 'draw', 'touch', 'stomp', 'hit'];
const KEYS = ['sprite', 'size', 'hitbox', 'description', 'fields', 'traits', 'phases'];
const MAX_FIELDS = 64;
/** It is kept in the project's file. */
const MAX_TEXT = 20_000;
/** A field of one of these names could not be reached. `facing`, `width` and `height` are fields that the game reads. */
const TAKEN = [...Object.keys(ENTITY_PROPERTIES).filter(hidesField), 'remove'].filter(
  (name) => !['facing', 'width', 'height'].includes(name),
);

type Given = Readonly<Record<string, unknown>>;

function labelOf(name: string): string {
  const words = name.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replaceAll('_', ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** From a default, a list of choices, or a table with a `default` and more. */
function fieldOf(name: string, given: unknown): object {
  if (TAKEN.includes(name)) throw new Error(`Every entity has "${name}", so no field can have that name.`);
  const long = Array.isArray(given) ? { choices: given } : typeof given === 'object' ? given : { default: given };
  const { label = labelOf(name), description, choices, min, max, step, unit, ...rest } = (long ?? {}) as Given;
  const value = rest.default ?? (Array.isArray(choices) ? (choices[0] as unknown) : undefined);
  const common = { label, description, default: value };
  if (rest.kind === 'link') return { kind: 'link', ...common, default: null };
  if (rest.kind === 'channel') return { kind: 'channel', ...common, default: value ?? NO_CHANNEL };
  if (choices) return { kind: 'choice', ...common, choices };
  if (typeof value === 'number')
    return {
      kind: 'number',
      ...common,
      min: min ?? -MAX_COORDINATE,
      max: max ?? MAX_COORDINATE,
      step: step ?? (value % 1 ? 0.1 : 1),
      unit,
    };
  if (typeof value === 'boolean' || typeof value === 'string')
    return { kind: typeof value === 'boolean' ? 'boolean' : 'text', ...common };
  throw new Error(
    `The field "${name}" needs a number, a text, true or false, a list of choices, or the kind link or channel.`,
  );
}

function traitsOf(given: unknown): TraitName[] {
  if (!Array.isArray(given)) throw new Error('traits must be a list.');
  const traits = given.map((name) => {
    const trait = TRAIT_NAMES.find((each) => each === name);
    if (!trait) throw new Error(`There is no trait ${JSON.stringify(name)}. There are: ${TRAIT_NAMES.join(', ')}.`);
    return trait;
  });
  return inOrder(traits);
}

/** `health` must hear of a touch first, and `enemy` takes every touch that reaches it. The rest act as they are listed. */
function inOrder(traits: readonly TraitName[]): TraitName[] {
  const rankOf = (trait: TraitName): number => Number(trait === 'enemy') - Number(trait === 'health');
  return [...new Set(traits)].sort((a, b) => rankOf(a) - rankOf(b));
}

/** A `stomp` function is called only if some trait lets the hero stomp the entity. */
function withStomping(traits: readonly TraitName[]): TraitName[] {
  return inOrder(traits.includes('stompable') || traits.includes('shell') ? traits : [...traits, 'sturdy']);
}

/** Whether the project comes from version 1 with this very type, whose mix of traits was accepted then. */
function isUnchecked({ entityTypes }: Project, name: string, traits: readonly TraitName[]): boolean {
  return entityTypes.some((type) => type.name === name && type.uncheckedTraits && type.traits.join() === traits.join());
}

function pairOf(size: unknown): unknown {
  return typeof size === 'number' ? [size, size] : size;
}

/** The data part of what a script hands to `define`, as a type that a project can hold. Throws what is wrong with it. */
export function declaredType(
  project: Project,
  name: string,
  given: Given,
  hooks: readonly string[],
  definedBy: string,
): EntityType {
  const stray = [
    ...Object.keys(given).filter((key) => !KEYS.includes(key)),
    ...hooks.filter((key) => !HOOKS.includes(key)),
  ];
  if (stray[0] !== undefined)
    throw new Error(
      `It cannot use "${stray[0]}" as given. It takes ${KEYS.join(', ')}, and the functions ${HOOKS.join(', ')}.`,
    );
  const sprite = given.sprite === undefined ? undefined : findSprite(project, given.sprite as string | number);
  if (given.sprite !== undefined && !sprite) throw new Error(`There is no sprite ${JSON.stringify(given.sprite)}.`);
  const listed = traitsOf(given.traits ?? []);
  const traits = hooks.includes('stomp') ? withStomping(listed) : listed;
  const traitFault = mixFault(listed);
  if (traitFault && !isUnchecked(project, name, traits)) throw new Error(traitFault);
  const own = Object.entries(given.fields ?? {}).sort(([a], [b]) => (a < b ? -1 : 1));
  if (own.length > MAX_FIELDS) throw new Error(`A type may have at most ${MAX_FIELDS} fields.`);
  const moves = traits.includes('walks') || traits.includes('flies');
  const size = pairOf(given.size) ?? (sprite && [sprite.width, sprite.height]);
  const read = entityTypeSchema.safeParse({
    name,
    description: given.description ?? 'Defined by a script.',
    group: 'Scripted',
    size,
    hitbox: pairOf(given.hitbox) ?? size,
    // A type with only an icon is not drawn by the game.
    sprites: sprite && !hooks.includes('draw') ? { idle: sprite.name } : { icon: sprite?.name ?? 'region' },
    traits,
    ...(traitFault && { uncheckedTraits: true }),
    fields: {
      ...(moves && { facing: facing('left'), speed: speed(30) }),
      ...Object.fromEntries(own.map(([key, field]) => [key, fieldOf(key, field)])),
      ...(!own.some(([key]) => key === 'alwaysAwake') && { alwaysAwake }),
    },
    phases: given.phases,
    definedBy,
  });
  if (!read.success) throw new Error(`${read.error.issues[0]!.path.join('.')}: ${read.error.issues[0]!.message}.`);
  const text = JSON.stringify(read.data);
  if (text.length > MAX_TEXT) throw new Error('Its texts are too long.');
  const type = JSON.parse(text) as EntityType;
  for (const [key, field] of Object.entries<Field>(type.fields)) {
    const fault = fieldFault(field, field.default);
    if (fault) throw new Error(`The default of "${key}" does not suit it. ${fault}`);
  }
  return type;
}
