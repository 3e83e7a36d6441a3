import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { spriteOf } from '../model/cell';
import { readProject } from '../model/file/read';
import { writeProject } from '../model/file/write';
import { forEachTile } from '../model/grid';
import { findSprite } from '../model/lookup';
import { findMaterial } from '../model/materials';
import { Game } from '../runtime/game';
import { testGameReplay } from './game-replays';
import { finish } from './work';

// The replays of single levels are played in sample-game.test.ts, with those of every other sample.

const text = readFileSync(new URL('../../levels/summit.json', import.meta.url), 'utf8');
const project = readProject(text);
const placed = (type: string) => project.levels.flatMap(({ entities }) => entities.filter((one) => one.type === type));

function paintedMaterials() {
  const ids = new Set<number>();
  for (const { collides, cells } of project.levels.flatMap(({ layers }) => layers)) {
    if (collides) forEachTile(cells, (cell) => ids.add(spriteOf(cell)));
  }
  return [...ids].flatMap((id) => findMaterial(project, findSprite(project, id)?.material) ?? []);
}

describe('Summit', () => {
  it('saves as the bytes that it was loaded from', () => {
    expect(writeProject(project) === text).toBe(true);
  });

  it('has no script', () => {
    expect([project, ...project.levels].filter(({ script }) => script !== '')).toEqual([]);
  });

  it('is a widescreen climb of at least 20 rooms, with no limit on lives', () => {
    expect([project.screen, project.lives, project.quickRestart]).toEqual([[384, 216], 0, true]);
    expect(placed('room').length).toBeGreaterThanOrEqual(20);
  });

  it('has wind, crumbling blocks, gems and a character', () => {
    const materials = paintedMaterials();
    expect({
      wind: materials.some(({ pushX }) => pushX !== 0),
      updraft: materials.some(({ pushY }) => pushY < 0),
      crumbling: materials.some(({ crumbleTime }) => crumbleTime > 0),
      gems: placed('gem').length > 0,
      character: placed('character').length > 0,
    }).toEqual({ wind: true, updraft: true, crumbling: true, gems: true, character: true });
  });

  it('is won from its title to its ending, with dashes and wall jumps', async () => {
    const game = await Game.create(project, 'whole');
    const replay = project.replays![0]!;
    const events = new Set<string>();
    const noteEvents = () => game.events.forEach(({ kind }) => events.add(kind));
    const { isPassed, strayed, message } = finish(testGameReplay(game, replay), noteEvents);
    expect([replay.outcome, isPassed, strayed], message).toEqual(['won', true, undefined]);
    expect([...events]).toEqual(expect.arrayContaining(['dash', 'wallJump', 'crumble']));
  });
});
