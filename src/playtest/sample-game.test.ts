import { readFileSync, readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { tileAt } from '../engine/tiles';
import { spriteOf } from '../model/cell';
import { BUILT_IN_TYPES, hasTrait } from '../model/entity-types';
import type { Link } from '../model/fields';
import { readProject } from '../model/file/read';
import { writeProject } from '../model/file/write';
import { BEHAVIOURS, flagByte } from '../model/flags';
import { CELL } from '../model/geometry';
import { forEachTile, getCell } from '../model/grid';
import { RUN, parseInputs } from '../model/inputs';
import { chooseLevel, findLevel, findSprite, groundLayerIndex } from '../model/lookup';
import { CAMERA_MODES, type Level } from '../model/project';
import { screenInCells, screenOf } from '../model/screen';
import { Game } from '../runtime/game';
import { play } from '../runtime/testing/play';
import { testReplay } from './replays';
import { finish } from './work';

const { width: SCREEN_WIDTH } = screenOf({});
const { width: SCREEN_COLUMNS, height: SCREEN_ROWS } = screenInCells({});

const text = readFileSync(new URL('../../levels/meadow.json', import.meta.url), 'utf8');
const project = readProject(text);
const NAMES = ['Meadow', 'Cavern', 'Treetops', 'Fortress'];
const placements = project.levels.flatMap(({ entities }) => entities);

const routeOf = (name: string) => chooseLevel(project, name).replays[0]!.inputs;
const groundOf = (level: Level) => level.layers[groundLayerIndex(level)]!.cells;

const folder = new URL('../../levels/', import.meta.url);

const samples = readdirSync(folder)
  .filter((name) => name.endsWith('.json'))
  .map((name) => ({ name, sample: readProject(readFileSync(new URL(name, folder), 'utf8')) }));

it('shows every type that a designer can place in one sample or another', () => {
  const entities = samples.flatMap(({ sample }) => sample.levels).flatMap((level) => level.entities);
  const placed = new Set(entities.map(({ type }) => type));
  const placeable = BUILT_IN_TYPES.filter(({ group }) => group).map(({ name }) => name);
  // A `trap` marks a trap as meant, and the samples have none.
  expect(placeable.filter((name) => !placed.has(name))).toEqual(['trap']);
});

describe.each(samples)('levels/$name', ({ sample }) => {
  it('has a winning replay from the start of every level with a goal', () => {
    const withGoals = sample.levels.filter(({ entities }) =>
      entities.some((entity) => hasTrait(sample, entity, 'goal')),
    );
    const unproven = withGoals.filter(
      ({ replays }) => !replays.some(({ outcome, from }) => outcome === 'won' && !from),
    );
    expect(unproven.map((level) => level.name)).toEqual([]);
  });

  it('passes its replays, each on its recorded path', async () => {
    const game = await Game.create(sample);
    for (const level of sample.levels) {
      for (const replay of level.replays) {
        const { isPassed, strayed, message } = finish(testReplay(game, level.id, replay));
        expect([isPassed, strayed], `${replay.name}: ${message}`).toEqual([true, undefined]);
      }
    }
  });
});

describe('the sample game', () => {
  it('saves as the bytes that it was loaded from', () => {
    expect(writeProject(project)).toBe(text);
  });

  it.each(NAMES)('is won in %s by a route that never runs and is never hit', async (name) => {
    const route = routeOf(name);
    const game = await Game.create(project, { level: chooseLevel(project, name).id });
    const events = play(game, route);
    expect([game.outcome, game.scene.compiled.level.name, game.failure]).toEqual(['won', name, undefined]);
    expect(events.filter(({ kind }) => kind === 'hurt')).toEqual([]);
    expect(parseInputs(route).filter(({ buttons, ticks }) => buttons & RUN || ticks < 12)).toEqual([]);
  });

  it('plays from its title to its ending', async () => {
    const game = await Game.create(project, 'whole');
    const waitFor = (phase: string) => {
      for (let tick = 0; tick < 600 && game.phase !== phase; tick++) game.step(0);
      expect(game.phase).toBe(phase);
    };
    expect(game.phase).toBe('title');
    play(game, 'jump');
    for (const name of NAMES) {
      waitFor('card');
      waitFor('playing');
      expect(game.scene.compiled.level.name).toBe(name);
      play(game, routeOf(name));
      expect(game.outcome, name).toBe('won');
    }
    waitFor('ending');
    expect(game.failure).toBeUndefined();
  });

  it.each([
    ['prize', 'contents'],
    ['prize', 'count'],
    ['prize', 'hidden'],
    ['prize', 'disguised'],
    ['walker', 'winged'],
    ['shellback', 'winged'],
    ['spiker', 'winged'],
    ['shellback', 'turnsAtLedges'],
    ['lift', 'loops'],
    ['pipe', 'button'],
  ])('has a %s that sets "%s"', (type, field) => {
    expect(placements.some((placement) => placement.type === type && field in placement.fields)).toBe(true);
  });

  it('has a tile of every behaviour where it collides', () => {
    let used = 0;
    for (const level of project.levels)
      forEachTile(groundOf(level), (cell) => (used |= findSprite(project, spriteOf(cell))!.flags));
    expect(BEHAVIOURS.filter((behaviour) => !(used & flagByte(project.flags, [behaviour])))).toEqual([]);
  });

  it('uses every camera mode', () => {
    expect(new Set(project.levels.map(({ camera }) => camera))).toEqual(new Set(CAMERA_MODES));
  });

  it('leads somewhere from every door and pipe, and from one into another level', () => {
    const ways = project.levels.flatMap((level) =>
      level.entities
        .filter(({ type }) => type === 'door' || type === 'pipe')
        .map(({ fields }) => ({ from: level.id, to: fields.target as Link })),
    );
    for (const { to } of ways) {
      const { entities } = findLevel(project, to.level)!;
      expect(entities.some(({ id, type }) => (to.entity ? id === to.entity : type === 'start'))).toBe(true);
    }
    expect(ways.filter(({ from, to }) => from !== to.level)).toHaveLength(1);
  });

  it("has a short cut from the Cavern's secret room to the Treetops", async () => {
    const cavern = chooseLevel(project, 'Cavern');
    const at = cavern.entities.find(({ name }) => name === 'geode')!.id;
    const game = await Game.create(project, { level: cavern.id, at });
    play(game, 'right*140 jump*14 right*16 -*40 down*40');
    expect(game.scene.compiled.level.name).toBe('Treetops');
  });
});

describe('its first level', () => {
  const meadow = project.levels[0]!;
  const fromLeft = meadow.entities.toSorted((a, b) => a.x - b.x);
  const named = (name: string) => fromLeft.find((entity) => entity.name === name)!;
  const standUnder = (name: string, floorRow: number) =>
    Game.create(project, { level: meadow.id, at: { x: named(name).x + CELL / 2, y: floorRow * CELL } });

  it('is one screen high and twelve long, and has no words', () => {
    expect([meadow.height, meadow.width, meadow.camera]).toEqual([SCREEN_ROWS, 12 * SCREEN_COLUMNS, 'follow']);
    expect(fromLeft.map(({ type }) => type)).not.toContain('sign');
  });

  it('opens on a safe screen, with the hero alone at the left and facing right', async () => {
    expect(fromLeft.filter(({ x }) => x < SCREEN_WIDTH).map(({ type }) => type)).toEqual(['start']);
    const game = await Game.create(project);
    play(game, '-*3600');
    expect([game.outcome, game.world.hero.facing]).toEqual(['running', 1]);
    expect(game.world.hero.x).toBeLessThan(SCREEN_WIDTH / 4);
  });

  it('then shows a blinking block and one slow enemy', () => {
    const second = fromLeft.filter(({ x }) => x >= SCREEN_WIDTH && x < 2 * SCREEN_WIDTH);
    expect(second.map(({ type }) => type)).toEqual(['prize', 'walker', 'prize']);
    expect(second[1]!.fields.speed).toBeLessThan(30);
    expect(findSprite(project, 'prize')!.frames.length).toBeGreaterThan(1);
  });

  it('sends the first pickup to a hero who stands still', async () => {
    const game = await standUnder('first-power', 13);
    const events = play(game, 'jump*20 -*200');
    expect(events.filter(({ kind }) => kind === 'collect').map(({ detail }) => detail)).toEqual(['grow']);
  });

  it('has pipes of rising height before the first pit', () => {
    const ground = groundOf(meadow);
    const heights: number[] = [];
    for (let x = 0; getCell(ground, x, SCREEN_ROWS - 1) !== 0; x++) {
      const column = Array.from({ length: SCREEN_ROWS }, (_, y) =>
        findSprite(project, spriteOf(getCell(ground, x, y))),
      );
      heights.push(column.filter((sprite) => /^pipe-(top-)?left$/.test(sprite?.name ?? '')).length);
    }
    expect(heights.filter(Boolean)).toEqual([2, 3, 4]);
    expect(heights.length).toBeLessThan(meadow.width);
  });

  it('has a script that turns the hoard of bricks into coins', async () => {
    const game = await standUnder('switch', 12);
    const { x, y } = named('hoard');
    const peak = () => findSprite(project, tileAt(game.scene, groundLayerIndex(meadow), x / CELL + 3, y / CELL))?.name;
    expect(peak()).toBe('brick');
    play(game, 'jump*30');
    expect([peak(), game.failure]).toEqual(['coin', undefined]);
  });

  it('can be won without that script', async () => {
    const game = await Game.create({ ...project, levels: [{ ...meadow, script: '' }] });
    play(game, routeOf('Meadow'));
    expect(game.outcome).toBe('won');
  });
});
