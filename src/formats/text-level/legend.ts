import type { Fields } from '../../model/project';

export const EMPTY = '- ';
export const GROUND = 'X';
/** 45° floors of the same ground. */
export const RISING = '/';
export const FALLING = '\\';
export const WATER = '~';
export const SPIKES = '^';
export const PLATFORM = '%';
export const SUPPORT = '|';
export const START = 'M';
export const GOAL = 'F';
export const PIPES = 'tT<>[]';
/** A column of these is a cannon on its bases. */
export const CANNON_COLUMN = '*';
export const CANNON = 'B';
export const CANNON_BASE = 'b';

/** The names of starter sprites, for the colliding layer. */
export const TILES: Readonly<Record<string, string>> = {
  '#': 'block',
  [PLATFORM]: 'platform',
  D: 'prize-spent',
  S: 'brick',
  o: 'coin',
  [SPIKES]: 'spikes',
  H: 'ladder',
  '{': 'conveyor-left',
  '}': 'conveyor-right',
  '=': 'crumbling',
  [CANNON_BASE]: 'cannon-base',
};

export const ENTITIES: Readonly<Record<string, readonly [type: string, fields: Fields]>> = {
  Q: ['prize', {}],
  '!': ['prize', {}],
  '?': ['prize', { contents: 'power' }],
  '@': ['prize', { contents: 'power' }],
  C: ['prize', { disguised: true }],
  U: ['prize', { contents: 'power', disguised: true }],
  L: ['prize', { contents: 'life', disguised: true }],
  1: ['prize', { contents: 'life', hidden: true }],
  2: ['prize', { hidden: true }],
  g: ['walker', {}],
  E: ['walker', {}],
  G: ['walker', { winged: true }],
  k: ['shellback', {}],
  K: ['shellback', { winged: true }],
  r: ['shellback', { turnsAtLedges: true }],
  R: ['shellback', { turnsAtLedges: true, winged: true }],
  y: ['spiker', {}],
  Y: ['spiker', { winged: true }],
  [CANNON]: ['cannon', {}],
};

export const KNOWN: ReadonlySet<string> = new Set([
  ...`${EMPTY}${GROUND}${RISING}${FALLING}${WATER}${SUPPORT}${START}${GOAL}${PIPES}${CANNON_COLUMN}`,
  ...Object.keys(TILES),
  ...Object.keys(ENTITIES),
]);

export const SOLID: ReadonlySet<string> = new Set(`X#DSQ!?@CUL{}=${PIPES}${CANNON_COLUMN}${CANNON}${CANNON_BASE}`);

/** Whether the hero can stand on it. */
export function isFloor(character: string): boolean {
  return SOLID.has(character) || [PLATFORM, RISING, FALLING].includes(character);
}
