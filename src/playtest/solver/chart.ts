import { kindOf } from '../../engine/entities';
import { unpackCellKey } from '../../engine/overlay';
import type { Scene } from '../../engine/scene';
import { LADDER, ONE_WAY, SOLID, behavioursAt, firstCell, flagsOf, lastCell } from '../../engine/tiles';
import { launchSpeedOf } from '../../engine/traits/spring';
import { bottomOf, type Entity } from '../../engine/world';
import { spriteOf } from '../../model/cell';
import type { TraitName } from '../../model/entity-type';
import type { Path } from '../../model/fields';
import { CELL, clamp, traceLine, type Box } from '../../model/geometry';
import { forEachTile } from '../../model/grid';
import { Leap, rowOfFeet } from './leap';

/** Rows of open air above the level. All that is higher counts as the top one. */
const SKY = 3;
/** Sets a slope, in rows a column, that is far gentler than any fall. */
const GLIDE = 0.5;

export const NO_FOOTING = 0;
export const FIRM = 1;
/** A platform passes here, at times. */
export const PASSING = 2;

export function has(scene: Pick<Scene, 'stage'>, entity: Entity, trait: TraitName): boolean {
  return kindOf(scene, entity).type.traits.includes(trait);
}

export function entitiesOf({ world }: Scene): Entity[] {
  return [...world.awake, ...world.asleep];
}

/** A level's cells as they are at one moment of play, in flat tables with a border of walls. */
export class Chart {
  readonly stride: number;
  readonly behaviours: Uint8Array;
  readonly footings: Uint8Array;
  /** The energy that a spring gives, by cell. */
  readonly springs = new Map<number, number>();
  readonly leap: Leap;
  /** The cells of the hero and the entities. */
  private readonly occupied: number[];
  private readonly width: number;
  private readonly height: number;

  constructor(scene: Scene) {
    ({ width: this.width, height: this.height } = scene.stage.level);
    this.stride = this.width + 2;
    this.behaviours = new Uint8Array(this.stride * (this.height + SKY + 2));
    this.footings = new Uint8Array(this.behaviours.length);
    this.leap = new Leap(scene.stage.tuning);
    this.occupied = [scene.world.hero, ...entitiesOf(scene)].map((body) => this.cellOfFeet(body));
    this.chartTiles(scene);
    for (const entity of entitiesOf(scene)) {
      if (kindOf(scene, entity).isPlatform) this.chartPlatform(entity);
      if (!has(scene, entity, 'spring')) continue;
      const energy = this.leap.launched(launchSpeedOf(entity));
      for (const cell of this.cellsIn(entity)) this.springs.set(cell, energy);
    }
  }

  /** The nearest, for a place outside the chart. */
  cellAt(column: number, row: number): number {
    return (clamp(row, -SKY, this.height - 1) + SKY + 1) * this.stride + clamp(column, 0, this.width - 1) + 1;
  }

  cellOfFeet(box: Box): number {
    return this.cellAt(Math.floor((box.x + box.width / 2) / CELL), rowOfFeet(bottomOf(box)));
  }

  cellsIn(box: Box): number[] {
    const first = this.cellAt(firstCell(box.x), firstCell(box.y));
    const last = this.cellAt(lastCell(box.x + box.width), lastCell(bottomOf(box)));
    const columns = (last % this.stride) - (first % this.stride);
    const cells: number[] = [];
    for (let start = first; start <= last; start += this.stride)
      for (let cell = start; cell <= start + columns; cell++) cells.push(cell);
    return cells;
  }

  /** Visits the cells that lie far above anything that he could stand on or bounce off. */
  forEachInHighAir(visit: (cell: number) => void): void {
    const { stride, footings, leap } = this;
    const tops = new Float64Array(stride).fill(Infinity);
    const raise = (cell: number, energy: number): void => {
      const top = Math.floor(cell / stride) - leap.rowsRisenWith(energy) - 2;
      tops[cell % stride] = Math.min(tops[cell % stride]!, top);
    };
    footings.forEach((footing, cell) => footing !== NO_FOOTING && raise(cell, leap.jump));
    for (const cell of this.occupied) raise(cell, this.springs.get(cell) ?? leap.jump);
    const slope = GLIDE / leap.earnedByFalling;
    for (let column = 1; column < stride; column++) tops[column] = Math.min(tops[column]!, tops[column - 1]! + slope);
    for (let column = stride - 2; column >= 0; column--)
      tops[column] = Math.min(tops[column]!, tops[column + 1]! + slope);
    for (let cell = 0; cell < footings.length; cell++) if (cell / stride + 1 < tops[cell % stride]!) visit(cell);
  }

  isBorder(cell: number): boolean {
    const column = cell % this.stride;
    return column === 0 || column > this.width || cell < this.stride || cell >= this.behaviours.length - this.stride;
  }

  private chartTiles(scene: Scene): void {
    const { behaviours, footings, stride } = this;
    const { stage, world } = scene;
    for (const { cells } of stage.colliders) {
      forEachTile(cells, (tile, x, y) => {
        behaviours[this.cellAt(x, y)]! |= stage.behaviours[flagsOf(scene, spriteOf(tile))]!;
      });
    }
    for (const key of [...world.cells.entries.keys(), ...world.blocks.entries.keys()]) {
      const { x, y } = unpackCellKey(key);
      if (x < this.width && y < this.height) behaviours[this.cellAt(x, y)] = behavioursAt(scene, x, y);
    }
    for (let cell = 0; cell < behaviours.length - stride; cell++)
      if (behaviours[cell + stride]! & (SOLID | ONE_WAY | LADDER) || behaviours[cell]! & LADDER) footings[cell] = FIRM;
    behaviours.fill(SOLID, 0, stride).fill(SOLID, -stride);
    for (let start = 0; start < behaviours.length; start += stride)
      behaviours[start] = behaviours[start + stride - 1] = SOLID;
  }

  private chartPlatform({ homeX, homeY, width, fields }: Entity): void {
    const path: Path = [[0, 0], ...(Array.isArray(fields.path) ? (fields.path as Path) : [])];
    const stops = [...path, ...(fields.loops === true ? path.slice(0, 1) : path.slice(-1))].map(([x, y]) => ({
      x: clamp(Math.round((homeX + x) / CELL), -CELL, this.width),
      y: clamp(rowOfFeet(homeY + y), -SKY, this.height),
    }));
    stops.slice(1).forEach((stop, index) =>
      traceLine(stops[index]!, stop, (x, y) => {
        for (let column = x; column < x + Math.min(width / CELL, this.width); column++)
          this.footings[this.cellAt(column, y)] ||= PASSING;
      }),
    );
  }
}
