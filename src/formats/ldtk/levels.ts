import { CELL } from '../../model/geometry';
import { LIMITS, checkLevelSize, checkLimit } from '../../model/limits';
import type { LevelDraft, Tile } from '../draft/draft';
import { guessLayers, type LayerFacts, type LayerRole } from '../guess/layers';
import type { ImportJob } from '../job';
import type { Size } from '../picture/picture';
import { within } from '../source/file-errors';
import { areBackgroundsCheap, readBackground } from './background';
import { readEntity } from './entities';
import { definitionOf, gridLayer, placedTilesOf, tileLayer, type PlacedTile, type ProjectContext } from './layers';
import type { LdtkLayer, LdtkLevel } from './schema';

interface ReadLevel extends Size {
  readonly level: LdtkLevel;
  /** From the back. */
  readonly layers: readonly { layer: LdtkLayer; placedTiles: PlacedTile[]; grid?: ReturnType<typeof gridLayer> }[];
}

/** How many values and tiles the layer has. */
export function contentCount({ intGridCsv, intGrid, autoLayerTiles, gridTiles }: LdtkLayer): number {
  return intGridCsv.filter(Boolean).length + intGrid.length + autoLayerTiles.length + gridTiles.length;
}

function readLevel(level: LdtkLevel, cell: number, context: ProjectContext, job: ImportJob): ReadLevel {
  const width = Math.ceil(level.pxWid / cell);
  const height = Math.ceil(level.pxHei / cell);
  checkLevelSize(width, height);
  const all = level.layerInstances ?? [];
  const entityCount = all.reduce((sum, { entityInstances }) => sum + entityInstances.length, 0);
  checkLimit('entities', entityCount);
  const drawn = all.filter(({ __type }) => __type !== 'Entities').reverse();
  const layers = drawn.flatMap((layer) => {
    if (drawn.length > LIMITS.layers && contentCount(layer) === 0) {
      job.note('Empty layers were left out', layer.__identifier);
      return [];
    }
    const placedTiles = placedTilesOf(layer, context, job);
    return {
      layer,
      placedTiles,
      grid: layer.__type === 'IntGrid' ? gridLayer(layer, placedTiles, context, job) : undefined,
    };
  });
  if (level.__neighbours.length > 0)
    job.note('Each level stands alone: walking off its edge does not lead to its neighbour.');
  for (const { __identifier } of level.fieldInstances) job.note('These fields of levels were left out', __identifier);
  return { level, width, height, layers };
}

/** By the ids of their definitions. All levels share a layer, and it may be empty in some, so they are judged together. */
function guessRoles(levels: readonly ReadLevel[], context: ProjectContext, job: ImportJob): Map<number, LayerRole> {
  const hasGround = levels.some(({ layers }) => layers.some(({ grid }) => grid?.hasSolids));
  const facts = new Map<number, LayerFacts & { counts: Map<Tile, number>; area: number; isVisible: boolean }>();
  for (const { layers, width, height } of levels) {
    for (const { layer, placedTiles } of layers.filter(({ grid }) => !grid)) {
      const { __identifier: label, layerDefUid } = layer;
      const known = facts.get(layerDefUid) ?? {
        key: `${context.file.path} ${layerDefUid}`,
        file: context.file.stem,
        label,
        names: [label],
        properties: {},
        isVisible: false,
        hasParallax: definitionOf(layer, context).parallaxFactorX !== 0,
        area: 0,
        counts: new Map<Tile, number>(),
        namesSolids: false,
        isNeverSolid: hasGround,
      };
      facts.set(layerDefUid, known);
      known.isVisible ||= layer.visible;
      if (placedTiles.length > 0) known.area += width * height;
      for (const [tile] of placedTiles) known.counts.set(tile, (known.counts.get(tile) ?? 0) + 1);
    }
  }
  const roles = guessLayers([...facts.values()], hasGround, job);
  return new Map([...facts.keys()].map((uid, index) => [uid, roles[index]!]));
}

/** `cell` is the side in px that becomes one cell. */
export function draftLevels(
  given: readonly LdtkLevel[],
  cell: number,
  context: ProjectContext,
  job: ImportJob,
): LevelDraft[] {
  const levels = given.map((level) => within(level.identifier, () => readLevel(level, cell, context, job)));
  const roles = guessRoles(levels, context, job);
  const isCheap = areBackgroundsCheap(given, context, job);
  return levels.map(({ level, width, height, layers }) => ({
    name: level.identifier,
    width,
    height,
    // LDtk lines its layers up at the level's middle.
    parallaxOrigin: [(level.pxWid * context.scale[0]) / 2, height * CELL - (level.pxHei * context.scale[1]) / 2],
    sky: level.__bgColor ?? context.project.bgColor,
    layers: [
      ...readBackground(level, { width, height }, isCheap, context, job),
      ...layers.map(
        ({ layer, placedTiles, grid }) =>
          grid ?? tileLayer(layer, placedTiles, roles.get(layer.layerDefUid)!, context, job),
      ),
    ],
    objects: (level.layerInstances ?? [])
      .toReversed()
      .flatMap((layer) =>
        layer.entityInstances.map((entity) => readEntity(entity, layer, context.project, context.scale, job)),
      ),
  }));
}
