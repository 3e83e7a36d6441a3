import { expect, test } from 'vitest';
import type { EntityType, TraitName } from '../../model/entity-type';
import type { Fields } from '../../model/project';
import { Game } from '../../runtime/game';
import { awake, play, playUntil, watch } from '../../runtime/testing/play';
import { sketchProject } from '../testing/sketch';

function begin(picture: string, trait: TraitName, fields: Fields) {
  const box = [16, 16] as const;
  const type: EntityType = {
    name: 'bug',
    description: '',
    size: box,
    hitbox: box,
    sprites: {},
    traits: [trait],
    fields: {},
  };
  return Game.create({ ...sketchProject(picture, { b: ['bug', fields] }), entityTypes: [type] });
}

/** The least and greatest x, then y, of the first bug. */
function bounds(game: Game, ticks: number) {
  const places = watch(game, `-*${ticks}`, () => ({ ...awake(game, 'bug')[0]! }));
  const xs = places.map(({ x }) => x);
  const ys = places.map(({ y }) => y);
  return [xs, ys].flatMap((values) => [Math.min(...values), Math.max(...values)]).map(Math.round);
}

test('a flier keeps within its reach, bobs above its place, and turns at a wall', async () => {
  const fields = { speed: 60, reach: 2, bob: 10 };
  expect(bounds(await begin('.........\n....b....\n@........\n#########', 'hovers', fields), 300)).toEqual([
    32, 96, 6, 16,
  ]);
  expect(bounds(await begin('......#..\n....b.#..\n@........\n#########', 'hovers', fields), 300)).toEqual([
    32, 80, 6, 16,
  ]);
});

test('a marcher goes across and down, and back the way that it came', async () => {
  const game = await begin('.b......\n........\n@.......\n########', 'marches', {
    speed: 60,
    reach: 2,
    drop: 8,
    drops: 1,
  });
  const after = (ticks: number) => (
    play(game, `-*${ticks}`),
    awake(game, 'bug').map(({ x, y }) => [x, y].map(Math.round))[0]
  );
  expect([32, 8, 32, 32, 8, 32].map(after)).toEqual([
    [48, 0],
    [48, 8],
    [16, 8],
    [48, 8],
    [48, 0],
    [16, 0],
  ]);
});

test('marchers that wake at different times are in formation', async () => {
  const game = await begin(
    `${'.'.repeat(12)}b${'.'.repeat(11)}b.....\n${'.'.repeat(30)}\n${'.'.repeat(30)}\n@${'.'.repeat(29)}\n${'#'.repeat(30)}`,
    'marches',
    {},
  );
  expect(awake(game, 'bug')).toHaveLength(1);
  playUntil(game, 'right', () => awake(game, 'bug').length === 2);
  play(game, '-');
  const [first, second] = awake(game, 'bug');
  expect(first!.x).not.toBe(first!.homeX);
  expect([second!.x - first!.x, second!.y - first!.y].map(Math.round)).toEqual([12 * 16, 0]);
});
