import { readCheckpoint } from '../../storage/checkpoints';
import { unpack } from '../../storage/packing';
import type { Checkpoint, Shelved } from '../../storage/records';
import { readShelved } from '../../storage/shelf';

/** Something with a card: a stored project, a checkpoint, or a sample. */
export type Source = Shelved | Checkpoint | { readonly url: string };

/** The text of its project file. */
export async function readSource(source: Source): Promise<string> {
  if ('url' in source) return (await fetch(source.url)).text();
  return 'project' in source ? readCheckpoint(source) : unpack((await readShelved(source.id))?.packed);
}
