import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sketchLevel, sketchProject } from '../../engine/testing/sketch';
import { readProject } from '../../model/file/read';
import { writeProject } from '../../model/file/write';
import { eachTick, parseInputs } from '../../model/inputs';
import type { Level, Project } from '../../model/project';
import { createSurface } from '../../render/surface';
import { Game } from '../../runtime/game';
import { spritesNamedBy } from './script-sprites';
import { singleLevel } from './single-level';

const meadow = readProject(readFileSync('levels/meadow.json', 'utf8'));

/** The screen every third of a second, and what was heard, as a replay plays. */
async function watch(project: Project, { id, replays }: Level) {
  const game = await Game.create(project, { level: id });
  const [screen, screens] = [createSurface(), [] as Buffer[]];
  for (const buttons of eachTick(parseInputs(replays[0]!.inputs))) {
    game.step(buttons);
    if (game.ticks % 20 > 0) continue;
    game.draw(screen);
    screens.push(Buffer.from(screen.pixels));
  }
  return { outcome: game.outcome, screens: Buffer.concat(screens) };
}

test.each(meadow.levels)('$name alone has fewer sprites, and plays and looks the same', async (level) => {
  const alone = readProject(writeProject(singleLevel(meadow, level).project));
  expect(alone.levels.map(({ id }) => id)).toEqual([level.id]);
  expect(alone.sprites.length).toBeLessThan(meadow.sprites.length * 0.7);
  expect(alone.songs.map(({ id }) => id)).toEqual(
    meadow.songs.map(({ id }) => id).filter((id) => id === level.song || id === meadow.titleSong),
  );
  const [before, after] = [await watch(meadow, level), await watch(alone, level)];
  expect([after.outcome, after.screens.equals(before.screens)]).toEqual(['won', true]);
});

test('links to other levels are cut, and what a script may need is kept, each with a word', () => {
  const sketch = sketchProject('@.D\n###', { D: ['door', { target: { level: 'other' } }] }, { script: 'spr(n, 0, 0)' });
  const levels = [...sketch.levels, { ...sketchLevel('@\n#'), id: 'other' }];
  const { project, report } = singleLevel({ ...sketch, levels }, levels[0]!);
  expect([project.levels[0]!.entities[1]!.fields, project.sprites]).toEqual([{}, sketch.sprites]);
  expect(report).toEqual(['Cut 1 link to another level.', expect.stringContaining('All sprites')]);
});

test.each([
  ['spr(7, x, y); mset(f(1, 2), [3, 4][0], "ice"); fget(mget(x, y), "solid")', [7, 'ice']],
  ["spr ('a,b', 0, 0)", ['a,b']],
  ['spr(7 + frame, x, y)', undefined],
  ['spr("run" + n, x, y)', undefined],
  ['mset(x, y, mget(x, y) + 1)', undefined],
  ['const draw = spr', undefined],
  ['spawn("cannon", 0, 0)', undefined],
])('%s names %j', (script, named) => {
  expect(spritesNamedBy(script)).toEqual(named);
});
