import { expect, test } from 'vitest';
import { updateLevel } from '../../model/edits/levels';
import { painted, smallProject } from '../../model/testing/small-project';
import { editedArea } from './edited-area';

const project = smallProject();

test('the edited area is the painted cells, all of the level for physics, and nothing for other edits', () => {
  const stroke = painted(painted(project, 'one', 2, 3, 1), 'one', 17, 4, 1);
  expect(editedArea(project, stroke, 'one')).toEqual({ x: 32, y: 48, width: 256, height: 32 });
  expect(editedArea(project, { ...project, physics: { gravity: 900 } }, 'one')).toMatchObject({ x: 0, width: 320 });
  expect(editedArea(project, { ...stroke, title: 'New' }, 'two')).toBeUndefined();
  expect(
    editedArea(
      project,
      updateLevel(stroke, 'one', (level) => ({ ...level, width: 21 })),
      'one',
    ),
  ).toBeUndefined();
});
