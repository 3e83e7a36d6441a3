import { cellKey } from '../../../engine/overlay';
import type { Scene, CompiledLevel } from '../../../engine/scene';
import { COIN, firstCell, forEachActiveCell, lastCell, paintedTiles } from '../../../engine/tiles';
import type { TraitName } from '../../../model/entity-type';
import { placementBox } from '../../../model/entity-types';
import { CELL, type Box } from '../../../model/geometry';
import type { Level } from '../../../model/project';
import type { Reach } from '../solution';

/** An entity with one of these is reported if no play has touched it. */
const REPORTED_TRAITS: readonly TraitName[] = ['pickup', 'gem', 'key', 'prize', 'region'];

/** Where the hero has been in one level, and what he has touched, over every play that was tried. */
export class Coverage {
  /** The number of cells and things together. */
  size = 0;
  /** Row by row, 1 where he has been. */
  private readonly cells: Uint8Array;
  /** Placements' ids, and the keys of coin tiles. */
  private readonly touched = new Set<string | number>();

  constructor(private readonly compiled: CompiledLevel) {
    this.cells = new Uint8Array(compiled.level.width * compiled.level.height);
  }

  get thingsTouched(): number {
    return this.touched.size;
  }

  isOf(level: Level): boolean {
    return level === this.compiled.level;
  }

  /** Call this after each tick. */
  note({ compiled: { level, columns, rows }, world: { hero }, events }: Scene): void {
    if (!this.isOf(level)) return;
    const right = Math.min(lastCell(hero.x + hero.width), columns - 1);
    const bottom = Math.min(lastCell(hero.y + hero.height), rows - 1);
    for (let y = Math.max(0, firstCell(hero.y)); y <= bottom; y++) {
      for (let x = Math.max(0, firstCell(hero.x)); x <= right; x++) {
        if (this.cells[y * columns + x] === 0) this.size++;
        this.cells[y * columns + x] = 1;
      }
    }
    for (const { kind, entity, cell } of events) {
      const isTouch = kind === 'collect' || kind === 'enter' || (kind === 'bump' && entity);
      if (!isTouch) continue;
      const thing = entity ? entity.source : cell && cellKey(cell.x, cell.y);
      if (thing === undefined || this.touched.has(thing)) continue;
      this.touched.add(thing);
      this.size++;
    }
  }

  /** The boxes of the coins, pickups, prizes and regions that he has never touched. */
  missed(): Box[] {
    const { level, types } = this.compiled;
    const missed: Box[] = [];
    forEachActiveCell(paintedTiles(this.compiled), (x, y, behaviours) => {
      const isMissed = behaviours & COIN && !this.touched.has(cellKey(x, y));
      if (isMissed) missed.push({ x: x * CELL, y: y * CELL, width: CELL, height: CELL });
    });
    for (const placement of level.entities) {
      const type = types.get(placement.type)?.type;
      const isReported = type?.traits.some((trait) => REPORTED_TRAITS.includes(trait));
      if (isReported && !this.touched.has(placement.id)) missed.push(placementBox(type, placement));
    }
    return missed;
  }

  toReach(): Reach {
    const { width, height } = this.compiled.level;
    return { width, height, cells: this.cells, missed: this.missed() };
  }
}
