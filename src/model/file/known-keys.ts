import * as z from 'zod';
import type { Project } from '../project';
import { projectSchema } from './schema';

function isPlainObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** A project has the shape of its file, except for cells, pixels, notes and scripts, which hold no unknown keys. */
function knownPart(value: unknown, schema: unknown): unknown {
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault || schema instanceof z.ZodOptional)
    return knownPart(value, schema.unwrap());
  if (schema instanceof z.ZodPipe) return knownPart(value, schema.out);
  if (schema instanceof z.ZodArray && Array.isArray(value)) return value.map((item) => knownPart(item, schema.element));
  if (!(schema instanceof z.ZodObject) || !isPlainObject(value)) return value;
  const known = Object.entries(value).filter(([key]) => Object.hasOwn(schema.shape, key));
  return Object.fromEntries(known.map(([key, member]) => [key, knownPart(member, schema.shape[key])]));
}

/** Without the keys that another tool or a person added to the file, at any depth. Entities keep all their fields. */
export function withoutUnknownKeys(project: Project): Project {
  return knownPart(project, projectSchema) as Project;
}
