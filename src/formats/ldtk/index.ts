import { checkLimit } from '../../model/limits';
import { Refusal } from '../../model/refusal';
import type { Draft } from '../draft/draft';
import { scaleFor } from '../draft/tiles';
import type { Format, SourceFile } from '../format';
import type { ImportJob } from '../job';
import { within } from '../source/file-errors';
import { checked, isJsonWith, parseJson } from '../source/json';
import { Atlas } from './atlas';
import { draftLevels, contentCount } from './levels';
import { levelSchema, projectSchema, type LdtkLevel, type LdtkProject } from './schema';

function readLevels(project: LdtkProject, file: SourceFile, job: ImportJob): LdtkLevel[] {
  const listed = [...project.levels, ...project.worlds.flatMap(({ levels }) => levels)];
  if (listed.length === 0) throw new Refusal('The project has no levels.');
  checkLimit('levels', listed.length);
  const levels = listed.map((level) => {
    const { layerInstances, externalRelPath: name } = level;
    if (layerInstances || !name) return level;
    return within(name, () => {
      const found = job.open(file, name);
      return found && job.once(`level ${found.path}`, () => checked(levelSchema, parseJson(found)));
    });
  });
  return levels.map((level) => level ?? job.refuseForMissing());
}

/** Each layer has its own grid size. The size whose layers hold the most tiles becomes one cell. */
function mainGrid(levels: readonly LdtkLevel[], { defaultGridSize }: LdtkProject): number {
  const weights = new Map([[defaultGridSize, 0]]);
  for (const layer of levels.flatMap(({ layerInstances }) => layerInstances ?? []))
    weights.set(layer.__gridSize, (weights.get(layer.__gridSize) ?? 0) + contentCount(layer));
  return [...weights].sort((a, b) => b[1] - a[1])[0]![0];
}

function readProject(file: SourceFile, job: ImportJob): Draft {
  const project = checked(projectSchema, parseJson(file));
  const given = readLevels(project, file, job);
  const grid = mainGrid(given, project);
  const scale = scaleFor({ width: grid, height: grid }, job);
  const atlases = new Map(project.defs.tilesets.map((tileset) => [tileset.uid, new Atlas(tileset, file, scale, job)]));
  const levels = draftLevels(given, grid, { file, project, atlases, scale }, job);
  if ([...atlases.values()].some(({ lacksImage }) => lacksImage)) job.refuseForMissing();
  return {
    levels,
    spare: [...atlases.values()].map((atlas) => ({ name: atlas.data.identifier, tiles: () => atlas.all() })),
  };
}

export const ldtkProject: Format = {
  extensions: ['.ldtk', '.json'],
  recognises: (file) => isJsonWith(file, /"defaultGridSize"\s*:/),
  read: readProject,
};

export const ldtkLevel: Format = {
  extensions: ['.ldtkl'],
  holds: 'part',
  recognises: (file) => isJsonWith(file, /"layerInstances"\s*:/),
  read() {
    throw new Refusal('This is one level of an LDtk project. Import it together with the .ldtk file.');
  },
};
