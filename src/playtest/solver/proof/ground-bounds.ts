import { SWIM } from '../../../engine/hero/swim';
import { DT } from '../../../engine/rules';
import type { CompiledLevel } from '../../../engine/scene';
import { STEEPEST, type TileForm } from '../../../engine/tile-forms';
import { CELL, type Box } from '../../../model/geometry';
import { PLAIN_MATERIAL, type MaterialProperty, type MaterialValues } from '../../../model/materials';

/** The most that a level's tiles can do for a body. Speeds are in px/s. */
interface Limits {
  grip: number;
  speed: number;
  sidewaysPush: number;
  upwardPush: number;
  bounce: number;
  stroke: number;
}

/**
 * The limit that each property of a material raises. It is exhaustive, so a new property stops the compiler here until
 * the proof has been told what it can do. `static-level.ts` takes a tile that crumbles to be no wall.
 */
const LIMIT_OF: Readonly<Record<MaterialProperty, ((material: MaterialValues) => Partial<Limits>) | 'cannotHelp'>> = {
  grip: ({ grip }) => ({ grip }),
  speed: ({ speed }) => ({ speed }),
  pushX: ({ pushX }) => ({ sidewaysPush: Math.abs(pushX) }),
  pushY: ({ pushY }) => ({ upwardPush: -pushY }),
  bounce: ({ bounce }) => ({ bounce }),
  liquid: ({ liquid }) => ({ stroke: liquid ? SWIM.strokeSpeed : 0 }),
  crumbleTime: 'cannotHelp',
  returnTime: 'cannotHelp',
  // The proof takes every wall to hold.
  wallsHold: 'cannotHelp',
};

/** What a level's shapes and materials can do for a body, at most. It is told of each tile in turn. */
export class GroundBounds {
  private readonly limits: Limits = { grip: 1, speed: 1, sidewaysPush: 0, upwardPush: 0, bounce: 0, stroke: 0 };
  private readonly noted = new Set<MaterialValues>([PLAIN_MATERIAL]);
  private hasLeaningWall = false;
  /** By column, the y of the highest cell that carries bodies. */
  private readonly tops = new Map<number, number>();

  constructor(private readonly compiled: CompiledLevel) {}

  noteTile({ gradient, material }: TileForm, holds: boolean): void {
    this.hasLeaningWall ||= holds && Math.abs(gradient) > STEEPEST;
    if (this.noted.has(material)) return;
    this.noted.add(material);
    for (const limitOf of Object.values(LIMIT_OF)) {
      if (limitOf === 'cannotHelp') continue;
      for (const [name, value] of Object.entries(limitOf(material)) as [keyof Limits, number][]) {
        this.limits[name] = Math.max(this.limits[name], value);
      }
    }
  }

  noteCarryingCell(column: number, row: number): void {
    this.tops.set(column, Math.min(this.tops.get(column) ?? Infinity, row * CELL));
  }

  /** The most px by which they move a body sideways in a tick. A conveyor and a wind may both push it. */
  get step(): number {
    const { maxFallSpeed, fastFall, poundSpeed, dashSpeed } = this.compiled.tuning;
    const slide = this.hasLeaningWall ? Math.max(maxFallSpeed * fastFall, poundSpeed, dashSpeed) : 0;
    return (2 * this.limits.sidewaysPush + slide) * DT;
  }

  /** The greatest upward speed that they give a body, in px/s. */
  get launchSpeed(): number {
    const { bounce, stroke, upwardPush } = this.limits;
    return Math.max(bounce, stroke + upwardPush);
  }

  /** The level with a tuning under which the hero runs everywhere as he would on its best ground. */
  get levelAtBest(): CompiledLevel {
    const { grip, speed } = this.limits;
    const { tuning } = this.compiled;
    const dragFactor = grip / (speed * speed);
    return {
      ...this.compiled,
      tuning: {
        ...tuning,
        acceleration: tuning.acceleration * grip,
        walkDrag: tuning.walkDrag * dragFactor,
        runDrag: tuning.runDrag * dragFactor,
        walkSpeed: tuning.walkSpeed * speed,
        runSpeed: tuning.runSpeed * speed,
      },
    };
  }

  /** The highest places to which an enemy could be carried. */
  get ledges(): Box[] {
    return [...this.tops].map(([column, y]) => ({ x: column * CELL, y, width: CELL, height: CELL }));
  }
}
