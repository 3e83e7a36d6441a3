import { expect, test } from 'vitest';
import { flagByte } from '../model/flags';
import { findSprite } from '../model/lookup';
import { newProject } from './new-project';
import { isSolidStarterName } from './solid-names';

test('the ice of a new project is solid and slippery', () => {
  const project = newProject();
  const has = (behaviour: 'solid' | 'ice') =>
    (findSprite(project, 'ice')!.flags & flagByte(project.flags, [behaviour])) > 0;
  expect([has('solid'), has('ice')]).toEqual([true, true]);
});

test('the names that the editor knows without the art are those of its solid sprites', () => {
  const { sprites, flags } = newProject();
  const solid = sprites.filter((sprite) => sprite.flags & flagByte(flags, ['solid']));
  expect(sprites.filter(({ name }) => isSolidStarterName(name)).map(({ name }) => name)).toEqual(
    solid.map(({ name }) => name),
  );
});
