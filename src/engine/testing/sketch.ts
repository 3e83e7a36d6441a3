import type { Cell } from '../../model/cell';
import { addEntities } from '../../model/edits/entities';
import { editCells, emptyLevel } from '../../model/edits/levels';
import { entityTypesOf, placementBox } from '../../model/entity-types';
import { CELL } from '../../model/geometry';
import type { Fields, Level, Placement, Project } from '../../model/project';
import { SKIES } from '../../starter/art';
import { starterProject } from '../../starter/new-project';
import { FLAGS_WITH_ICE, starterTile } from '../../starter/starter-art';

/** A starter tile's name, any cell, or an entity's type and fields. */
export type Legend = Record<string, string | Cell | [type: string, fields?: Fields, name?: string]>;

const LEGEND: Legend = {
  '#': 'block',
  '=': 'platform',
  '^': 'spikes',
  B: 'brick',
  H: 'ladder',
  I: 'ice',
  o: 'coin',
  '@': ['start'],
  G: ['goal', { height: 1 }],
  w: ['walker'],
  k: ['shellback'],
  y: ['spiker'],
  '?': ['prize'],
};

/**
 * A level from a few rows of text, for tests. Rows are trimmed, and `.` is empty. An entity stands on the bottom of its
 * cell; its id is its character and its cell, as in `w:3,1`.
 */
export function sketchLevel(picture: string, legend: Legend = {}, settings: Partial<Level> = {}): Level {
  const rows = picture
    .trim()
    .split('\n')
    .map((row) => row.trim());
  const level = emptyLevel('sketch', 'Sketch', Math.max(...rows.map((row) => row.length)), rows.length, SKIES.meadow);
  const placements: Placement[] = [];
  const painted = editCells(level, 1, (cells) =>
    rows.forEach((row, y) =>
      [...row].forEach((character, x) => {
        const meaning = legend[character] ?? LEGEND[character];
        if (character === '.') return;
        if (meaning === undefined) throw new Error(`The legend has no "${character}".`);
        if (typeof meaning === 'string') return cells.set(x, y, starterTile(meaning));
        if (typeof meaning === 'number') return cells.set(x, y, meaning);
        const [type, fields = {}, name = ''] = meaning;
        const { height } = placementBox(entityTypesOf({ entityTypes: [] }).get(type), { x: 0, y: 0, fields });
        const top = (y + 1) * CELL - Math.max(height, CELL);
        placements.push({ id: `${character}:${x},${y}`, type, x: x * CELL, y: top, name, fields });
      }),
    ),
  );
  return { ...addEntities(painted, placements), ...settings };
}

export function sketchProject(picture: string, legend: Legend = {}, settings: Partial<Level> = {}): Project {
  return { ...starterProject('Sketch', [sketchLevel(picture, legend, settings)]), flags: FLAGS_WITH_ICE };
}
