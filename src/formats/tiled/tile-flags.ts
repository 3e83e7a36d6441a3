import { BEHAVIOURS } from '../../model/flags';
import type { Point } from '../../model/geometry';
import type { Shape } from '../../model/shape';
import type { Acts } from '../draft/draft';
import type { Scale } from '../draft/tiles';
import { cornersOf, coverageOfPolygons, shapeOfCoverage } from '../guess/outline';
import {
  INERT,
  actsOfImageName,
  actsOfProperty,
  actsOfTag,
  combined,
  guessActs,
  isTelling,
  withoutNeedlessSolid,
} from '../guess/tiles';
import { TERRAIN_MEANINGS, terrainIn } from '../guess/words';
import type { ImportJob } from '../job';
import { describePath } from '../source/file';
import { FLAG_PREFIX, SPRITE_NAME, SPRITE_PROPERTIES } from './conventions';
import type { TiledTile, TiledTileset } from './schema';

/** A tileset that Coyote exported states what each flag does, whatever it is called. Undefined for any other property. */
function statedFlag(name: string, value: unknown, { properties }: TiledTileset, job: ImportJob): number | undefined {
  const stated = properties.values[FLAG_PREFIX + name];
  if (stated === undefined) return undefined;
  if (value !== true) return 0;
  const behaviour = BEHAVIOURS.find((known) => known === stated);
  return behaviour ? job.flagFor(behaviour) : job.namedFlag(name);
}

/** Enough for any outline within one cell. */
const MOST_POINTS = 256;

function shapeOfCollisions({ objectgroup }: TiledTile, [across, down]: Scale): Shape | undefined {
  const polygons = objectgroup!.objects.slice(0, 8).map(({ x, y, width = 0, height = 0, rotation = 0, ...object }) => {
    const outline = object.polygon ?? object.polyline ?? cornersOf({ x: 0, y: 0, width, height });
    const angle = (rotation * Math.PI) / 180;
    return outline.slice(0, MOST_POINTS).map((point): Point => ({
      x: (x + point.x * Math.cos(angle) - point.y * Math.sin(angle)) * across,
      y: (y + point.x * Math.sin(angle) + point.y * Math.cos(angle)) * down,
    }));
  });
  return shapeOfCoverage(coverageOfPolygons(polygons));
}

/** `scale` is undefined for a tile that is not one cell large, whose collision shapes then count as its whole cell. */
export function actsOfTile(
  tile: TiledTile | undefined,
  tileset: TiledTileset,
  scale: Scale | undefined,
  job: ImportJob,
): Acts {
  if (!tile) return INERT;
  const { values } = tile.properties;
  const properties = Object.entries(values).filter(([name]) => !SPRITE_PROPERTIES.includes(name));
  const kind = tile.type || tile.class;
  let acts = kind ? actsOfTag('Class', kind, job) : INERT;
  const words = [kind];
  for (const [name, value] of properties) {
    const flags = statedFlag(name, value, tileset, job);
    acts = combined(acts, flags === undefined ? actsOfProperty(name, value, job) : { flags });
    // "solid: false" says what the tile does, while any other false property says nothing.
    const saysNothing = value === false && terrainIn(name) !== 'solid';
    if (saysNothing) continue;
    words.push(name);
    if (typeof value === 'string') words.push(value);
  }
  if (SPRITE_NAME in values) return acts;
  const hasCollisions = Boolean(tile.objectgroup?.objects.length);
  // Its image's name and its shapes decide only if no word says what it does.
  if (!words.some(isTelling)) {
    const byName = actsOfImageName(describePath(tile.image ?? '').stem, job);
    const byShapes =
      hasCollisions && !byName && guessActs('Tiles with collision shapes', 'shape', TERRAIN_MEANINGS.solid, job);
    acts = combined(acts, byName ?? (byShapes || INERT));
  }
  const shape = acts.shape ?? (hasCollisions && scale ? shapeOfCollisions(tile, scale) : undefined);
  return withoutNeedlessSolid({ ...acts, ...(shape && { shape }), ...(hasCollisions && { hasOwnShape: true }) }, job);
}
