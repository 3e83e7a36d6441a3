import { expect, test } from 'vitest';
import { abilitiesOf } from '../engine/abilities';
import type { Level } from '../model/project';
import { TUNING_PRESETS } from '../model/tuning';
import type { Game } from '../runtime/game';
import { begin, play } from '../runtime/testing/play';
import { DEFAULT_KEYS, withoutSharedKeys } from './controls';
import { legendOf } from './legend';

const physics = TUNING_PRESETS.Precise!;

const legendIn = ({ project, scene }: Game) =>
  legendOf(project, abilitiesOf(scene))
    .map((entry) => entry.join(':'))
    .join(' ');

test.each<[string, Partial<Level>, string]>([
  ['@', {}, 'jump:jump run:run'],
  ['@', { abilities: ['dash'] }, 'jump:jump run:run action:dash'],
  ['@', { physics, abilities: ['glide', 'pound'] }, 'jump:jump, glide down:pound'],
  ['@F', { physics }, 'jump:jump run:throw'],
  ['@', { script: 'if (btnp(6)) win()' }, 'jump:jump run:run action:action'],
  ['.', { hero: false, script: 'btn(0); btn("jump")' }, 'jump:jump'],
  ['.', { hero: false, script: 'btn(which)' }, 'jump:jump run:run'],
])('the legend of %s with %j is %s', async (picture, settings, expected) => {
  expect(legendIn(await begin(picture, { F: ['fire'] }, settings))).toBe(expected);
});

test.each([
  ['glide', 'jump:jump, glide run:run'],
  ['dash', 'jump:jump run:run action:dash'],
  ['pound', 'jump:jump run:run down:pound'],
])('%s is named only once the hero has found it', async (gives, expected) => {
  const game = await begin('@.A.\n####', { A: ['ability', { gives }] });
  expect(legendIn(game)).toBe('jump:jump run:run');
  play(game, 'right*40');
  expect(legendIn(game)).toBe(expected);
});

test('a key that was bound before there was an action button stays with its own', () => {
  expect(withoutSharedKeys({ ...DEFAULT_KEYS, jump: ['KeyC'] })).toMatchObject({ jump: ['KeyC'], action: ['KeyL'] });
});
