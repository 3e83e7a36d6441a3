import type * as z from 'zod';
import { describeSyntaxError } from '../../model/file/json-faults';
import { FIRST_FAULT_ONLY, decodeText } from '../../model/file/read';
import { Refusal } from '../../model/refusal';
import { decoding } from './file-errors';
import type { SourceFile } from './file';

/** Whether it begins as a JSON object and has this anywhere. Keys come in any order, so its opening is not enough. */
export function isJsonWith({ opening, bytes }: SourceFile, pattern: RegExp): boolean {
  return /^\{\s*"/.test(opening) && (pattern.test(opening) || pattern.test(new TextDecoder().decode(bytes)));
}

export function parseJson({ bytes }: SourceFile): unknown {
  const text = decodeText(bytes);
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal(decoding('The JSON', () => describeSyntaxError(text)));
  }
}

/** Refuses with the first fault and the keys that lead to it. */
export function checked<Schema extends z.ZodType>(schema: Schema, data: unknown): z.output<Schema> {
  const result = decoding('The file', () => schema.safeParse(data, FIRST_FAULT_ONLY));
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  const steps = path.slice(0, 20).map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`));
  throw new Refusal(`${steps.join('').replace(/^\./, '') || 'The file'}: ${message.replace(/\.?$/, '.')}`);
}
