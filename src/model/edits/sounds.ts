import { freeName } from '../ids';
import { checkLimit } from '../limits';
import { formatNotes } from '../notes';
import { numberSource, withRetired } from '../numbering';
import type { Project } from '../project';
import { SOUND_EVENT_NAMES, type EventSounds, type Numbered, type Pattern, type Song, type Sound } from '../sound';
import { mapChanged, withChanges, withOverride } from './lists';

/** Without an `id`, it gets the next number. */
type New<Item extends Numbered> = Omit<Item, 'id'> & { readonly id?: number };

function freeLabels(project: Project, list: 'sounds' | 'songs', { id, name }: New<Numbered>): Numbered {
  const names = project[list].map((other) => other.name);
  return { id: numberSource(project, list)(id), name: freeName(name, names, '-') };
}

/** Adds it at the end of the list. It keeps its id and its name if they are free. */
export function addSound(project: Project, sound: New<Sound>): Project {
  return { ...project, sounds: [...project.sounds, { ...sound, ...freeLabels(project, 'sounds', sound) }] };
}

/** Adds it at the end of the list. It keeps its id and its name if they are free. */
export function addSong(project: Project, song: New<Song>): Project {
  return { ...project, songs: [...project.songs, { ...song, ...freeLabels(project, 'songs', song) }] };
}

export function updateSound(project: Project, id: number, change: (sound: Sound) => Sound): Project {
  return withChanges(project, { sounds: mapChanged(project.sounds, (one) => (one.id === id ? change(one) : one)) });
}

export function updateSong(project: Project, id: number, change: (song: Song) => Song): Project {
  const songs = mapChanged(project.songs, (song) => {
    if (song.id !== id) return song;
    const changed = change(song);
    checkLimit('patterns', changed.patterns.length);
    return changed;
  });
  return withChanges(project, { songs });
}

/** With another sound, or with null silence, wherever the song plays this one. */
export function withSoundReplaced(song: Song, id: number, replacement: number | null): Song {
  const replaced = (pattern: Pattern): Pattern => mapChanged(pattern, (used) => (used === id ? replacement : used));
  return withChanges(song, { patterns: mapChanged(song.patterns, replaced) });
}

/** Its events and its places in patterns get the replacement, or fall silent. */
export function deleteSound(project: Project, id: number, replacement?: number): Project {
  const events = SOUND_EVENT_NAMES.filter((event) => project.eventSounds[event] === id);
  return {
    ...project,
    retired: withRetired(project, 'sounds', id),
    sounds: project.sounds.filter((sound) => sound.id !== id),
    songs: mapChanged(project.songs, (song) => withSoundReplaced(song, id, replacement ?? null)),
    eventSounds: events.reduce((rest, event) => withOverride(rest, event, replacement), project.eventSounds),
  };
}

/** Its levels and screens get the replacement, or fall silent. Its sounds stay. */
export function deleteSong(project: Project, id: number, replacement?: number): Project {
  const screens = (['titleSong', 'mapSong'] as const).filter((key) => project[key] === id);
  return {
    ...screens.reduce((rest, key) => withOverride(rest, key, replacement), project),
    retired: withRetired(project, 'songs', id),
    songs: project.songs.filter((song) => song.id !== id),
    levels: mapChanged(project.levels, (level) =>
      level.song === id ? withOverride(level, 'song', replacement) : level,
    ),
  };
}

/** Those whose ids are free come first, so that as many as possible keep theirs. */
function freeIdsFirst<Item extends Numbered>(items: readonly Item[], present: readonly Numbered[]): Item[] {
  const taken = new Set(present.map(({ id }) => id));
  return items.toSorted((a, b) => Number(taken.has(a.id)) - Number(taken.has(b.id)));
}

/** Equal for two sounds or songs that differ only in their ids, or in a number at the end of their names. */
function contentKey({ name, loop }: Sound | Song, ...content: unknown[]): string {
  return JSON.stringify([name.replace(/-\d+$/, ''), loop, content]);
}

/**
 * Brings another project's sounds and songs into this one. What is already here is reused, and events that are silent
 * here take the other's sound. Gives the id that each of the other's sounds and songs has here.
 */
export function addSoundsFrom(
  project: Project,
  from: Project,
): { project: Project; soundIds: Map<number, number>; songIds: Map<number, number> } {
  let result = project;
  const soundKey = (sound: Sound): string => contentKey(sound, sound.speed, formatNotes(sound.notes));
  const ownSounds = new Map(project.sounds.map((sound) => [soundKey(sound), sound.id]));
  const soundIds = new Map<number, number>();
  for (const sound of freeIdsFirst(from.sounds, project.sounds)) {
    const existing = ownSounds.get(soundKey(sound));
    if (existing === undefined) result = addSound(result, sound);
    soundIds.set(sound.id, existing ?? result.sounds.at(-1)!.id);
  }
  const ownSongs = new Map(project.songs.map((song) => [contentKey(song, song.patterns), song.id]));
  const songIds = new Map<number, number>();
  for (const song of freeIdsFirst(from.songs, project.songs)) {
    const patterns = song.patterns.map((pattern) => pattern.map((id) => soundIds.get(id ?? NaN) ?? null));
    const existing = ownSongs.get(contentKey(song, patterns));
    if (existing === undefined) result = addSong(result, { ...song, patterns });
    songIds.set(song.id, existing ?? result.songs.at(-1)!.id);
  }
  const eventSounds = SOUND_EVENT_NAMES.reduce<EventSounds>(
    (own, event) => withOverride(own, event, own[event] ?? soundIds.get(from.eventSounds[event] ?? NaN)),
    project.eventSounds,
  );
  return { project: withChanges(result, { eventSounds }), soundIds, songIds };
}
