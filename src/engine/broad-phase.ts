import { overlaps, type Box } from '../model/geometry';

/** Grid squares are 32 px a side. */
const SHIFT = 5;
const FIELDS = 4;

/** A hashed grid that finds overlapping boxes without testing every pair. It is rebuilt each tick, and is not state. */
export class BroadPhase<Item extends Box> {
  private items: readonly Item[] = [];
  private mask = 0;
  /** For each bucket, where its latest entry starts in `entries`, or 0. */
  private heads = new Int32Array(0);
  /** Item, column, row, and the entry before it in its bucket. The first is unused, so that 0 can end a chain. */
  private entries = new Int32Array(FIELDS * 64);
  private used = FIELDS;

  rebuild(items: readonly Item[]): void {
    this.items = items;
    this.mask = -1 >>> Math.clz32(items.length * 4 + 1);
    if (this.heads.length <= this.mask) this.heads = new Int32Array(this.mask + 1);
    else this.heads.fill(0, 0, this.mask + 1);
    this.used = FIELDS;
    for (let index = 0; index < items.length; index++) {
      const { x, y, width, height } = items[index]!;
      for (let row = y >> SHIFT, bottom = (y + height) >> SHIFT; row <= bottom; row++) {
        for (let column = x >> SHIFT, right = (x + width) >> SHIFT; column <= right; column++)
          this.add(index, column, row);
      }
    }
  }

  /** Visits each overlapping pair once, in an order that depends only on the items. */
  forEachPair(visit: (a: Item, b: Item) => void): void {
    const { entries, items, used } = this;
    for (let entry = FIELDS; entry < used; entry += FIELDS) {
      const column = entries[entry + 1];
      const row = entries[entry + 2];
      for (let other = entries[entry + 3]!; other !== 0; other = entries[other + 3]!) {
        if (entries[other + 1] !== column || entries[other + 2] !== row) continue;
        const a = items[entries[other]!]!;
        const b = items[entries[entry]!]!;
        // A pair may share several squares. Only the one with the corner of their overlap reports it.
        if (overlaps(a, b) && Math.max(a.x, b.x) >> SHIFT === column && Math.max(a.y, b.y) >> SHIFT === row)
          visit(a, b);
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

  private add(item: number, column: number, row: number): void {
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
