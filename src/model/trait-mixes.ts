import type { EntityType, TraitName } from './entity-type';
import { fieldFault } from './fields';
import { TRAITS, type Aspect, type TraitDeclaration } from './traits';

const DECLARATIONS: Readonly<Record<TraitName, TraitDeclaration<TraitName>>> = TRAITS;

export function declarationOf(trait: TraitName): TraitDeclaration<TraitName> {
  return DECLARATIONS[trait];
}

const TOUCH_RANKS = { leads: -1, answers: 0, takes: 1 };

/** Each trait once, with those that must hear of the hero's touch first or last put there. */
export function inTouchOrder(traits: readonly TraitName[]): TraitName[] {
  const rankOf = (trait: TraitName): number => TOUCH_RANKS[DECLARATIONS[trait].touches ?? 'answers'];
  return [...new Set(traits)].sort((a, b) => rankOf(a) - rankOf(b));
}

const ASPECT_TEXTS: Record<Aspect, string> = {
  x: 'where it is from left to right',
  y: 'how high it is',
  landing: 'what happens when the hero lands on it',
};

function disputedAspect(a: TraitDeclaration, b: TraitDeclaration): Aspect | undefined {
  return a.decides?.find((aspect) => b.decides?.includes(aspect) || b.affects?.includes(aspect));
}

function pairFault(first: TraitName, second: TraitName): string | undefined {
  if (first === second) return `The trait ${first} is listed twice.`;
  const a = DECLARATIONS[first];
  const b = DECLARATIONS[second];
  if (a.isAlone || b.isAlone) return `The trait ${a.isAlone ? first : second} cannot be mixed with any other.`;
  const refusal = `The traits ${first} and ${second} cannot be mixed`;
  const aspect = disputedAspect(a, b) ?? disputedAspect(b, a);
  if (aspect) return `${refusal}: each would decide ${ASPECT_TEXTS[aspect]}.`;
  if (a.touches && b.touches === 'leads')
    return `The trait ${second} must come before ${first}, to hear of the hero's touch first.`;
  if (a.touches !== 'takes' || !b.touches) return undefined;
  if (b.touches === 'takes') return `${refusal}: each would take every touch of the hero.`;
  return `The trait ${second} must come before ${first}, which takes every touch of the hero.`;
}

/** Why some traits cannot work together in this order, or undefined if they can. */
export function mixFault(traits: readonly TraitName[]): string | undefined {
  for (const [index, name] of traits.entries()) {
    const { needs } = DECLARATIONS[name];
    if (needs && !traits.includes(needs)) return `The trait ${name} does nothing without ${needs}.`;
    for (const earlier of traits.slice(0, index)) {
      const fault = pairFault(earlier, name);
      if (fault) return fault;
    }
  }
  return undefined;
}

/** The size of an entity is settled as it is made, and its phases follow from its hit points. */
const FIXED_FIELDS = ['hitPoints', 'width', 'height', 'facing'];

/** The fields to which a phase may give other values. A link cannot be set for a whole type. */
export function phaseFieldsOf({ fields }: Pick<EntityType, 'fields'>): string[] {
  return Object.keys(fields).filter((name) => !FIXED_FIELDS.includes(name) && fields[name]!.kind !== 'link');
}

/** Why a type's phases cannot work, or undefined if they can. */
export function phasesFault(type: Pick<EntityType, 'traits' | 'fields' | 'phases'>): string | undefined {
  if (!type.phases?.length) return undefined;
  if (!type.traits.includes('health')) return 'Phases go by hit points, so they need the trait health.';
  const allowed = phaseFieldsOf(type);
  for (const [name, value] of type.phases.flatMap(({ fields }) => Object.entries(fields))) {
    if (!allowed.includes(name)) return `A phase cannot set "${name}". It can set: ${allowed.join(', ') || 'nothing'}.`;
    const fault = fieldFault(type.fields[name]!, value);
    if (fault) return `A phase sets "${name}" wrongly. ${fault}`;
  }
  return undefined;
}
