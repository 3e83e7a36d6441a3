import { spriteOf } from '../../model/cell';
import { CELL } from '../../model/geometry';
import { CHUNK, EMPTY_CHUNK, getCell, type Chunk } from '../../model/grid';
import { repeatOf, spritesById } from '../../model/lookup';
import { memoize } from '../../model/memo';
import type { Layer, Project, Sprite } from '../../model/project';
import { createSurface, frameAt } from '../../render/surface';
import { drawTiles, penFor, wrapColumn, type Pen } from '../../render/tile-layer';
import { putSurface } from '../canvas/images';
import { boxOnScreen, seenArea, type View } from '../canvas/viewport';

const CHUNK_PX = CHUNK * CELL;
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

const scratch = createSurface(CHUNK_PX, CHUNK_PX);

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

function downsampleScratch(step: number): { pixels: Uint8Array; width: number; height: number } {
  if (step === 1) return scratch;
  const side = CHUNK_PX / step;
  const pixels = new Uint8Array(side * side);
  for (let y = 0; y < side; y++) {
    const rowStart = (y * step + (step >> 1)) * CHUNK_PX;
    for (let x = 0; x < side; x++) pixels[y * side + x] = scratch.pixels[rowStart + x * step + (step >> 1)]!;
  }
  return { pixels, width: side, height: side };
}

/** Pictures of the 16x16-cell chunks in view. A stroke or a pan redraws a chunk or two, however large the level is. */
export class ChunkImages {
  private readonly images = new Map<string, ChunkImage>();
  private pass = 0;
  private used = 0;

  /** Call before each redraw. Once many images are cached, it drops those that the last redraw did not use. */
  beginRedraw(): void {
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
    const firstRow = Math.max(0, Math.floor(seen.y / CHUNK_PX));
    const firstColumn = Math.max(0, Math.floor(seen.x / CHUNK_PX));
    const step = Math.max(1, Math.floor(1 / view.scale));
    for (let row = firstRow; row < bands.length && row * CHUNK_PX < seen.y + seen.height; row++) {
      for (let column = firstColumn; column < columns && column * CHUNK_PX < seen.x + seen.width; column++) {
        const image = this.imageOf(project, layer, index, column, row, step, tick);
        if (!image) continue;
        const chunkBox = { x: column * CHUNK_PX, y: row * CHUNK_PX, width: CHUNK_PX, height: CHUNK_PX };
        const { x, y, width, height } = boxOnScreen(view, chunkBox);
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
    // Chunks of a repeating layer that show the same columns share an image.
    const place = repeat > 0 ? (column * CHUNK) % repeat : column;
    const key = `${index},${place},${row}`;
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
      const area = { x: column * CHUNK_PX, y: row * CHUNK_PX, width: CHUNK_PX, height: CHUNK_PX };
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
      if (!image.isBlank) putSurface(image.canvas, downsampleScratch(step), project.palette);
    }
    return image.isBlank ? undefined : image.canvas;
  }
}
