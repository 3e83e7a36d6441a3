import type { Layout } from '../vm-snapshotter';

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
export const TAG = {
  int: 0,
  boolean: 1,
  null: 2,
  undefined: 3,
  object: -1,
  bytecode: -2,
  rope: -6,
  string: -7,
  symbol: -8,
  bigInt: -9,
  lowestReference: -9,
} as const;

export const LAYOUT: Layout = {
  staticStart: STATIC_START,
  staticEnd: STATIC_END,
  heapBase: HEAP_BASE,
  breakAddress: BREAK_ADDRESS,
};

// Offsets in bytes within the structs of quickjs.c, for `hash.ts`. Its test changes each kind of value in turn.

export const RUNTIME = { atoms: 56 } as const;
export const CONTEXT = { runtime: 16, globalObject: 208, globalLexicals: 216 } as const;
export const OBJECT = { flags: 5, classId: 6, shape: 20, properties: 24, data: 32, items: 36, count: 40 } as const;
export const IS_FAST_ARRAY = 8;
export const SHAPE = { count: 32, prototype: 44, properties: 48 } as const;
/** The top two bits of a shape's entry for a property. */
export const PROPERTY_KIND = { value: 0, accessor: 1, variable: 2 } as const;
export const VARIABLE = { value: 16 } as const;
export const STRING = { length: 4, characters: 16 } as const;
export const ROPE = { halves: 16 } as const;
export const BIG_INT = { length: 4, limbs: 8 } as const;
export const BYTECODE = { code: 20, length: 24, context: 52, constants: 56, constantCount: 60, captures: 64 } as const;
/** A generator or async function that is waiting to go on. */
export const FRAME = { self: 16, isDone: 32, resolvers: 40, function: 64, values: 72, next: 84, end: 96 } as const;
export const BOUND = { count: 16, values: 24 } as const;
export const MAP = { isWeak: 0, entries: 4 } as const;
export const MAP_ENTRY = { isDeleted: 4, link: 8, key: 24, value: 32 } as const;
export const ITERATOR = { position: 12 } as const;
export const BUFFER = { length: 0, bytes: 12 } as const;
export const VIEW = { buffer: 12, offset: 16, length: 20 } as const;
export const PROMISE = { state: 0, reactions: [4, 12], result: 24 } as const;
export const REACTION = { functions: 8 } as const;
export const GENERATOR = { frame: 4, asyncFrame: 8 } as const;

/** The ids of the classes that keep state outside their properties. */
export const CLASSES = {
  array: [2, 8],
  boxed: [4, 5, 6, 7, 34],
  function: [13, 16, 54, 58],
  bound: [14],
  regExp: [18],
  buffer: [19, 20],
  view: [21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33],
  map: [35, 36, 37, 38],
  mapIterator: [43, 44],
  listIterator: [45, 46],
  generator: [48],
  proxy: [50],
  promise: [51],
  resolver: [52, 53],
  continuation: [55, 56],
  asyncGenerator: [59],
} as const;
