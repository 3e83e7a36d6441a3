import { checkLimit } from '../../model/limits';
import { Refusal } from '../../model/refusal';
import type { Draft } from '../draft/draft';
import { withRooms } from '../draft/rooms';
import { scaleFor } from '../draft/tiles';
import type { Format, SourceFile } from '../format';
import type { ImportJob } from '../job';
import { within } from '../source/file-errors';
import { checked, isJsonWith, parseJson } from '../source/json';
import { Atlas } from './atlas';
import { draftLevels, contentCount, type WorldLevel } from './levels';
import { levelSchema, projectSchema, type LdtkLevel, type LdtkProject } from './schema';

function readLevels(project: LdtkProject, file: SourceFile, job: ImportJob): WorldLevel[] {
  const listed = [project, ...project.worlds].flatMap(({ levels, worldLayout }, world) =>
    // In a linear layout the levels only follow each other.
    levels.map((level) => ({
      ...level,
      plane: /^(Free|GridVania)$/.test(worldLayout) ? `${world} ${level.worldDepth}` : undefined,
    })),
  );
  if (listed.length === 0) throw new Refusal('The project has no levels.');
  checkLimit('levels', listed.length);
  const levels = listed.map((level) => {
    const { layerInstances, externalRelPath: name } = level;
    if (layerInstances || !name) return level;
    return within(name, () => {
      const found = job.open(file, name);
      const own = found && job.once(`level ${found.path}`, () => checked(levelSchema, parseJson(found)));
      return own && { ...own, plane: level.plane };
    });
  });
  return levels.map((level) => level ?? job.refuseForMissing());
}

/** A new project has an empty level, which often stays. As the first, it would open the game with a fall. */
function withoutEmpty(levels: readonly WorldLevel[], job: ImportJob): readonly WorldLevel[] {
  const isEmpty = ({ layerInstances, bgRelPath }: WorldLevel): boolean =>
    !bgRelPath && (layerInstances ?? []).every((layer) => contentCount(layer) + layer.entityInstances.length === 0);
  if (levels.every(isEmpty)) return levels;
  for (const { identifier } of levels.filter(isEmpty)) job.note('Empty levels were left out', identifier);
  return levels.filter((level) => !isEmpty(level));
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
  const given = withoutEmpty(readLevels(project, file, job), job);
  const grid = mainGrid(given, project);
  const scale = scaleFor({ width: grid, height: grid }, job);
  const atlases = new Map(project.defs.tilesets.map((tileset) => [tileset.uid, new Atlas(tileset, file, scale, job)]));
  const levels = draftLevels(given, grid, { file, project, atlases, scale }, job);
  if ([...atlases.values()].some(({ lacksImage }) => lacksImage)) job.refuseForMissing();
  return {
    ...withRooms(levels, job),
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
