import { abilitiesIn, abilitiesOf } from '../../../engine/abilities';
import { isWaiting } from '../../../engine/channels';
import { entitiesOf } from '../../../engine/entities';
import type { Scene } from '../../../engine/scene';
import { LADDER, ONE_WAY, SOLID, firstCell, forEachActiveCell, lastCell } from '../../../engine/tiles';
import { bottomOf, centreX, type Entity } from '../../../engine/world';
import { hasAbility } from '../../../model/abilities';
import { CELL, clamp, traceLine, type Box, type Point } from '../../../model/geometry';
import { hasUnknownRules } from '../assumptions';
import { cellsBetween } from '../cells';
import { launchSpeedsOf, profileOf, trackOf } from '../profile';
import { groundKindAt, type GroundKind } from './ground-kinds';
import { JumpModel, NO_ENERGY_SUFFICES, rowOfFeet } from './jump-model';
import { forEachWallFooting } from './wall-footings';

/** Rows of open air above the level. All that is higher counts as the top one. */
const SKY_ROWS = 3;
/** Sets a slope, in rows a column, that is far gentler than any fall. */
const GLIDE = 0.5;

export const NO_FOOTING = 0;
export const FIRM_FOOTING = 1;
/** He can take off from here only at the right moment: from a passing platform, a wall or a crystal. */
export const PLATFORM_FOOTING = 2;

// Further bits of `behaviours`, above those of the tiles' own.
export const LIQUID = 1 << 29;
export const CRUMBLES = 1 << 30;

/**
 * A level as it is at one moment of play, in flat tables with a border of walls. A cell is an index into them: its
 * neighbours are 1 away to each side, and `stride` away above and below.
 */
export class NavGrid {
  readonly stride: number;
  readonly behaviours: Int32Array;
  /** Whether the hero can take off when his feet are in the cell. */
  readonly footings: Uint8Array;
  /** The energy that a spring gives, by cell. */
  readonly springs = new Map<number, number>();
  readonly jumpModel: JumpModel;
  /** The most energy that he can have anywhere. Ways that need more would make up most of a distance field. */
  readonly mostEnergy: number;
  /** Whether he can break bricks from above. */
  readonly pounds: boolean;
  /** The cells of the hero and the entities. */
  private readonly occupied: number[];
  private readonly width: number;
  private readonly height: number;

  constructor(scene: Scene) {
    const entities = entitiesOf(scene);
    this.width = scene.compiled.level.width;
    this.height = scene.compiled.level.height;
    this.stride = this.width + 2;
    this.behaviours = new Int32Array(this.stride * (this.height + SKY_ROWS + 2));
    this.footings = new Uint8Array(this.behaviours.length);
    const { tuning } = scene.compiled;
    const abilities = abilitiesOf(scene);
    this.jumpModel = new JumpModel(tuning, abilitiesIn(abilities));
    this.pounds = hasAbility(abilities, 'pound');
    this.occupied = [scene.world.hero, ...entities].map((body) => this.cellOfFeet(body));
    this.markTiles(scene);
    const addFooting = (cell: number): void => void (this.footings[cell] ||= PLATFORM_FOOTING);
    if (hasAbility(abilities, 'wallJump')) forEachWallFooting(this.behaviours, this.stride, tuning, addFooting);
    for (const entity of entities) {
      if (profileOf(scene, entity).refills && hasAbility(abilities, 'dash')) this.cellsIn(entity).forEach(addFooting);
      if (profileOf(scene, entity).carries) this.markPlatform(scene, entity);
      for (const speed of launchSpeedsOf(scene, entity)) this.markSpring(entity, speed);
    }
    const { jumpModel } = this;
    const usual = Math.max(jumpModel.energyOfLaunch(tuning.stompBounce), jumpModel.fullJump);
    const known = [...new Set(this.springs.values())].reduce((most, energy) => Math.max(most, energy), usual);
    this.mostEnergy = hasUnknownRules(scene.compiled) ? NO_ENERGY_SUFFICES - 1 : jumpModel.aRowHigher(known);
  }

  /** For a place outside the grid, the nearest cell. */
  cellAt(column: number, row: number): number {
    const gridRow = clamp(row, -SKY_ROWS, this.height - 1) + SKY_ROWS + 1;
    return gridRow * this.stride + clamp(column, 0, this.width - 1) + 1;
  }

  cellOfFeet(box: Box): number {
    return this.cellAt(Math.floor(centreX(box) / CELL), rowOfFeet(bottomOf(box)));
  }

  /** The middle of the cell's bottom edge, in px. */
  feetIn(cell: number): Point {
    return { x: ((cell % this.stride) - 0.5) * CELL, y: (Math.floor(cell / this.stride) - SKY_ROWS) * CELL };
  }

  cellsIn(box: Box): number[] {
    const first = this.cellAt(firstCell(box.x), firstCell(box.y));
    const last = this.cellAt(lastCell(box.x + box.width), lastCell(bottomOf(box)));
    return cellsBetween(first, last, this.stride);
  }

  /** Visits the cells that lie far above anything that he could stand on or bounce off. */
  forEachInHighAir(visit: (cell: number) => void): void {
    const { stride, footings, jumpModel } = this;
    /** By column, the highest row that he might get to. */
    const tops = new Float64Array(stride).fill(Infinity);
    const allowJump = (cell: number, energy: number): void => {
      const top = Math.floor(cell / stride) - jumpModel.rowsRisenWith(energy) - 2;
      tops[cell % stride] = Math.min(tops[cell % stride]!, top);
    };
    footings.forEach((footing, cell) => {
      if (footing !== NO_FOOTING) allowJump(cell, jumpModel.fullJump);
    });
    for (const cell of this.occupied) allowJump(cell, jumpModel.fullJump);
    for (const [cell, energy] of this.springs) allowJump(cell, energy);
    // From each top he may drift down to the right, and to the left.
    const slope = GLIDE / jumpModel.earnedByFalling;
    for (let column = 1; column < stride; column++) {
      tops[column] = Math.min(tops[column]!, tops[column - 1]! + slope);
    }
    for (let column = stride - 2; column >= 0; column--) {
      tops[column] = Math.min(tops[column]!, tops[column + 1]! + slope);
    }
    for (let cell = 0; cell < footings.length; cell++) {
      if (cell / stride + 1 < tops[cell % stride]!) visit(cell);
    }
  }

  isBorder(cell: number): boolean {
    const column = cell % this.stride;
    return column === 0 || column > this.width || cell < this.stride || cell >= this.behaviours.length - this.stride;
  }

  private markTiles(scene: Scene): void {
    const { behaviours, footings, stride } = this;
    forEachActiveCell(scene, (x, y, found) => {
      const cell = this.cellAt(x, y);
      behaviours[cell] = found;
      if (found & (SOLID | ONE_WAY | LADDER)) footings[cell - stride] = FIRM_FOOTING;
      if (found & LADDER) footings[cell] = FIRM_FOOTING;
      if (scene.compiled.hasShapes || scene.compiled.hasMaterials) this.markGround(cell, groundKindAt(scene, x, y));
    });
    // Those that have crumbled will be back.
    for (const { x, y } of scene.world.crumbling) footings[this.cellAt(x, y) - stride] ||= PLATFORM_FOOTING;
    // The border is no footing, so the bottom row is still a pit.
    behaviours.fill(SOLID, 0, stride).fill(SOLID, -stride);
    for (let rowStart = 0; rowStart < behaviours.length; rowStart += stride) {
      behaviours[rowStart] = SOLID;
      behaviours[rowStart + stride - 1] = SOLID;
    }
  }

  private markGround(cell: number, { hasLowFloor, isLiquid, lifts, crumbles, bounce }: GroundKind): void {
    if (hasLowFloor) this.behaviours[cell]! &= ~SOLID;
    if (isLiquid) this.behaviours[cell]! |= LIQUID;
    if (crumbles) this.behaviours[cell]! |= CRUMBLES;
    if (hasLowFloor || isLiquid || lifts) this.footings[cell] = FIRM_FOOTING;
    if (bounce > 0) this.springs.set(cell - this.stride, this.jumpModel.energyOfLaunch(bounce));
  }

  private markSpring(spring: Entity, speed: number): void {
    const energy = this.jumpModel.energyOfLaunch(speed);
    for (const cell of this.cellsIn(spring)) this.springs.set(cell, energy);
  }

  private markPlatform(scene: Scene, platform: Entity): void {
    const track = trackOf(scene, platform)?.stops(platform) ?? [{ x: platform.homeX, y: platform.homeY }];
    const stops = isWaiting(scene, platform) ? [platform] : track;
    const columns = Math.min(platform.width / CELL, this.width);
    // A path may lead far out of the level, and tracing all of that would take long.
    const cells = stops.map(({ x, y }): Point => ({
      x: clamp(Math.round(x / CELL), -CELL, this.width),
      y: clamp(rowOfFeet(y), -SKY_ROWS, this.height),
    }));
    for (const [index, from] of cells.entries()) {
      traceLine(from, cells[index + 1] ?? from, (left, row) => {
        for (let column = left; column < left + columns; column++) {
          this.footings[this.cellAt(column, row)] ||= PLATFORM_FOOTING;
        }
      });
    }
  }
}
