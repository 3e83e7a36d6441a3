import { SPRITE_MASK } from '../../model/cell';
import { shownCells } from '../../model/edits/auto-tile';
import { areaOf, intersection } from '../../model/geometry';
import { CHUNK } from '../../model/grid';
import { repeatOf, spritesById } from '../../model/lookup';
import { memoize } from '../../model/memo';
import type { Layer, Level, Project, Sprite } from '../../model/project';
import { toRgb } from '../../model/rgb';

/** Scenery is faint, so that the shape of the ground stands out. */
const SCENERY_STRENGTH = 0.45;
/** The least change that shows in a sprite's average red, green, blue and cover. */
const TOLERANCES = [8, 8, 8, 0.1];

/** A sprite's average colour, and how much of its box it covers. */
const averageOf = memoize((palette: readonly string[]) => {
  const colours = palette.map(toRgb);
  return memoize(({ frames: [pixels] }: Sprite): readonly number[] => {
    const opaque = [...pixels!].filter((index) => index !== 0);
    const mean = (channel: number): number =>
      opaque.reduce((sum, index) => sum + colours[index]![channel]!, 0) / (opaque.length || 1);
    return [mean(0), mean(1), mean(2), Math.min(1, (2 * opaque.length) / pixels!.length)];
  });
});

/** As a pixel of an `ImageData`, read as one number. */
function packed([red = 0, green = 0, blue = 0, cover = 0]: readonly number[]): number {
  return red | (green << 8) | (blue << 16) | ((cover * 255) << 24);
}

/** Draws a layer's cells over the pixels. Red and blue share one multiplication, since a level may have millions of cells. */
function blendCells(pixels: Int32Array, stride: number, cells: Uint16Array, width: number, inks: Int32Array): void {
  for (let index = 0, start = 0; index < cells.length; start += stride) {
    for (let at = start; at < start + width; at++) {
      const ink = inks[cells[index++]! & SPRITE_MASK]!;
      const cover = ink >>> 24;
      if (cover === 0) continue;
      const under = pixels[at]!;
      const redBlue = (Math.imul(ink & 0xff00ff, cover + 1) + Math.imul(under & 0xff00ff, 255 - cover)) >>> 8;
      const green = ((ink & 0xff00) * (cover + 1) + (under & 0xff00) * (255 - cover)) >>> 8;
      pixels[at] = (redBlue & 0xff00ff) | (green & 0xff00) | 0xff000000;
    }
  }
}

function isSameSetting(a: Layer, b: Layer | undefined): boolean {
  return a.visible === b?.visible && a.collides === b.collides && a.repeat === b.repeat;
}

/** A level at one pixel a cell, for the minimap and the farthest zooms. It redraws only the chunks that changed. */
export class Overview {
  private readonly canvas = document.createElement('canvas');
  private shown: { project: Project; level: Level } | undefined;
  private colours: (readonly number[] | undefined)[] = [];
  /** The colours again, packed, by sprite id. */
  private readonly inks = new Int32Array(SPRITE_MASK + 1);
  private readonly faintInks = new Int32Array(SPRITE_MASK + 1);

  imageOf(project: Project, level: Level): HTMLCanvasElement {
    const old = this.shown;
    if (old?.project === project && old.level === level) return this.canvas;
    const hasSameArt = old?.project.sprites === project.sprites && old.project.palette === project.palette;
    const hasSameColours = hasSameArt || !this.updateColours(project);
    const isSameFrame =
      old?.level.width === level.width &&
      old.level.height === level.height &&
      old.project.palette[old.level.sky] === project.palette[level.sky] &&
      old.level.layers.length === level.layers.length &&
      level.layers.every((layer, index) => isSameSetting(layer, old.level.layers[index]));
    const before = isSameFrame && hasSameColours ? old.level : undefined;
    if (!before) Object.assign(this.canvas, { width: level.width, height: level.height });
    this.shown = { project, level };

    level.layers[0]!.cells.bands.forEach((band, row) => {
      // For each layer, the first and the last chunk of this band that changed.
      const changed = level.layers.flatMap((layer, index) => {
        const now = layer.cells.bands[row]!;
        const was = before?.layers[index]!.cells.bands[row];
        if (now === was) return [];
        if (!was || repeatOf(layer) > 0) return [0, band.length - 1];
        const differs = (chunk: unknown, at: number): boolean => chunk !== was[at];
        return [now.findIndex(differs), now.findLastIndex(differs)];
      });
      if (Math.max(...changed) >= 0)
        this.drawStrip(project, level, row, Math.max(0, Math.min(...changed)), Math.max(...changed));
    });
    return this.canvas;
  }

  /**
   * Works out each sprite's colour again, and returns whether any changed visibly. A stroke on a sprite hardly moves its
   * average, and a large level is slow to redraw.
   */
  private updateColours({ sprites, palette }: Project): boolean {
    const colours = spritesById(sprites).map((sprite) => sprite && averageOf(palette)(sprite));
    const isClose = (value: number, id: number, part: number): boolean =>
      Math.abs(value - (this.colours[id]?.[part] ?? NaN)) < TOLERANCES[part]!;
    if (colours.every((colour = [], id) => colour.every((value, part) => isClose(value, id, part)))) return false;
    this.colours = colours;
    colours.forEach((colour = [0, 0, 0, 0], id) => {
      this.inks[id] = packed(colour);
      this.faintInks[id] = packed(colour.with(3, colour[3]! * SCENERY_STRENGTH));
    });
    return true;
  }

  private drawStrip(project: Project, level: Level, row: number, first: number, last: number): void {
    const image = new ImageData((last - first + 1) * CHUNK, CHUNK);
    const pixels = new Int32Array(image.data.buffer).fill(packed([...toRgb(project.palette[level.sky]!), 1]));
    const box = intersection({ x: first * CHUNK, y: row * CHUNK, width: image.width, height: CHUNK }, areaOf(level));
    for (const layer of level.layers.filter(({ visible }) => visible))
      blendCells(pixels, image.width, shownCells(layer, box), box.width, layer.collides ? this.inks : this.faintInks);
    this.canvas.getContext('2d')!.putImageData(image, box.x, box.y);
  }
}

export const overview = new Overview();
