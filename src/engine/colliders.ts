import type { Cell } from '../model/cell';
import { CELL, type Box } from '../model/geometry';
import { EPSILON } from './rules';
import { WHOLE_CELL, formOf, type Outline, type TileForm } from './tile-forms';
import { HIDDEN_BLOCK, LADDER, ONE_WAY, SOLID, behavioursAt, behavioursOfBlocks, firstCell, lastCell } from './tiles';
import type { Tiles } from './tiles';

/** Heights closer than this, in px, touch. It is wider than `EPSILON`, which a steep line multiplies. */
export const CONTACT = 1e-4;

/** A tile or a block entity in its place in the level. */
export interface Collider {
  /** The top left of its cell, in px. */
  x: number;
  y: number;
  form: TileForm;
  behaviours: number;
  /** -1 for a block entity. */
  layer: number;
}

/** What a body can stand on. Of ladders, only the top ones are found. */
export const HOLDS = SOLID | ONE_WAY | LADDER;

/** Finds the colliders in an area. It reuses its objects, so each search overwrites the results of the last. */
export class ColliderSearch {
  /** Only the first `count` are results. */
  readonly found: Collider[] = [];
  count = 0;
  /** Whether any of the results is smaller than its cell. */
  hasShape = false;
  private tiles!: Tiles;
  private wanted = 0;
  private column = 0;
  private row = 0;

  /** Looks in the cells that an area overlaps, for tiles and blocks with any of these behaviours. */
  search(tiles: Tiles, left: number, top: number, right: number, bottom: number, wanted: number): this {
    this.tiles = tiles;
    this.wanted = wanted;
    this.count = 0;
    this.hasShape = false;
    const firstColumn = firstCell(left);
    const lastColumn = lastCell(right);
    const lastRow = lastCell(bottom);
    const hasBlocks = tiles.world.blocks.entries.size > 0;
    for (this.row = firstCell(top); this.row <= lastRow; this.row++) {
      for (this.column = firstColumn; this.column <= lastColumn; this.column++) {
        const behaviours = behavioursAt(tiles, this.column, this.row, this.addTile);
        if (hasBlocks && behaviours & (SOLID | HIDDEN_BLOCK)) this.addBlocks();
      }
    }
    return this;
  }

  searchBox(tiles: Tiles, { x, y, width, height }: Box, wanted: number): Collider[] {
    return this.search(tiles, x, y, x + width, y + height, wanted).found.slice(0, this.count);
  }

  private readonly addTile = (tile: Cell, behaviours: number, layer: number): void => {
    const matching = behaviours & this.wanted;
    if (matching === 0) return;
    if (matching === LADDER && behavioursAt(this.tiles, this.column, this.row - 1) & LADDER) return;
    this.add(formOf(this.tiles.compiled.tileForms, tile), behaviours, layer);
  };

  private addBlocks(): void {
    const behaviours = behavioursOfBlocks(this.tiles, this.column, this.row);
    if (behaviours & this.wanted) this.add(WHOLE_CELL, behaviours, -1);
  }

  private add(form: TileForm, behaviours: number, layer: number): void {
    const collider = (this.found[this.count++] ??= { x: 0, y: 0, form, behaviours, layer });
    collider.x = this.column * CELL;
    collider.y = this.row * CELL;
    collider.form = form;
    collider.behaviours = behaviours;
    collider.layer = layer;
    if (!form.fillsCell) this.hasShape = true;
  }
}

// The functions below take a span from `left` to `right`, in px from the left of the outline's cell.

export function isAcross(outline: Outline, left: number, right: number): boolean {
  return right - EPSILON >= outline.left && left + EPSILON < outline.right;
}

/** The outline's highest point within a span, which is where a body of that span would stand on it. */
export function topOver({ top, gradient, intercept, isCeiling }: Outline, left: number, right: number): number {
  if (gradient === 0 || isCeiling) return top;
  const onLine = intercept + gradient * (gradient < 0 ? right : left);
  return onLine > top ? onLine : top;
}

/** The outline's lowest point within a span. */
export function bottomOver({ bottom, gradient, intercept, isCeiling }: Outline, left: number, right: number): number {
  if (!isCeiling) return bottom;
  return Math.min(bottom, intercept + gradient * (gradient > 0 ? right : left));
}

/** The y at which a box would stand on a collider, or Infinity if it is not above or below it. */
export function topUnder({ x, y, form }: Collider, box: Box): number {
  const left = box.x - x;
  const right = left + box.width;
  return isAcross(form, left, right) ? y + topOver(form, left, right) : Infinity;
}

/** The y at which the top of a box would meet a collider, or -Infinity if it is not above or below it. */
export function bottomAbove({ x, y, form }: Collider, box: Box): number {
  const left = box.x - x;
  const right = left + box.width;
  return isAcross(form, left, right) ? y + bottomOver(form, left, right) : -Infinity;
}

/** How far apart a body's edge and a collider's may be, and still touch. */
export function toleranceOf({ form }: Collider): number {
  return form.fillsCell ? EPSILON : CONTACT;
}

export function overlapsCollider(collider: Collider, box: Box): boolean {
  const tolerance = toleranceOf(collider);
  const isAboveFeet = topUnder(collider, box) <= box.y + box.height - tolerance;
  return isAboveFeet && bottomAbove(collider, box) > box.y + tolerance;
}

const nearby = new ColliderSearch();

/** The colliders with any of these behaviours whose shapes a box overlaps. They are good until the next call. */
export function collidersOverlapping(tiles: Tiles, box: Box, wanted: number): Collider[] {
  return nearby.searchBox(tiles, box, wanted).filter((collider) => overlapsCollider(collider, box));
}

export function overlapsSolid(tiles: Tiles, box: Box): boolean {
  return collidersOverlapping(tiles, box, SOLID).length > 0;
}

/** The colliders that a box stands on. They are good until the next call. */
export function collidersUnderfoot(tiles: Tiles, box: Box): Collider[] {
  const feet = box.y + box.height;
  const soles = { x: box.x, y: feet - CONTACT, width: box.width, height: 2 * CONTACT };
  const isTouched = (collider: Collider): boolean => Math.abs(topUnder(collider, box) - feet) <= CONTACT;
  return nearby.searchBox(tiles, soles, HOLDS).filter(isTouched);
}

/** The colliders that the top of a box touches from below. They are good until the next call. */
export function collidersOverhead(tiles: Tiles, box: Box, wanted: number): Collider[] {
  const crown = { x: box.x, y: box.y - CONTACT, width: box.width, height: 2 * CONTACT };
  const isTouched = (collider: Collider): boolean => Math.abs(bottomAbove(collider, box) - box.y) <= CONTACT;
  return nearby.searchBox(tiles, crown, wanted).filter(isTouched);
}
