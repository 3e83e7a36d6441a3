import { FLIP_DIAGONAL } from '../../model/cell';
import { CELL, clamp, type Box, type Point } from '../../model/geometry';
import { LIMITS } from '../../model/limits';
import { parallaxSettings, type LayerDraft, type Tile } from '../draft/draft';
import { imagePainter, wantsImage, wholeImage } from '../draft/image-layer';
import { WHITE, opacityTint, multiplied, resized, scaledSize, tinter, type Scale } from '../draft/tiles';
import type { SourceFile } from '../format';
import type { LayerFacts, LayerRole } from '../guess/layers';
import type { ImportJob } from '../job';
import type { Colour } from '../picture/picture';
import { flipsOfGid, idOf } from './conventions';
import type { TiledLayer, TiledMap } from './schema';
import { linkedImage, type Tileset, type Tilesets } from './tileset';

/** A layer with all that the groups around it add. */
export interface FlatLayer extends TiledLayer {
  /** Its own name, and then its groups'. */
  readonly names: readonly string[];
  readonly tint: Colour;
}

/** What the layers of one map share. */
export interface MapContext {
  readonly map: TiledMap;
  readonly file: SourceFile;
  readonly tilesets: Tilesets;
  readonly scale: Scale;
  /** The map's own cells. */
  readonly bounds: Box;
  /** The level's cells: `bounds`, and a margin for layers that are offset. */
  readonly area: Box;
}

export function flatten(
  layers: readonly TiledLayer[],
  withDefaults: (layer: TiledLayer) => TiledLayer,
  group?: FlatLayer,
): FlatLayer[] {
  return layers.map(withDefaults).flatMap((layer) => {
    const flat: FlatLayer = {
      ...layer,
      names: [layer.name, layer.class, ...(group?.names ?? [])],
      visible: layer.visible && (group?.visible ?? true),
      locked: layer.locked || (group?.locked ?? false),
      opacity: layer.opacity * (group?.opacity ?? 1),
      tint: multiplied(layer.tintcolor ?? WHITE, group?.tint ?? WHITE),
      offsetx: layer.offsetx + (group?.offsetx ?? 0),
      offsety: layer.offsety + (group?.offsety ?? 0),
      parallaxx: layer.parallaxx * (group?.parallaxx ?? 1),
      parallaxy: layer.parallaxy * (group?.parallaxy ?? 1),
      properties: { ...layer.properties, values: { ...group?.properties.values, ...layer.properties.values } },
    };
    return layer.type === 'group' ? flatten(layer.layers ?? [], withDefaults, flat) : flat;
  });
}

/** Where the layer's own 0, 0 lies in the level, in the map's px. */
export function shiftOf(layer: FlatLayer, { map, area }: MapContext): Point {
  return { x: layer.offsetx - area.x * map.tilewidth, y: layer.offsety - area.y * map.tileheight };
}

function settingsOf(layer: FlatLayer, job: ImportJob): Omit<LayerDraft, 'paint' | 'collides'> {
  const { name, visible, locked, parallaxx, parallaxy, mode, properties } = layer;
  const parallax = parallaxSettings(parallaxx, parallaxy, name, job);
  if (mode && mode !== 'normal') job.note('Blend modes were left out of', name);
  const { repeat } = properties.values;
  return {
    name,
    visible,
    locked,
    ...parallax,
    repeat: typeof repeat === 'number' ? clamp(Math.round(repeat), 0, LIMITS.levelSide) : 0,
  };
}

export interface TileLayer {
  readonly facts: LayerFacts;
  /** A tile that it places has no tileset or image. */
  readonly lacksFile: boolean;
  draft(role: LayerRole): LayerDraft;
}

/** How many cells have each tile. A run of equal cells is counted at once. */
function countIds(gids: Uint32Array): Map<number, number> {
  const counts = new Map<number, number>();
  for (let start = 0, end = 0; start < gids.length; start = end) {
    while (gids[end] === gids[start]) end++;
    const id = idOf(gids[start]!);
    if (id) counts.set(id, (counts.get(id) ?? 0) + end - start);
  }
  return counts;
}

/** A tile as one layer has it: its offset from its cell, and its size, in px. */
interface LayerTile extends Box {
  readonly tile: Tile;
}

function painter(
  gids: Uint32Array,
  tiles: ReadonlyMap<number, LayerTile>,
  { flagsOf }: LayerRole,
  { map, bounds }: MapContext,
): LayerDraft['paint'] {
  const isLeftward = map.renderorder.startsWith('left');
  const isUpward = map.renderorder.endsWith('up');
  const { width, height } = bounds;
  const flagged = new Map([...tiles].map(([id, found]) => [id, { found, flags: flagsOf(found.tile) }]));
  return (placeTile) => {
    let lastId = 0;
    let last = flagged.get(lastId);
    for (let down = 0; down < height; down++) {
      const row = isUpward ? height - 1 - down : down;
      for (let across = 0; across < width; across++) {
        const column = isLeftward ? width - 1 - across : across;
        const gid = gids[row * width + column]!;
        if (idOf(gid) !== lastId) {
          lastId = idOf(gid);
          last = flagged.get(lastId);
        }
        if (!last) continue;
        const { found, flags } = last;
        const flips = flipsOfGid(gid);
        const bottom = (bounds.y + row + 1) * CELL + found.y;
        const top = bottom - (flips & FLIP_DIAGONAL ? found.width : found.height);
        placeTile(found.tile, (bounds.x + column) * CELL + found.x, top, flips, flags);
      }
    }
  };
}

/** `gids` cover the map's bounds. */
export function readTileLayer(
  layer: FlatLayer,
  index: number,
  gids: Uint32Array,
  context: MapContext,
  job: ImportJob,
): TileLayer {
  const { file, bounds, scale, tilesets } = context;
  const cellCounts = countIds(gids);
  const tinted = tinter(job);
  const tint = multiplied(layer.tint, opacityTint(layer.opacity));
  const shift = shiftOf(layer, context);
  const tiles = new Map<number, LayerTile>();
  const counts = new Map<Tile, number>();
  const used = new Set<Tileset | undefined>();
  for (const [id, count] of cellCounts) {
    const owner = tilesets.find(id);
    if (owner) used.add(owner.tileset);
    const tile = owner?.tileset?.tile(owner.id);
    if (!tile) {
      job.note('Cells whose tiles are in no tileset were left empty in', layer.name);
      continue;
    }
    const { x, y } = owner!.tileset!.offset;
    const tintedTile = tinted(tile, tint);
    tiles.set(id, {
      tile: tintedTile,
      x: Math.round((shift.x + x) * scale[0]),
      y: Math.round((shift.y + y) * scale[1]),
      width: tile.frames[0]!.width,
      height: tile.frames[0]!.height,
    });
    counts.set(tintedTile, (counts.get(tintedTile) ?? 0) + count);
  }
  return {
    lacksFile: [...used].some((tileset) => !tileset || tileset.lacksImage),
    facts: {
      label: layer.name || `Layer ${index + 1}`,
      file: file.stem,
      names: layer.names,
      properties: layer.properties.values,
      isVisible: layer.visible,
      hasParallax: layer.parallaxx !== 1 || layer.parallaxy !== 1,
      area: bounds.width * bounds.height,
      counts,
      namesSolids: [...used].some((tileset) => tileset?.namesSolids),
      isNeverSolid: false,
    },
    draft: (role) => ({
      ...settingsOf(layer, job),
      collides: role.collides,
      material: role.material,
      paint: painter(gids, tiles, role, context),
    }),
  };
}

export function readImageLayer(layer: FlatLayer, context: MapContext, job: ImportJob): LayerDraft[] {
  const { file, scale, area } = context;
  if (!layer.image && !layer.imagedata) return [];
  if (!wantsImage(layer.name, false, job)) {
    job.note('Image layers were left out', layer.name);
    return [];
  }
  const image = linkedImage(layer, file, job) ?? job.refuseForMissing();
  const whole = wholeImage(resized(image, scaledSize(image, scale), job), layer.name);
  const tile = tinter(job)(whole, multiplied(layer.tint, opacityTint(layer.opacity)));
  const shift = shiftOf(layer, context);
  const place = { x: Math.round(shift.x * scale[0]), y: Math.round(shift.y * scale[1]) };
  const paint = imagePainter(tile, place, { across: layer.repeatx, down: layer.repeaty }, area, job);
  return [{ ...settingsOf(layer, job), collides: false, isImage: true, paint }];
}
