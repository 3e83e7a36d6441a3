import { CELL, type Size } from '../../model/geometry';
import type { LayerDraft, Tile } from '../draft/draft';
import type { ImportJob } from '../job';
import { FULL_SHARE } from './layers';
import { COLLISION, says } from './words';

const HIDDEN = 'hidden';
const SHOWN = 'shown';
/** Art for the ground takes more tiles than this. */
const MOST_MARKERS = 6;
/** This much of a layer of markers lies over the art that it stands for. */
const COVERED_SHARE = 0.6;

function contentOf(layer: LayerDraft, { width }: Size): { cells: Set<number>; tiles: Set<Tile> } {
  const cells = new Set<number>();
  const tiles = new Set<Tile>();
  layer.paint((tile, x, y) => {
    cells.add(Math.floor(y / CELL) * width + Math.floor(x / CELL));
    tiles.add(tile);
  });
  return { cells, tiles };
}

function isMarkers(layer: LayerDraft, layers: readonly LayerDraft[], area: Size): boolean {
  const { cells, tiles } = contentOf(layer, area);
  if (tiles.size === 0 || tiles.size > MOST_MARKERS) return false;
  const total = cells.size;
  for (const other of layers) {
    if (other === layer || !other.visible || other.isImage || other.parallax !== 1) continue;
    const drawn = contentOf(other, area).cells;
    // A backdrop lies under everything, and so tells nothing.
    if (drawn.size < area.width * area.height * FULL_SHARE) for (const cell of drawn) cells.delete(cell);
  }
  return total - cells.size >= total * COVERED_SHARE;
}

/** Some maps mark what collides with a few plain tiles over the art. Their games hide that layer, and so do we. */
export function withMarkersHidden(layers: readonly LayerDraft[], area: Size, job: ImportJob): LayerDraft[] {
  const marks = layers.find(({ name, visible, collides }) => visible && collides && says(name, COLLISION));
  if (!marks || !isMarkers(marks, layers, area)) return [...layers];
  if (job.choose(`${marks.name} (markers)`, [HIDDEN, SHOWN], HIDDEN) === SHOWN) return [...layers];
  job.note('These layers only mark what collides, and were hidden', marks.name);
  return layers.map((layer) => (layer === marks ? { ...layer, visible: false } : layer));
}
