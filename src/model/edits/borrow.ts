import { BUILT_IN_TYPES } from '../entity-types';
import { LIMITS } from '../limits';
import type { Project, Sprite } from '../project';
import { addSprite, nextSpriteId } from './sprites';

function channels(colour: string): number[] {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

/** Adds the colour if there is room, and otherwise takes the nearest. */
function colourIndex(palette: string[], colour: string): number {
  const exact = palette.indexOf(colour, 1);
  if (exact > 0) return exact;
  if (palette.length < LIMITS.colours) return palette.push(colour) - 1;
  const wanted = channels(colour);
  const distances = palette.map((other) =>
    channels(other).reduce((sum, value, at) => sum + (value - wanted[at]!) ** 2, 0),
  );
  return distances.indexOf(Math.min(...distances.slice(1)), 1);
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
 * already here, with the same look and flags, is reused. Gives each borrowed sprite's id here.
 */
export function borrowArt(project: Project, from: Project): { project: Project; ids: Map<number, number> } {
  const ids = new Map<number, number>();
  const palette = [...project.palette];
  let result = project;
  for (const sprite of from.sprites) {
    const [look, flags] = [lookOf(from, sprite), translateFlags(sprite.flags, from, project)];
    const stem = sprite.name.replace(/-\d+$/, '');
    const twin = project.sprites.find(
      (own) => own.name.startsWith(stem) && own.flags === flags && lookOf(project, own) === look,
    );
    ids.set(sprite.id, twin?.id ?? nextSpriteId(result));
    if (twin) continue;
    const indices = new Map([[0, 0]]);
    const recoloured = (index: number): number =>
      indices.get(index) ?? indices.set(index, colourIndex(palette, from.palette[index]!)).get(index)!;
    result = addSprite(result, { ...sprite, flags, frames: sprite.frames.map((frame) => frame.map(recoloured)) });
  }
  const known = new Set([...BUILT_IN_TYPES, ...project.entityTypes].map(({ name }) => name));
  const newTypes = from.entityTypes.filter(({ name }) => !known.has(name));
  if (palette.length > project.palette.length) result = { ...result, palette };
  if (newTypes.length > 0) result = { ...result, entityTypes: [...result.entityTypes, ...newTypes] };
  return { project: result, ids };
}
