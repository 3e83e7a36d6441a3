// LDtk may draw a layer with parallax smaller or larger, by the factor at which it scrolls across.
import { CELL } from '../../model/geometry';
import type { LayerDraft } from '../draft/draft';
import { stretchedTile } from '../draft/object-art';
import { sizeOf } from '../draft/paint';
import type { ImportJob } from '../job';
import { definitionOf, type ProjectContext } from './layers';
import type { LdtkLayer, LdtkLayerDefinition, LdtkLevel } from './schema';

const SCALED = 'scaled';
const FULL_SIZE = 'full size';
/** Scaled tiles leave the grid, so each cell may take a sprite. Layers that cover more than this keep their size by default. */
const MOST_CELLS = 1024;

function scaleOf({ parallaxScaling, parallaxFactorX }: LdtkLayerDefinition): number {
  return parallaxScaling ? Math.max(0.01, 1 - parallaxFactorX) : 1;
}

export function isScalingCheap(levels: readonly LdtkLevel[], context: ProjectContext): boolean {
  let cells = 0;
  for (const layer of levels.flatMap(({ layerInstances }) => layerInstances ?? [])) {
    const tileCount = layer.autoLayerTiles.length + layer.gridTiles.length;
    const scale = tileCount > 0 ? scaleOf(definitionOf(layer, context)) : 1;
    const side = (layer.__gridSize * context.scale[0] * scale) / CELL;
    if (scale < 1) cells += tileCount * side * side;
  }
  return cells <= MOST_CELLS;
}

/** A layer that collides does not scroll in our game, and so keeps its size. */
export function withScaling(
  draft: LayerDraft,
  layer: LdtkLayer,
  level: LdtkLevel,
  isCheap: boolean,
  context: ProjectContext,
  job: ImportJob,
): LayerDraft {
  const definition = definitionOf(layer, context);
  const { parallaxScaling, parallaxFactorX, parallaxFactorY } = definition;
  if (!parallaxScaling || draft.collides || (parallaxFactorX === 0 && parallaxFactorY === 0)) return draft;
  const scale = scaleOf(definition);
  // An enlarged layer reaches beyond its level, where it would be cut off.
  const guessed = isCheap && scale < 1 ? SCALED : FULL_SIZE;
  if (scale !== 1 && job.choose(`${draft.name} (parallax)`, [SCALED, FULL_SIZE], guessed) === FULL_SIZE) {
    job.note('These layers with parallax keep their size, although LDtk scales them', draft.name);
    return draft;
  }
  // LDtk lines a scaled layer up at the level's corner, and we line all layers up at its middle. It does not scale the offset.
  const [unit] = context.scale;
  const left = (layer.__pxTotalOffsetX * (1 - scale) + (level.pxWid / 2) * parallaxFactorX) * unit;
  const top = (layer.__pxTotalOffsetY * (1 - scale) + (level.pxHei / 2) * parallaxFactorY) * unit;
  const paint: LayerDraft['paint'] = (placeTile) =>
    draft.paint((tile, x, y, flips, flags) => {
      const [width, height] = sizeOf(tile, flips);
      const scaledX = Math.round(left + x * scale);
      const scaledY = Math.round(top + y * scale);
      // Both edges are rounded, so that neighbours leave no gap.
      const size = {
        width: Math.round(left + (x + width) * scale) - scaledX,
        height: Math.round(top + (y + height) * scale) - scaledY,
      };
      const scaled = stretchedTile(tile, size, flips, 0, job);
      if (scaled) placeTile(scaled, scaledX, scaledY, 0, flags);
    });
  return { ...draft, paint };
}
