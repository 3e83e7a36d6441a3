import { isSame } from '../equality';
import type { Sprite } from '../project';
import { addItemConflict } from './file-values';
import { mergeSequence, type Outcomes } from './sequences';
import { type CLASH, asWhole, mergeObject, mergePlaces, withPart, type Scope, type Sides } from './three-way';

const ART_KEYS = ['width', 'height', 'fps', 'frames', 'holds', 'variant'] as const;

/** A frame's pixels, and last its beats, so that those go where the frame goes. */
function timedFrames({ frames, holds }: Sprite): Uint8Array[] {
  return frames.map((frame, index) => Uint8Array.of(...frame, holds?.[index] ?? 1));
}

function withTimedFrames(sprite: Sprite, timed: readonly Uint8Array[]): Sprite {
  const beats = timed.map((frame) => frame.at(-1)!);
  const frames = timed.map((frame) => frame.slice(0, -1));
  return withPart(sprite, ['frames', 'holds'], {
    frames,
    holds: beats.some((count) => count !== 1) ? beats : undefined,
  });
}

function mergePixels(base: Uint8Array, mine: Uint8Array, theirs: Uint8Array): Outcomes<Uint8Array> {
  const merged = mergePlaces(base, mine, theirs);
  return { mine: Uint8Array.from(merged.mine), theirs: Uint8Array.from(merged.theirs) };
}

function mergeSwaps(base: Sprite, mine: Sprite, theirs: Sprite): Outcomes<Sprite> {
  const table = ({ variant }: Sprite): number[] => {
    const swaps = new Map(variant!.swaps);
    return Array.from({ length: 256 }, (_, index) => swaps.get(index) ?? index);
  };
  const withTable = (sprite: Sprite, colours: number[]): Sprite => {
    const swaps = [...colours.entries()].filter(([from, to]) => from !== to);
    return { ...sprite, variant: { ...sprite.variant!, swaps } };
  };
  const merged = mergePlaces(table(base), table(mine), table(theirs));
  return { mine: withTable(mine, merged.mine), theirs: withTable(theirs, merged.theirs) };
}

/** Pixels are merged one by one. They cannot be if a side has changed the sprite's size, or made it a variant. */
export function mergeArt(base: Sprite, mine: Sprite, theirs: Sprite): Outcomes<Sprite> {
  const formOf = ({ width, height, variant }: Sprite): unknown => [width, height, variant?.of];
  const artOf = ({ width, height, frames, holds, variant }: Sprite): unknown => [width, height, frames, holds, variant];
  const rates = mergePlaces([base.fps], [mine.fps], [theirs.fps]);
  const withRates = (art: Outcomes<Sprite>): Outcomes<Sprite> => ({
    mine: { ...art.mine, fps: art.mine.variant ? 0 : rates.mine[0]! },
    theirs: { ...art.theirs, fps: art.theirs.variant ? 0 : rates.theirs[0]! },
  });
  if (isSame(artOf(base), artOf(mine))) return withRates({ mine: theirs, theirs });
  if (isSame(artOf(base), artOf(theirs))) return withRates({ mine, theirs: mine });
  if (!isSame(formOf(base), formOf(mine)) || !isSame(formOf(base), formOf(theirs))) return { mine, theirs };
  if (base.variant) return mergeSwaps(base, mine, theirs);
  const timed = { base: timedFrames(base), mine: timedFrames(mine), theirs: timedFrames(theirs) };
  const frames = mergeSequence(timed, (frame) => frame.join(), mergePixels);
  if (frames.mine.length === 0 || frames.theirs.length === 0) return { mine, theirs };
  return withRates({ mine: withTimedFrames(mine, frames.mine), theirs: withTimedFrames(theirs, frames.theirs) });
}

function mergeArtOrNote({ base, mine, theirs }: Sides<Sprite>, scope: Scope): Sprite {
  const art = base && scope.hasBase ? mergeArt(base, mine, theirs) : { mine, theirs };
  if (ART_KEYS.some((key) => !isSame(art.mine[key], art.theirs[key]))) addItemConflict(scope, 'sprites', art, ART_KEYS);
  return art.mine;
}

/** Each of the eight flags is a change of its own. */
function mergeFlags(sides: Sides<number>, scope: Scope): number | typeof CLASH {
  const { base, mine, theirs } = sides;
  return base === undefined || !scope.hasBase ? asWhole(sides, scope) : base ^ ((base ^ mine) | (base ^ theirs));
}

export function mergeSprite(sides: Sides<Sprite>, scope: Scope): Sprite {
  return mergeObject(sides, scope, { flags: mergeFlags, shape: asWhole }, [{ keys: ART_KEYS, merge: mergeArtOrNote }]);
}
