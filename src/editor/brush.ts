import { SPRITE_MASK, spriteOf, type Cell } from '../model/cell';
import { paintCells, terrainOwners } from '../model/edits/auto-tile';
import { flagByte } from '../model/flags';
import { wrapped, type Point } from '../model/geometry';
import { forEachTile, getCell, type Grid } from '../model/grid';
import { findSprite } from '../model/lookup';
import type { Mask } from '../model/mask';
import type { Layer, Project, Sprite, Terrain } from '../model/project';
import { nextRandom } from '../model/random';
import { EAST, SOUTH, WEST, terrainCells } from '../model/terrain';
import { turnCell, turnGrid, type Turn } from '../model/turns';
import { isSolidStarterName } from '../starter/solid-names';

/** What the painting tools paint with. */
export type Brush =
  | { readonly kind: 'tile'; readonly cell: Cell }
  | { readonly kind: 'terrain'; readonly name: string }
  | { readonly kind: 'stamp'; readonly cells: Grid }
  | { readonly kind: 'random'; readonly choices: readonly Cell[] };

export const ERASER: Brush = { kind: 'tile', cell: 0 };

export function findTerrain(project: Project, name: string): Terrain | undefined {
  return project.terrains.find((terrain) => terrain.name === name);
}

/** The tile that stands for a terrain: the top of a wide stretch of it. */
export function terrainIcon({ tiles }: Terrain): Cell {
  return tiles[EAST | SOUTH | WEST] || (tiles.find((tile) => tile !== 0) ?? 0);
}

/** Every tile that a brush can paint, once each. */
export function brushTiles(project: Project, brush: Brush): Cell[] {
  const tiles = new Set<Cell>();
  if (brush.kind === 'tile') tiles.add(brush.cell);
  if (brush.kind === 'random') for (const cell of brush.choices) tiles.add(cell);
  if (brush.kind === 'stamp') forEachTile(brush.cells, (cell) => tiles.add(cell));
  const terrain = brush.kind === 'terrain' ? findTerrain(project, brush.name) : undefined;
  if (terrain) for (const cell of [terrainIcon(terrain), ...terrainCells(terrain)]) tiles.add(cell);
  tiles.delete(0);
  return [...tiles];
}

/** False once an undo has taken away its terrain or one of its sprites. */
export function isBrushUsable(project: Project, brush: Brush): boolean {
  const tiles = brushTiles(project, brush);
  return tiles.length > 0 && tiles.every((tile) => findSprite(project, spriteOf(tile)));
}

/**
 * The solid tile that the first level has most of, which suits an imported level. Undefined if that level's ground is
 * a terrain or starter art, for which a terrain is the better brush.
 */
function commonestGround({ levels, terrains, sprites }: Project, solid: number): Sprite | undefined {
  const counts = new Uint32Array(SPRITE_MASK + 1);
  for (const { collides, cells } of levels[0]?.layers ?? [])
    if (collides) forEachTile(cells, (cell) => void counts[spriteOf(cell)]!++);
  const placed = sprites.filter(({ id, flags }) => counts[id] && flags & solid);
  if (placed.some(({ id }) => terrainOwners(terrains)[id])) return undefined;
  const [commonest] = placed.sort((a, b) => counts[b.id]! - counts[a.id]!);
  return commonest && isSolidStarterName(commonest.name) ? undefined : commonest;
}

/** The brush that a project opens with. It is solid, so that the first click makes ground. */
export function defaultBrush(project: Project): Brush {
  const solid = flagByte(project.flags, ['solid']);
  const ground = commonestGround(project, solid);
  if (ground) return { kind: 'tile', cell: ground.id };
  const terrain = project.terrains.find(
    (each) => (findSprite(project, spriteOf(terrainIcon(each)))?.flags ?? 0) & solid,
  );
  if (terrain) return { kind: 'terrain', name: terrain.name };
  return { kind: 'tile', cell: (project.sprites.find(({ flags }) => flags & solid) ?? project.sprites[0])?.id ?? 0 };
}

/** The sprites in the order in which they are offered, under their headings. Terrains place their own pieces, so those come last. */
export function offeredSprites({
  sprites,
  terrains,
}: Pick<Project, 'sprites' | 'terrains'>): { sprite: Sprite; heading: string }[] {
  const owners = terrainOwners(terrains);
  // This runs for every move of a stroke on a sprite, and sorting a full sheet would take a tenth of that frame.
  const groups = new Map<string, Sprite[]>();
  const pieces = terrains.map((): Sprite[] => []);
  for (const sprite of sprites) {
    if (!groups.has(sprite.group)) groups.set(sprite.group, []);
    const owner = owners[sprite.id]!;
    const list = owner === 0 ? groups.get(sprite.group)! : pieces[owner - 1]!;
    list.push(sprite);
  }
  const offered: { sprite: Sprite; heading: string }[] = [];
  const offer = (list: readonly Sprite[], heading: string): void => {
    for (const sprite of list) offered.push({ sprite, heading });
  };
  groups.forEach(offer);
  pieces.forEach((list, index) => offer(list, `Pieces of ${terrains[index]!.name}`));
  return offered;
}

export function turnBrush(brush: Brush, turn: Turn): Brush {
  if (brush.kind === 'tile') return { kind: 'tile', cell: turnCell(brush.cell, turn) };
  if (brush.kind === 'stamp') return { kind: 'stamp', cells: turnGrid(brush.cells, turn) };
  return brush.kind === 'random'
    ? { kind: 'random', choices: brush.choices.map((cell) => turnCell(cell, turn)) }
    : brush;
}

export interface Painting {
  readonly project: Project;
  readonly brush: Brush;
  readonly autoTiles: boolean;
  /** A random brush gives a cell the same tile for as long as this stays the same. */
  readonly seed: number;
}

/** Paints a mask. A stamp repeats across it, with its top-left at the origin. */
export function paintWith(
  { project, brush, autoTiles, seed }: Painting,
  layer: Layer,
  mask: Mask,
  origin: Point,
): Grid {
  const terrains = autoTiles ? project.terrains : [];
  if (brush.kind === 'stamp') {
    const { cells } = brush;
    return paintCells(
      layer,
      terrains,
      mask,
      (x, y) => getCell(cells, wrapped(x - origin.x, cells.width), wrapped(y - origin.y, cells.height)) || undefined,
    );
  }
  if (brush.kind === 'terrain') {
    // The brush's terrain goes first, so that it owns any sprite that it shares with another terrain.
    const terrain = findTerrain(project, brush.name)!;
    const face = terrainIcon(terrain);
    return paintCells(layer, [terrain, ...terrains.filter((other) => other !== terrain)], mask, () => face);
  }
  // Whoever picks one of a terrain's tiles by hand wants that very tile.
  const choices = brush.kind === 'tile' ? [brush.cell] : brush.choices;
  const isByHand = choices.some((cell) => terrainOwners(project.terrains)[spriteOf(cell)]);
  const pick = (x: number, y: number): Cell | undefined =>
    choices.length === 1
      ? choices[0]
      : choices[Math.floor(nextRandom({ seed: Math.imul(seed, 0x632be5ab) + y * 4099 + x }) * choices.length)];
  return paintCells(layer, isByHand ? [] : terrains, mask, pick);
}
