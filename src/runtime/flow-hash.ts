import { hashWorld } from '../engine/hash';
import type { Scene } from '../engine/scene';
import type { Progress } from '../model/progress';
import type { Project } from '../model/project';
import type { Flow, Place } from './flow-state';

// An imported level gets new ids each time that it is read, so the hash goes by positions in the project's lists.

function levelIndex({ levels }: Project, level: string): number {
  return levels.findIndex(({ id }) => id === level);
}

function placeWithoutIds(project: Project, { level, at }: Place): unknown[] {
  const index = levelIndex(project, level);
  return [index, typeof at === 'string' ? project.levels[index]?.entities.findIndex(({ id }) => id === at) : at];
}

function keyWithoutIds({ levels }: Project, key: string): unknown[] {
  const index = levels.findIndex(({ id }) => key.startsWith(`${id}/`));
  const name = key.slice((levels[index]?.id.length ?? 0) + 1);
  const position = levels[index]?.entities.findIndex(({ id }) => id === name) ?? -1;
  return [index, position < 0 ? name : position];
}

function progressWithoutIds(project: Project, progress: Progress): unknown[] {
  const { gems, taken, takenCells, unlocked, won, paths, deaths } = progress;
  return [
    [gems, taken, takenCells, unlocked].map((keys) => keys.map((key) => keyWithoutIds(project, key))),
    [...won, ...paths.flatMap(({ from, to }) => [from, to])].map((level) => levelIndex(project, level)),
    deaths,
  ];
}

/** Eight hex digits of all that decides how play goes on. */
export function hashGame(project: Project, flow: Flow, { world, compiled }: Scene, scripts: unknown): string {
  const { level, respawn, progress, records, next, menu, walk } = flow;
  return hashWorld(world, {
    flow: {
      ...flow,
      level: levelIndex(project, level),
      respawn: placeWithoutIds(project, respawn),
      progress: progressWithoutIds(project, progress),
      records: [records.numbers, records.bestTimes.map(({ ticks }) => ticks)],
      next: typeof next === 'object' ? levelIndex(project, next.level) : next,
      menu: menu && [menu.choice, levelIndex(project, menu.game.level)],
      walk: walk && { ...walk, from: levelIndex(project, walk.from) },
    },
    checkpoint: placeWithoutIds(project, { level: compiled.level.id, at: world.checkpoint }),
    setByScripts: [compiled.tuning, compiled.hasHero, compiled.hasHud],
    scripts,
  });
}
