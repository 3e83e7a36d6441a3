import type { Layout } from '../vm-snapshotter';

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
export const SLOT_TAG = 8;
export const TAG = {
  integer: 3,
  float: 19,
  builtIn: 22,
  shortString: 68,
  table: 69,
  function: 70,
  thread: 72,
  longString: 84,
  builtInClosure: 102,
} as const;

export const TYPE = { nil: 0, boolean: 1, number: 3, string: 4, table: 5 } as const;
export const OUT_OF_MEMORY = 4;
export const COUNT_HOOK = 8;
export const REGISTRY = -1_001_000;

// Offsets in bytes within Lua's structs, for `hash.ts`. Its test changes each kind of value in turn.

export const STRING = { shortLength: 7, longLength: 12, bytes: 16 } as const;
export const TABLE = { flags: 6, log2Nodes: 7, limit: 8, array: 12, nodes: 16, metatable: 24 } as const;
/** With this flag, the array's size is its limit rounded up to a power of two. */
export const HAS_SPARE_ARRAY = 128;
export const NODE = { keyTag: 9, key: 16, bytes: 24 } as const;
export const CLOSURE = { count: 6, code: 12, upvalues: 16 } as const;
export const UPVALUE = { value: 8 } as const;
export const PROTOTYPE = { constantCount: 16, length: 20, constants: 48, code: 52 } as const;
export const THREAD = { status: 6, shared: 16, call: 20, stack: 28 } as const;
export const CALL = { function: 0, caller: 8, next: 16 } as const;
/** In what all threads share. */
export const SHARED = { registry: 40 } as const;
