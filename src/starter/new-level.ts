import { addEntities } from '../model/edits/entities';
import { editCells, emptyLevel } from '../model/edits/levels';
import { flagByte } from '../model/flags';
import { CELL } from '../model/geometry';
import type { IdSource } from '../model/ids';
import { findSprite, groundLayerIndex } from '../model/lookup';
import type { Level, Project } from '../model/project';
import { screenInCells } from '../model/screen';

const NEW_LEVEL_SCREENS = 3;

/** A few screens of floor with a start on it, so that it plays at once. */
export function newLevel(project: Project, name: string, sky: number, newId: IdSource): Level {
  const screen = screenInCells(project);
  const level = emptyLevel(newId(), name, NEW_LEVEL_SCREENS * screen.width, screen.height, sky);
  const solidBit = flagByte(project.flags, ['solid']);
  const top = findSprite(project, 'meadow-top') ?? project.sprites.find(({ flags }) => flags & solidBit);
  const fill = findSprite(project, 'meadow-fill') ?? top;
  const floorRow = level.height - 2;
  const floored = editCells(level, groundLayerIndex(level), (cells) => {
    for (let x = 0; x < level.width; x++) {
      cells.set(x, floorRow, top?.id ?? 0);
      cells.set(x, floorRow + 1, fill?.id ?? 0);
    }
  });
  return addEntities(floored, [
    { id: newId(), type: 'start', x: 2 * CELL, y: (floorRow - 1) * CELL, name: '', fields: {} },
  ]);
}
