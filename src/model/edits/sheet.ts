import { SPRITE_MASK, spriteOf, type Cell } from '../cell';
import { countTiles, mapTiles, type Grid } from '../grid';
import { findSprite } from '../lookup';
import { withRetired } from '../numbering';
import { posesOf } from '../poses';
import type { Project } from '../project';
import { Refusal } from '../refusal';
import { mapTerrain } from '../terrain';
import { detached } from '../variants';
import { mapChanged, moveItem, withChanges, withOverride } from './lists';
import { updateSprites } from './sprites';

function indexOf({ sprites }: Project, id: number): number {
  return sprites.findIndex((sprite) => sprite.id === id);
}

/** Puts a sprite in another's place, and in its group. Levels hold ids, so none changes. */
export function moveSprite(project: Project, id: number, onto: number): Project {
  const { group } = findSprite(project, onto)!;
  const sprites = moveItem(project.sprites, indexOf(project, id), indexOf(project, onto));
  return updateSprites(withChanges(project, { sprites }), [id], () => ({ group }));
}

/** Moves a sprite to the end of a group. A new group goes after the one that it leaves, so that no group is split. */
export function regroupSprite(project: Project, id: number, group: string): Project {
  const from = indexOf(project, id);
  const old = project.sprites[from]!.group;
  if (group === old) return project;
  const others = project.sprites.toSpliced(from, 1);
  const endOf = (name: string): number => others.findLastIndex((sprite) => sprite.group === name) + 1;
  const sprite = { ...project.sprites[from]!, group };
  return { ...project, sprites: others.toSpliced(endOf(group) || endOf(old) || from, 0, sprite) };
}

/** Points `owner.pose` at a sprite, or without one, back at the sprite that its declaration names. */
export function setPose(project: Project, pose: string, id: number | undefined): Project {
  return withChanges(project, { poses: withOverride(project.poses, pose, id) });
}

/** The poses that show a sprite, each as `owner.pose`. */
export function posesUsing(project: Project, id: number): string[] {
  return [...posesOf(project)].flatMap(([owner, poses]) =>
    [...poses].filter(([, sprite]) => sprite.id === id).map(([pose]) => `${owner}.${pose}`),
  );
}

/**
 * Whatever used the sprite, locked layers too, gets the replacement. With 0 it gets nothing. Its variants keep their looks as
 * sprites of their own. A terrain or a stamp that had no other tile is deleted too.
 */
export function removeSprite(project: Project, id: number, replacement: number): Project {
  if (project.sprites.length === 1) throw new Refusal('A project needs at least one sprite.');
  if (replacement === id) throw new Refusal('Choose another sprite to take its place.');
  const deleted = findSprite(project, id)!;
  const substitute = findSprite(project, replacement);
  const swap = (cell: Cell): Cell => {
    if (spriteOf(cell) !== id) return cell;
    return substitute ? (cell & ~SPRITE_MASK) | substitute.id : 0;
  };
  const swapCells = <Holder extends { cells: Grid }>(holder: Holder): Holder =>
    withChanges(holder, { cells: mapTiles(holder.cells, swap) } as Partial<Holder>);
  const swapped = <Item>(
    items: readonly Item[],
    change: (item: Item) => Item,
    hasTiles: (item: Item) => boolean,
  ): readonly Item[] => {
    const changed = mapChanged(items, change);
    return changed === items ? items : changed.filter((item, index) => item === items[index] || hasTiles(item));
  };
  const pinned = Object.keys(project.poses).filter((pose) => project.poses[pose] === id);
  return {
    ...[...pinned, ...posesUsing(project, id)].reduce((result, pose) => setPose(result, pose, substitute?.id), project),
    retired: withRetired(project, 'sprites', id),
    sprites: project.sprites
      .filter((sprite) => sprite !== deleted)
      .map((sprite) => (sprite.variant?.of === id ? detached(sprite) : sprite)),
    levels: mapChanged(project.levels, (level) =>
      withChanges(level.mapSprite === id ? withOverride(level, 'mapSprite', substitute?.id) : level, {
        layers: mapChanged(level.layers, swapCells),
      }),
    ),
    terrains: swapped(
      project.terrains,
      (terrain) => mapTerrain(terrain, swap),
      ({ tiles }) => tiles.some(Boolean),
    ),
    stamps: swapped(project.stamps, swapCells, ({ cells }) => countTiles(cells) > 0),
    // A script would declare its type anew with the old sprite's name, so for such a type only `poses` is changed.
    entityTypes: mapChanged(project.entityTypes, (type) => {
      if (!substitute || type.definedBy !== undefined || !Object.values(type.sprites).includes(deleted.name))
        return type;
      const poses = Object.entries(type.sprites).map(
        ([pose, name]) => [pose, name === deleted.name ? substitute.name : name] as const,
      );
      return { ...type, sprites: Object.fromEntries(poses) };
    }),
  };
}
