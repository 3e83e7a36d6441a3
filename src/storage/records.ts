import * as z from 'zod';

// Each field falls back on its own, so that a damaged record is still listed and its file can still be reached.

const time = z.int().min(0).max(8e15);

const versionShape = {
  title: z.string().catch(''),
  savedAt: time.catch(0),
  /** The label of the last edit. */
  step: z.string().catch(''),
  /** The level and the point in it that were being worked on, for its picture. */
  scene: z.object({ level: z.string(), x: z.number(), y: z.number() }).optional().catch(undefined),
};

const shelvedSchema = z.object({
  ...versionShape,
  fileName: z.string().catch('damaged.json'),
  /** Goes up with each write, so that a tab can tell that another has written since it read. 0 is not stored yet. */
  revision: z.int().catch(-1),
  /** The version of the file format that it was written in. */
  format: z.int().optional().catch(undefined),
  /** When it was last written to a file or downloaded. */
  copiedAt: time.optional().catch(undefined),
  binnedAt: time.optional().catch(undefined),
  /** For a file of `coyote edit`: which file, the version on disk that this comes from, and whether it differs from that. */
  draftOf: z.object({ file: z.string(), version: z.string(), hasEdits: z.boolean() }).optional().catch(undefined),
});

const checkpointSchema = z.object({
  ...versionShape,
  /** `rolling` ones are made as time passes, `guard` ones before a large change, and `named` ones by the designer. */
  kind: z.enum(['rolling', 'guard', 'named']).catch('named'),
  label: z.string().catch('Damaged'),
});

/** A project kept in this browser. */
export type Shelved = Readonly<z.output<typeof shelvedSchema> & { id: string }>;
export type Checkpoint = Readonly<z.output<typeof checkpointSchema> & { id: string; project: string }>;
export type Reason = Pick<Checkpoint, 'kind' | 'label'>;

export function asShelved(id: string, stored: unknown): Shelved {
  return { ...shelvedSchema.parse({ ...(stored as object) }), id };
}

export function asCheckpoint([project, id]: readonly [string, string], stored: unknown): Checkpoint {
  return { ...checkpointSchema.parse({ ...(stored as object) }), id, project };
}
