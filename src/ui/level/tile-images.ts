import { spriteOf } from '../../model/cell';
import { CELL } from '../../model/geometry';
import { CHUNK, EMPTY_CHUNK, getCell, type Chunk } from '../../model/grid';
import { repeatOf, spritesById } from '../../model/lookup';
import { memoize } from '../../model/memo';
import type { Layer, Project, Sprite } from '../../model/project';
import { createSurface, frameAt } from '../../render/surface';
import { drawTiles, wrapColumn, type Pen } from '../../render/tile-layer';
import { penFor } from '../../render/world-picture';
import { putSurface } from '../canvas/images';
import { boxOnScreen, seenArea, type View } from '../canvas/viewport';

const SIDE = CHUNK * CELL;
const SPARE_IMAGES = 96;

interface ChunkImage {
  readonly canvas: HTMLCanvasElement;
  /** All that it was drawn from. It is good for as long as each of these is the same. */
  sources: readonly unknown[];
  animated: readonly Sprite[];
  frames: string;
  isBlank: boolean;
  lastUsed: number;
}

const scratch = createSurface(SIDE, SIDE);

const hasLargeTile = memoize((sprites: Project['sprites']) => {
  const byId = spritesById(sprites);
  const isLarge = (cell: number): boolean => {
    const sprite = byId[spriteOf(cell)];
    return sprite !== undefined && Math.max(sprite.width, sprite.height) > CELL;
  };
  return memoize((chunk: Chunk) => chunk.some(isLarge));
});

function framesOf(sprites: readonly Sprite[], tick: number): string {
  return sprites.map((sprite) => frameAt(sprite, tick)).join();
}

function shrunk(step: number): { pixels: Uint8Array; width: number; height: number } {
  if (step === 1) return scratch;
  const side = SIDE / step;
  const pixels = new Uint8Array(side * side);
  for (let y = 0; y < side; y++)
    for (let x = 0; x < side; x++)
      pixels[y * side + x] = scratch.pixels[(y * step + (step >> 1)) * SIDE + x * step + (step >> 1)]!;
  return { pixels, width: side, height: side };
}

/** Pictures of the 16x16-cell chunks in view. A stroke or a pan redraws a chunk or two, however large the level is. */
export class TileImages {
  private readonly images = new Map<string, ChunkImage>();
  private pass = 0;
  private used = 0;

  /** Lets go of what the last picture did not use, once there is much of it. */
  beginPicture(): void {
    if (this.images.size > 2 * this.used + SPARE_IMAGES) {
      for (const [key, { lastUsed }] of this.images) if (lastUsed !== this.pass) this.images.delete(key);
    }
    this.pass++;
    this.used = 0;
  }

  drawLayer(
    context: CanvasRenderingContext2D,
    view: View,
    project: Project,
    layer: Layer,
    index: number,
    tick: number,
  ): void {
    const seen = seenArea(view);
    const { bands } = layer.cells;
    const columns = repeatOf(layer) > 0 ? Infinity : bands[0]!.length;
    for (
      let row = Math.max(0, Math.floor(seen.y / SIDE));
      row < bands.length && row * SIDE < seen.y + seen.height;
      row++
    ) {
      for (
        let column = Math.max(0, Math.floor(seen.x / SIDE));
        column < columns && column * SIDE < seen.x + seen.width;
        column++
      ) {
        const image = this.imageOf(project, layer, index, column, row, Math.max(1, Math.floor(1 / view.scale)), tick);
        if (!image) continue;
        const { x, y, width, height } = boxOnScreen(view, {
          x: column * SIDE,
          y: row * SIDE,
          width: SIDE,
          height: SIDE,
        });
        context.drawImage(image, x, y, width, height);
      }
    }
  }

  private imageOf(
    project: Project,
    layer: Layer,
    index: number,
    column: number,
    row: number,
    step: number,
    tick: number,
  ): HTMLCanvasElement | undefined {
    const repeat = repeatOf(layer);
    const band = layer.cells.bands[row]!;
    const below = layer.cells.bands[row + 1];
    // Large tiles reach in from the chunks to the left and below.
    const neighbours = [band[column - 1], below?.[column], below?.[column - 1]].map((chunk) =>
      chunk && hasLargeTile(project.sprites)(chunk) ? chunk : undefined,
    );
    const cells = repeat > 0 ? [band, below] : [band[column], ...neighbours];
    if (cells.every((chunk) => chunk === undefined || chunk === EMPTY_CHUNK)) return undefined;
    const sources = [repeat, step, project.sprites, project.palette, ...cells];
    const key = `${index},${repeat > 0 ? (column * CHUNK) % repeat : column},${row}`;
    let image = this.images.get(key);
    if (!image) {
      image = {
        canvas: document.createElement('canvas'),
        sources: [],
        animated: [],
        frames: '',
        isBlank: true,
        lastUsed: 0,
      };
      this.images.set(key, image);
    }
    image.lastUsed = this.pass;
    this.used++;
    const { sources: old } = image;
    if (sources.some((source, at) => source !== old[at]) || image.frames !== framesOf(image.animated, tick)) {
      const area = { x: column * SIDE, y: row * SIDE, width: SIDE, height: SIDE };
      const drawn = new Set<Sprite>();
      const plain = penFor(scratch, area);
      const pen: Pen = (sprite, frame, x, y, flips) => {
        drawn.add(sprite);
        plain(sprite, frame, x, y, flips);
      };
      scratch.pixels.fill(0);
      drawTiles(pen, project, (x, y) => getCell(layer.cells, wrapColumn(x, repeat), y), area, tick);
      const animated = [...drawn].filter(({ frames }) => frames.length > 1);
      Object.assign(image, { sources, animated, frames: framesOf(animated, tick), isBlank: drawn.size === 0 });
      if (!image.isBlank) putSurface(image.canvas, shrunk(step), project.palette);
    }
    return image.isBlank ? undefined : image.canvas;
  }
}
