import { decoding } from './file-errors';

const MAX_DEPTH = 8;

/** A property's value as a field can hold it. What lies deeper than a project may nest is left as text. */
export function limitDepth(value: unknown, depth = 0): unknown {
  if (typeof value !== 'object' || value === null) return value ?? null;
  if (depth === MAX_DEPTH) return decoding('A property', () => JSON.stringify(value));
  if (Array.isArray(value)) return value.map((item) => limitDepth(item, depth + 1));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, limitDepth(item, depth + 1)]));
}

/** Tiled has no lists or objects that every version reads, so our export writes them as JSON. */
export function parseIfJson(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}
