import { FLIP_X, type Cell } from '../model/cell';
import { DEFAULT_FLAGS, flagByte, type Flag } from '../model/flags';
import { findSprite } from '../model/lookup';
import type { Sprite, Terrain } from '../model/project';
import { SLOPE_SLOTS, slopeName } from '../model/slopes';
import { EAST, NORTH, WEST, terrainMasks } from '../model/terrain';
import { DRAWINGS } from './art';
import { groundPiece } from './art/terrain';

const THEMES = ['meadow', 'cavern', 'treetop', 'fortress'] as const;
type Theme = (typeof THEMES)[number];

/** The flags of a project with the starter art, whose ice tile has bit 6 set. */
export const FLAGS_WITH_ICE: readonly Flag[] = DEFAULT_FLAGS.with(6, { name: 'ice', behaviour: 'ice' });

/** Bricks, coins and the other blocks come first in the picker, since every theme uses them. */
const GROUP_ORDER = ['Blocks', ...DRAWINGS.map(({ group }) => group)];

export const STARTER_SPRITES: readonly Sprite[] = DRAWINGS.map(({ behaviours, ...drawing }, index) => ({
  id: index + 1,
  ...drawing,
  flags: flagByte(FLAGS_WITH_ICE, behaviours),
})).sort((a, b) => GROUP_ORDER.indexOf(a.group) - GROUP_ORDER.indexOf(b.group));

/** The id of a starter sprite. */
export function starterTile(name: string): Cell {
  const sprite = findSprite({ sprites: STARTER_SPRITES }, name);
  if (!sprite) throw new Error(`The starter art has no sprite "${name}".`);
  return sprite.id;
}

function groundTile(theme: Theme, mask: number): Cell {
  const { name, isMirrored } = groundPiece(mask);
  return starterTile(`${theme}-${name}`) | (isMirrored ? FLIP_X : 0);
}

function groundTerrain(theme: Theme): Terrain {
  return {
    name: theme,
    tiles: terrainMasks(47).map((mask) => groundTile(theme, mask)),
    slopes: SLOPE_SLOTS.map((slot) => starterTile(`${theme}-${slopeName(slot)}`) | (slot.direction & FLIP_X)),
  };
}

function pipeColumn(mask: number): string {
  if (mask & WEST) return mask & EAST ? 'middle' : 'right';
  return mask & EAST ? 'left' : 'narrow';
}

function pipeTile(mask: number): Cell {
  const column = pipeColumn(mask);
  return starterTile(mask & NORTH ? `pipe-${column}` : `pipe-top-${column}`);
}

export const STARTER_TERRAINS: readonly Terrain[] = [
  ...THEMES.map(groundTerrain),
  { name: 'pipe', tiles: terrainMasks(16).map(pipeTile) },
  { name: 'water', tiles: terrainMasks(16).map((mask) => starterTile(mask & NORTH ? 'water' : 'water-top')) },
];
