import { BEHAVIOURS, flagByte, type Flag } from '../../model/flags';
import { spriteOf, SPRITE_MASK } from '../../model/cell';
import { LIMITS } from '../../model/limits';
import type { Sprite, Terrain } from '../../model/project';
import { mapTerrain } from '../../model/terrain';
import { PALETTE } from '../../starter/art';
import { FLAGS_WITH_ICE, STARTER_SPRITES, STARTER_TERRAINS } from '../../starter/starter-art';
import { parseColour } from '../picture/picture';
import type { Palette } from './colours';

export const STARTER_COLOURS = PALETTE.map((text, index) => (index === 0 ? 0 : parseColour(text)!));

const CAST_GROUPS = ['Hero', 'Cast', 'Things', 'Blocks'];

/** A plain loop, since `map` took most of a small import's time. */
function reindexed(frame: Uint8Array, indices: readonly number[]): Uint8Array {
  const pixels = new Uint8Array(frame.length);
  for (let at = 0; at < frame.length; at++) pixels[at] = indices[frame[at]!]!;
  return pixels;
}

/** The starter art, in an import's palette and flags, with ids above `after`. Short of room, scenery goes first. */
export function starterArt(
  palette: Palette,
  flags: readonly Flag[],
  after: number,
  room: number,
): { sprites: Sprite[]; terrains: Terrain[] } {
  const allFit = room >= STARTER_SPRITES.length;
  const kept = allFit
    ? STARTER_SPRITES
    : CAST_GROUPS.flatMap((name) => STARTER_SPRITES.filter(({ group }) => group === name)).slice(0, room);
  const indices = STARTER_COLOURS.map((colour) => palette.indexOf(colour));
  const sprites = kept.map((sprite, index) => ({
    ...sprite,
    id: allFit ? sprite.id + after : LIMITS.sprites - index,
    flags: flagByte(
      flags,
      BEHAVIOURS.filter((behaviour) => sprite.flags & flagByte(FLAGS_WITH_ICE, [behaviour])),
    ),
    frames: sprite.frames.map((frame) => reindexed(frame, indices)),
  }));
  const terrains = STARTER_TERRAINS.map((terrain) =>
    mapTerrain(terrain, (cell) => (cell & ~SPRITE_MASK) | (spriteOf(cell) + after)),
  );
  return { sprites, terrains: allFit ? terrains : [] };
}
