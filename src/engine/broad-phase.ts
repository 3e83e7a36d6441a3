import type { Box } from '../model/geometry';

/** Grid squares are 32 px a side. */
const SHIFT = 5;

// An entry says that an item touches a square. It is four numbers in `entries`.
const ITEM = 0;
const COLUMN = 1;
const ROW = 2;
/** Where the entry before it in the same bucket starts, or 0. */
const PREVIOUS = 3;
const ENTRY_SIZE = 4;

// An item's edges are four numbers in `edges`.
const LEFT = 0;
const TOP = 1;
const RIGHT = 2;
const BOTTOM = 3;
const EDGES = 4;

/** Up to so many items, testing every pair is quicker than filling the grid. */
const FEW = 12;

/** `a` and `b` are where two items' edges start. */
function overlapAt(edges: Float64Array, a: number, b: number): boolean {
  if (edges[a + LEFT]! >= edges[b + RIGHT]! || edges[b + LEFT]! >= edges[a + RIGHT]!) return false;
  return !(edges[a + TOP]! >= edges[b + BOTTOM]! || edges[b + TOP]! >= edges[a + BOTTOM]!);
}

/** A hashed grid that finds overlapping boxes without testing every pair. It is rebuilt each tick, and is not state. */
export class BroadPhase<Item extends Box> {
  private items: Item[] = [];
  /** A packed copy of the items' edges, because a crowd's own objects do not fit the processor's cache. */
  private edges = new Float64Array(0);
  /** The number of buckets, which is a power of two, less one. */
  private mask = 0;
  /** For each bucket, where its latest entry starts in `entries`, or 0. */
  private heads = new Int32Array(2);
  /** The first entry is unused, so that 0 can end a chain. */
  private entries = new Int32Array(ENTRY_SIZE * 64);
  private used = ENTRY_SIZE;
  /** How many of the items are in the grid. The rest go in when it is asked. */
  private entered = 0;

  /** Empties it, and makes room for at most this many items. */
  clear(capacity: number): void {
    if (this.used > ENTRY_SIZE) this.heads.fill(0, 0, this.mask + 1);
    if (this.items.length > 0) this.items = [];
    this.entered = 0;
    this.used = ENTRY_SIZE;
    this.mask = -1 >>> Math.clz32(capacity * 2 + 1);
    if (this.heads.length <= this.mask) this.heads = new Int32Array(this.mask + 1);
    if (this.edges.length < capacity * EDGES) this.edges = new Float64Array(2 * capacity * EDGES);
  }

  /** Notes an item where it now is. */
  add(item: Item): void {
    const index = this.items.push(item) - 1;
    this.edges[index * EDGES + LEFT] = item.x;
    this.edges[index * EDGES + TOP] = item.y;
    this.edges[index * EDGES + RIGHT] = item.x + item.width;
    this.edges[index * EDGES + BOTTOM] = item.y + item.height;
  }

  rebuild(items: readonly Item[]): void {
    this.clear(items.length);
    for (const item of items) this.add(item);
  }

  /** False only if no two items overlap. */
  mayHavePairs(): boolean {
    const end = this.items.length * EDGES;
    if (end > FEW * EDGES) return true;
    for (let a = EDGES; a < end; a += EDGES) {
      for (let b = 0; b < a; b += EDGES) if (overlapAt(this.edges, a, b)) return true;
    }
    return false;
  }

  /** Visits each overlapping pair once, in an order that depends only on the items. */
  forEachPair(visit: (a: Item, b: Item) => void): void {
    this.fillGrid();
    const { entries, edges, items, used } = this;
    for (let entry = ENTRY_SIZE; entry < used; entry += ENTRY_SIZE) {
      const b = entries[entry + ITEM]! * EDGES;
      const column = entries[entry + COLUMN];
      const row = entries[entry + ROW];
      for (let other = entries[entry + PREVIOUS]!; other !== 0; other = entries[other + PREVIOUS]!) {
        if (entries[other + COLUMN] !== column || entries[other + ROW] !== row) continue;
        const a = entries[other + ITEM]! * EDGES;
        if (!overlapAt(edges, a, b)) continue;
        // A pair may share several squares. Only the one with the corner of their overlap reports it.
        const cornerColumn = Math.max(edges[a + LEFT]!, edges[b + LEFT]!) >> SHIFT;
        const cornerRow = Math.max(edges[a + TOP]!, edges[b + TOP]!) >> SHIFT;
        if (cornerColumn === column && cornerRow === row) visit(items[a / EDGES]!, items[b / EDGES]!);
      }
    }
  }

  /** Visits every item that overlaps the box, and perhaps others close by. An item may be visited twice. */
  forEachNear(box: Box, visit: (item: Item) => void): void {
    this.fillGrid();
    const { entries, items } = this;
    const lastRow = (box.y + box.height) >> SHIFT;
    const lastColumn = (box.x + box.width) >> SHIFT;
    for (let row = box.y >> SHIFT; row <= lastRow; row++) {
      for (let column = box.x >> SHIFT; column <= lastColumn; column++) {
        for (let entry = this.heads[this.bucket(column, row)]!; entry !== 0; entry = entries[entry + PREVIOUS]!) {
          if (entries[entry + COLUMN] === column && entries[entry + ROW] === row) visit(items[entries[entry + ITEM]!]!);
        }
      }
    }
  }

  private fillGrid(): void {
    const { edges, items } = this;
    for (let item = this.entered; item < items.length; item++) {
      const firstColumn = edges[item * EDGES + LEFT]! >> SHIFT;
      const lastColumn = edges[item * EDGES + RIGHT]! >> SHIFT;
      const lastRow = edges[item * EDGES + BOTTOM]! >> SHIFT;
      for (let row = edges[item * EDGES + TOP]! >> SHIFT; row <= lastRow; row++) {
        for (let column = firstColumn; column <= lastColumn; column++) this.addEntry(item, column, row);
      }
    }
    this.entered = items.length;
  }

  private bucket(column: number, row: number): number {
    return (column + Math.imul(row, 0x9e3779b1)) & this.mask;
  }

  private addEntry(item: number, column: number, row: number): void {
    if (this.used === this.entries.length) {
      const larger = new Int32Array(this.used * 2);
      larger.set(this.entries);
      this.entries = larger;
    }
    const { entries, used } = this;
    const bucket = this.bucket(column, row);
    entries[used + ITEM] = item;
    entries[used + COLUMN] = column;
    entries[used + ROW] = row;
    entries[used + PREVIOUS] = this.heads[bucket]!;
    this.heads[bucket] = used;
    this.used += ENTRY_SIZE;
  }
}
