import type { Layout } from '../imager';

// All that we assume about the pinned build of Lua. `layout.test.ts` fails if an upgrade moves any of it.
// Memory is [constants][static data][C stack][heap, up to the break].

export const LAYOUT: Layout = { staticStart: 28_672, staticEnd: 35_136, heapBase: 1_083_712, breakAddress: 31_452 };

/** The constant "-0123456789". Lua adds ".0" to a float whose text has only these characters. */
export const WHOLE_DIGITS = 7297;

/** Offsets in a `lua_Debug`, and more than its size. */
export const DEBUG = { source: 16, line: 24, bytes: 128 } as const;

/** The offset in a thread of its stack's top. A slot there is 8 bytes of value, and then a tag. */
export const TOP = 12;
export const SLOT_BYTES = 16;
export const TAG = { integer: 3, float: 19 } as const;

export const TYPE = { nil: 0, boolean: 1, number: 3, string: 4, table: 5 } as const;
export const OUT_OF_MEMORY = 4;
export const COUNT_HOOK = 8;
export const REGISTRY = -1_001_000;
