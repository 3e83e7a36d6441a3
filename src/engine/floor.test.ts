import { expect, test } from 'vitest';
import type { Project } from '../model/project';
import { Game } from '../runtime/game';
import { awake, feet, play } from '../runtime/testing/play';
import { spawn } from './entities';
import { sketchProject, type Legend } from './testing/sketch';
import { bottomOf } from './world';

const LEGEND: Legend = { w: ['walker', { speed: 0 }], g: ['grow', { speed: 0 }], L: ['lift', { path: [] }] };

/** A game in which the entities of one type are placed off the grid. */
function withShifted(picture: string, type: string, by: { x?: number; y?: number }): Promise<Game> {
  const project = sketchProject(picture, LEGEND);
  const level = project.levels[0]!;
  const entities = level.entities.map((entity) =>
    entity.type === type ? { ...entity, x: entity.x + (by.x ?? 0), y: entity.y + (by.y ?? 0) } : entity,
  );
  const shifted: Project = { ...project, levels: [{ ...level, entities }] };
  return Game.create(shifted);
}

test.each(['#', '=', 'H', '?', 'L'])('an enemy placed 1 px into a floor of %s stands on it', async (floor) => {
  const game = await withShifted(`@..w..\n#..${floor}..`, 'walker', { y: 1 });
  play(game, '-*60');
  expect(awake(game, 'walker').map(bottomOf)).toEqual([16]);
});

test('so does a pickup that is sunk almost whole', async () => {
  const game = await withShifted('@..g..\n######', 'grow', { y: 13 });
  play(game, '-*60');
  expect(awake(game, 'grow').map(bottomOf)).toEqual([16]);
});

test('so does one that is spawned there', async () => {
  const game = await withShifted('@.....\n######', 'walker', {});
  const walker = spawn(game.scene, 'walker', { x: 64, y: 3 }, { speed: 0 });
  play(game, '-*60');
  expect([walker.gone, bottomOf(walker)]).toEqual([false, 16]);
});

test('so does the hero, on a one-way floor', async () => {
  const game = await withShifted('@.\n==', 'start', { y: 1 });
  play(game, '-*60');
  expect(feet(game)).toBe(16);
});

test('an enemy that overlaps a wall beside it is not lifted onto the wall', async () => {
  const game = await withShifted('@..w#\n#####', 'walker', { x: 3 });
  play(game, '-*60');
  expect(awake(game, 'walker').map(bottomOf)).toEqual([16]);
});
