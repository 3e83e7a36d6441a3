import { LIMITS, checkLevelSize, checkLimit } from '../../model/limits';
import type { LevelDraft, Tile } from '../draft/draft';
import { guessLayers, type LayerFacts, type LayerRole } from '../guess/layers';
import type { Job } from '../job';
import type { Size } from '../picture/picture';
import { within } from '../source/damage';
import { areBackgroundsCheap, readBackground } from './background';
import { readEntity } from './entities';
import { definitionOf, gridLayer, placingsOf, tileLayer, type Placing, type World } from './layers';
import type { LdtkLayer, LdtkLevel } from './schema';

interface ReadLevel extends Size {
  readonly level: LdtkLevel;
  /** From the back. */
  readonly layers: readonly { layer: LdtkLayer; placings: Placing[]; grid?: ReturnType<typeof gridLayer> }[];
}

/** How much is in it. */
export function weightOf({ intGridCsv, intGrid, autoLayerTiles, gridTiles }: LdtkLayer): number {
  return intGridCsv.filter(Boolean).length + intGrid.length + autoLayerTiles.length + gridTiles.length;
}

function readLevel(level: LdtkLevel, cell: number, world: World, job: Job): ReadLevel {
  const width = Math.ceil(level.pxWid / cell);
  const height = Math.ceil(level.pxHei / cell);
  checkLevelSize(width, height);
  const all = level.layerInstances ?? [];
  checkLimit(
    'entities',
    all.reduce((sum, { entityInstances }) => sum + entityInstances.length, 0),
  );
  const drawn = all.filter(({ __type }) => __type !== 'Entities').reverse();
  const layers = drawn.flatMap((layer) => {
    if (drawn.length > LIMITS.layers && weightOf(layer) === 0)
      return (job.note('Empty layers were left out', layer.__identifier), []);
    const placings = placingsOf(layer, world, job);
    return { layer, placings, grid: layer.__type === 'IntGrid' ? gridLayer(layer, placings, world, job) : undefined };
  });
  if (level.__neighbours.length > 0)
    job.note('Each level stands alone: walking off its edge does not lead to its neighbour.');
  for (const { __identifier } of level.fieldInstances) job.note('These fields of levels were left out', __identifier);
  return { level, width, height, layers };
}

/** By the ids of their definitions. All levels share a layer, and it may be empty in some, so they are judged together. */
function guessRoles(levels: readonly ReadLevel[], world: World, job: Job): Map<number, LayerRole> {
  const hasGround = levels.some(({ layers }) => layers.some(({ grid }) => grid?.holds));
  const facts = new Map<number, LayerFacts & { counts: Map<Tile, number>; area: number; isVisible: boolean }>();
  for (const { layers, width, height } of levels) {
    for (const { layer, placings } of layers.filter(({ grid }) => !grid)) {
      const { __identifier: label, layerDefUid } = layer;
      const known = facts.get(layerDefUid) ?? {
        key: `${world.file.path} ${layerDefUid}`,
        file: world.file.stem,
        label,
        names: [label],
        properties: {},
        isVisible: false,
        hasParallax: definitionOf(layer, world).parallaxFactorX !== 0,
        area: 0,
        counts: new Map<Tile, number>(),
        namesSolids: false,
        isNeverSolid: hasGround,
      };
      facts.set(layerDefUid, known);
      known.isVisible ||= layer.visible;
      if (placings.length > 0) known.area += width * height;
      for (const [tile] of placings) known.counts.set(tile, (known.counts.get(tile) ?? 0) + 1);
    }
  }
  const roles = guessLayers([...facts.values()], hasGround, job);
  return new Map([...facts.keys()].map((uid, index) => [uid, roles[index]!]));
}

/** `cell` is the side in px that becomes one cell. */
export function draftLevels(given: readonly LdtkLevel[], cell: number, world: World, job: Job): LevelDraft[] {
  const levels = given.map((level) => within(level.identifier, () => readLevel(level, cell, world, job)));
  const roles = guessRoles(levels, world, job);
  const isCheap = areBackgroundsCheap(given, world, job);
  return levels.map(({ level, width, height, layers }) => ({
    name: level.identifier,
    width,
    height,
    sky: level.__bgColor ?? world.project.bgColor,
    layers: [
      ...readBackground(level, { width, height }, isCheap, world, job),
      ...layers.map(
        ({ layer, placings, grid }) => grid ?? tileLayer(layer, placings, roles.get(layer.layerDefUid)!, world, job),
      ),
    ],
    things: (level.layerInstances ?? [])
      .toReversed()
      .flatMap((layer) =>
        layer.entityInstances.map((entity) => readEntity(entity, layer, world.project, world.scale, job)),
      ),
  }));
}
