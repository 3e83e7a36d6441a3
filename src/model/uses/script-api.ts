import type { ThingKind } from './things';

// Where the script API takes or gives a part of the project. `script-api.test.ts` compares this with the API's own
// declarations, which are too large to load with the page.

/** The kind of thing that each argument names, by its position from 0. */
export type Parameters = Readonly<Partial<Record<number, ThingKind>>>;

export interface ApiFunction {
  /** For a function with several forms, they depend on how many arguments it is given. */
  readonly takes?: Parameters | ((count: number) => Parameters);
  /** A number that its result is compared with names one of these. */
  readonly gives?: ThingKind;
  /** It reaches these by number in a way that cannot be read off the call, such as an address or a mask of bits. */
  readonly reaches?: (count: number, firstArgument: unknown) => readonly ThingKind[];
}

const FREE_MEMORY = { start: 0x4300, end: 0x6000 };

function reachedByAddress(_count: number, address: unknown): ThingKind[] {
  const isFree = typeof address === 'number' && address >= FREE_MEMORY.start && address < FREE_MEMORY.end;
  return isFree ? [] : ['sprite', 'colour'];
}

const FUNCTIONS: Readonly<Record<string, ApiFunction>> = {
  fget: { takes: { 0: 'sprite', 1: 'flag' } },
  fset: {
    takes: (count) => (count > 2 ? { 0: 'sprite', 1: 'flag' } : { 0: 'sprite' }),
    reaches: (count) => (count === 2 ? ['flag'] : []),
  },
  mget: { takes: { 2: 'layer' }, gives: 'sprite' },
  mset: { takes: { 2: 'sprite', 3: 'layer' } },
  mflips: { takes: { 2: 'layer' } },
  mshape: { takes: { 2: 'layer' } },
  mmaterial: { takes: { 2: 'layer' } },
  sget: { takes: { 0: 'sprite' }, gives: 'colour' },
  sset: { takes: { 0: 'sprite', 3: 'colour' } },
  cls: { takes: { 0: 'colour' } },
  pset: { takes: { 2: 'colour' } },
  pget: { gives: 'colour' },
  line: { takes: (count) => (count % 2 === 1 ? { [count - 1]: 'colour' } : {}) },
  rect: { takes: { 4: 'colour' } },
  rectfill: { takes: { 4: 'colour' } },
  circ: { takes: { 3: 'colour' } },
  circfill: { takes: { 3: 'colour' } },
  spr: { takes: { 0: 'sprite' } },
  map: { takes: { 7: 'layer' }, reaches: (count) => (count > 6 ? ['flag'] : []) },
  print: { takes: (count) => (count === 2 ? { 1: 'colour' } : { 3: 'colour' }) },
  pal: {
    // Without a number first, it may be given a table of swaps, and the second argument is then no colour.
    takes: (count) => (count > 1 ? { 0: 'colour', 1: 'colour' } : {}),
    reaches: (count, first) => (count === 1 && first === undefined ? ['colour'] : []),
  },
  palt: {
    takes: (count) => (count > 1 ? { 0: 'colour' } : {}),
    reaches: (count) => (count === 1 ? ['colour'] : []),
  },
  say: { takes: { 1: 'sprite' } },
  burst: { takes: { 2: 'colour' } },
  peek: { reaches: reachedByAddress },
  poke: { reaches: reachedByAddress },
  memset: { reaches: reachedByAddress },
  memcpy: { reaches: () => ['sprite'] },
  sfx: { takes: { 0: 'sound' } },
  music: { takes: { 0: 'song' } },
  warp: { takes: { 0: 'level', 1: 'entity' } },
  spawn: { takes: { 0: 'type' } },
  entities: { takes: { 0: 'type' } },
  find: { takes: { 0: 'entity' } },
  define: { takes: { 0: 'type' } },
  channel: { takes: { 0: 'channel' } },
  countKeys: { takes: { 0: 'channel' } },
  win: {},
};

export const API_FUNCTIONS: ReadonlyMap<string, ApiFunction> = new Map(Object.entries(FUNCTIONS));

/** Through these, a script can call any function without naming it. */
export const INDIRECT_NAMES: readonly string[] = ['globalThis', 'eval', 'Function', '_G', '_ENV', 'load'];

/** No form of a function takes more arguments. */
export const MOST_ARGUMENTS = 8;

export function parametersOf({ takes = {} }: ApiFunction, count: number): Parameters {
  return typeof takes === 'function' ? takes(count) : takes;
}

/** All that a function can name or reach, for a call whose arguments cannot be told apart. */
export function everyKindOf(api: ApiFunction): ThingKind[] {
  const kinds = Array.from({ length: MOST_ARGUMENTS + 1 }, (_, count) => [
    ...Object.values(parametersOf(api, count)),
    ...(api.reaches?.(count, undefined) ?? []),
  ]);
  return [...new Set(kinds.flat())].filter((kind) => kind !== undefined);
}
