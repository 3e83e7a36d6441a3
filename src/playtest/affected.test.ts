import { expect, test } from 'vitest';
import { updateLevel } from '../model/edits/levels';
import { keepReplay } from '../model/edits/replays';
import type { Level, Project } from '../model/project';
import { painted, smallProject } from '../model/testing/small-project';
import { affectedLevels } from './affected';

const project = smallProject();
const withOne = (changes: Partial<Level>) => updateLevel(project, 'one', (level) => ({ ...level, ...changes }));
const affected = (before: Project, after: Project) => [...affectedLevels(before, after)].sort();
const door = { id: 'd', type: 'door', x: 0, y: 0, name: '', fields: { target: { level: 'two' } } };

test('an edit affects its own level, physics affects all, and a replay none', () => {
  expect(affected(project, painted(project, 'two', 1, 1, 1))).toEqual(['two']);
  expect(affected(project, { ...project, physics: { gravity: 900 } })).toEqual(['one', 'two']);
  const replay = { name: 'a', outcome: 'won', coins: 0, ticks: 0, inputs: '', trace: '' } as const;
  expect(affected(project, keepReplay(project, 'one', replay))).toEqual([]);
});

test.each([{ entities: [door] }, { script: 'warp(2)' }])('and those that can lead to it, by %j', (changes) => {
  const linked = withOne(changes);
  expect(affected(linked, painted(linked, 'two', 1, 1, 1))).toEqual(['one', 'two']);
  expect(affected(linked, { ...linked, levels: linked.levels.slice(0, 1) })).toContain('one');
  expect(affected(linked, painted(linked, 'one', 1, 1, 1))).toEqual(['one']);
});

test('a script may warp by number, so the order of the levels affects it', () => {
  const scripted = withOne({ script: 'warp(2)' });
  expect(affected(scripted, { ...scripted, levels: scripted.levels.toReversed() })).toContain('one');
});

test("a sprite's flags affect the levels where it is painted to collide, and those with a script", () => {
  const id = 900;
  const added = { ...project, sprites: [...project.sprites, { ...project.sprites[0]!, id, name: 'new', flags: 0 }] };
  const madeSolid = (before: Project) => ({
    ...before,
    sprites: before.sprites.map((sprite) => (sprite.id === id ? { ...sprite, flags: 1 } : sprite)),
  });
  const inTwo = painted(added, 'two', 1, 1, id);
  const scripted = updateLevel(added, 'one', (level) => ({ ...level, script: 'fget(900)' }));
  expect(affected(project, added)).toEqual([]);
  expect(affected(inTwo, madeSolid(inTwo))).toEqual(['two']);
  expect(affected(inTwo, { ...inTwo, sprites: project.sprites })).toEqual(['two']);
  expect(affected(scripted, madeSolid(scripted))).toEqual(['one']);
});
