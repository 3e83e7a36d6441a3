import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, type Cell } from '../../model/cell';
import { flagByte, type Behaviour } from '../../model/flags';
import { findSprite } from '../../model/lookup';
import { STARTER_MATERIALS, material, type MaterialValues } from '../../model/materials';
import type { Level, Project, Sprite } from '../../model/project';
import type { Shape } from '../../model/shape';
import { starterTile } from '../../starter/starter-art';
import { sketchProject, type Legend } from './sketch';

export interface GroundTile {
  /** Solid, unless this says otherwise. */
  readonly behaviours?: readonly Behaviour[];
  readonly shape?: Shape | undefined;
  /** A starter material's name, or the values of a new one. */
  readonly material?: string | Partial<MaterialValues> | undefined;
  readonly flips?: Cell;
}

export type GroundTiles = Record<string, GroundTile>;

/** Slopes are named as one meets them on the way to the right. */
export const GROUND_TILES: GroundTiles = {
  // 45° up and down, and 1 in 2 over two cells, up and down.
  '/': { shape: { slope: [0, 16] } },
  N: { shape: { slope: [0, 16] }, flips: FLIP_X },
  a: { shape: { slope: [0, 8] } },
  b: { shape: { slope: [8, 16] } },
  c: { shape: { slope: [8, 16] }, flips: FLIP_X },
  d: { shape: { slope: [0, 8] }, flips: FLIP_X },
  // Ceilings that come down and go up.
  q: { shape: { slope: [0, 16] }, flips: FLIP_Y },
  p: { shape: { slope: [0, 16] }, flips: FLIP_X | FLIP_Y },
  // A wall that leans to the right, at the right of its cell.
  J: { shape: { slope: [0, 8] }, flips: FLIP_DIAGONAL },
  _: { shape: { box: [0, 8, 16, 8] } },
  A: { behaviours: ['hazard'], shape: { box: [0, 8, 16, 8], hurtsFrom: 'top' } },
  i: { material: 'ice' },
  m: { material: 'mud' },
  '~': { behaviours: [], material: 'water' },
  ')': { behaviours: [], material: 'current' },
  '>': { behaviours: [], material: 'wind' },
  '<': { behaviours: [], material: 'wind', flips: FLIP_X },
  u: { behaviours: [], material: 'wind', flips: FLIP_DIAGONAL | FLIP_Y },
  '{': { material: 'conveyor-left' },
  '}': { material: 'conveyor-right' },
  T: { material: 'trampoline' },
  C: { material: 'crumbling' },
};

/** Above the ids of all starter sprites. */
const FIRST_ID = 3000;

/** What the characters of some tiles stand for in a sketch. `withGroundTiles` makes their sprites. */
export function groundLegend(tiles: GroundTiles): Legend {
  const cellOf = (character: string): Cell => (FIRST_ID + character.charCodeAt(0)) | (tiles[character]!.flips ?? 0);
  return Object.fromEntries(Object.keys(tiles).map((character) => [character, cellOf(character)]));
}

export function withGroundTiles(project: Project, tiles: GroundTiles): Project {
  const block = findSprite(project, starterTile('block'))!;
  const materials = [...STARTER_MATERIALS];
  const sprites = Object.entries(tiles).map(([character, { behaviours, shape, material: given }]): Sprite => {
    const id = FIRST_ID + character.charCodeAt(0);
    const name = `ground-${id}`;
    if (typeof given === 'object') materials.push(material(name, given));
    return {
      ...block,
      id,
      uid: name,
      name,
      flags: flagByte(project.flags, behaviours ?? ['solid']),
      ...(shape && { shape }),
      ...(given && { material: typeof given === 'string' ? given : name }),
    };
  });
  return { ...project, materials, sprites: [...project.sprites, ...sprites] };
}

/** A sketch that may also have `GROUND_TILES`, and more tiles of that kind. */
export function groundProject(
  picture: string,
  more: GroundTiles = {},
  legend: Legend = {},
  settings: Partial<Level> = {},
): Project {
  const tiles = { ...GROUND_TILES, ...more };
  return withGroundTiles(sketchProject(picture, { ...groundLegend(tiles), ...legend }, settings), tiles);
}

/** The same tiles, flipped from left to right. */
export function mirroredTiles(tiles: GroundTiles): GroundTiles {
  const flipped = (tile: GroundTile): GroundTile => ({ ...tile, flips: (tile.flips ?? 0) ^ FLIP_X });
  return Object.fromEntries(Object.entries(tiles).map(([key, tile]) => [key, flipped(tile)]));
}

/** A game whose replay crosses hills, a pool and every starter material, among walkers. */
export function groundSample(): Project {
  const picture = `
    ...................................................
    ...................................................
    ...................................................
    ...................................................
    ...................................................
    .............................>>>>..................
    ......./N....................>>>>...........w....w.
    .@..ab###cd.................................../N...
    ###########ii}}{mmN~~~))~/####CCC###TT#############
    ###################################################`;
  const inputs = 'right+run*150 right+run+jump*3 right+run*160';
  const replay = { name: 'Over the ground', outcome: 'running', coins: 0, ticks: 0, inputs, trace: '' } as const;
  return groundProject(picture, {}, { w: ['walker', { alwaysAwake: true }] }, { replays: [replay] });
}
