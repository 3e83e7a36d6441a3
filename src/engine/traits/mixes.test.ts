import { expect, test } from 'vitest';
import type { EntityType, TraitName } from '../../model/entity-type';
import type { Fields } from '../../model/project';
import { Game } from '../../runtime/game';
import { awake, play, playUntil, watch } from '../../runtime/testing/play';
import { typeWith } from '../testing/random-types';
import { sketchProject } from '../testing/sketch';

function begin(picture: string, traits: TraitName[], fields: Fields = {}) {
  return Game.create({ ...sketchProject(picture, { x: ['mix', fields] }), entityTypes: [typeWith('mix', traits)] });
}

const APART = '.......x\n........\n........\n@.......\n########';

test.each(['snaps', 'hovers', 'followsPath'] as const)('%s and fires each keep their own time', async (trait) => {
  const fields = { interval: 1, speed: 20, reach: 1, path: [[0, -20]] };
  const moves = async (traits: TraitName[]) => {
    const game = await begin(APART, traits, fields);
    return watch(game, '-*400', () => awake(game, 'mix')[0]!.y);
  };
  expect(await moves([trait, 'fires'])).toEqual(await moves([trait]));
  const game = await begin(APART, [trait, 'fires'], fields);
  expect([1, 2, 3].map(() => playUntil(game, '-', 'shoot'))).toEqual([60, 60, 60]);
});

test('a checkpoint that is also a region stays lit', async () => {
  const game = await begin('@.x...\n######', ['checkpoint', 'region']);
  const kinds = play(game, 'right*70 left*90').map(({ kind }) => kind);
  expect(kinds.filter((kind) => kind !== 'touch')).toEqual(['enter', 'checkpoint', 'leave', 'enter', 'leave']);
  expect(awake(game, 'mix')[0]!.state).toBe('lit');
});

test('a falling platform that is also a region still falls', async () => {
  const game = await begin('@.\nx.\n..\n##', ['platform', 'collapses', 'region'], { delay: 0.2 });
  playUntil(game, '-', () => awake(game, 'mix').length === 0);
  expect(game.outcome).toBe('running');
});

test('a prize may hold an enemy, which walks off at once', async () => {
  const game = await begin('...\n.x.\n...\n.@.\n###', ['block', 'prize'], { contents: 'walker' });
  playUntil(game, 'jump', 'bump');
  const { x } = awake(game, 'walker')[0]!;
  play(game, '-*10');
  expect(awake(game, 'walker')[0]!.x).toBeCloseTo(x - 5);
});

test('a trait goes by its own default where the type lacks the field, or has another kind by that name', async () => {
  const declared: EntityType['fields'][] = [{}, { speed: { kind: 'text', label: 'Speed', default: 'brisk' } }];
  for (const fields of declared) {
    const type = { ...typeWith('mix', ['flies']), fields };
    const game = await Game.create({ ...sketchProject(APART, { x: ['mix'] }), entityTypes: [type] });
    play(game, '-');
    expect(awake(game, 'mix')[0]!.vx).toBe(60);
  }
});
