import { parseNotes } from '../notes';
import { SOUND_EVENT_NAMES, type Numbered, type Soundtrack } from '../sound';
import { Damage, at, checkUnique, type JsonPath } from './place';
import type { ProjectFile } from './schema';

function referenceCheck(
  items: readonly Numbered[],
  kind: string,
): (id: number | null | undefined, path: JsonPath) => void {
  const ids = new Set(items.map(({ id }) => id));
  return (id, path) => {
    if (typeof id === 'number' && !ids.has(id)) throw new Damage(path, `${kind} ${id} does not exist.`);
  };
}

/** Also checks all that refers to a sound or a song. */
export function readSoundtrack(file: ProjectFile): Soundtrack {
  const { songs, eventSounds } = file;
  for (const key of ['id', 'uid', 'name'] as const) {
    checkUnique(file.sounds, key, ['sounds']);
    checkUnique(songs, key, ['songs']);
  }
  const sounds = file.sounds.map((sound, index) => {
    const notes = at(['sounds', index, 'notes'], () => parseNotes(sound.notes));
    if (sound.loop && (sound.loop[0] >= sound.loop[1] || sound.loop[1] > notes.length))
      throw new Damage(
        ['sounds', index, 'loop'],
        `A loop ends after its start, and by the last note, ${notes.length}.`,
      );
    return { ...sound, notes };
  });
  const checkSound = referenceCheck(sounds, 'Sound');
  const checkSong = referenceCheck(songs, 'Song');
  songs.forEach(({ loop = 0, patterns }, index) => {
    if (loop >= patterns.length)
      throw new Damage(['songs', index, 'loop'], `The song's patterns are numbered from 0 to ${patterns.length - 1}.`);
    patterns.forEach((pattern, row) => pattern.forEach((id) => checkSound(id, ['songs', index, 'patterns', row])));
  });
  for (const event of SOUND_EVENT_NAMES) checkSound(eventSounds[event], ['eventSounds', event]);
  checkSong(file.titleSong, ['titleSong']);
  checkSong(file.mapSong, ['mapSong']);
  file.levels.forEach(({ song }, index) => checkSong(song, ['levels', index, 'song']));
  return { sounds, songs, eventSounds };
}
