import { decoding } from './damage';

const MAX_DEPTH = 8;

/** A property's value as a field can hold it. What lies deeper than a project may nest is left as text. */
export function shallow(value: unknown, depth = 0): unknown {
  if (typeof value !== 'object' || value === null) return value ?? null;
  if (depth === MAX_DEPTH) return decoding('A property', () => JSON.stringify(value));
  if (Array.isArray(value)) return value.map((item) => shallow(item, depth + 1));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, shallow(item, depth + 1)]));
}

/** Tiled has no lists or objects that every version reads, so our export writes them as JSON. */
export function parsed(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}
