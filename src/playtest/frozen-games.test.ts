import 'fake-indexeddb/auto';
import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { openFile } from '../formats';
import { VERSION_2 } from '../model/file/migrations';
import { readProject } from '../model/file/read';
import { eachTick, parseInputs } from '../model/inputs';
import type { Project } from '../model/project';
import { Game } from '../runtime/game';
import { writing } from '../storage/database';
import { readStored, salvage } from '../storage/stored-project';
import { startOf, testReplay } from './replays';
import { finish } from './work';

// Version 1 of Coyote wrote these games, and recorded `paths.json.gz` by playing their replays. They stand for what
// people have stored, so they are never written again. "Every type" has a level for each built-in type with no field
// set, one for a project's own type with the same traits, and unknown types and keys with names that we may come to use.

const FOLDER = new URL('../model/file/frozen/version-1-games/', import.meta.url);
const frozen = (name: string) => Uint8Array.from(readFileSync(new URL(name, FOLDER)));

/** For each game and replay, a line for each tick, as `describeTick` writes it. */
const PATHS = JSON.parse(gunzipSync(frozen('paths.json.gz')).toString()) as Record<string, Record<string, string[]>>;

const round = (place: number) => Math.round(place * 1000) / 1000;

function describeTick({ ticks, world: { hero, awake, coins, score } }: Game) {
  const entities = ticks % 30 === 0 ? awake.map(({ type, x, y }) => ` ${type}@${round(x)},${round(y)}`) : [];
  return `${round(hero.x)} ${round(hero.y)} ${coins} ${score}${entities.sort().join('')}`;
}

/** Puts a game into the browser's storage as version 1 did: as a project, or only as a checkpoint of one. */
async function fromStorage(name: string, as: 'project' | 'checkpoint'): Promise<Project> {
  const id = `${name} ${as}`;
  const about = { title: name, savedAt: 1, step: '' };
  await writing(async (transaction) => {
    await transaction.objectStore('projects').put({ ...about, id, fileName: name, revision: 3, format: 1 }, id);
    if (as === 'project') return transaction.objectStore('files').put(frozen(name), id);
    await transaction.objectStore('checkpoints').put({ ...about, kind: 'named', label: 'Kept' }, [id, 'a']);
    return transaction.objectStore('checkpointFiles').put(frozen(name), [id, 'a']);
  });
  return (as === 'project' ? await readStored(id) : await salvage(id))!.project;
}

test('the frozen games are as version 1 wrote them', () => {
  const hash = createHash('sha256');
  for (const name of readdirSync(FOLDER).sort()) hash.update(frozen(name));
  expect(hash.digest('hex').slice(0, 16)).toBe('efb86ccc1fb3929d');
});

test.each([
  ['every-type', 'a file', () => openFile('game.json', gunzipSync(frozen('every-type.json.gz'))).project],
  ['every-type', 'a checkpoint', () => fromStorage('every-type.json.gz', 'checkpoint')],
  ['console', "the browser's storage", () => fromStorage('console.json.gz', 'project')],
  ['meadow', 'a cartridge', () => openFile('meadow.png', frozen('meadow.png')).project],
  ['invaders', 'a link', () => openFile('invaders.txt', frozen('invaders.txt')).project],
])('%s, from %s, plays tick for tick as it did, and its replays pass', async (name, _, open) => {
  const project = await open();
  const game = await Game.create(project);
  const played: string[] = [];
  for (const level of project.levels) {
    for (const replay of level.replays) {
      const title = `${level.name}: ${replay.name}`;
      played.push(title);
      game.restart(startOf(level.id, replay));
      const path = [...eachTick(parseInputs(replay.inputs))].map((buttons) => {
        game.step(buttons);
        return describeTick(game);
      });
      const tick = path.findIndex((line, index) => line !== PATHS[name]![title]![index]);
      expect.soft(path[tick], `${title}, tick ${tick + 1}`).toBe(PATHS[name]![title]![tick]);
      expect.soft(finish(testReplay(game, level.id, replay)), title).toMatchObject({ isPassed: true });
    }
  }
  expect(played).toEqual(Object.keys(PATHS[name]!));
});

test("a script's own type keeps its name when a built-in type comes to have it", async () => {
  const file = JSON.parse(gunzipSync(frozen('every-type.json.gz')).toString()) as object;
  const names = ['key', ...VERSION_2.newTypes];
  const script = names.map((name) => `define("${name}", { update() { printh("own ${name}"); } });`);
  const game = await Game.create(readProject(JSON.stringify({ ...file, script })), { level: 'key' });
  game.step(0);
  expect([game.failure, game.takeLog()[0]]).toEqual([undefined, 'own key']);
});
