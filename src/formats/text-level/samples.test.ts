import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { skipReason } from '../../../scripts/requirements';
import { openFile } from '..';
import { readProject } from '../../model/file/read';
import { writeProject } from '../../model/file/write';
import { getCell } from '../../model/grid';
import { findProblems } from '../../playtest/problems';
import { Game } from '../../runtime/game';
import { play } from '../../runtime/testing/play';

const samples = process.env.COYOTE_SAMPLES;

if (samples) {
  const folder = join(samples, 'text', 'mario-ai');
  test.each(readdirSync(folder))('%s imports whole, opens and plays', async (name) => {
    const bytes = readFileSync(join(folder, name));
    const imported = openFile(name, bytes);
    expect(imported.report).toEqual([]);
    const project = readProject(writeProject(imported.project));
    expect(findProblems(project)).toEqual([]);

    const { layers, entities } = project.levels[0]!;
    const isFilled = (x: number, y: number) =>
      layers.some(({ cells }) => getCell(cells, x, y) !== 0) ||
      entities.some((entity) => entity.x === x * 16 && entity.y === y * 16 && !/start|goal|snapper/.test(entity.type));
    const rows = bytes.toString().trim().split(/\r?\n/);
    expect(rows.map((row, y) => [...row].map((_, x) => (isFilled(x, y) ? '#' : '-')).join(''))).toEqual(
      rows.map((row) => row.replace(/[^-MF]/g, '#').replace(/[MF]/g, '-')),
    );

    const game = await Game.create(project);
    const { x, y } = game.world.hero;
    // No longer than this: in some levels an enemy starts in the next cell.
    play(game, 'right*3');
    expect(game.world.hero).toMatchObject({ y, grounded: true });
    expect(game.world.hero.x).toBeGreaterThan(x);
    play(game, 'right+run+jump*40 right+run*20 '.repeat(10));
    expect(game.world.hero.x + game.world.hero.y).not.toBeNaN();
  });
} else {
  test('the Mario AI sample levels', ({ skip }) => skip(skipReason('samples')));
}
