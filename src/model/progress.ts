import type { Level, Project } from './project';
import { gemsOf, withBonusLevels } from './world';

/** A way that the hero has taken between two levels, by their ids. It is open on the map from then on. */
export interface OpenPath {
  readonly from: string;
  readonly to: string;
}

/** What lasts when the hero leaves a level. Placements are named `LEVEL/ID`. It is replaced, never changed in place. */
export interface Progress {
  readonly gems: readonly string[];
  /** Abilities' pickups, and coins if they last. A block is listed once for each coin that it has given. */
  readonly taken: readonly string[];
  /** Coin tiles, as `LEVEL/X,Y`, if coins last. */
  readonly takenCells: readonly string[];
  /** Opened locks and the keys that were spent on them, if locks last. */
  readonly unlocked: readonly string[];
  /** The ids of the levels that have been won. */
  readonly won: readonly string[];
  readonly paths: readonly OpenPath[];
  readonly deaths: number;
}

export const NO_PROGRESS: Progress = {
  gems: [],
  taken: [],
  takenCells: [],
  unlocked: [],
  won: [],
  paths: [],
  deaths: 0,
};

export interface BestTime {
  readonly level: string;
  readonly ticks: number;
}

/** What follows `LEVEL/` in those of the keys that belong to a level. */
export function keysIn(level: string, keys: readonly string[]): string[] {
  const prefix = `${level}/`;
  return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}

export interface GemTally {
  readonly found: number;
  readonly total: number;
}

/** A gem that a script made counts once it has been found. */
export function gemTally(project: Project, levels: readonly Level[], { gems }: Progress): GemTally {
  let found = 0;
  let total = 0;
  for (const level of levels) {
    const taken = keysIn(level.id, gems);
    found += taken.length;
    total += new Set([...gemsOf(project, level), ...taken]).size;
  }
  return { found, total };
}

/** With the gems of its bonus levels. */
export function gemTallyOf(project: Project, level: Level, progress: Progress): GemTally {
  return gemTally(project, withBonusLevels(project, level), progress);
}
