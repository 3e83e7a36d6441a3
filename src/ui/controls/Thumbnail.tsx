import { memo, type ReactNode } from 'react';
import type { Bitmap } from '../../model/bitmap';
import type { Cell } from '../../model/cell';
import { CELL } from '../../model/geometry';
import { getCell, type Grid } from '../../model/grid';
import type { Project, Sprite } from '../../model/project';
import { createSurface, drawSprite, flippedSize } from '../../render/surface';
import { drawTiles, penFor } from '../../render/tile-layer';
import { imageAddress } from '../canvas/images';

/** A larger pattern shows only its corner. */
const MAX_CELLS = 12;

/**
 * Pixels at a whole multiple of their size, or shrunk to fit. It is no canvas, since a browser gives each of those a
 * layer, and a palette full of layers makes every frame of the page slow.
 */
function Pixels({ surface, palette, size }: { surface: Bitmap; palette: readonly string[]; size: number }): ReactNode {
  const fit = size / Math.max(surface.width, surface.height);
  const scale = fit >= 1.5 && fit < 2 ? 1.5 : Math.floor(fit) || fit;
  const style = {
    width: surface.width * scale,
    height: surface.height * scale,
    imageRendering: scale < 1 ? 'auto' : 'pixelated',
  } as const;
  return <img src={imageAddress(surface, palette)} alt="" draggable={false} decoding="sync" style={style} />;
}

type BitmapProps = Bitmap & { readonly palette: readonly string[] };

export const BitmapThumbnail = memo(function BitmapThumbnail({ palette, ...bitmap }: BitmapProps): ReactNode {
  return <Pixels surface={bitmap} palette={palette} size={32} />;
});

interface SpriteProps {
  readonly sprite: Sprite | undefined;
  readonly palette: readonly string[];
  readonly size?: number;
  readonly frame?: number;
  readonly cell?: Cell;
}

export const SpriteThumbnail = memo(function SpriteThumbnail({
  sprite,
  palette,
  size = 32,
  frame = 0,
  cell = 0,
}: SpriteProps): ReactNode {
  if (!sprite) return null;
  const surface = createSurface(...flippedSize(sprite, cell));
  drawSprite(surface, sprite, frame, 0, 0, cell);
  return <Pixels surface={surface} palette={palette} size={size} />;
});

type PatternProps = Pick<Project, 'sprites' | 'palette'> & { readonly cells: Grid; readonly size?: number };

export const PatternThumbnail = memo(function PatternThumbnail({
  cells,
  sprites,
  palette,
  size = 32,
}: PatternProps): ReactNode {
  const area = {
    x: 0,
    y: 0,
    width: Math.min(cells.width, MAX_CELLS) * CELL,
    height: Math.min(cells.height, MAX_CELLS) * CELL,
  };
  const surface = createSurface(area.width, area.height);
  drawTiles(penFor(surface, area), { sprites } as Project, (x, y) => getCell(cells, x, y), area, 0);
  return <Pixels surface={surface} palette={palette} size={size} />;
});
