import { expect, test } from 'vitest';
import { flagByte } from '../model/flags';
import { findSprite } from '../model/lookup';
import { newProject } from './new-project';

test('the ice of a new project is solid and slippery', () => {
  const project = newProject();
  const has = (behaviour: 'solid' | 'ice') =>
    (findSprite(project, 'ice')!.flags & flagByte(project.flags, [behaviour])) > 0;
  expect([has('solid'), has('ice')]).toEqual([true, true]);
});
