import { checkLimit } from '../limits';
import type { Project, Sprite } from '../project';
import { Refusal } from '../refusal';
import { recoloured, swapTable, swapsOf, withVariantsDerived } from '../variants';
import { mapChanged, moveItem, withChanges } from './lists';

/** Gives the project a palette in which each old index has become `table[index]`. */
function remapped(project: Project, palette: readonly string[], table: Uint8Array, removed?: number): Project {
  const remap = (sprite: Sprite): Sprite => {
    const { variant } = sprite;
    if (!variant) return withChanges(sprite, { frames: recoloured(sprite.frames, table) });
    const swaps = variant.swaps
      .filter(([from]) => from !== removed)
      .map(([from, to]) => [table[from]!, table[to]!] as const);
    return { ...sprite, variant: { ...variant, swaps: swapsOf(swapTable(swaps)) } };
  };
  return {
    ...project,
    palette,
    sprites: withVariantsDerived(mapChanged(project.sprites, remap)),
    levels: mapChanged(project.levels, (level) => withChanges(level, { sky: table[level.sky]! })),
  };
}

/** No picture changes. Transparent stays first. */
export function moveColour(project: Project, from: number, to: number): Project {
  const indices = [...project.palette.keys()];
  const order = from < 1 || to < 1 ? indices : moveItem(indices, from, to);
  if (order === indices) return project;
  const table = swapTable(order.map((old, index) => [old, index]));
  return remapped(project, moveItem(project.palette, from, to), table);
}

/** Whatever had the colour gets the replacement, which is an index of the palette as it was. */
export function removeColour(project: Project, removed: number, replacement: number): Project {
  if (removed === 0) throw new Refusal('Transparent cannot be removed.');
  if (project.palette.length <= 2) throw new Refusal('A palette needs at least one colour.');
  if (replacement === removed) throw new Refusal('Choose another colour to take its place.');
  const table = swapTable([[removed, replacement]]).map((index) => (index > removed ? index - 1 : index));
  return remapped(project, project.palette.toSpliced(removed, 1), table, removed);
}

/** They go last, so that the numbers in scripts keep their colours. */
export function addColours(project: Project, colours: readonly string[]): Project {
  checkLimit('colours', project.palette.length + colours.length);
  return { ...project, palette: [...project.palette, ...colours] };
}

export function setColour(project: Project, index: number, colour: string): Project {
  return project.palette[index] === colour ? project : { ...project, palette: project.palette.with(index, colour) };
}

export function colourUses({ sprites, levels }: Project, index: number): { sprites: number; skies: number } {
  return {
    sprites: sprites.filter(({ frames }) => frames.some((frame) => frame.includes(index))).length,
    skies: levels.filter(({ sky }) => sky === index).length,
  };
}
