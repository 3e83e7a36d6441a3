import { flagByte } from '../../model/flags';
import { CELL, clamp, type Box, type Point } from '../../model/geometry';
import { readCells } from '../../model/grid';
import { SPRITE_MASK, spriteOf } from '../../model/cell';
import type { Level, Project } from '../../model/project';

/** Finds places to stand in a level. */
export class Ground {
  private readonly flags: Uint8Array;
  private readonly floorFlags: number;
  private readonly blockingFlags: number;
  private readonly hazardFlags: number;

  constructor(
    { flags, sprites }: Pick<Project, 'flags' | 'sprites'>,
    private readonly level: Level,
  ) {
    const flagsById = new Uint8Array(SPRITE_MASK + 1);
    for (const sprite of sprites) flagsById[sprite.id] = sprite.flags;
    const { width, height } = level;
    this.flags = new Uint8Array(width * height);
    for (const layer of level.layers.filter(({ collides }) => collides)) {
      const cells = readCells(layer.cells, { x: 0, y: 0, width, height });
      for (let at = 0; at < cells.length; at++) this.flags[at]! |= flagsById[spriteOf(cells[at]!)]!;
    }
    this.floorFlags = flagByte(flags, ['solid', 'oneWay']);
    this.blockingFlags = flagByte(flags, ['solid', 'hazard']);
    this.hazardFlags = flagByte(flags, ['hazard']);
  }

  /** For a one-cell box, the top-left in px at which it stands: out of any wall, and then down to the floor. */
  below({ x, y }: Point): Point | undefined {
    const column = Math.floor(x / CELL + 0.5);
    let row = clamp(Math.round(y / CELL), 0, this.level.height - 1);
    while (row > 0 && this.has(column, row, this.blockingFlags)) row--;
    while (row < this.level.height && !this.has(column, row + 1, this.floorFlags | this.blockingFlags)) row++;
    if (!this.canStand(column, row)) return undefined;
    const isClear = [Math.floor(x / CELL), Math.ceil(x / CELL)].every(
      (side) => !this.has(side, row, this.blockingFlags),
    );
    return { x: isClear ? x : column * CELL, y: row * CELL };
  }

  /** The place to stand that is nearest to a point. */
  nearest({ x, y }: Point): Point | undefined {
    const distance = (place: Point): number => Math.hypot(place.x - x, place.y - y);
    let best: Point | undefined;
    for (let at = 0; at < this.flags.length; at++) {
      const column = at % this.level.width;
      const row = Math.floor(at / this.level.width);
      const place = this.canStand(column, row) && { x: column * CELL, y: row * CELL };
      if (place && (!best || distance(place) < distance(best))) best = place;
    }
    return best;
  }

  /** The leftmost, and there the lowest, place to stand: in `room` and with space to walk and jump, if there is such a one. */
  first(room?: Box): Point | undefined {
    const { width, height } = this.level;
    const area = room ?? { x: 0, y: 0, width: width * CELL, height: height * CELL };
    const hasSpace = (x: number, y: number): boolean =>
      y > 1 && [0, 1, 2].every((step) => this.canStand(x + step, y) && !this.has(x + step, y - 1, this.blockingFlags));
    const cellAt = (pixels: number, most: number): number => clamp(Math.round(pixels / CELL), 0, most);
    let cramped: Point | undefined;
    for (let x = cellAt(area.x, width); x < cellAt(area.x + area.width, width); x++) {
      for (let y = cellAt(area.y + area.height, height) - 2; y >= cellAt(area.y, height); y--) {
        if (!this.canStand(x, y)) continue;
        if (hasSpace(x, y)) return { x: (x + 1) * CELL, y: y * CELL };
        cramped ??= { x: x * CELL, y: y * CELL };
      }
    }
    return cramped ?? (room && this.first());
  }

  private has(x: number, y: number, bits: number): boolean {
    return x >= 0 && x < this.level.width && ((this.flags[y * this.level.width + x] ?? 0) & bits) !== 0;
  }

  private canStand(x: number, y: number): boolean {
    const isFloor = this.has(x, y + 1, this.floorFlags) && !this.has(x, y + 1, this.hazardFlags);
    return isFloor && !this.has(x, y, this.blockingFlags);
  }
}
