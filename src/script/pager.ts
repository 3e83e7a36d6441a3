import type { MemoryImage } from './sandbox';

export const PAGE_BYTES = 2048;
/** Compared as 64-bit integers, the widest that JavaScript compares exactly. */
const PAGE_WORDS = PAGE_BYTES / 8;

/** Where a VM keeps its state, as addresses that are multiples of 8. Between calls its stack holds nothing. */
export interface Layout {
  readonly staticStart: number;
  readonly staticEnd: number;
  readonly heapBase: number;
  /** The static word that holds the end of the heap. */
  readonly breakAddress: number;
}

function isSame(a: BigInt64Array, b: BigInt64Array): boolean {
  for (let at = 0; at < PAGE_WORDS; at += 4) {
    if (a[at] !== b[at] || a[at + 1] !== b[at + 1] || a[at + 2] !== b[at + 2] || a[at + 3] !== b[at + 3]) return false;
  }
  return true;
}

/**
 * Takes images of a memory that never grows. Fresh memory is what makes a copy slow, and images are kept for as long
 * as their holders like, so each stores only the pages that differ from the latest one taken or restored.
 */
export class Pager {
  private readonly views: BigInt64Array[] = [];
  private readonly words: Uint32Array;
  private readonly staticPages: number;
  /** The heap's last page ends with the memory, so its first may begin in the stack. */
  private readonly heapStart: number;
  private latest: MemoryImage['pages'] = [];

  constructor(
    private readonly buffer: ArrayBufferLike,
    private readonly layout: Layout,
  ) {
    this.words = new Uint32Array(buffer);
    this.staticPages = Math.ceil((layout.staticEnd - layout.staticStart) / PAGE_BYTES);
    this.heapStart = layout.heapBase - (layout.heapBase % PAGE_BYTES);
  }

  get heapEnd(): number {
    return this.words[this.layout.breakAddress >> 2]!;
  }

  take(): MemoryImage {
    const count = this.staticPages + Math.ceil((this.heapEnd - this.heapStart) / PAGE_BYTES);
    const pages = this.latest.slice(0, count);
    const changed: number[] = [];
    for (let index = 0; index < count; index++) {
      if (index >= pages.length || !isSame(this.view(index), pages[index]!)) changed.push(index);
    }
    const store = new ArrayBuffer(changed.length * PAGE_BYTES);
    changed.forEach((index, slot) => {
      (pages[index] = new BigInt64Array(store, slot * PAGE_BYTES, PAGE_WORDS)).set(this.view(index));
    });
    this.latest = pages;
    return { pages, length: count * PAGE_BYTES };
  }

  restore({ pages }: MemoryImage): void {
    for (let index = 0; index < pages.length; index++) this.view(index).set(pages[index]!);
    this.latest = pages;
  }

  private view(index: number): BigInt64Array {
    const address =
      index < this.staticPages
        ? this.layout.staticStart + index * PAGE_BYTES
        : this.heapStart + (index - this.staticPages) * PAGE_BYTES;
    return (this.views[index] ??= new BigInt64Array(this.buffer, address, PAGE_WORDS));
  }
}
