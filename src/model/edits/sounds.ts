import { freeName } from '../ids';
import { checkLimit } from '../limits';
import { formatNotes } from '../notes';
import type { Project } from '../project';
import { SOUND_EVENT_NAMES, type EventSounds, type Numbered, type Pattern, type Song, type Sound } from '../sound';
import { mapChanged, withChanges, withOverride } from './lists';

/** `wanted` if it is free, and otherwise the lowest id that is. */
export function freeId(items: readonly Numbered[], wanted = 0): number {
  const used = new Set(items.map(({ id }) => id));
  if (!used.has(wanted)) return wanted;
  let id = 0;
  while (used.has(id)) id++;
  return id;
}

function appended<Item extends Numbered>(items: readonly Item[], item: Item, limit: 'sounds' | 'songs'): Item[] {
  checkLimit(limit, items.length + 1);
  const names = items.map(({ name }) => name);
  return [...items, { ...item, id: freeId(items, item.id), name: freeName(item.name, names, '-') }];
}

/** It becomes the last, and keeps its id and name where they are free. */
export function addSound(project: Project, sound: Sound): Project {
  return { ...project, sounds: appended(project.sounds, sound, 'sounds') };
}

/** It becomes the last, and keeps its id and name where they are free. */
export function addSong(project: Project, song: Song): Project {
  return { ...project, songs: appended(project.songs, song, 'songs') };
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

/** Its events and its places in patterns fall silent. */
export function deleteSound(project: Project, id: number): Project {
  const silenced = (pattern: Pattern): Pattern => mapChanged(pattern, (used) => (used === id ? null : used));
  return {
    ...project,
    sounds: project.sounds.filter((sound) => sound.id !== id),
    songs: mapChanged(project.songs, (song) => withChanges(song, { patterns: mapChanged(song.patterns, silenced) })),
    eventSounds: SOUND_EVENT_NAMES.filter((event) => project.eventSounds[event] === id).reduce(
      (rest, event) => withOverride(rest, event, undefined),
      project.eventSounds,
    ),
  };
}

/** Its sounds stay. */
export function deleteSong(project: Project, id: number): Project {
  return {
    ...(project.titleSong === id ? withOverride(project, 'titleSong', undefined) : project),
    songs: project.songs.filter((song) => song.id !== id),
    levels: mapChanged(project.levels, (level) => (level.song === id ? withOverride(level, 'song', undefined) : level)),
  };
}

/** Drops the sounds and songs that nothing can play. A script may work out a number, so one that calls for any keeps all. */
export function withoutUnusedSounds(project: Project): Project {
  const scripts = [project, ...project.levels].map(({ script }) => script).join('\n');
  const played = new Set([project.titleSong, ...project.levels.map(({ song }) => song)]);
  const songs = /\bmusic\b/.test(scripts) ? project.songs : project.songs.filter(({ id }) => played.has(id));
  const used = new Set([...Object.values(project.eventSounds), ...songs.flatMap(({ patterns }) => patterns.flat())]);
  const sounds = /\bsfx\b/.test(scripts) ? project.sounds : project.sounds.filter(({ id }) => used.has(id));
  return { ...project, sounds, songs };
}

/** So that one which needs another id does not take that of a later one, which a script may know by it. */
function unopposedFirst<Item extends Numbered>(items: readonly Item[], present: readonly Numbered[]): Item[] {
  const taken = new Set(present.map(({ id }) => id));
  return items.toSorted((a, b) => Number(taken.has(a.id)) - Number(taken.has(b.id)));
}

function likeness({ name, loop }: Sound | Song, ...content: unknown[]): string {
  return JSON.stringify([name.replace(/-\d+$/, ''), loop, content]);
}

/**
 * Brings another project's sounds and songs into this one. What is already here is reused, and events that are silent
 * here take the other's sound. Gives each borrowed song's id here, for the `song` of the levels that come too.
 */
export function borrowSounds(project: Project, from: Project): { project: Project; songIds: Map<number, number> } {
  let result = project;
  const soundKey = (sound: Sound): string => likeness(sound, sound.speed, formatNotes(sound.notes));
  const ownSounds = new Map(project.sounds.map((sound) => [soundKey(sound), sound.id]));
  const soundIds = new Map<number | null | undefined, number>();
  for (const sound of unopposedFirst(from.sounds, project.sounds)) {
    const twin = ownSounds.get(soundKey(sound));
    if (twin === undefined) result = addSound(result, sound);
    soundIds.set(sound.id, twin ?? result.sounds.at(-1)!.id);
  }
  const ownSongs = new Map(project.songs.map((song) => [likeness(song, song.patterns), song.id]));
  const songIds = new Map<number, number>();
  for (const song of unopposedFirst(from.songs, project.songs)) {
    const patterns = song.patterns.map((pattern) => pattern.map((id) => soundIds.get(id) ?? null));
    const twin = ownSongs.get(likeness(song, patterns));
    if (twin === undefined) result = addSong(result, { ...song, patterns });
    songIds.set(song.id, twin ?? result.songs.at(-1)!.id);
  }
  const eventSounds = SOUND_EVENT_NAMES.reduce<EventSounds>(
    (own, event) => withOverride(own, event, own[event] ?? soundIds.get(from.eventSounds[event])),
    project.eventSounds,
  );
  return { project: withChanges(result, { eventSounds }), songIds };
}
