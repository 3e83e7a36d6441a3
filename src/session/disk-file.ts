import { decodeText, readProject } from '../model/file/read';
import { writeProject } from '../model/file/write';
import type { Project } from '../model/project';
import { messageOf } from '../model/refusal';
import type { Disk, DiskFile, FileContent } from './environment';
import type { CheckpointReason } from './records';

/** What one version of the file of `coyote edit` holds. */
export interface FoundProject {
  readonly project: Project;
  readonly version: string;
  /** The file holds git's conflict marks, and `project` is the merge of their sides. It is not on disk until it is saved. */
  readonly hasMarks: boolean;
}

export interface KeptVersion {
  readonly content: FileContent;
  readonly reason: CheckpointReason;
}

export function marksRemark(fileName: string): string {
  return `${fileName} holds git's conflict marks, and this is the merge of both sides. Saving writes it without them.`;
}

export async function readDiskProject(disk: Disk, file: DiskFile): Promise<FoundProject | { cause: string }> {
  if (file.version === null) return { cause: 'The file is no longer there.' };
  const { version } = file;
  try {
    const text = decodeText(file.bytes);
    if (!/^<{7} /m.test(text)) return { project: readProject(text), version, hasMarks: false };
    const { mergeGitMarks } = await disk.loadMerging();
    return { project: mergeGitMarks(text, await disk.readGitBase(file.id)), version, hasMarks: true };
  } catch (error) {
    return { cause: messageOf(error) };
  }
}

/** The checkpoints to make of a file that was read. Unsaved edits find the version that they began from among these. */
export function versionsToKeep(file: DiskFile, found: FoundProject | { cause: string }): KeptVersion[] {
  // A program that is in the middle of writing leaves the file empty for a moment.
  if (file.version === null || file.bytes.length === 0) return [];
  const asFound = { kind: 'outside', label: 'Found on disk' } as const;
  const fileVersion = file.version;
  if ('cause' in found) return [{ content: file.bytes, reason: asFound }];
  if (!found.hasMarks) return [{ content: file.bytes, reason: { ...asFound, fileVersion } }];
  return [
    { content: file.bytes, reason: asFound },
    {
      content: writeProject(found.project),
      reason: { kind: 'outside', label: "The merge of git's conflict", fileVersion },
    },
  ];
}
