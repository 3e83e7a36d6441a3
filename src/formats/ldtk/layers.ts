import { FLIP_X, FLIP_Y } from '../../model/cell';
import { flagByte } from '../../model/flags';
import { CELL } from '../../model/geometry';
import { checkLevelSize } from '../../model/limits';
import { Refusal } from '../../model/refusal';
import { parallaxSettings, still, type LayerDraft, type PlaceTile, type Tile } from '../draft/draft';
import { opacityTint, scaledSize, tinter, type Scale } from '../draft/tiles';
import type { SourceFile } from '../format';
import type { LayerRole } from '../guess/layers';
import { flagsOfGridValue } from '../guess/tiles';
import type { ImportJob } from '../job';
import { pictureOf, rgba } from '../picture/picture';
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

function settingsOf(layer: LdtkLayer, context: ProjectContext, job: ImportJob): Omit<LayerDraft, 'paint' | 'collides'> {
  const { parallaxFactorX, parallaxFactorY, parallaxScaling } = definitionOf(layer, context);
  const { __identifier: name, visible } = layer;
  if (parallaxScaling && parallaxFactorX) job.note('Layers with parallax keep their size, and are not scaled', name);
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
    paint: (placeTile) => placedTiles.forEach((placedTile) => placeTile(...placedTile, role.flagsOf(placedTile[0]))),
  };
}

function valuesOf(
  { intGridCsv, intGrid, __cWid, __cHei }: LdtkLayer,
  job: ImportJob,
): ArrayLike<number> & Iterable<number> {
  if (intGridCsv.length > 0 || intGrid.length === 0) return intGridCsv;
  checkLevelSize(__cWid, __cHei);
  job.budget.spend('unpacked', __cWid * __cHei * 4);
  const values = new Uint32Array(__cWid * __cHei);
  for (const { coordId, v } of intGrid) values[coordId] = v + 1;
  return values;
}

/** An IntGrid layer, whose values give the flags. Without tiles it shows the values' colours, unless another layer draws it. */
export function gridLayer(
  layer: LdtkLayer,
  placedTiles: readonly PlacedTile[],
  context: ProjectContext,
  job: ImportJob,
): LayerDraft & { hasSolids: boolean } {
  const {
    __identifier: name,
    __cWid: columns,
    __gridSize: side,
    __pxTotalOffsetX: left,
    __pxTotalOffsetY: top,
  } = layer;
  const definition = definitionOf(layer, context);
  const values = valuesOf(layer, job);
  const [scale] = context.scale;
  const declared = new Map(definition.intGridValues.map((entry, index) => [entry.value ?? index + 1, entry]));
  const squareOf = (value: number): Tile => {
    const { identifier = '', color = rgba(128, 128, 128) } = declared.get(value) ?? {};
    const size = scaledSize({ width: side, height: side }, context.scale);
    job.budget.spend('drawn', size.width * size.height);
    const flags = declared.has(value) ? flagsOfGridValue(name, value, identifier, job) : 0;
    return {
      ...still(pictureOf(size, () => color)),
      name: identifier || `${name}-${value}`,
      group: name,
      order: value,
      flags,
    };
  };
  const present = [...new Set(values)].filter(Boolean).sort((a, b) => a - b);
  const squares = new Map(
    present.map((value) => [
      value,
      job.once(`value ${context.file.path} ${definition.uid} ${name} ${value} ${side * scale}`, () => squareOf(value)),
    ]),
  );
  const hasArt = placedTiles.length > 0;
  if (placedTiles.some(([{ flags }]) => flags))
    job.note("An IntGrid's values decide what its cells do, so the tags of its tiles were left out in", name);
  const isDrawnElsewhere = context.project.defs.layers.some(
    ({ autoSourceLayerDefUid }) => autoSourceLayerDefUid === definition.uid,
  );
  const paintSquares = (placeTile: PlaceTile): void => {
    for (let at = 0; at < values.length; at++) {
      const square = squares.get(values[at]!);
      const x = (at % columns) * side + left;
      const y = Math.floor(at / columns) * side + top;
      if (square) placeTile(square, Math.round(x * scale), Math.round(y * scale), 0, 0);
    }
  };
  return {
    ...settingsOf(layer, context, job),
    visible: layer.visible && (hasArt || !isDrawnElsewhere),
    collides: [...squares.values()].some(({ flags }) => flags),
    hasSolids: [...squares.values()].some(({ flags }) => flags & flagByte(job.flags, ['solid'])),
    paint: hasArt ? (placeTile) => placedTiles.forEach((placedTile) => placeTile(...placedTile, 0)) : paintSquares,
    flagsAt(column, row) {
      const x = ((column + 0.5) * CELL) / scale - left;
      const y = ((row + 0.5) * CELL) / scale - top;
      const isInside = x >= 0 && y >= 0 && x < columns * side;
      if (!isInside) return 0;
      const value = values[Math.floor(y / side) * columns + Math.floor(x / side)]!;
      return squares.get(value)?.flags ?? 0;
    },
  };
}
