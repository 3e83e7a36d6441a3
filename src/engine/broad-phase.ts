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

  /** Empties it, and makes room for at most this many items. */
  clear(capacity: number): void {
    if (this.used > ENTRY_SIZE) this.heads.fill(0, 0, this.mask + 1);
    this.items = [];
    this.used = ENTRY_SIZE;
    this.mask = -1 >>> Math.clz32(capacity * 2 + 1);
    if (this.heads.length <= this.mask) this.heads = new Int32Array(this.mask + 1);
    if (this.edges.length < capacity * EDGES) this.edges = new Float64Array(2 * capacity * EDGES);
  }

  /** Notes an item where it now is. */
  add(item: Item): void {
    const index = this.items.push(item) - 1;
    const { x: left, y: top } = item;
    const right = left + item.width;
    const bottom = top + item.height;
    this.edges[index * EDGES + LEFT] = left;
    this.edges[index * EDGES + TOP] = top;
    this.edges[index * EDGES + RIGHT] = right;
    this.edges[index * EDGES + BOTTOM] = bottom;
    for (let row = top >> SHIFT; row <= bottom >> SHIFT; row++) {
      for (let column = left >> SHIFT; column <= right >> SHIFT; column++) this.addEntry(index, column, row);
    }
  }

  rebuild(items: readonly Item[]): void {
    this.clear(items.length);
    for (const item of items) this.add(item);
  }

  /** Visits each overlapping pair once, in an order that depends only on the items. */
  forEachPair(visit: (a: Item, b: Item) => void): void {
    const { entries, edges, items, used } = this;
    for (let entry = ENTRY_SIZE; entry < used; entry += ENTRY_SIZE) {
      const b = entries[entry + ITEM]! * EDGES;
      const column = entries[entry + COLUMN];
      const row = entries[entry + ROW];
      for (let other = entries[entry + PREVIOUS]!; other !== 0; other = entries[other + PREVIOUS]!) {
        if (entries[other + COLUMN] !== column || entries[other + ROW] !== row) continue;
        const a = entries[other + ITEM]! * EDGES;
        if (edges[a + LEFT]! >= edges[b + RIGHT]! || edges[b + LEFT]! >= edges[a + RIGHT]!) continue;
        if (edges[a + TOP]! >= edges[b + BOTTOM]! || edges[b + TOP]! >= edges[a + BOTTOM]!) continue;
        // A pair may share several squares. Only the one with the corner of their overlap reports it.
        const cornerColumn = Math.max(edges[a + LEFT]!, edges[b + LEFT]!) >> SHIFT;
        const cornerRow = Math.max(edges[a + TOP]!, edges[b + TOP]!) >> SHIFT;
        if (cornerColumn === column && cornerRow === row) visit(items[a / EDGES]!, items[b / EDGES]!);
      }
    }
  }

  /** Visits every item that overlaps the box, and perhaps others close by. An item may be visited twice. */
  forEachNear(box: Box, visit: (item: Item) => void): void {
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
