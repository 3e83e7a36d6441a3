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

/** Changes some sprites, and derives their variants again. */
export function replaceSprites(project: Project, ids: readonly number[], change: (sprite: Sprite) => Sprite): Project {
  const wanted = new Set(ids);
  const sprites = mapChanged(project.sprites, (sprite) => (wanted.has(sprite.id) ? change(sprite) : sprite));
  return sprites === project.sprites ? project : { ...project, sprites: withVariantsDerived(sprites, project.sprites) };
}

/** These sprites and the sources of the variants among them, without which a file could not be read. */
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

/** A pose that found the sprite by its old name now gets it by id, in the project's `poses`. */
export function renameSprite(project: Project, id: number, wanted: string): Project {
  const name = wanted.trim();
  if (name === '') throw new Refusal('A sprite needs a name.');
  const sameName = findSprite(project, name);
  if (sameName?.id === id) return project;
  if (sameName) throw new Refusal(`Another sprite is already named "${name}".`);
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
