import type { GameEvent } from '../../engine/scene';
import { clamp } from '../../model/geometry';
import { CHANNELS } from '../../model/sound';
import type { Value } from '../sandbox';
import { whole, type ApiEntry, type ApiState } from './api';

/** More in one tick could not be told apart, and are dropped, the oldest first. */
const MAX_SOUNDS = 32;
const MAX_FADE_MS = 60_000;

function request(state: ApiState, which: Value, event: GameEvent): undefined {
  const detail = typeof which === 'string' ? which : String(whole(which));
  state.sounds = [...state.sounds.slice(1 - MAX_SOUNDS), { ...event, detail }];
}

export const SOUND_API: readonly ApiEntry[] = [
  {
    name: 'sfx',
    forms: ['function sfx(sound: SoundRef, channel?: number): void'],
    doc: 'Plays a sound. One with a loop goes on until -1 stops all sounds, or the level ends. On a channel from 0 to 3 it cuts off the last one there, and -1 stops only that.',
    example: 'sfx(0)',
    run(context, [sound, channel = -1]) {
      const isChosen = whole(channel) >= 0 && whole(channel) < CHANNELS;
      request(context.state, sound, { kind: 'sfx', ...(isChosen && { soundChannel: whole(channel) }) });
    },
  },
  {
    name: 'music',
    forms: ['function music(song: SongRef, fade?: number): void'],
    doc: "Plays a song from its start, in place of the level's. -1 stops it. Over `fade` ms, the old song fades out and the new one in.",
    example: 'music(-1, 500)',
    run(context, [song, ms]) {
      const fade = clamp(whole(ms), 0, MAX_FADE_MS);
      request(context.state, song, { kind: 'music', ...(fade > 0 && { fade }) });
    },
  },
];
