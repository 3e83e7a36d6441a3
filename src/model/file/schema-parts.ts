// What the schemas of several parts of the file have in common.
import * as z from 'zod';
import { MAX_COORDINATE } from '../fields';
import { LIMITS, limitMessage, type Limit } from '../limits';

/** The length is checked first, so that an overlong list is refused without looking at its items. */
export function limitedList<Item extends z.ZodType>(
  item: Item,
  limit: Limit,
  least = 0,
): z.ZodPreprocess<z.ZodArray<Item>> {
  return z.preprocess((value, context) => {
    if (Array.isArray(value) && value.length > LIMITS[limit]) context.addIssue(limitMessage(limit, value.length));
    return value;
  }, z.array(item).min(least).max(LIMITS[limit]));
}

export function side(limit: Limit): z.ZodInt {
  return z
    .int()
    .min(1)
    .max(LIMITS[limit], { error: (issue) => limitMessage(limit, Number(issue.input)) });
}

/** For values that a file can hold by the million: the first fault ends the reading. */
export const abort = { abort: true };
export const name = z.string().min(1, abort);
export const coordinate = z.number().min(-MAX_COORDINATE, abort).max(MAX_COORDINATE, abort);
export const spriteId = z.int().min(1, abort).max(LIMITS.sprites, abort);
export const uid = name.optional().describe('Tells it from one that got the same id in another copy of the project');
