import { expect, test } from 'vitest';
import * as z from 'zod';
import { smallProject } from '../testing/small-project';
import { projectSchema } from './schema';
import { writeProject } from './write';

// The input side, in which keys with defaults may be left out. Draft 7 is the one that text editors know best.
const jsonSchema = { title: 'Coyote project', ...z.toJSONSchema(projectSchema, { io: 'input', target: 'draft-7' }) };

test('coyote.schema.json is up to date (`npx vitest run -u schema` writes it again)', async () => {
  await expect(`${JSON.stringify(jsonSchema, null, 2)}\n`).toMatchFileSnapshot('../../../coyote.schema.json');
});

test('the JSON Schema takes what we write, and asks for what we need', () => {
  const judge = z.fromJSONSchema(jsonSchema);
  const file = JSON.parse(writeProject(smallProject())) as Record<string, unknown>;
  const { format, version, palette, levels, sprites } = file;
  expect(judge.safeParse({ ...file, unknown: 1 }).error).toBeUndefined();
  expect(judge.safeParse({ format, version, palette, levels, sprites }).error).toBeUndefined();
  expect(judge.safeParse({ ...file, lives: -1 }).success).toBe(false);
  expect(jsonSchema.required).toEqual(['format', 'version', 'palette', 'levels', 'sprites']);
});
