import { spriteOf } from '../../model/cell';
import { CHUNK, getCell } from '../../model/grid';
import { spritesById } from '../../model/lookup';
import { memoize } from '../../model/memo';
import type { Layer, Level, Project, Sprite } from '../../model/project';
import { toRgb } from '../../render/colours';
import { repeatOf } from '../../render/tile-layer';

/** Scenery is faint, so that the shape of the ground stands out. */
const SCENERY_STRENGTH = 0.45;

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

function isSameSetting(a: Layer, b: Layer | undefined): boolean {
  return a.visible === b?.visible && a.collides === b.collides && a.repeat === b.repeat;
}

/** A level at one pixel a cell, for the minimap and the farthest zooms. It redraws only the chunks that changed. */
export class Overview {
  private readonly canvas = document.createElement('canvas');
  private shown: { project: Project; level: Level } | undefined;
  private colours: (readonly number[] | undefined)[] = [];

  imageOf(project: Project, level: Level): HTMLCanvasElement {
    const old = this.shown;
    if (old?.project === project && old.level === level) return this.canvas;
    const hasSameArt = old?.project.sprites === project.sprites && old.project.palette === project.palette;
    const hasSameColours = hasSameArt || !this.takeColours(project);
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
      const changed = level.layers.flatMap((layer, index) => {
        const [now, was] = [layer.cells.bands[row]!, before?.layers[index]!.cells.bands[row]];
        if (now === was) return [];
        return !was || repeatOf(layer) > 0
          ? [0, band.length - 1]
          : [now.findIndex((chunk, at) => chunk !== was[at]), now.findLastIndex((chunk, at) => chunk !== was[at])];
      });
      if (Math.max(...changed) >= 0)
        this.drawStrip(project, level, row, Math.max(0, Math.min(...changed)), Math.max(...changed));
    });
    return this.canvas;
  }

  /** False if they are as good as the same. A stroke hardly moves a sprite's average, and a large level is slow to redraw. */
  private takeColours({ sprites, palette }: Project): boolean {
    const colours = spritesById(sprites).map((sprite) => sprite && averageOf(palette)(sprite));
    const isClose = (value: number, id: number, part: number): boolean =>
      Math.abs(value - (this.colours[id]?.[part] ?? NaN)) < (part < 3 ? 8 : 0.1);
    if (colours.every((colour = [], id) => colour.every((value, part) => isClose(value, id, part)))) return false;
    this.colours = colours;
    return true;
  }

  private drawStrip(project: Project, level: Level, row: number, first: number, last: number): void {
    const image = new ImageData((last - first + 1) * CHUNK, CHUNK);
    const { data, width } = image;
    new Uint32Array(data.buffer).fill(
      new Uint32Array(Uint8Array.of(...toRgb(project.palette[level.sky]!), 255).buffer)[0]!,
    );
    for (const layer of level.layers.filter(({ visible }) => visible)) {
      const repeat = repeatOf(layer) || Infinity;
      for (let y = 0, at = 0; y < CHUNK; y++) {
        for (let x = first * CHUNK, end = x + width; x < end; x++, at += 4) {
          const cell = getCell(layer.cells, x < repeat ? x : x % repeat, row * CHUNK + y);
          const colour = cell === 0 ? undefined : this.colours[spriteOf(cell)];
          if (!colour) continue;
          const strength = colour[3]! * (layer.collides ? 1 : SCENERY_STRENGTH);
          for (let channel = 0; channel < 3; channel++)
            data[at + channel]! += (colour[channel]! - data[at + channel]!) * strength;
        }
      }
    }
    this.canvas.getContext('2d')!.putImageData(image, first * CHUNK, row * CHUNK);
  }
}

export const overview = new Overview();
