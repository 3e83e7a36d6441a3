import { placementKey } from '../../engine/mechanisms';
import { abilitySet } from '../../model/abilities';
import { entityTypesOf, hasTrait, withDefaults } from '../../model/entity-types';
import { memoize } from '../../model/memo';
import type { Level, Placement, Project } from '../../model/project';
import { ENDING, levelAt, withBonusLevels, worldOf, waysFrom, type Destination, type Way } from '../../model/world';
import type { Game } from '../../runtime/game';
import type { Objective } from '../solver/wins';

/** Something to do in one level that may bring the ending nearer: a thing to take, or a way out. */
export interface Task extends Objective {
  /** The same each time that the task comes up. */
  readonly key: string;
  readonly level: Level;
  /** Completes "No route was found to…". */
  readonly text: string;
  readonly way?: Way;
  /** For a thing to take. */
  readonly isTaken?: (game: Game) => boolean;
}

/** How many ways must be taken from each level to come to the ending. */
const distancesOf = memoize((project: Project): ReadonlyMap<Level | undefined, number> => {
  const { ways } = worldOf(project);
  // `levelAt` gives undefined for the ending.
  const distances = new Map<Level | undefined, number>([[undefined, 0]]);
  for (const [level, distance] of distances) {
    for (const { from, to } of ways) {
      if (levelAt(project, to) === level && !distances.has(from)) distances.set(from, distance + 1);
    }
  }
  return distances;
});

const countsGems = memoize((project: Project): boolean => {
  const types = entityTypesOf(project);
  const counts = ({ type, fields }: Placement): unknown => withDefaults(types.get(type), fields).counts;
  return project.levels.some(({ entities }) => entities.some((entity) => counts(entity) === 'gems'));
});

/** Keys go along only through doors. Within one level and its bonus levels, the search for a way out fetches them itself. */
function carriesKeys(project: Project): boolean {
  return !project.mapScreen && worldOf(project).ways.some(({ kind }) => kind === 'door');
}

function testOfTaking(project: Project, level: Level, entity: Placement): Task['isDone'] | undefined {
  const key = placementKey(level.id, entity.id);
  if (hasTrait(project, entity, 'grants')) {
    const gift = abilitySet([withDefaults(entityTypesOf(project).get(entity.type), entity.fields).gives]);
    return ({ world }) => (world.hero.gained & gift) === gift;
  }
  if (hasTrait(project, entity, 'gem') && countsGems(project)) return ({ progress }) => progress.gems.includes(key);
  if (hasTrait(project, entity, 'key') && carriesKeys(project))
    return ({ world }) => world.mechanisms.used.includes(key);
  return undefined;
}

function takings(project: Project, home: Level): Task[] {
  return withBonusLevels(project, home).flatMap((level) =>
    level.entities.flatMap((entity): Task[] => {
      const isTaken = testOfTaking(project, level, entity);
      if (!isTaken) return [];
      const aim = { level: level.id, entity: entity.id };
      const isDone = (game: Game): boolean => game.outcome === 'running' && isTaken(game);
      const text = `the ${entity.type} in ${level.name}`;
      return [{ key: placementKey(level.id, entity.id), level: home, text, aim, isTaken, isDone }];
    }),
  );
}

function isSameDestination(a: Destination | undefined, b: Destination): boolean {
  return typeof a === 'object' && typeof b === 'object' ? a.level === b.level : a === b;
}

function leaving(project: Project, way: Way): Task {
  const { kind, from, to, by } = way;
  const next = levelAt(project, to);
  const isGoal = by && hasTrait(project, by.entity, 'goal');
  return {
    key: `${from.id} ${by ? placementKey(by.level.id, by.entity.id) : 'script'}`,
    level: from,
    text: `the way from ${from.name} to ${next?.name ?? 'the ending'}`,
    aim: by && (isGoal || kind === 'door') ? { level: by.level.id, entity: by.entity.id } : undefined,
    way,
    isDone(game) {
      if (kind === 'door') return game.outcome === 'running' && game.levelToFinish === next?.id;
      return game.outcome === 'won' && isSameDestination(game.destination, to);
    },
  };
}

/** For a level that only its script can end, by a win or a warp that no link tells of. */
function anyWayOut(level: Level): Task {
  const isDone = (game: Game): boolean =>
    game.outcome === 'won' || (game.outcome === 'running' && game.levelToFinish !== level.id);
  return { key: `${level.id} any`, level, text: `a way out of ${level.name}`, aim: undefined, isDone };
}

/** What there is to take comes first, and then the ways out, by how near the ending they lead. */
export const tasksOf = memoize((project: Project) =>
  memoize((level: Level): readonly Task[] => {
    const distance = ({ to }: Way): number => distancesOf(project).get(levelAt(project, to)) ?? project.levels.length;
    const ways = waysFrom(project, level).toSorted((a, b) => distance(a) - distance(b));
    const mayWarp = [project, level].some(({ script }) => /\bwarp\b/.test(script));
    const exits = [...ways.map((way) => leaving(project, way)), ...(mayWarp ? [anyWayOut(level)] : [])];
    return [...takings(project, level), ...exits];
  }),
);

/** On a map, a way is worth taking only if it leads somewhere new. */
export function opensSomething({ way }: Task, open: readonly string[]): boolean {
  return !way || way.to === ENDING || !open.includes(way.to.level);
}
