import { LIMITS, limitMessage } from './limits';

/** Another entity, perhaps in another level, by ids. Without an entity it means that level's start. */
export interface Link {
  readonly level: string;
  readonly entity?: string;
}

/** Offsets in px from the entity, which is the path's first point. */
export type Path = readonly (readonly [number, number])[];

interface Described {
  readonly label: string;
  readonly description?: string;
}

export type Field = Described &
  (
    | {
        readonly kind: 'number';
        readonly default: number;
        readonly min: number;
        readonly max: number;
        readonly step?: number;
        readonly unit?: string;
      }
    | { readonly kind: 'boolean'; readonly default: boolean }
    | { readonly kind: 'choice'; readonly default: string; readonly choices: readonly string[] }
    | { readonly kind: 'text'; readonly default: string }
    | { readonly kind: 'channel'; readonly default: string }
    | { readonly kind: 'path'; readonly default: Path }
    | { readonly kind: 'link'; readonly default: null }
  );

export type FieldOf<Kind extends Field['kind']> = Extract<Field, { kind: Kind }>;

/** How far from the origin an entity or a path's point may lie, in px. */
export const MAX_COORDINATE = 1_000_000;

function isPoint(value: unknown): boolean {
  const isCoordinate = (part: unknown): boolean => typeof part === 'number' && Math.abs(part) <= MAX_COORDINATE;
  return Array.isArray(value) && value.length === 2 && value.every(isCoordinate);
}

function isLink(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return value === null;
  const { level, entity = '' } = value as Record<string, unknown>;
  return typeof level === 'string' && typeof entity === 'string';
}

/** Why a value does not suit a field, or undefined if it does. */
export function fieldFault(field: Field, value: unknown): string | undefined {
  switch (field.kind) {
    case 'number':
      return typeof value === 'number' && value >= field.min && value <= field.max
        ? undefined
        : `Expected a number from ${field.min} to ${field.max}.`;
    case 'boolean':
      return typeof value === 'boolean' ? undefined : 'Expected true or false.';
    case 'choice':
      return field.choices.includes(value as string) ? undefined : `Expected one of: ${field.choices.join(', ')}.`;
    case 'text':
      return typeof value === 'string' ? undefined : 'Expected text.';
    case 'channel':
      return typeof value === 'string' ? undefined : 'Expected the name of a channel, or "" for none.';
    case 'path':
      if (!Array.isArray(value) || !value.every(isPoint)) return 'Expected a list of [x, y] offsets.';
      return value.length > LIMITS.pathPoints ? limitMessage('pathPoints', value.length) : undefined;
    case 'link':
      return isLink(value) ? undefined : 'Expected null, or the ids of a "level" and, if wanted, an "entity".';
  }
}
