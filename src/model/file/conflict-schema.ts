import * as z from 'zod';
import { MERGE_SIDES } from '../conflicts';
import { LIMITS } from '../limits';

// The values in a conflict are checked when one is chosen, by reading the project that results.

const abort = { abort: true };
const texts = z.array(z.string());
const path = texts.describe('Keys, and the identities of items in lists');
const values = z.record(z.string(), z.unknown());
const side = z.enum(MERGE_SIDES);
const line = z.int().min(0, abort).max(LIMITS.levelSide, abort);
const cell = z.string().regex(/^(\.|\d{1,4}[xyd]{0,3})$/, abort);
const palette = z.array(z.string().regex(/^#[0-9a-f]{6}$/, abort)).max(LIMITS.colours);

export const conflictsSchema = z
  .array(
    z.discriminatedUnion('kind', [
      z.looseObject({
        kind: z.literal('values'),
        path,
        mine: values,
        theirs: values,
        palette: palette.optional(),
        shown: side.optional(),
      }),
      z.looseObject({ kind: z.literal('cells'), path, cells: z.array(z.tuple([line, line, cell, cell])).min(1) }),
      z.looseObject({
        kind: z.literal('lines'),
        line: z.int().min(1),
        after: z.string().optional(),
        mine: texts,
        theirs: texts,
      }),
      z.looseObject({ kind: z.literal('order'), path, mine: texts, theirs: texts }),
      z.looseObject({ kind: z.literal('deletion'), path, deletedBy: side }),
      z.looseObject({
        kind: z.literal('span'),
        axis: z.enum(['x', 'y']),
        at: line,
        count: line.min(1),
        deletedBy: side,
      }),
    ]),
  )
  .optional()
  .describe('What a merge could not decide. Choose a side of each in the editor');
