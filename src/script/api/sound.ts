import { whole, type ApiEntry } from './api';

/** More in one tick could not be told apart, and are dropped, the oldest first. */
const MAX_SOUNDS = 32;

function player(kind: 'sfx' | 'music'): NonNullable<ApiEntry['run']> {
  return ({ state }, [which]) => {
    const detail = typeof which === 'string' ? which : String(whole(which));
    state.sounds = [...state.sounds.slice(1 - MAX_SOUNDS), { kind, detail }];
  };
}

export const SOUND_API: readonly ApiEntry[] = [
  {
    name: 'sfx',
    forms: ['function sfx(sound: SoundRef): void'],
    doc: 'Plays a sound. One with a loop goes on until -1 stops all sounds, or the level ends.',
    example: 'sfx(0)',
    run: player('sfx'),
  },
  {
    name: 'music',
    forms: ['function music(song: SongRef): void'],
    doc: "Plays a song from its start, in place of the level's. -1 stops it.",
    example: 'music(-1)',
    run: player('music'),
  },
];
