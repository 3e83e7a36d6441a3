import { withUsesRenumbered, type NewNumbers } from '../edits/renumber';
import type { Project, Sprite } from '../project';
import { commonPalette, type CommonColour } from './colours';
import { commonNumbers, forEachVersion, type VersionName } from './numbers';
import type { Versions } from './three-way';

export interface CommonNumbering {
  /** Their scripts still hold the old numbers, and their variants have no pixels. */
  readonly versions: Versions;
  readonly colours: readonly CommonColour[];
  /** How each version's numbers were changed. */
  readonly numbers: Readonly<Record<VersionName, NewNumbers>>;
}

/** What a variant takes from its source must not count as a change of the variant. */
function withoutDerived(sprite: Sprite): Sprite {
  const { holds, ...own } = sprite;
  return sprite.variant ? { ...own, width: 1, height: 1, fps: 0, frames: [] } : sprite;
}

function lookUp(moves: ReadonlyMap<number, number>): ((number: number) => number) | undefined {
  return moves.size > 0 ? (number) => moves.get(number) ?? number : undefined;
}

/** Renumbers the sprites, colours, sounds and songs of all three, so that a number means the same in each. */
export function inCommonNumbering(given: Versions): CommonNumbering {
  const sprites = commonNumbers(given, 'sprites');
  const sounds = commonNumbers(given, 'sounds');
  const songs = commonNumbers(given, 'songs');
  const { colours, indices } = commonPalette(given);
  const numbers = forEachVersion((name): NewNumbers => {
    const table = indices[name];
    return {
      sprite: lookUp(sprites[name].moves),
      sound: lookUp(sounds[name].moves),
      song: lookUp(songs[name].moves),
      colour: table.some((index, old) => index !== old) ? (old) => table[old] ?? old : undefined,
    };
  });
  const versions = forEachVersion((name) => {
    const project = {
      ...given[name],
      palette: colours.map((colour) => colour[name] ?? colour.base ?? colour.mine ?? colour.theirs!),
      sprites: (sprites[name].items as Project['sprites']).map(withoutDerived),
      sounds: sounds[name].items as Project['sounds'],
      songs: songs[name].items as Project['songs'],
    };
    return withUsesRenumbered(project, numbers[name]);
  });
  return { versions, colours, numbers };
}
