import type { Layout } from '../imager';

// All that we assume about the memory of the pinned QuickJS build. `layout.test.ts` fails if an upgrade moves any of it.
// Memory is [constants][static data][C stack][heap, up to the break]. Between calls the stack holds nothing, so only
// the static data and the heap are copied.

export const HEAP_BASE = 5_333_088;
export const STATIC_START = 86_016;
export const STATIC_END = HEAP_BASE - 5 * 1024 * 1024;
/** The static word that holds the end of the heap. */
export const BREAK_ADDRESS = 86_864;

/** 16 MiB is the least that the build accepts, and leaves a heap of about 11 MB. */
export const MEMORY_PAGES = 256;

/** A value is 8 bytes: a payload, then a tag. Any other tag is the high half of a float. */
export const VALUE_BYTES = 8;
export const TAG = { int: 0, boolean: 1, null: 2, undefined: 3, object: -1, lowestReference: -9 } as const;

export const LAYOUT: Layout = {
  staticStart: STATIC_START,
  staticEnd: STATIC_END,
  heapBase: HEAP_BASE,
  breakAddress: BREAK_ADDRESS,
};
