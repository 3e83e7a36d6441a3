import * as z from 'zod';
import { LIMITS } from '../limits';
import { CHANNELS, MAX_NOTES, MAX_SPEED, SOUND_EVENTS, SOUND_EVENT_NAMES, type SoundEvent } from '../sound';
import { abort, limitedList, name, uid } from './schema-parts';

export const soundId = z
  .int()
  .min(0, abort)
  .max(LIMITS.sounds - 1, abort);
export const songId = z
  .int()
  .min(0)
  .max(LIMITS.songs - 1);
const noteIndex = z.int().min(0).max(MAX_NOTES);

export const soundSchema = z.looseObject({
  id: soundId,
  uid,
  name,
  speed: z.int().min(1).max(MAX_SPEED).default(16).describe('How long a note lasts, in steps of 183/22050 s'),
  loop: z
    .tuple([noteIndex, noteIndex])
    .optional()
    .describe('The first note of the loop from 0, and the one after its last'),
  notes: z
    .string()
    .describe('1 to 32 words: "." or a pitch with a digit each for waveform, volume and effect, as in "A4:350"'),
});

export const songSchema = z.looseObject({
  id: songId,
  uid,
  name,
  loop: z
    .int()
    .min(0)
    .max(LIMITS.patterns - 1)
    .optional()
    .describe('The pattern, from 0, that follows the last'),
  patterns: limitedList(z.array(soundId.nullable()).length(CHANNELS), 'patterns', 1).describe(
    'A sound or null for each of four channels',
  ),
});

export const eventSounds = z
  .looseObject(
    Object.fromEntries(
      SOUND_EVENT_NAMES.map((event) => [event, soundId.optional().describe(SOUND_EVENTS[event])]),
    ) as Record<SoundEvent, z.ZodOptional<z.ZodInt>>,
  )
  .default({});
