import { mapChanged, withChanges } from './edits/lists';
import { freeNameSource, randomId, type IdSource } from './ids';
import type { Layer, Project } from './project';

// Two copies of a project both give their next sprite the same number, so a number cannot tell a merge whether two
// sprites are one. Whatever is added to an existing project therefore gets a random `uid` as well. What the project
// began with needs none: every copy has it under the same number, and no number is given out twice.

interface Identified {
  readonly id: number;
  readonly uid?: string;
}

/** The same for a sprite, sound or song in every copy of its project, however it is edited or renamed. */
export function identityOf({ id, uid }: Identified): string {
  return uid ?? String(id);
}

function withNewUids<Item extends Identified>(
  before: readonly Item[],
  after: readonly Item[],
  newId: IdSource,
): readonly Item[] {
  if (before === after || after.every(({ id }, index) => id === before[index]?.id)) return after;
  const oldNumbers = new Set(before.map(({ id }) => id));
  // A duplicate arrives with the uid of its original, which must not stay.
  return mapChanged(after, (item) => (oldNumbers.has(item.id) ? item : { ...item, uid: newId() }));
}

/** Gives a `uid` to each sprite, sound and song that an edit has added. */
export function withAdditionsIdentified(before: Project, after: Project, newId: IdSource): Project {
  return withChanges(after, {
    sprites: withNewUids(before.sprites, after.sprites, newId),
    sounds: withNewUids(before.sounds, after.sounds, newId),
    songs: withNewUids(before.songs, after.songs, newId),
  });
}

/** A layer that comes without an id takes its name as one, so reading or importing a file always gives the same ids. */
export function withLayerIds<Given extends Pick<Layer, 'name'> & Partial<Pick<Layer, 'id'>>>(
  layers: readonly Given[],
): (Given & Pick<Layer, 'id'>)[] {
  const freeId = freeNameSource(layers.flatMap(({ id }) => id ?? []));
  return layers.map((layer) => ({ ...layer, id: layer.id ?? freeId(layer.name) }));
}

/** For a project that begins as a copy of another. With that one's `id`, the two would share their players' saves. */
export function asAnotherGame(project: Project, newId: IdSource = randomId): Project {
  return { ...project, id: newId() };
}
