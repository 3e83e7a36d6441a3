import { SPRITE_MASK, spriteOf } from '../cell';
import { mapTiles } from '../grid';
import { freeName } from '../ids';
import { findSprite } from '../lookup';
import { nextNumber } from '../numbering';
import { posesOf } from '../poses';
import type { Level, Project, Sprite } from '../project';
import { Refusal } from '../refusal';
import { withVariantsDerived } from '../variants';
import { mapChanged, withChanges } from './lists';

/** Their variants follow. */
export function replaceSprites(project: Project, ids: readonly number[], change: (sprite: Sprite) => Sprite): Project {
  const wanted = new Set(ids);
  const sprites = mapChanged(project.sprites, (sprite) => (wanted.has(sprite.id) ? change(sprite) : sprite));
  return sprites === project.sprites ? project : { ...project, sprites: withVariantsDerived(sprites, project.sprites) };
}

/** The sprites that a file must hold for these to be read from it. */
export function withSources({ sprites }: Project, ids: ReadonlySet<number>): Sprite[] {
  const sources = new Set(sprites.map(({ id, variant }) => ids.has(id) && variant?.of));
  return sprites.filter(({ id }) => ids.has(id) || sources.has(id));
}

export function updateSprites(
  project: Project,
  ids: readonly number[],
  change: (sprite: Sprite) => Partial<Sprite>,
): Project {
  return replaceSprites(project, ids, (sprite) => withChanges(sprite, change(sprite)));
}

/** The sprite gets the next number, and a name that is free. */
export function addSprite(project: Project, sprite: Omit<Sprite, 'id'>, index = project.sprites.length): Project {
  const name = freeName(
    sprite.name,
    project.sprites.map((other) => other.name),
    '-',
  );
  const sprites = project.sprites.toSpliced(index, 0, { ...sprite, id: nextNumber(project, 'sprites'), name });
  return { ...project, sprites: sprite.variant ? withVariantsDerived(sprites, project.sprites) : sprites };
}

/** Poses that found the sprite by its old name are pinned to it. */
export function renameSprite(project: Project, id: number, wanted: string): Project {
  const name = wanted.trim();
  if (name === '') throw new Refusal('A sprite needs a name.');
  const namesake = findSprite(project, name);
  if (namesake?.id === id) return project;
  if (namesake) throw new Refusal(`Another sprite is already named "${name}".`);
  const poses = { ...project.poses };
  for (const [owner, table] of posesOf(project)) {
    for (const [pose, sprite] of table) if (sprite.id === id) poses[`${owner}.${pose}`] = id;
  }
  return updateSprites({ ...project, poses }, [id], () => ({ name }));
}

/** Tiles keep their flips. Locked layers are left alone. */
export function replaceTiles(level: Level, from: number, to: number): Level {
  const layers = mapChanged(level.layers, (layer) =>
    layer.locked
      ? layer
      : withChanges(layer, {
          cells: mapTiles(layer.cells, (cell) => (spriteOf(cell) === from ? to && (cell & ~SPRITE_MASK) | to : cell)),
        }),
  );
  return withChanges(level, { layers });
}
