import * as z from 'zod';
import { freeName, randomId } from '../model/ids';

// What the browser's storage says about each project and checkpoint. Each field falls back on its own, so that a damaged
// record is still listed and its file can still be reached. These keys are stored, so they cannot be renamed.

const time = z.int().min(0).max(8e15);

const versionShape = {
  title: z.string().catch(''),
  savedAt: time.catch(0),
  /** The label of the last edit. */
  step: z.string().catch(''),
  /** The level and the point in it that were being worked on, for its picture. */
  scene: z.object({ level: z.string(), x: z.number(), y: z.number() }).optional().catch(undefined),
};

const recordSchema = z.object({
  ...versionShape,
  fileName: z.string().catch('damaged.json'),
  /** Goes up with each write, so that a tab can tell that another has written since it read. 0 is not stored yet. */
  revision: z.int().catch(-1),
  /** Who wrote this revision. A tab whose write got no answer can then try again without conflicting with itself. */
  writer: z.string().optional().catch(undefined),
  /** The version of the file format that it was written in. */
  format: z.int().optional().catch(undefined),
  /** When it was last written to a file or downloaded. */
  copiedAt: time.optional().catch(undefined),
  binnedAt: time.optional().catch(undefined),
  /** For a file of `coyote edit`: which file, the version on disk that this comes from, and whether it differs from that. */
  draftOf: z.object({ file: z.string(), version: z.string(), hasEdits: z.boolean() }).optional().catch(undefined),
});

const SHARED_KINDS = [
  /** A version that was downloaded or exported, so that a copy which comes back can be merged from it. */
  'shared',
  /** As `shared`, for the many saves to a file that the designer picked. */
  'copied',
  /** Someone else's copy that was merged in. They may go on from it. */
  'received',
] as const;
export type SharedKind = (typeof SHARED_KINDS)[number];

export function isShared(kind: string): kind is SharedKind {
  return SHARED_KINDS.includes(kind as SharedKind);
}

const CHECKPOINT_KINDS = [
  /** Made as time passes. */
  'rolling',
  /** Made before a large change, such as an import. */
  'guard',
  /** Made by the designer. */
  'named',
  /** A version of the file of `coyote edit` that another program wrote or replaced, or edits that were given up for one. */
  'outside',
  /** What was last saved to that file. The next save replaces it, unless it has become `outside` meanwhile. */
  'lastSave',
  ...SHARED_KINDS,
] as const;

const checkpointSchema = z.object({
  ...versionShape,
  kind: z.enum(CHECKPOINT_KINDS).catch('named'),
  label: z.string().catch('Damaged'),
  /** Its stored size in bytes, which makes it cheap to look for an equal checkpoint. */
  size: z.int().optional().catch(undefined),
  /** The version of the file of `coyote edit` that it stands for. */
  fileVersion: z.string().optional().catch(undefined),
});

/** A project kept in this browser. */
export type ProjectRecord = Readonly<z.output<typeof recordSchema> & { id: string }>;
/** What can change about a project without a new revision. */
export type RecordChanges = Partial<Pick<ProjectRecord, 'fileName' | 'copiedAt' | 'binnedAt'>>;
export type Checkpoint = Readonly<z.output<typeof checkpointSchema> & { id: string; project: string }>;
export type CheckpointReason = Pick<Checkpoint, 'kind' | 'label' | 'fileVersion'>;

export function asProjectRecord(id: string, stored: unknown): ProjectRecord {
  return { ...recordSchema.parse({ ...(stored as object) }), id };
}

export function asCheckpoint([project, id]: readonly [string, string], stored: unknown): Checkpoint {
  return { ...checkpointSchema.parse({ ...(stored as object) }), id, project };
}

export function newRecord(fileName: string): ProjectRecord {
  return { id: randomId(), fileName, title: '', step: '', revision: 0, savedAt: 0 };
}

/** Of a list with the latest first: what this browser keeps of a file of `coyote edit`. */
export function findDraft(records: readonly ProjectRecord[], file: string): ProjectRecord | undefined {
  return records.find(({ draftOf, binnedAt }) => draftOf?.file === file && !binnedAt);
}

/** Tabs of `coyote edit` contend for their file, which they may not have stored yet. */
export function lockName({ id, draftOf }: ProjectRecord): string {
  return `coyote.${draftOf?.file ?? id}`;
}

/** `game (copy).json` for `game.json`, and for `game (recovered).json` too. */
export function taggedFileName(fileName: string, tag: 'copy' | 'conflict' | 'recovered'): string {
  return `${fileName.replace(/( \((copy|conflict|recovered)\))?(\.json)?$/i, '')} (${tag}).json`;
}

/** `game.json` or, if a project outside the bin has that name, `game 2.json` and so on. */
export function freeFileName(fileName: string, records: readonly ProjectRecord[]): string {
  const stemOf = (name: string): string => name.replace(/\.json$/i, '');
  const taken = records.filter(({ binnedAt }) => !binnedAt).map((record) => stemOf(record.fileName));
  return `${freeName(stemOf(fileName), taken)}.json`;
}

/** Whether a failure of the storage means that it has no room. */
export function isFull(error: unknown): boolean {
  return (error as Error | undefined)?.name === 'QuotaExceededError';
}
