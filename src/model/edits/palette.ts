import { checkLimit } from '../limits';
import { findSprite } from '../lookup';
import type { Project, Sprite } from '../project';
import { Refusal } from '../refusal';
import { detached, recoloured, swapTable, swapsBetween, swapsOf, withVariantsDerived } from '../variants';
import { mapChanged, moveItem, withChanges } from './lists';
import { withUsesRenumbered } from './renumber';

/** For each index of a palette, its index after a change. */
export type ColourTable = Uint8Array;

/**
 * A variant keeps its look. If two colours of its source have become one and it shows them differently, no swap can do
 * that, and it gets pixels of its own.
 */
function remappedVariant(project: Project, sprite: Sprite, table: ColourTable, removed?: number): Sprite {
  const variant = sprite.variant!;
  const swaps = variant.swaps
    .filter(([from]) => from !== removed)
    .map(([from, to]) => [table[from]!, table[to]!] as const);
  const newSwaps = swapTable(swaps);
  const source = findSprite(project, variant.of)!;
  if (removed !== undefined && source.frames.some((frame) => frame.includes(removed))) {
    const frames = recoloured(sprite.frames, table);
    const needed = swapsBetween({ ...source, frames: recoloured(source.frames, table) }, frames);
    if (!needed) return { ...detached(sprite), frames };
    const replacement = table[removed]!;
    newSwaps[replacement] = swapTable(needed)[replacement]!;
  }
  return { ...sprite, variant: { ...variant, swaps: swapsOf(newSwaps) } };
}

function remapped(project: Project, palette: readonly string[], table: ColourTable, removed?: number): Project {
  const remap = (sprite: Sprite): Sprite =>
    sprite.variant
      ? remappedVariant(project, sprite, table, removed)
      : withChanges(sprite, { frames: recoloured(sprite.frames, table) });
  return {
    // Sprites are done apart, since two colours may become one here, which a variant has to make up for.
    ...withUsesRenumbered({ ...project, sprites: [] }, { colour: (index) => table[index]! }),
    palette,
    sprites: withVariantsDerived(mapChanged(project.sprites, remap)),
  };
}

/** A move from or to index 0 changes nothing, since transparent stays first. */
export function tableAfterMove({ palette }: Project, from: number, to: number): ColourTable {
  const order = from < 1 || to < 1 ? [] : moveItem([...palette.keys()], from, to);
  return swapTable(order.map((old, index) => [old, index]));
}

/** Pixels and skies are renumbered, so that no picture changes. */
export function moveColour(project: Project, from: number, to: number): Project {
  const table = tableAfterMove(project, from, to);
  return table[from] === from ? project : remapped(project, moveItem(project.palette, from, to), table);
}

/** The replacement is an index of the palette as it was. */
export function tableAfterRemoval(removed: number, replacement: number): ColourTable {
  return swapTable([[removed, replacement]]).map((index) => (index > removed ? index - 1 : index));
}

/** The variants that could keep their looks only with pixels of their own. */
export function variantsDetachedByRemoval(project: Project, removed: number, replacement: number): Sprite[] {
  const table = tableAfterRemoval(removed, replacement);
  return project.sprites.filter(
    (sprite) => sprite.variant && !remappedVariant(project, sprite, table, removed).variant,
  );
}

/** Whatever had the colour gets the replacement. */
export function removeColour(project: Project, removed: number, replacement: number): Project {
  if (removed === 0) throw new Refusal('Transparent cannot be removed.');
  if (project.palette.length <= 2) throw new Refusal('A palette needs at least one colour.');
  if (replacement === removed) throw new Refusal('Choose another colour to take its place.');
  return remapped(project, project.palette.toSpliced(removed, 1), tableAfterRemoval(removed, replacement), removed);
}

/** New colours go last, so that no colour's number changes. */
export function addColours(project: Project, colours: readonly string[]): Project {
  checkLimit('colours', project.palette.length + colours.length);
  return { ...project, palette: [...project.palette, ...colours] };
}

export function setColour(project: Project, index: number, colour: string): Project {
  return project.palette[index] === colour ? project : { ...project, palette: project.palette.with(index, colour) };
}
