import type { ApiEntry } from './api';
import { whole } from './api';

function sound(name: 'sfx' | 'music', form: string, doc: string): ApiEntry {
  return {
    name,
    forms: [form],
    doc,
    run({ scene }, [which]) {
      scene.events.push({ kind: name, detail: typeof which === 'string' ? which : String(whole(which)) });
    },
  };
}

export const SOUND_API: readonly ApiEntry[] = [
  sound('sfx', 'function sfx(sound: number | string): void', 'Plays a sound.'),
  sound('music', 'function music(song: number | string): void', 'Plays a song. -1 stops it.'),
];
