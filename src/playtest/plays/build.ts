import { hasTrait } from '../../model/entity-types';
import { writeProject } from '../../model/file/write';
import { memoize } from '../../model/memo';
import type { Project } from '../../model/project';
import { seedFromText } from '../../model/random';

/** Eight hex digits that tell one version of a game from another. What only the editor uses does not count. */
export const buildOf = memoize((project: Project): string => {
  const levels = project.levels.map((level) => ({
    ...level,
    replays: [],
    entities: level.entities.filter((entity) => !hasTrait(project, entity, 'marksTrap')),
    layers: level.layers.map((layer) => ({ ...layer, locked: false })),
  }));
  const text = writeProject({ ...project, terrains: [], stamps: [], replays: undefined, imports: undefined, levels });
  return (seedFromText(text) >>> 0).toString(16).padStart(8, '0');
});
