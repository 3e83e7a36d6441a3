import { BUILT_IN_TYPES } from '../entity-types';
import { LIMITS } from '../limits';
import { findSprite } from '../lookup';
import type { Project, Sprite } from '../project';
import { detached, swapsBetween } from '../variants';
import { addSprite, nextSpriteId } from './sprites';

function channels(colour: string): number[] {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

/** Adds the colour if there is room, and otherwise takes the nearest. */
export function colourIndex(palette: string[], colour: string): number {
  const exact = palette.indexOf(colour, 1);
  if (exact > 0) return exact;
  if (palette.length < LIMITS.colours) return palette.push(colour) - 1;
  const wanted = channels(colour);
  const distances = palette.map((other) =>
    channels(other).reduce((sum, value, at) => sum + (value - wanted[at]!) ** 2, 0),
  );
  return distances.indexOf(Math.min(...distances.slice(1)), 1);
}

/** Gives each of another palette's indices its index in this one, which grows as needed. */
export function colourBorrower(palette: string[], from: readonly string[]): (index: number) => number {
  const indices = new Map([[0, 0]]);
  const find = (index: number): number => (palette[index] === from[index] ? index : colourIndex(palette, from[index]!));
  return (index) => indices.get(index) ?? indices.set(index, find(index)).get(index)!;
}

function lookOf({ palette }: Project, { width, frames }: Sprite): string {
  return `${width}:${frames.map((frame) => Array.from(frame, (index) => index && palette[index]).join()).join('|')}`;
}

/** A flag goes to the bit with the same behaviour. One without a behaviour keeps its bit, if that has none here either. */
function translateFlags(byte: number, from: Project, to: Project): number {
  return from.flags.reduce((result, { behaviour }, bit) => {
    const target =
      to.flags[bit]!.behaviour === behaviour
        ? bit
        : behaviour
          ? to.flags.findIndex((flag) => flag.behaviour === behaviour)
          : -1;
    return byte & (1 << bit) && target >= 0 ? result | (1 << target) : result;
  }, 0);
}

/**
 * Brings another project's sprites and entity types into this one, with the colours that they need. A sprite that is
 * already here, with the same look and flags, is reused, unless it is one of those to add `anew`. A variant stays one if
 * its source comes too. Gives each borrowed sprite's id here.
 */
export function borrowArt(
  project: Project,
  from: Project,
  anew: ReadonlySet<number> = new Set(),
): { project: Project; ids: Map<number, number> } {
  const ids = new Map<number, number>();
  const palette = [...project.palette];
  let result = project;
  const recoloured = colourBorrower(palette, from.palette);
  for (const sprite of from.sprites.toSorted((a, b) => Number(!!a.variant) - Number(!!b.variant))) {
    const [look, flags] = [lookOf(from, sprite), translateFlags(sprite.flags, from, project)];
    const stem = sprite.name.replace(/-\d+$/, '');
    const twin = project.sprites.find(
      (own) =>
        !anew.has(sprite.id) && own.name.startsWith(stem) && own.flags === flags && lookOf(project, own) === look,
    );
    ids.set(sprite.id, twin?.id ?? nextSpriteId(result));
    if (twin) continue;
    const frames = sprite.frames.map((frame) => frame.map(recoloured));
    const source = sprite.variant && findSprite(result, ids.get(sprite.variant.of) ?? 0);
    const swaps = source && !source.variant && source.frames.length === frames.length && swapsBetween(source, frames);
    const variant = swaps && { ...sprite.variant, of: source.id, swaps };
    result = addSprite(result, { ...detached(sprite), flags, frames, ...(variant && { variant }) });
  }
  const known = new Set([...BUILT_IN_TYPES, ...project.entityTypes].map(({ name }) => name));
  const newTypes = from.entityTypes.filter(({ name }) => !known.has(name));
  if (palette.length > project.palette.length) result = { ...result, palette };
  if (newTypes.length > 0) result = { ...result, entityTypes: [...result.entityTypes, ...newTypes] };
  return { project: result, ids };
}
