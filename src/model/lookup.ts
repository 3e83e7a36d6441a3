import { spriteOf, type Cell } from './cell';
import { flagByte } from './flags';
import { countTiles } from './grid';
import { memoize } from './memo';
import type { Layer, Level, Project, Sprite } from './project';
import { Refusal } from './refusal';
import { WHOLE_GAME, WHOLE_GAME_NAME } from './replay';

export const spritesById = memoize((sprites: readonly Sprite[]): readonly (Sprite | undefined)[] => {
  const highest = sprites.reduce((most, sprite) => Math.max(most, sprite.id), 0);
  const table = new Array<Sprite | undefined>(highest + 1).fill(undefined);
  for (const sprite of sprites) table[sprite.id] = sprite;
  return table;
});

const spritesByName = memoize((sprites: readonly Sprite[]) => new Map(sprites.map((sprite) => [sprite.name, sprite])));

export function findSprite({ sprites }: Pick<Project, 'sprites'>, idOrName: number | string): Sprite | undefined {
  return typeof idOrName === 'number' ? spritesById(sprites)[idOrName] : spritesByName(sprites).get(idOrName);
}

export function findLevel(project: Project, id: string): Level | undefined {
  return project.levels.find((level) => level.id === id);
}

/** Whatever keeps replays: a level, or the game itself. */
export type ReplayOwner = Pick<Level, 'id' | 'name' | 'replays'>;

const NO_REPLAYS: Level['replays'] = [];

export function wholeGameOf({ replays = NO_REPLAYS }: Project): ReplayOwner {
  return { id: WHOLE_GAME, name: WHOLE_GAME_NAME, replays };
}

/** The levels, and then the whole game. */
export function replayOwnersOf(project: Project): ReplayOwner[] {
  return [...project.levels, wholeGameOf(project)];
}

/** A level as a person names it: by its name in any letter case, or by its number from 1. */
export function matchLevel({ levels }: Project, nameOrNumber: string | number): Level | undefined {
  const text = String(nameOrNumber).trim();
  const named =
    levels.find(({ name }) => name === text) ?? levels.find(({ name }) => name.toLowerCase() === text.toLowerCase());
  const numbered = /^\d+$/.test(text) ? levels[Number(text) - 1] : undefined;
  return typeof nameOrNumber === 'number' ? numbered : (named ?? numbered);
}

/** As `matchLevel`, but it refuses a level that the project lacks. */
export function chooseLevel(project: Project, nameOrNumber: string | number): Level {
  const level = matchLevel(project, nameOrNumber);
  if (level) return level;
  const choices = project.levels.map(({ name }, index) => `${index + 1} ${name}`).join(', ');
  throw new Refusal(`There is no level "${String(nameOrNumber).trim()}". The levels are: ${choices}.`);
}

/** The layer that `mget` starts on: the first that collides, or else the first. */
export function groundLayerIndex(level: Level): number {
  return Math.max(
    0,
    level.layers.findIndex((layer) => layer.collides),
  );
}

/** The layer to paint on first. An imported backdrop may collide for the sake of its ladders, so the ground goes before it. */
export function mainLayerIndex({ flags, sprites }: Project, level: Level): number {
  const colliding = level.layers.filter(({ collides }) => collides);
  if (colliding.length < 2) return groundLayerIndex(level);
  const solid = flagByte(flags, ['solid']);
  const isSolid = (cell: Cell): boolean => ((spritesById(sprites)[spriteOf(cell)]?.flags ?? 0) & solid) !== 0;
  const ground = colliding.find(({ cells, visible }) => visible && countTiles(cells, isSolid) > 0);
  return level.layers.indexOf(ground ?? colliding[0]!);
}

/** How many layers lie behind the entities. */
export function layersBehindEntities(level: Level): number {
  const lastColliding = level.layers.findLastIndex((layer) => layer.collides);
  return lastColliding < 0 ? level.layers.length : lastColliding + 1;
}

/** How many of a layer's columns repeat. 0 if none do, as in any layer that collides. */
export function repeatOf(layer: Layer): number {
  return layer.collides ? 0 : layer.repeat;
}
