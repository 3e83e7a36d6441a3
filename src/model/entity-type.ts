import type { Field } from './fields';
import { TRAITS } from './traits';

export type TraitName = keyof typeof TRAITS;
export const TRAIT_NAMES = Object.keys(TRAITS) as TraitName[];

/** Other values for some fields, from the hit that leaves an entity with `at` hit points or fewer. */
export interface Phase {
  readonly at: number;
  readonly fields: Readonly<Record<string, unknown>>;
}

/** The pose that a type may have for one of its phases. The fight begins in the first, which is not in the list. */
export function poseOfPhase(index: number): string {
  return `phase${index + 2}`;
}

/** The one declaration of a kind of entity. Palette, inspector, validation and script types derive from it. */
export interface EntityType {
  readonly name: string;
  readonly description: string;
  /** Its section of the palette. Without one, only the game makes it. */
  readonly group?: string;
  /** Its box in the editor, in px. Fields named `width` and `height`, in cells, replace these. */
  readonly size: readonly [number, number];
  /** In px, centred on the bottom of the box. The same two fields replace these. */
  readonly hitbox: readonly [number, number];
  /** A sprite's name for each pose. The first is the icon, and is drawn in any state that has no pose. */
  readonly sprites: Readonly<Record<string, string>>;
  /** They act in this order. `mixFault` says which lists are refused. */
  readonly traits: readonly TraitName[];
  /** Set on a type from version 1, which allowed any mix of traits, if its mix is refused today. It still plays. */
  readonly uncheckedTraits?: true;
  /** What the inspector shows. Most are its traits' fields, some with other defaults. */
  readonly fields: Readonly<Record<string, Field>>;
  /** Only with the trait `health`. */
  readonly phases?: readonly Phase[];
  /** Set if a script defines the type: `project`, or the id of the level. The rest is what that script last declared. */
  readonly definedBy?: string;
}
