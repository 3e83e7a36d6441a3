import * as z from 'zod';
import { MAX_HIT_POINTS, MAX_PHASES } from '../enemy-traits';
import { TRAIT_NAMES } from '../entity-type';
import { mixFault, phasesFault } from '../trait-mixes';
import { coordinate, name } from './schema-parts';

const described = { label: z.string(), description: z.string().optional() };
const fieldSchema = z.discriminatedUnion('kind', [
  z.looseObject({
    kind: z.literal('number'),
    ...described,
    default: z.number(),
    min: coordinate,
    max: coordinate,
    step: z.number().positive().optional(),
    unit: z.string().optional(),
  }),
  z.looseObject({ kind: z.literal('boolean'), ...described, default: z.boolean() }),
  z.looseObject({ kind: z.literal('choice'), ...described, default: name, choices: z.array(name).min(1) }),
  z.looseObject({ kind: z.literal('text'), ...described, default: z.string() }),
  z.looseObject({ kind: z.literal('channel'), ...described, default: z.string() }),
  z.looseObject({ kind: z.literal('path'), ...described, default: z.array(z.tuple([coordinate, coordinate])) }),
  z.looseObject({ kind: z.literal('link'), ...described, default: z.null() }),
]);

const extent = z.tuple([z.number().min(1).max(256), z.number().min(1).max(256)]).default([16, 16]);

export const entityTypeSchema = z
  .looseObject({
    name,
    description: z.string().default(''),
    group: z.string().optional(),
    size: extent,
    hitbox: extent,
    sprites: z.record(z.string(), z.string()).default({}),
    traits: z.array(z.enum(TRAIT_NAMES)).default([]),
    uncheckedTraits: z.literal(true).optional().describe('Allows a mix of traits that only version 1 accepted'),
    fields: z.record(z.string(), fieldSchema).default({}),
    phases: z
      .array(z.looseObject({ at: z.int().min(1).max(MAX_HIT_POINTS), fields: z.record(z.string(), z.unknown()) }))
      .max(MAX_PHASES)
      .optional()
      .describe('Other values for some fields, from the hit that leaves "at" hit points'),
    definedBy: z.string().optional().describe('For a type that a script defines: "project", or the id of the level'),
  })
  .superRefine(({ traits, uncheckedTraits, definedBy, fields, phases }, context) => {
    // A script's type is checked when the script defines it.
    const message = uncheckedTraits || definedBy !== undefined ? undefined : mixFault(traits);
    if (message) context.addIssue({ code: 'custom', path: ['traits'], message });
    const fault = phasesFault({ traits, fields, phases });
    if (fault) context.addIssue({ code: 'custom', path: ['phases'], message: fault });
  });
