import { expect, test } from 'vitest';
import { sketchProject } from '../engine/testing/sketch';
import { parseNotes } from '../model/notes';
import type { Project } from '../model/project';
import { findSound } from '../model/sound';
import type { Cue } from './music';
import { Game } from './game';
import { play, playUntil, watch } from './testing/play';

function scored(picture: string, script = ''): Project {
  const project = sketchProject(picture, {}, { song: 0, script });
  const hum = { id: 100, name: 'hum', speed: 8, loop: [0, 1] as const, notes: parseNotes('C3:050') };
  const songs = ['level', 'title', 'boss'].map((name, id) => ({ ...project.songs[0]!, id, name }));
  return { ...project, sounds: [...project.sounds, hum], songs, titleSong: 1 };
}

const names = (game: Game, cues: Cue[]) =>
  cues.map((cue) => (typeof cue === 'number' ? findSound(game.project, cue)?.name : cue));
const hear = (game: Game, inputs: string) => names(game, watch(game, inputs, () => game.cues).flat());

test('events play the sounds that they are given, and a win ends the song', async () => {
  const project = scored('.....\n.....\n@.o.G\n#####');
  const game = await Game.create(project);
  expect(hear(game, 'jump -*60')).toEqual(['jump']);
  expect(game.music.song).toEqual({ id: 0, since: 1 });
  await game.edit({ ...project, eventSounds: { coin: findSound(project, 'bump')!.id, win: project.eventSounds.win } });
  expect(hear(game, 'jump -*60 right*90')).toEqual(['bump', 'win']);
  expect(game.music.song).toBeUndefined();
});

test("the whole game has a title song, a jingle, the level's song from its start with each life, and an end", async () => {
  const game = await Game.create({ ...scored('@.\n#.'), lives: 2 }, 'whole');
  const story = watch(game, '- jump right*900', () => [
    ...names(game, game.cues),
    ...(game.music.song?.since === game.ticks ? [`song ${game.music.song.id}`] : []),
  ]);
  expect(story.flat()).toEqual(['song 1', 'start', 'song 0', 'die', 'start', 'song 0', 'die', 'game-over']);
});

test('scripts play by name or number, and what lasts rewinds with the game', async () => {
  const script = `let t = 0; function _update60() { t++;
    if (t === 2) { sfx("coin"); sfx(0); sfx("no such") }
    if (t >= 3 && t < 9) sfx("hum");
    if (t === 5) music("boss");
    if (t === 20) { sfx(-1); music(-1) }
    if (t === 30) music(0) }`;
  const game = await Game.create(scored('@.\n##', script));
  expect(hear(game, '-*10')).toEqual(['coin', 'jump']);
  const snapshot = game.snapshot();
  const music = { song: { id: 2, since: 5 }, loops: [{ id: 100, since: 3 }] };
  expect(game.music).toMatchObject(music);
  expect(hear(game, '-*15')).toEqual(['stop']);
  expect([game.music.song, game.music.loops]).toEqual([undefined, []]);
  play(game, '-*10');
  expect(game.music.song).toEqual({ id: 0, since: 30 });
  game.restore(snapshot);
  expect(game.music).toMatchObject(music);
  await game.edit(scored('@.\n##'));
  play(game, '-');
  expect([game.music.song?.id, game.music.loops], 'without the script').toEqual([0, []]);
});

test('a script may answer a win with a song', async () => {
  const game = await Game.create(scored('@G\n##', 'on("win", () => music("boss"))'));
  playUntil(game, 'right', 'win');
  play(game, '-*5');
  expect(game.music.song?.id).toBe(2);
});

test('the life that a hundredth coin gives is heard', async () => {
  const game = await Game.create(scored('@oo.\n####'));
  game.world.coins = 98;
  expect(hear(game, 'right*40')).toEqual(['coin', 'coin', 'life']);
});
