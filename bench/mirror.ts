import { editCells } from '../src/model/edits/levels';
import { entityTypesOf, placementBox, withDefaults } from '../src/model/entity-types';
import { CELL } from '../src/model/geometry';
import { getCell } from '../src/model/grid';
import type { Level, Project } from '../src/model/project';

function mirroredLevel(project: Project, level: Level): Level {
  const painted = level.layers.reduce(
    (result, { cells }, layer) =>
      editCells(result, layer, (draft) => {
        for (let y = 0; y < level.height; y++)
          for (let x = 0; x < level.width; x++) draft.set(x, y, getCell(cells, level.width - 1 - x, y));
      }),
    level,
  );
  const entities = level.entities.map((placement) => {
    const type = entityTypesOf(project).get(placement.type);
    const { facing } = withDefaults(type, placement.fields);
    const x = level.width * CELL - placement.x - placementBox(type, placement).width;
    const turned = facing === undefined ? {} : { facing: facing === 'left' ? 'right' : 'left' };
    return { ...placement, x, fields: { ...placement.fields, ...turned } };
  });
  return { ...painted, entities };
}

/** Flips each level from left to right. It is for imported text levels, which have no paths or pipes to turn. */
export function mirrored(project: Project): Project {
  return { ...project, levels: project.levels.map((level) => mirroredLevel(project, level)) };
}
