import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scoreOfSong } from '../../audio/score';
import { strongestHertz } from '../../audio/testing/measure';
import { readProject } from '../../model/file/read';
import { parseNotes } from '../../model/notes';
import { SOUND_EVENT_NAMES, findSong } from '../../model/sound';
import { smallProject } from '../../model/testing/small-project';
import { testFolder } from '../testing/test-folder';

const game = {
  ...smallProject(),
  sounds: [
    { id: 5, name: 'Hum', speed: 10, loop: [0, 1] as const, notes: parseNotes('A4:070 A4:070') },
    { id: 6, name: 'slow', speed: 255, notes: parseNotes('. '.repeat(32)) },
  ],
  songs: [
    { id: 0, name: 'short', loop: 0, patterns: [[5, null, null, null]] },
    { id: 1, name: 'endless', patterns: new Array<number[]>(256).fill([6, 6, 6, 6]) },
  ],
};

test.each([
  ['--sound', 'hum', 2],
  ['--sound', '5', 2],
  ['--song', 'short', 32],
])('%s %s is 16-bit mono PCM, once through', async (option, name, notes) => {
  const { coyote, write, path } = testFolder();
  expect((await coyote('export', write('game.json', game), '-o', path('a.wav'), option, name)).code).toBe(0);
  const bytes = readFileSync(path('a.wav'));
  const count = notes * 10 * 366;
  expect([0, 8, 12, 36].map((at) => bytes.toString('latin1', at, at + 4))).toEqual(['RIFF', 'WAVE', 'fmt ', 'data']);
  expect([4, 16, 24, 28, 40].map((at) => bytes.readUInt32LE(at))).toEqual([
    bytes.length - 8,
    16,
    44_100,
    88_200,
    2 * count,
  ]);
  expect([20, 22, 32, 34].map((at) => bytes.readUInt16LE(at))).toEqual([1, 1, 2, 16]);
  expect(bytes).toHaveLength(44 + 2 * count);
  expect(strongestHertz(Float32Array.from({ length: 4000 }, (_, at) => bytes.readInt16LE(44 + 2 * at)))).toBeCloseTo(
    440,
    0,
  );
});

test.each([
  [[], 'with --sound NAME or --song NAME'],
  [['--sound', 'nope'], 'no sound "nope". The sounds are: Hum, slow.'],
  [['--sound', 'hum', '--song', 'short'], 'cannot be used with'],
  [['--song', 'endless'], 'at most 30 minutes, not 289'],
])('%j writes nothing, and says why', async (options, message) => {
  const { coyote, write, path } = testFolder();
  const { code, err } = await coyote('export', write('game.json', game), '-o', path('a.wav'), ...options);
  expect([code, existsSync(path('a.wav'))]).toEqual([2, false]);
  expect(err).toContain(message);
});

test('the sample game has a sound for every event, and for each level a song of its own of 20 seconds or more', () => {
  const meadow = readProject(readFileSync('levels/meadow.json', 'utf8'));
  expect(Object.keys(meadow.eventSounds)).toEqual(SOUND_EVENT_NAMES);
  const songs = meadow.levels.map(({ song }) => findSong(meadow, song!)!);
  expect(songs.map(({ name }) => name)).toEqual(['meadow', 'cavern', 'treetops', 'fortress']);
  for (const song of songs) expect(scoreOfSong(meadow, song).length).toBeGreaterThan(20 * 44_100);
});
