import { ABILITY_THINGS } from './ability-things';
import { BIG_HERO } from './big-hero';
import { BIG_MOVES } from './big-moves';
import { BLOCKS, HALF_BLOCK } from './blocks';
import { CAST, PELLET } from './cast';
import { CAVERN, CAVERN_GROUND } from './cavern';
import { toDrawing, type Drawing, type Sketch } from './drawing';
import { EFFECTS } from './effects';
import { FORTRESS, FORTRESS_GROUND } from './fortress';
import { LANDMARKS } from './landmarks';
import { MATERIAL_TILES } from './material-tiles';
import { MEADOW, MEADOW_GROUND } from './meadow';
import { MECHANISMS } from './mechanisms';
import { paletteIndex } from './palette';
import { PICKUPS } from './pickups';
import { SMALL_HERO } from './small-hero';
import { SMALL_MOVES } from './small-moves';
import { cornersAndSlopes } from './terrain';
import { TREETOP, TREETOP_GROUND } from './treetop';

export type { Drawing } from './drawing';
export { PALETTE } from './palette';

/** The palette index of each theme's flat sky. */
export const SKIES: Record<'meadow' | 'cavern' | 'treetop' | 'fortress', number> = {
  meadow: paletteIndex('N'),
  cavern: paletteIndex('I'),
  treetop: paletteIndex('Z'),
  fortress: paletteIndex('T'),
};

/** A sprite's number is its place here, and scripts may hold it. So new drawings go at the end, whatever their group. */
const BATCHES: readonly (readonly [group: string, sketches: readonly Sketch[]])[] = [
  ['Meadow', MEADOW],
  ['Blocks', BLOCKS],
  ['Cavern', CAVERN],
  ['Treetop', TREETOP],
  ['Fortress', FORTRESS],
  ['Hero', [...SMALL_HERO, ...BIG_HERO]],
  ['Cast', CAST],
  ['Things', [...PICKUPS, ...LANDMARKS, ...EFFECTS]],
  ['Hero', [...SMALL_MOVES, ...BIG_MOVES]],
  ['Things', ABILITY_THINGS],
  ['Blocks', [HALF_BLOCK, ...MATERIAL_TILES]],
  ['Meadow', cornersAndSlopes('meadow', MEADOW_GROUND)],
  ['Cavern', cornersAndSlopes('cavern', CAVERN_GROUND)],
  ['Treetop', cornersAndSlopes('treetop', TREETOP_GROUND)],
  ['Fortress', cornersAndSlopes('fortress', FORTRESS_GROUND)],
  ['Things', MECHANISMS],
  ['Cast', [PELLET]],
];

/** In the order of their ids. */
export const DRAWINGS: readonly Drawing[] = BATCHES.flatMap(([group, sketches]) =>
  sketches.map((sketch) => toDrawing(group, sketch)),
);
