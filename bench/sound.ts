import { readFileSync } from 'node:fs';
import { SAMPLE_RATE, scoreOfSong, type Score } from '../src/audio/score';
import { Synthesiser } from '../src/audio/synthesiser';
import { synthesise } from '../src/audio/testing/measure';
import { readProject } from '../src/model/file/read';
import { LIMITS } from '../src/model/limits';
import { MAX_NOTES, findSong, type Song, type Sound } from '../src/model/sound';
import { quickestBatch } from './batches';
import type { Row } from './report';

/** 100 times faster than real time. */
const TARGET_MS = 10;

/** No rests, and another waveform and effect with every note, as briefly as notes can last. */
const BUSIEST: Sound = {
  id: 0,
  name: 'busiest',
  speed: 1,
  notes: Array.from({ length: MAX_NOTES }, (_, at) => ({
    pitch: 2 * at,
    waveform: at % 8,
    volume: 7,
    effect: (at + (at >> 3)) % 8,
  })),
};

function busySong(patterns: number): Song {
  return { id: 0, name: 'busy', patterns: Array.from({ length: patterns }, () => [0, 0, 0, 0]) };
}

function msForEachSecond(score: Score): number {
  return quickestBatch(6, 1, () => synthesise(score)) / (score.length / SAMPLE_RATE);
}

function fourSines(): void {
  const samples = new Float32Array(SAMPLE_RATE);
  for (const hertz of [220, 277, 330, 440])
    for (let at = 0; at < SAMPLE_RATE; at++) samples[at]! += Math.sin((2 * Math.PI * hertz * at) / SAMPLE_RATE) / 4;
}

export function measureSound(): Row[] {
  const meadow = readProject(readFileSync('levels/meadow.json', 'utf8'));
  const busy = { sounds: [BUSIEST] };
  const longest = busySong(LIMITS.patterns);
  const baseline = { name: 'four plain sines', figure: quickestBatch(20, 1, fourSines) };
  const nearEnd = scoreOfSong(busy, longest).length - SAMPLE_RATE;
  return [
    {
      name: 'A second of the song "meadow"',
      figure: msForEachSecond(scoreOfSong(meadow, findSong(meadow, 'meadow')!)),
      unit: 'ms',
      baseline,
      target: TARGET_MS,
    },
    {
      name: 'A second of four channels at their busiest',
      figure: msForEachSecond(scoreOfSong(busy, busySong(40))),
      unit: 'ms',
      baseline,
      target: TARGET_MS,
    },
    {
      name: 'Starting near the end of 256 patterns',
      figure: quickestBatch(20, 1, () => new Synthesiser(nearEnd).next(scoreOfSong(busy, longest), SAMPLE_RATE / 2)),
      unit: 'ms',
      baseline: {
        name: 'synthesising it all',
        figure: quickestBatch(2, 1, () => synthesise(scoreOfSong(busy, longest))),
      },
    },
  ];
}
