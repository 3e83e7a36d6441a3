import { describe, expect, test } from 'vitest';
import { sketchLevel, sketchProject, type Legend } from '../engine/testing/sketch';
import { addEntities } from '../model/edits/entities';
import type { Level, Placement, Project } from '../model/project';
import { findProblems } from './problems';

function said(project: Project) {
  return findProblems(project).map(({ severity, message }) => `${severity}: ${message}`);
}

const sound = sketchProject(`
  ......
  @..=.G
  ######`);

function withEntity(type: string, x: number, y: number, fields: Placement['fields'] = {}) {
  return { ...sound, levels: [addEntities(sound.levels[0]!, [{ id: 'new', type, x, y, name: '', fields }])] };
}

describe('start and goal', () => {
  test('a level with both has no problem', () => {
    expect(said(sound)).toEqual([]);
  });

  test('each is missed', () => {
    expect(said(sketchProject('...\n###'))).toEqual([
      'error: The level has no start.',
      'error: The level has no goal, so it cannot be won.',
    ]);
  });

  test('a second start is pointed at', () => {
    expect(findProblems(withEntity('start', 32, 16))).toEqual([
      {
        severity: 'error',
        message: 'The start at 2, 1 is one too many: the level has 2 starts.',
        level: 'sketch',
        entity: 'new',
      },
    ]);
  });

  test('a bonus level needs no goal, and a script may stand in for one', () => {
    const warning = ['warning: The level has no goal, so only its script can end it.'];
    expect(said(sketchProject('@\n#', {}, { bonus: true }))).toEqual([]);
    expect(said(sketchProject('@\n#', {}, { script: 'on("stomp", win)' }))).toEqual(warning);
    expect(said({ ...sketchProject('@\n#'), script: 'win()' })).toEqual(warning);
    expect(said(sketchProject('@\n#', {}, { script: 'let wind = 1' }))[0]).toMatch(/^error/);
  });
});

describe('places', () => {
  test.each([
    ['walker', 16, 20, {}, ['warning: The walker at 1, 1 is inside a wall.']],
    ['walker', 48, 16, {}, []],
    ['coin', 16, 20, {}, []],
    ['coin', 16, 32, {}, ['warning: The coin at 1, 2 is inside a wall.']],
    ['goal', 16, 0, { height: 3 }, []],
    ['goal', 16, 32, { height: 4 }, ['error: The goal at 1, 2 is inside a wall.']],
    ['region', 16, 32, {}, []],
    ['cannon', 16, 32, {}, []],
    ['snapper', 16, 16, {}, []],
    ['lift', 16, 32, {}, []],
    ['walker', 96, 16, {}, ['warning: The walker at 6, 1 is outside the level.']],
    ['goal', -16, 0, {}, ['error: The goal at -1, 0 is outside the level.']],
  ])('a %s at %i, %i', (type, x, y, fields, problems) => {
    expect(said(withEntity(type, x, y, fields))).toEqual(problems);
  });

  test('a block is a wall unless it is hidden', () => {
    const on = (fields: Placement['fields']) => withEntity('prize', 0, 16, fields);
    expect(said(on({}))).toEqual(['error: The start at 0, 1 is inside a wall.']);
    expect(said(on({ hidden: true }))).toEqual([]);
  });
});

describe('links', () => {
  const door = (target: object | null): Legend => ({ D: ['door', { target }] });
  const game = (first: Legend, ...others: Level[]) => ({
    ...sound,
    levels: [sketchLevel('..\n@D\n##', first), ...others],
  });
  const cave = sketchLevel('...\n@DG\n###', door(null), { id: 'cave', name: 'Cave' });

  test('a door to another level stands in for the goal, and the door it leads to needs no link', () => {
    expect(said(game(door({ level: 'cave', entity: 'D:1,1' }), cave))).toEqual([]);
  });

  test('a door within the level does not', () => {
    expect(said(game(door({ level: 'sketch' })))).toEqual(['error: The level has no goal, so it cannot be won.']);
  });

  test('a link that is missing or broken is found', () => {
    expect(said(game(door({ level: 'cave' }), cave))).toEqual(['warning: The door at 1, 0 leads nowhere.']);
    expect(said(game(door({ level: 'gone' })))).toContain(
      'error: The door at 1, 0 leads to a level that no longer exists.',
    );
    expect(said(game(door({ level: 'cave', entity: 'gone' }), cave))).toContain(
      'error: The door at 1, 0 leads to an entity that is no longer in "Cave".',
    );
  });

  test('an edit to the far level breaks the link of one that did not change', () => {
    const linked = game(door({ level: 'cave', entity: 'D:1,1' }), cave);
    expect(said(linked)).toEqual([]);
    const emptied = { ...cave, entities: cave.entities.filter(({ type }) => type !== 'door') };
    expect(said({ ...linked, levels: linked.levels.with(1, emptied) }).join()).toContain('no longer in "Cave"');
  });
});

describe('types and sprites', () => {
  test('an unknown type is named once', () => {
    expect(said(sketchProject('@uuG\n####', { u: ['ufo'] }))).toEqual([
      'warning: The ufo at 1, 0 is of a type that this project lacks, and does nothing.',
    ]);
  });

  test('a missing sprite matters only to a placed type, and a pose can replace it', () => {
    const sprites = sound.sprites.filter(({ name }) => name !== 'walker');
    const project = withEntity('walker', 32, 16);
    expect(said(project)).toEqual([]);
    expect(said({ ...sound, sprites })).toEqual([]);
    expect(said({ ...project, sprites })).toEqual([
      'warning: The walker at 2, 1 needs a sprite that is missing: "walker".',
    ]);
    expect(said({ ...project, sprites, poses: { 'walker.walk': 1 } })).toEqual([]);
  });
});

test('a level that did not change is not looked at again', () => {
  const project = withEntity('walker', 16, 32);
  const [before] = findProblems(project);
  expect(before).toBeDefined();
  expect(findProblems({ ...project, levels: [...project.levels, { ...sound.levels[0]!, id: 'other' }] })[0]).toBe(
    before,
  );
});
