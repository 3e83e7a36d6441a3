// Phaser and other engines crop a tile to its cell, so a sprite of any other size is exported as pieces of one cell each.
import { SPRITE_MASK, spriteOf, type Cell } from '../../../model/cell';
import { CELL } from '../../../model/geometry';
import { forEachTile } from '../../../model/grid';
import { findSprite } from '../../../model/lookup';
import type { Level, Project, Sprite } from '../../../model/project';
import { createSurface, drawSprite, flippedSize } from '../../../render/surface';

export interface Piece {
  /** In cells from the one that holds the tile, which is the sprite's bottom-left corner. */
  readonly right: number;
  readonly up: number;
  readonly sprite: Sprite;
  /** The flips are already in the pixels. */
  readonly flips: number;
  readonly frames: readonly Uint8Array[];
}

export function isOneCell({ width, height }: Sprite): boolean {
  return width === CELL && height === CELL;
}

/** The piece in the tile's own cell. It carries the flags, as that cell does in Coyote. */
export function isAnchor({ right, up }: Piece): boolean {
  return right === 0 && up === 0;
}

function cutUp(sprite: Sprite, flips: number): Piece[] {
  const [width, height] = flippedSize(sprite, flips);
  const pieces: Piece[] = [];
  for (let up = 0; up * CELL < height; up++) {
    for (let right = 0; right * CELL < width; right++) {
      const frames = sprite.frames.map((_, frame) => {
        const surface = createSurface(CELL, CELL);
        drawSprite(surface, sprite, frame, -right * CELL, (up + 1) * CELL - height, flips);
        return surface.pixels;
      });
      pieces.push({ right, up, sprite, flips, frames });
    }
  }
  return pieces.filter((piece) => isAnchor(piece) || piece.frames.some((pixels) => pixels.some(Boolean)));
}

/** For each kind of cell in the levels whose sprite is not one cell in size. */
export function piecesByCell(project: Project, levels: readonly Level[]): Map<Cell, Piece[]> {
  const cells = new Set<Cell>();
  for (const layer of levels.flatMap(({ layers }) => layers)) forEachTile(layer.cells, (cell) => cells.add(cell));
  const pieces = new Map<Cell, Piece[]>();
  for (const cell of [...cells].sort((a, b) => spriteOf(a) - spriteOf(b) || a - b)) {
    const sprite = findSprite(project, spriteOf(cell))!;
    if (!isOneCell(sprite)) pieces.set(cell, cutUp(sprite, cell & ~SPRITE_MASK));
  }
  return pieces;
}
