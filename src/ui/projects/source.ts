import { decodeText } from '../../model/file/read';
import { readCheckpoint } from '../../storage/checkpoints';
import { unpack } from '../../storage/packing';
import type { Checkpoint, ProjectRecord } from '../../session/records';
import { readPacked } from '../../storage/project-store';

/** Something with a card: a stored project, a checkpoint, or a sample. */
export type Source = ProjectRecord | Checkpoint | { readonly url: string };

/** The text of its project file. */
export async function readSource(source: Source): Promise<string> {
  if ('url' in source) return (await fetch(source.url)).text();
  if ('project' in source) return decodeText(await readCheckpoint(source));
  return unpack((await readPacked(source.id))?.packed);
}
