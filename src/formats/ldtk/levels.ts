import { CELL } from '../../model/geometry';
import { LIMITS, checkLevelSize, checkLimit } from '../../model/limits';
import type { LevelDraft, Tile } from '../draft/draft';
import { areNeighbours } from '../draft/rooms';
import { guessLayers, type LayerFacts, type LayerRole } from '../guess/layers';
import { guessObjects } from '../guess/objects';
import { HERO, says } from '../guess/words';
import type { ImportJob } from '../job';
import type { Size } from '../picture/picture';
import { within } from '../source/file-errors';
import { areBackgroundsCheap, readBackground } from './background';
import { readEntity } from './entities';
import { gridLayer, type GridLayer } from './int-grid';
import { definitionOf, placedTilesOf, tileLayer, type PlacedTile, type ProjectContext } from './layers';
import { isScalingCheap, withScaling } from './scaling';
import type { LdtkLayer, LdtkLevel } from './schema';

/** Levels of one plane lie side by side in a world. */
export type WorldLevel = LdtkLevel & { readonly plane?: string };

interface ReadLevel extends Size {
  readonly level: WorldLevel;
  /** From the back. */
  readonly layers: readonly { layer: LdtkLayer; placedTiles: PlacedTile[]; grid?: GridLayer }[];
}

/** How many values and tiles the layer has. */
export function contentCount({ intGridCsv, intGrid, autoLayerTiles, gridTiles }: LdtkLayer): number {
  return intGridCsv.filter(Boolean).length + intGrid.length + autoLayerTiles.length + gridTiles.length;
}

function readLevel(level: WorldLevel, cell: number, context: ProjectContext, job: ImportJob): ReadLevel {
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
      const { parallaxFactorX, parallaxFactorY } = definitionOf(layer, context);
      const known = facts.get(layerDefUid) ?? {
        file: context.file.stem,
        label,
        names: [label],
        properties: {},
        isVisible: false,
        hasParallax: parallaxFactorX !== 0 || parallaxFactorY !== 0,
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

/** LDtk lists its layers from the front. Without a layer of entities, the game is taken to draw them over all. */
function layersBehindEntities({ layerInstances }: LdtkLevel): Set<string> {
  const layers = layerInstances ?? [];
  const front = layers.findLastIndex(({ entityInstances }) =>
    entityInstances.some(({ __identifier }) => says(__identifier, HERO)),
  );
  const entities = front >= 0 ? front : layers.findIndex(({ __type }) => __type === 'Entities');
  return new Set(layers.slice(entities + 1).map(({ __identifier }) => __identifier));
}

/** `cell` is the side in px that becomes one cell. */
export function draftLevels(
  given: readonly WorldLevel[],
  cell: number,
  context: ProjectContext,
  job: ImportJob,
): LevelDraft[] {
  const levels = given.map((level) => within(level.identifier, () => readLevel(level, cell, context, job)));
  const roles = guessRoles(levels, context, job);
  const isCheap = areBackgroundsCheap(given, context, job);
  const canScale = isScalingCheap(given, context);
  const boxes = levels.map(({ level: { plane, worldX, worldY }, width, height }) => ({
    place: plane === undefined ? undefined : { x: Math.round(worldX / cell), y: Math.round(worldY / cell), plane },
    width,
    height,
  }));
  return levels.map(({ level, width, height, layers }, index) => ({
    ...boxes[index]!,
    name: level.identifier,
    keys: [level.iid || level.identifier, level.identifier],
    behindEntities: layersBehindEntities(level),
    // LDtk lines its layers up at the level's middle.
    parallaxOrigin: [(level.pxWid * context.scale[0]) / 2, height * CELL - (level.pxHei * context.scale[1]) / 2],
    sky: level.__bgColor ?? context.project.bgColor,
    layers: [
      ...readBackground(level, { width, height }, isCheap, context, job),
      ...layers.map(({ layer, placedTiles, grid }) => {
        const draft = grid ?? tileLayer(layer, placedTiles, roles.get(layer.layerDefUid)!, context, job);
        return withScaling(draft, layer, level, canScale, context, job);
      }),
    ],
    objects: guessObjects(
      (level.layerInstances ?? [])
        .toReversed()
        .flatMap((layer) => layer.entityInstances.map((entity) => readEntity(entity, layer, context, job))),
      !boxes.some((other) => areNeighbours(boxes[index]!, other)),
      job,
    ),
  }));
}
