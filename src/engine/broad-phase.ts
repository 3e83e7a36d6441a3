import type { Box } from '../model/geometry';

/** Grid squares are 32 px a side. */
const SHIFT = 5;
const FIELDS = 4;

/** A hashed grid that finds overlapping boxes without testing every pair. It is rebuilt each tick, and is not state. */
export class BroadPhase<Item extends Box> {
  private items: Item[] = [];
  /** Each item's left, top, right and bottom, side by side: a crowd's own objects do not fit the processor's cache. */
  private edges = new Float64Array(0);
  private mask = 0;
  /** For each bucket, where its latest entry starts in `entries`, or 0. */
  private heads = new Int32Array(2);
  /** Item, column, row, and the entry before it in its bucket. The first is unused, so that 0 can end a chain. */
  private entries = new Int32Array(FIELDS * 64);
  private used = FIELDS;

  /** Empties it, and makes room for at most this many items. */
  clear(capacity: number): void {
    if (this.used > FIELDS) this.heads.fill(0, 0, this.mask + 1);
    this.items = [];
    this.used = FIELDS;
    this.mask = -1 >>> Math.clz32(capacity * 2 + 1);
    if (this.heads.length <= this.mask) this.heads = new Int32Array(this.mask + 1);
    if (this.edges.length < capacity * 4) this.edges = new Float64Array(capacity * 8);
  }

  /** Notes an item where it now is. */
  add(item: Item): void {
    const index = this.items.push(item) - 1;
    const left = (this.edges[index * 4] = item.x);
    const top = (this.edges[index * 4 + 1] = item.y);
    const right = (this.edges[index * 4 + 2] = left + item.width);
    const bottom = (this.edges[index * 4 + 3] = top + item.height);
    for (let row = top >> SHIFT; row <= bottom >> SHIFT; row++) {
      for (let column = left >> SHIFT; column <= right >> SHIFT; column++) this.enter(index, column, row);
    }
  }

  rebuild(items: readonly Item[]): void {
    this.clear(items.length);
    for (const item of items) this.add(item);
  }

  /** Visits each overlapping pair once, in an order that depends only on the items. */
  forEachPair(visit: (a: Item, b: Item) => void): void {
    const { entries, edges, items, used } = this;
    for (let entry = FIELDS; entry < used; entry += FIELDS) {
      const b = entries[entry]! * 4;
      const column = entries[entry + 1];
      const row = entries[entry + 2];
      for (let other = entries[entry + 3]!; other !== 0; other = entries[other + 3]!) {
        if (entries[other + 1] !== column || entries[other + 2] !== row) continue;
        const a = entries[other]! * 4;
        if (edges[a]! >= edges[b + 2]! || edges[b]! >= edges[a + 2]!) continue;
        if (edges[a + 1]! >= edges[b + 3]! || edges[b + 1]! >= edges[a + 3]!) continue;
        // A pair may share several squares. Only the one with the corner of their overlap reports it.
        if (
          Math.max(edges[a]!, edges[b]!) >> SHIFT === column &&
          Math.max(edges[a + 1]!, edges[b + 1]!) >> SHIFT === row
        )
          visit(items[a / 4]!, items[b / 4]!);
      }
    }
  }

  /** Visits every item that overlaps the box, and perhaps others close by. An item may be visited twice. */
  forEachNear(box: Box, visit: (item: Item) => void): void {
    const { entries, items } = this;
    for (let row = box.y >> SHIFT, bottom = (box.y + box.height) >> SHIFT; row <= bottom; row++) {
      for (let column = box.x >> SHIFT, right = (box.x + box.width) >> SHIFT; column <= right; column++) {
        for (let entry = this.heads[this.bucket(column, row)]!; entry !== 0; entry = entries[entry + 3]!) {
          if (entries[entry + 1] === column && entries[entry + 2] === row) visit(items[entries[entry]!]!);
        }
      }
    }
  }

  private bucket(column: number, row: number): number {
    return (column + Math.imul(row, 0x9e3779b1)) & this.mask;
  }

  private enter(item: number, column: number, row: number): void {
    if (this.used === this.entries.length) {
      const larger = new Int32Array(this.used * 2);
      larger.set(this.entries);
      this.entries = larger;
    }
    const { entries, used } = this;
    const bucket = this.bucket(column, row);
    entries[used] = item;
    entries[used + 1] = column;
    entries[used + 2] = row;
    entries[used + 3] = this.heads[bucket]!;
    this.heads[bucket] = used;
    this.used += FIELDS;
  }
}
