import type { Field } from './fields';

/** What an entity can do. The engine has one small file for each. */
export const TRAIT_NAMES = [
  'start',
  'goal',
  'checkpoint',
  'door',
  'sign',
  'region',
  'walks',
  'falls',
  'hops',
  'flies',
  'hovers',
  'marches',
  'enemy',
  'stompable',
  'sturdy',
  'shell',
  'snaps',
  'fires',
  'burns',
  'block',
  'prize',
  'pickup',
  'spring',
  'platform',
  'followsPath',
  'collapses',
] as const;
export type TraitName = (typeof TRAIT_NAMES)[number];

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
  /** They act in this order. */
  readonly traits: readonly TraitName[];
  readonly fields: Readonly<Record<string, Field>>;
  /** For a type that a script defines: `project`, or the id of the level. This is then what the script last declared. */
  readonly definedBy?: string;
}
