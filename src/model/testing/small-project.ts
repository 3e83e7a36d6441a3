import { editCells, emptyLevel, updateLevel } from '../edits/levels';
import { DEFAULT_FLAGS } from '../flags';
import { DEFAULT_SCHEMA, NONE_RETIRED, type Project } from '../project';
import { NO_SOUNDTRACK } from '../sound';

/** Two empty levels, `one` and `two`, of 20 by 15 cells, and sprites 1 and 2. */
export function smallProject(): Project {
  const sprite = { group: '', flags: 1, width: 2, height: 2, fps: 8, frames: [Uint8Array.of(0, 1, 1, 0)] };
  return {
    $schema: DEFAULT_SCHEMA,
    title: 'Small',
    ending: '',
    lives: 3,
    palette: ['#000000', '#ffa300'],
    flags: DEFAULT_FLAGS,
    materials: [],
    physics: {},
    abilities: [],
    sprites: [1, 2].map((id) => ({ id, name: `tile ${id}`, ...sprite })),
    terrains: [],
    stamps: [],
    ...NO_SOUNDTRACK,
    entityTypes: [],
    poses: {},
    retired: NONE_RETIRED,
    language: 'typescript',
    script: '',
    levels: ['one', 'two'].map((id) => ({
      ...emptyLevel(id, id, 20, 15, 0),
      entities: [{ id: `start-${id}`, type: 'start', x: 16, y: 32, name: '', fields: {} }],
    })),
  };
}

export function painted(project: Project, level: string, x: number, y: number, cell: number, layer = 1): Project {
  return updateLevel(project, level, (found) => editCells(found, layer, (cells) => cells.set(x, y, cell)));
}
