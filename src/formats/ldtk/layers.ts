import { FLIP_X, FLIP_Y } from '../../model/cell';
import { Refusal } from '../../model/refusal';
import { parallaxSettings, type LayerDraft, type Tile } from '../draft/draft';
import { opacityTint, tinter, type Scale } from '../draft/tiles';
import type { SourceFile } from '../format';
import type { LayerRole } from '../guess/layers';
import type { ImportJob } from '../job';
import type { Atlas } from './atlas';
import type { LdtkLayer, LdtkLayerDefinition, LdtkProject } from './schema';

/** Our flips for each value of LDtk's two flip bits. */
const FLIPS = [0, FLIP_X, FLIP_Y, FLIP_X | FLIP_Y];

/** What the layers of one project share. */
export interface ProjectContext {
  readonly file: SourceFile;
  readonly project: LdtkProject;
  readonly atlases: ReadonlyMap<number, Atlas>;
  readonly scale: Scale;
}

export type PlacedTile = readonly [tile: Tile, x: number, y: number, flips: number];

export function definitionOf(
  { layerDefUid, __identifier }: LdtkLayer,
  { project }: Pick<ProjectContext, 'project'>,
): LdtkLayerDefinition {
  const definition = project.defs.layers.find(({ uid }) => uid === layerDefUid);
  if (!definition) throw new Refusal(`The layer "${__identifier}" has no definition.`);
  return definition;
}

/** Its tiles, from the lowest. */
export function placedTilesOf(layer: LdtkLayer, context: ProjectContext, job: ImportJob): PlacedTile[] {
  const { tilesetDefUid, autoTilesetDefUid, tilePivotX, tilePivotY } = definitionOf(layer, context);
  const atlas = context.atlases.get(layer.__tilesetDefUid ?? tilesetDefUid ?? autoTilesetDefUid ?? NaN);
  const tinted = tinter(job);
  const [scale] = context.scale;
  const sizeDifference = layer.__gridSize - (atlas?.data.tileGridSize ?? 0);
  return [...layer.autoLayerTiles, ...layer.gridTiles].flatMap(({ px, src, f, a }, index): PlacedTile[] => {
    const tile = atlas?.tileAt(...src);
    if (!tile) {
      job.note("Tiles without an image, such as LDtk's own icons, were left out of", layer.__identifier);
      return [];
    }
    // A tile of another size than the grid is aligned by the layer's pivot, unless a rule placed it. A flip mirrors that.
    const isAutoTile = index < layer.autoLayerTiles.length;
    const shift = (layerPivot: number, isFlipped: number): number => {
      const pivot = isAutoTile ? 0 : layerPivot;
      const share = isFlipped ? 1 - pivot : pivot;
      return sizeDifference * share;
    };
    const x = (px[0] + shift(tilePivotX, f & 1) + layer.__pxTotalOffsetX) * scale;
    const y = (px[1] + shift(tilePivotY, f & 2) + layer.__pxTotalOffsetY) * scale;
    const flips = FLIPS[f & 3]!;
    return [[tinted(tile, opacityTint(a * layer.__opacity)), Math.round(x), Math.round(y), flips]];
  });
}

export function settingsOf(
  layer: LdtkLayer,
  context: ProjectContext,
  job: ImportJob,
): Omit<LayerDraft, 'paint' | 'collides'> {
  const { parallaxFactorX, parallaxFactorY } = definitionOf(layer, context);
  const { __identifier: name, visible } = layer;
  return {
    name,
    visible,
    locked: false,
    ...parallaxSettings(1 - parallaxFactorX, 1 - parallaxFactorY, name, job),
    repeat: 0,
  };
}

export function tileLayer(
  layer: LdtkLayer,
  placedTiles: readonly PlacedTile[],
  role: LayerRole,
  context: ProjectContext,
  job: ImportJob,
): LayerDraft {
  return {
    ...settingsOf(layer, context, job),
    collides: role.collides,
    material: role.material,
    paint: (placeTile) => placedTiles.forEach((placedTile) => placeTile(...placedTile, role.flagsOf(placedTile[0]))),
  };
}
