import { BIG_HERO } from './big-hero';
import { BLOCKS } from './blocks';
import { CAST } from './cast';
import { CAVERN } from './cavern';
import { toDrawing, type Drawing, type Sketch } from './drawing';
import { EFFECTS } from './effects';
import { FORTRESS } from './fortress';
import { LANDMARKS } from './landmarks';
import { MEADOW } from './meadow';
import { paletteIndex } from './palette';
import { PICKUPS } from './pickups';
import { SMALL_HERO } from './small-hero';
import { TREETOP } from './treetop';

export type { Drawing } from './drawing';
export { PALETTE } from './palette';

/** The palette index of each theme's flat sky. */
export const SKIES: Record<'meadow' | 'cavern' | 'treetop' | 'fortress', number> = {
  meadow: paletteIndex('N'),
  cavern: paletteIndex('I'),
  treetop: paletteIndex('Z'),
  fortress: paletteIndex('T'),
};

const GROUPS: Record<string, readonly Sketch[]> = {
  Meadow: MEADOW,
  Blocks: BLOCKS,
  Cavern: CAVERN,
  Treetop: TREETOP,
  Fortress: FORTRESS,
  Hero: [...SMALL_HERO, ...BIG_HERO],
  Cast: CAST,
  Things: [...PICKUPS, ...LANDMARKS, ...EFFECTS],
};

/** In the order of their ids. */
export const DRAWINGS: readonly Drawing[] = Object.entries(GROUPS).flatMap(([group, sketches]) =>
  sketches.map((sketch) => toDrawing(group, sketch)),
);
