import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readProject } from '../model/file/read';
import { Game } from '../runtime/game';
import { awake, playUntil, watch } from '../runtime/testing/play';
import { typeErrors } from '../script/testing/type-check';

const project = readProject(readFileSync(new URL('../../levels/invaders.json', import.meta.url), 'utf8'));

test('its replay shoots down the fleet, and then the boss', async () => {
  const game = await Game.create(project);
  const counts = watch(game, project.levels[0]!.replays[0]!.inputs, () => {
    const marchers = game.world.awake.filter(({ fields }) => 'drops' in fields);
    return `${marchers.length > 0 ? 'fleet' : ''}${awake(game, 'boss').length > 0 ? 'boss' : ''}`;
  });
  expect(counts.filter((each, at) => each !== counts[at - 1])).toEqual(['fleet', '', 'boss', '']);
  expect([game.outcome, game.failure]).toEqual(['won', undefined]);
});

test('a player who never fires loses', async () => {
  const game = await Game.create(project);
  playUntil(game, '-', () => game.outcome !== 'running', 6000);
  expect([game.outcome, game.failure]).toEqual(['died', undefined]);
});

test('the script pane finds no fault in its script', () => {
  expect(typeErrors(project)).toEqual([]);
});
