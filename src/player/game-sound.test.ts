import { expect, test } from 'vitest';
import type { Score } from '../audio/score';
import { SILENCE, type MusicState, type Cue } from '../runtime/music';
import { STARTER_SOUNDTRACK } from '../starter/sounds';
import { GameSound } from './game-sound';
import type { Playback } from './playback';

function listen() {
  const all: { name: string; from: number; isOver: boolean; fades: unknown[] }[] = [];
  const play = (score: () => Score | undefined, from = 0) => {
    const playback = {
      name: score()!.bars[0]!.sounds[0]!.name,
      from,
      isOver: false,
      fades: [] as unknown[],
      fade: (...given: unknown[]) => void playback.fades.push(given),
      stop: () => void (playback.isOver = true),
    };
    all.push(playback);
    return playback as unknown as Playback;
  };
  const sound = new GameSound({ play }, () => STARTER_SOUNDTRACK);
  return {
    all,
    sound,
    frame: (ticks: number, music: MusicState, cues: Cue[] = [], attempt = 1) =>
      sound.follow({ ticks, music, cues, attempt }),
    playing: () => all.filter(({ isOver }) => !isOver).map(({ name }) => name),
  };
}

test('a song starts once, is taken up at its tick after a silence, and starts again with the next try', () => {
  const { all, sound, frame, playing } = listen();
  const music = { song: { id: 0, since: 1 }, loops: [] };
  for (const ticks of [3, 4, 200]) frame(ticks, music);
  sound.silence();
  expect(playing()).toEqual([]);
  frame(121, music);
  frame(1, music, [], 2);
  expect(all.map(({ from }) => from)).toEqual([0, 2 * 44_100, 0]);
  expect(playing()).toHaveLength(1);
});

test('at most four effects sound, loops among them, and one that is played again cuts itself off', () => {
  const { all, frame, playing } = listen();
  frame(1, SILENCE, [2, 2, 2]);
  expect(all).toHaveLength(1);
  frame(2, SILENCE, [0, 2]);
  expect(playing()).toEqual(['jump', 'coin']);
  frame(3, SILENCE, [1, 3, 4]);
  expect(playing()).toEqual(['coin', 'stomp', 'bump', 'break']);
  frame(4, { loops: [{ id: 7, since: 4 }] });
  expect(playing()).toEqual(['stomp', 'bump', 'break', 'star']);
  frame(5, SILENCE, ['stop', 0]);
  expect(playing()).toEqual(['jump']);
});

test('a sound on a channel cuts off only the last one there', () => {
  const { all, frame } = listen();
  frame(1, SILENCE, [
    { channel: 0, id: 2 },
    { channel: 1, id: 2 },
  ]);
  frame(2, SILENCE, [{ channel: 0, id: 3 }]);
  expect(all.map(({ isOver }) => isOver)).toEqual([true, false, false]);
  frame(3, SILENCE, [{ channel: 1, id: undefined }]);
  expect(all.map(({ isOver }) => isOver)).toEqual([true, true, false]);
});

test('with a fade the old song goes as the new one comes, and a pause silences both', () => {
  const { all, sound, frame, playing } = listen();
  frame(1, { song: { id: 0, since: 1 }, loops: [] });
  const next = { song: { id: 0, since: 60 }, fade: 2000, loops: [] };
  frame(60, next);
  expect(playing()).toHaveLength(2);
  sound.silence();
  expect(playing()).toEqual([]);
  frame(120, next);
  expect(all.map(({ fades }) => fades)).toEqual([[[undefined, 0, 2]], [[0, 1, 2]], [[0.5, 1, 1]]]);
});
