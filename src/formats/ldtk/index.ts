import { LIMITS, checkLevelSize, checkLimit } from '../../model/limits';
import { Refusal } from '../../model/refusal';
import type { Draft, LevelDraft } from '../draft/draft';
import { scaleFor } from '../draft/tiles';
import type { Format, SourceFile } from '../format';
import { guessLayers, type LayerFacts } from '../guess/layers';
import type { Job } from '../job';
import { within } from '../source/damage';
import { checked, isJsonWith, parseJson } from '../source/json';
import { Atlas } from './atlas';
import { readEntity } from './entities';
import { definitionOf, gridLayer, placingsOf, tileLayer, type World } from './layers';
import { levelSchema, projectSchema, type LdtkLayer, type LdtkLevel, type LdtkProject } from './schema';

function readLevels(project: LdtkProject, file: SourceFile, job: Job): LdtkLevel[] {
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

function weightOf({ intGridCsv, intGrid, autoLayerTiles, gridTiles }: LdtkLayer): number {
  return intGridCsv.filter(Boolean).length + intGrid.length + autoLayerTiles.length + gridTiles.length;
}

/** Each layer has its own grid. The one that has the most in it becomes our cell. */
function mainGrid(levels: readonly LdtkLevel[], { defaultGridSize }: LdtkProject): number {
  const weights = new Map([[defaultGridSize, 0]]);
  for (const layer of levels.flatMap(({ layerInstances }) => layerInstances ?? []))
    weights.set(layer.__gridSize, (weights.get(layer.__gridSize) ?? 0) + weightOf(layer));
  return [...weights].sort((a, b) => b[1] - a[1])[0]![0];
}

function readLevel(level: LdtkLevel, grid: number, world: World, file: SourceFile, job: Job): LevelDraft {
  const { identifier: name } = level;
  const [width, height] = [Math.ceil(level.pxWid / grid), Math.ceil(level.pxHei / grid)];
  checkLevelSize(width, height);
  const all = (level.layerInstances ?? []).toReversed();
  checkLimit(
    'entities',
    all.reduce((sum, { entityInstances }) => sum + entityInstances.length, 0),
  );
  const drawn = all.filter(({ __type }) => __type !== 'Entities');
  const read = drawn
    .filter((layer) => drawn.length <= LIMITS.layers || weightOf(layer) > 0)
    .map((layer) => {
      const placings = placingsOf(layer, world, job);
      return { layer, placings, grid: layer.__type === 'IntGrid' ? gridLayer(layer, placings, world, job) : undefined };
    });
  const hasGround = read.some(({ grid }) => grid?.collides);
  const tiled = read.filter(({ grid }) => !grid);
  const facts = tiled.map(({ layer, placings }): LayerFacts => {
    const counts = new Map<number, number>();
    for (const [{ flags }] of placings) counts.set(flags, (counts.get(flags) ?? 0) + 1);
    const { __identifier: label, visible: isVisible, layerDefUid } = layer;
    const hasParallax = definitionOf(layer, world).parallaxFactorX !== 0;
    // Where an IntGrid says what is solid, a layer named "Walls" only draws it.
    const properties = hasGround ? { solid: false } : {};
    const area = width * height;
    return {
      key: `${file.path} ${layerDefUid}`,
      file: file.stem,
      label,
      names: [label],
      properties,
      isVisible,
      hasParallax,
      area,
      counts,
      namesSolids: false,
    };
  });
  const roles = guessLayers(facts, hasGround, job);
  if (level.bgRelPath) job.note('Background images were left out', level.bgRelPath);
  if (level.__neighbours.length > 0)
    job.note('Each level stands alone: walking off its edge does not lead to its neighbour.');
  for (const { __identifier } of level.fieldInstances) job.note('These fields of levels were left out', __identifier);
  return {
    name,
    width,
    height,
    sky: level.__bgColor ?? world.project.bgColor,
    layers: read.map((one) => one.grid ?? tileLayer(one.layer, one.placings, roles[tiled.indexOf(one)]!, world, job)),
    things: all.flatMap((layer) =>
      layer.entityInstances.map((entity) => readEntity(entity, layer, world.project, world.scale, job)),
    ),
  };
}

function readProject(file: SourceFile, job: Job): Draft {
  const project = checked(projectSchema, parseJson(file));
  const given = readLevels(project, file, job);
  const grid = mainGrid(given, project);
  const scale = scaleFor({ width: grid, height: grid }, job);
  const atlases = new Map(project.defs.tilesets.map((tileset) => [tileset.uid, new Atlas(tileset, file, scale, job)]));
  const levels = given.map((level) =>
    within(level.identifier, () => readLevel(level, grid, { project, atlases, scale }, file, job)),
  );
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
