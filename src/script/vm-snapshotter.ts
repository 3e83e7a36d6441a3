/** Where a VM keeps its state, as addresses that are multiples of 8. Between calls its stack holds nothing. */
export interface Layout {
  readonly staticStart: number;
  readonly staticEnd: number;
  readonly heapBase: number;
  /** The static word that holds the end of the heap. */
  readonly breakAddress: number;
}

/** A whole copy of the memory. `bytes` is its size plus that of the snapshots which are stored as changes to it. */
interface Base {
  readonly statics: BigInt64Array;
  readonly heap: BigInt64Array;
  bytes: number;
  snapshots: number;
}

/** A VM's memory at one moment. */
export interface VmSnapshot {
  readonly base: Base;
  /** For each 8 bytes that differ from the base: their place in 32-bit words, and their two halves. */
  readonly changes: Int32Array;
  /** In bytes, the base included. */
  readonly length: number;
}

/** Memory is compared as 64-bit integers, the widest that JavaScript compares exactly, and eight at a time. */
const BLOCK_BYTES = 64;
const BLOCK = BLOCK_BYTES / 8;
/** In 32-bit words. Small lists of changes share buffers of this size, since making one takes longer than filling it. */
const SLAB = 8192;
const NO_CHANGES = new Int32Array(0);

function blocksBetween(start: number, end: number): number {
  return Math.ceil((end - start) / BLOCK_BYTES) * BLOCK;
}

/** The start of the first block, from this one on, that differs, or else the end. */
function nextChange(now: BigInt64Array, then: BigInt64Array, from: number): number {
  // The mask tells the compiler that no index can overflow, which spares it a check for each.
  let at = from & 0xfffffff;
  for (const end = then.length; at < end; at = (at + BLOCK) & 0xfffffff) {
    if (now[at] !== then[at] || now[at + 1] !== then[at + 1] || now[at + 2] !== then[at + 2]) break;
    if (now[at + 3] !== then[at + 3] || now[at + 4] !== then[at + 4] || now[at + 5] !== then[at + 5]) break;
    if (now[at + 6] !== then[at + 6] || now[at + 7] !== then[at + 7]) break;
  }
  return at;
}

/**
 * Takes snapshots of a memory that never grows. Allocating a whole copy for each would be slow, so most snapshots hold
 * only what differs from an earlier whole copy, which they share.
 */
export class VmSnapshotter {
  private readonly words: Int32Array;
  private readonly statics: BigInt64Array;
  private readonly heap: BigInt64Array;
  private base: Base | undefined;
  private changes = NO_CHANGES;
  private slab = NO_CHANGES;
  private slabUsed = 0;

  constructor(
    buffer: ArrayBufferLike,
    private readonly layout: Layout,
  ) {
    const { staticStart, staticEnd, heapBase } = layout;
    this.words = new Int32Array(buffer);
    this.statics = new BigInt64Array(buffer, staticStart, blocksBetween(staticStart, staticEnd));
    // The start is rounded down to a whole block, so that the last block ends within the memory.
    this.heap = new BigInt64Array(buffer, heapBase - (heapBase % BLOCK_BYTES));
  }

  get heapEnd(): number {
    return this.words[this.layout.breakAddress >> 2]!;
  }

  take(): VmSnapshot {
    const { base, statics, heap } = this;
    const heapLength = blocksBetween(heap.byteOffset, this.heapEnd);
    const length = statics.byteLength + heapLength * 8;
    if (base && base.heap.length >= heapLength) {
      // A new base is cheaper once the changes are larger than the average cost of the snapshots on this one.
      const most = Math.min(length / 2, base.bytes / base.snapshots) >> 2;
      if (this.changes.length < most + 3 * BLOCK) this.changes = new Int32Array((length >> 2) + 3 * BLOCK);
      const used = this.compare(heap, base.heap, this.compare(statics, base.statics, 0, most), most);
      base.snapshots++;
      base.bytes += used <= most ? used * 4 : length;
      if (used <= most) return { base, changes: this.keep(this.changes.subarray(0, used)), length };
    }
    this.base = { statics: statics.slice(), heap: heap.slice(0, heapLength), bytes: length, snapshots: 1 };
    return { base: this.base, changes: NO_CHANGES, length };
  }

  restore({ base, changes }: VmSnapshot): void {
    const { words } = this;
    this.statics.set(base.statics);
    this.heap.set(base.heap);
    for (let at = 0; at < changes.length; at += 3) {
      words[changes[at]!] = changes[at + 1]!;
      words[changes[at]! + 1] = changes[at + 2]!;
    }
    this.base = base;
  }

  private keep(changes: Int32Array): Int32Array {
    if (this.slabUsed + changes.length > this.slab.length) {
      this.slab = new Int32Array(Math.max(SLAB, changes.length));
      this.slabUsed = 0;
    }
    this.slab.set(changes, this.slabUsed);
    this.slabUsed += changes.length;
    return this.slab.subarray(this.slabUsed - changes.length, this.slabUsed);
  }

  /** Appends what differs to `changes`, from index `from` on, and gives the new length. It stops once past `most`. */
  private compare(now: BigInt64Array, then: BigInt64Array, from: number, most: number): number {
    const { words, changes } = this;
    const first = now.byteOffset >> 2;
    let used = from;
    for (let at = nextChange(now, then, 0); at < then.length && used <= most; at = nextChange(now, then, at + BLOCK)) {
      for (let each = at; each < at + BLOCK; each++) {
        if (now[each] === then[each]) continue;
        const word = (changes[used] = first + each * 2);
        changes[used + 1] = words[word]!;
        changes[used + 2] = words[word + 1]!;
        used += 3;
      }
    }
    return used;
  }
}
