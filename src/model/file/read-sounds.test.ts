import { expect, test } from 'vitest';
import { formatNotes } from '../notes';
import { smallProject } from '../testing/small-project';
import { readProject } from './read';
import { writeProject } from './write';

const BARE = JSON.parse(writeProject(smallProject())) as { levels: object[] };
const SOUND = { id: 0, name: 'a', notes: 'A4:350 .' };
const SONG = { id: 0, name: 'a', patterns: [[0, null, null, null]] };
const read = (changes: object) => readProject(JSON.stringify({ ...BARE, sounds: [SOUND], songs: [SONG], ...changes }));

test('notes may be typed with flats, in any case and with any spacing, and a silent one keeps its pitch', () => {
  const { sounds } = read({ sounds: [{ ...SOUND, notes: ' bb3:350\t.  c#5:100 ' }] });
  expect([sounds[0]!.speed, formatNotes(sounds[0]!.notes)]).toEqual([16, 'A#3:350 . C#5:100']);
});

test('a sound and a pattern each take one line', () => {
  const lines = writeProject(read({}))
    .split('\n')
    .map((line) => line.trim());
  expect(lines).toContain('{"id": 0, "name": "a", "speed": 16, "notes": "A4:350 ."}');
  expect(lines).toContain('[0, null, null, null]');
});

test.each([
  [{ sounds: [{ ...SOUND, notes: 'E7:350' }] }, 'sounds[0].notes: "E7:350" is not a note.'],
  [{ sounds: [{ ...SOUND, notes: 'A4:380' }] }, '"A4:380" is not a note.'],
  [{ sounds: [{ ...SOUND, notes: '. '.repeat(33) }] }, 'A sound has 1 to 32 notes.'],
  [{ sounds: [{ ...SOUND, notes: ' ' }] }, 'A sound has 1 to 32 notes.'],
  [{ sounds: [{ ...SOUND, loop: [0, 3] }] }, 'sounds[0].loop: A loop ends after its start'],
  [{ sounds: [SOUND, { ...SOUND, id: 1 }] }, 'sounds[1].name: "a" is used twice.'],
  [{ sounds: [] }, 'songs[0].patterns[0]: Sound 0 does not exist.'],
  [{ sounds: new Array(1025).fill(SOUND) }, 'at most 1,024 sounds, not 1,025'],
  [{ songs: [{ ...SONG, loop: 1 }] }, 'songs[0].loop'],
  [{ eventSounds: { jump: 4 } }, 'eventSounds.jump: Sound 4 does not exist.'],
  [{ titleSong: 4 }, 'titleSong: Song 4 does not exist.'],
  [{ levels: [{ ...BARE.levels[0], song: 4 }] }, 'levels[0].song: Song 4 does not exist.'],
])('damage %#: it is refused with its place', (changes, message) => {
  expect(() => read(changes)).toThrow(message);
});
