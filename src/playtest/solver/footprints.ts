import { cellKey } from '../../engine/overlay';
import type { Scene } from '../../engine/scene';
import type { Stage } from '../../engine/stage';
import { COIN, firstCell, lastCell } from '../../engine/tiles';
import { spriteOf } from '../../model/cell';
import { placementBox } from '../../model/entity-types';
import { CELL, type Box } from '../../model/geometry';
import { forEachTile } from '../../model/grid';
import type { Level } from '../../model/project';
import type { Reach } from './solution';

const SOUGHT = ['pickup', 'prize', 'region'];

/** Where the hero has been in one level, and what he has touched, over every play that was tried. */
export class Footprints {
  /** Grows whenever anything is added. */
  count = 0;
  private readonly cells: Uint8Array;
  /** Placements' ids, and the keys of coin tiles. */
  private readonly touched = new Set<string | number>();

  constructor(private readonly stage: Stage) {
    this.cells = new Uint8Array(stage.level.width * stage.level.height);
  }

  get thingsTouched(): number {
    return this.touched.size;
  }

  isOf(level: Level): boolean {
    return level === this.stage.level;
  }

  /** After each tick. */
  note({ stage: { level }, world: { hero }, events }: Scene): void {
    if (!this.isOf(level)) return;
    const right = Math.min(lastCell(hero.x + hero.width), level.width - 1);
    const bottom = Math.min(lastCell(hero.y + hero.height), level.height - 1);
    for (let y = Math.max(0, firstCell(hero.y)); y <= bottom; y++) {
      for (let x = Math.max(0, firstCell(hero.x)); x <= right; x++) {
        this.count += 1 - this.cells[y * level.width + x]!;
        this.cells[y * level.width + x] = 1;
      }
    }
    for (const { kind, entity, cell } of events) {
      if (kind !== 'collect' && kind !== 'enter' && !(kind === 'bump' && entity)) continue;
      const thing = entity ? entity.source : cell && cellKey(cell.x, cell.y);
      if (thing === undefined || this.touched.has(thing)) continue;
      this.touched.add(thing);
      this.count++;
    }
  }

  toReach(): Reach {
    const { level, kinds, colliders, behaviours, flags } = this.stage;
    const coins = new Map<number, Box>();
    for (const { cells } of colliders) {
      forEachTile(cells, (tile, x, y) => {
        if (behaviours[flags[spriteOf(tile)]!]! & COIN && !this.touched.has(cellKey(x, y)))
          coins.set(cellKey(x, y), { x: x * CELL, y: y * CELL, width: CELL, height: CELL });
      });
    }
    const things = level.entities.flatMap((placement) => {
      const type = kinds.get(placement.type)?.type;
      const isMissed = type?.traits.some((trait) => SOUGHT.includes(trait)) && !this.touched.has(placement.id);
      return isMissed ? [placementBox(type, placement)] : [];
    });
    return { width: level.width, height: level.height, cells: this.cells, missed: [...coins.values(), ...things] };
  }
}
