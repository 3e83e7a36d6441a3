import { expect, test } from 'vitest';
import { sketchProject } from '../engine/testing/sketch';
import type { Level } from '../model/project';
import { TUNING_PRESETS } from '../model/tuning';
import { DEFAULT_KEYS, withoutSharedKeys } from './controls';
import { legendOf } from './legend';

const physics = TUNING_PRESETS.Precise!;

test.each<[string, Partial<Level>, string]>([
  ['@', {}, 'jump:jump run:run'],
  ['@D', {}, 'jump:jump run:run action:dash'],
  ['@', { physics, abilities: ['glide', 'pound'] }, 'jump:jump, glide down:pound'],
  ['@F', { physics }, 'jump:jump run:throw'],
  ['@', { script: 'if (btnp(6)) win()' }, 'jump:jump run:run action:action'],
  ['.', { hero: false, script: 'btn(0); btn("jump")' }, 'jump:jump'],
  ['.', { hero: false, script: 'btn(which)' }, 'jump:jump run:run'],
])('the legend of %s with %j is %s', (picture, settings, expected) => {
  const legend = legendOf(sketchProject(picture, { D: ['ability'], F: ['fire'] }, settings));
  expect(legend.map((entry) => entry.join(':')).join(' ')).toBe(expected);
});

test('a key that was bound before there was an action button stays with its own', () => {
  expect(withoutSharedKeys({ ...DEFAULT_KEYS, jump: ['KeyC'] })).toMatchObject({ jump: ['KeyC'], action: ['KeyL'] });
});
