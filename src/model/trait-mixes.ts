import type { TraitName } from './entity-type';
import { TRAITS, type Aspect, type TraitDeclaration } from './traits';

const DECLARATIONS: Readonly<Record<TraitName, TraitDeclaration<TraitName>>> = TRAITS;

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
