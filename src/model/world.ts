import type { EntityType } from './entity-type';
import { entityTypesOf, withDefaults } from './entity-types';
import type { Link } from './fields';
import { findLevel } from './lookup';
import { memoize } from './memo';
import type { Fields, Level, Placement, Project } from './project';

// The world is the game's levels, and the ways that lead from one to another.

export const ENDING = 'ending';
export type Destination = Link | typeof ENDING;

/** A way out of a level. */
export interface Way {
  /** A `win` finishes the level, and a `door` only leaves it. */
  readonly kind: 'win' | 'door';
  readonly from: Level;
  readonly to: Destination;
  /** The goal or door, and the level that it stands in, which may be a bonus level behind `from`. None for a script's win. */
  readonly by?: { readonly level: Level; readonly entity: Placement };
}

/** Whether the level is played in its turn. The others are reached by links, or are only a picture. */
export function isInOrder(project: Project, level: Level): boolean {
  return !level.bonus && level.id !== project.mapBackdrop;
}

export function firstLevel(project: Project): Level {
  return project.levels.find((level) => isInOrder(project, level)) ?? project.levels[0]!;
}

/** A secret level takes its turn just after the level whose goal leads to it, wherever it stands in the list. */
function indexInOrder(project: Project, id: string): number {
  const leadsHere = (level: Level): boolean =>
    isInOrder(project, level) &&
    withBonusLevels(project, level).some((each) =>
      partsOf(project, each).winners.some(({ fields }) => (fields.leadsTo as Link | null | undefined)?.level === id),
    );
  const index = project.levels.findIndex((level) => level.id === id);
  const source = project.levels[index]?.bonus ? project.levels.findIndex(leadsHere) : -1;
  return source < 0 ? index : source;
}

/** Where a win leads. `fields` are those of what won it, and `level` is the id of the level that the win finishes. */
export function destinationOf(project: Project, level: string, { leadsTo, endsGame }: Fields = {}): Destination {
  if (endsGame === true) return ENDING;
  const link = leadsTo as Link | null | undefined;
  if (link && findLevel(project, link.level)) return link;
  const index = indexInOrder(project, level);
  const next = project.levels.slice(index + 1).find((each) => isInOrder(project, each));
  return next ? { level: next.id } : ENDING;
}

export function canWin(type: EntityType | undefined): boolean {
  const traits: readonly string[] = type?.traits ?? [];
  return traits.includes('goal') || traits.includes('winsLevel');
}

/** A placement with its type's defaults filled in. */
interface Filled {
  readonly entity: Placement;
  readonly fields: Fields;
}

interface LevelParts {
  readonly winners: readonly Filled[];
  readonly doors: readonly Filled[];
  /** The ids of its gems, and of whatever holds one. */
  readonly gems: readonly string[];
}

const partsByType = memoize((types: ReadonlyMap<string, EntityType>) =>
  memoize((entities: readonly Placement[]): LevelParts => {
    const isGem = (name: unknown): boolean => types.get(name as string)?.traits.includes('gem') ?? false;
    const winners: Filled[] = [];
    const doors: Filled[] = [];
    const gems: string[] = [];
    for (const entity of entities) {
      const type = types.get(entity.type);
      const valueOf = (name: string): unknown => entity.fields[name] ?? type?.fields[name]?.default;
      if (canWin(type)) winners.push({ entity, fields: withDefaults(type, entity.fields) });
      if (type?.traits.includes('door')) doors.push({ entity, fields: withDefaults(type, entity.fields) });
      if (isGem(entity.type) || isGem(valueOf('loot')) || isGem(valueOf('contents'))) gems.push(entity.id);
    }
    return { winners, doors, gems };
  }),
);

function partsOf(project: Project, level: Level): LevelParts {
  return partsByType(entityTypesOf(project))(level.entities);
}

/** The ids of a level's gems, and of the enemies and blocks that hold one. */
export function gemsOf(project: Project, level: Level): readonly string[] {
  return partsOf(project, level).gems;
}

/** The placements of a level that can win it. */
export function winnersOf(project: Project, level: Level): Placement[] {
  return partsOf(project, level).winners.map(({ entity }) => entity);
}

function doorsOut(project: Project, level: Level): { entity: Placement; link: Link; target: Level }[] {
  return partsOf(project, level).doors.flatMap(({ entity, fields }) => {
    const link = fields.target as Link | null | undefined;
    const target = link && findLevel(project, link.level);
    return target && target !== level ? [{ entity, link, target }] : [];
  });
}

/** A level, and the bonus levels behind its doors. A win in any of them finishes it. */
export function withBonusLevels(project: Project, level: Level): Level[] {
  const levels = new Set([level]);
  // The loop goes on to the levels that it adds.
  for (const each of levels) {
    for (const { target } of doorsOut(project, each)) if (target.bonus) levels.add(target);
  }
  return [...levels];
}

const MAY_WIN = /\bwin\b/;
const MAY_WARP = /\bwarp\b/;
const MAY_CHANGE_WAYS = /\b(warp|spawn|define|target|leadsTo|endsGame)\b/;

/** The ways out of a level and its bonus levels. */
export function waysFrom(project: Project, from: Level): Way[] {
  const levels = withBonusLevels(project, from);
  const wins = levels.flatMap((level) =>
    partsOf(project, level).winners.map(({ entity, fields }): Way => {
      return { kind: 'win', from, to: destinationOf(project, from.id, fields), by: { level, entity } };
    }),
  );
  const doors = levels.flatMap((level) =>
    doorsOut(project, level)
      .filter(({ target }) => !levels.includes(target))
      .map(({ entity, link }): Way => ({ kind: 'door', from, to: link, by: { level, entity } })),
  );
  const isWonByScript = [project, ...levels].some(({ script }) => MAY_WIN.test(script));
  const scripted: Way[] = isWonByScript ? [{ kind: 'win', from, to: destinationOf(project, from.id) }] : [];
  return [...wins, ...scripted, ...doors];
}

export function levelAt(project: Project, destination: Destination): Level | undefined {
  return destination === ENDING ? undefined : findLevel(project, destination.level);
}

export interface WorldGraph {
  /** The levels that are played for themselves: those in the order, and the bonus levels that a goal leads to. */
  readonly stops: readonly Level[];
  readonly ways: readonly Way[];
}

export const worldOf = memoize((project: Project): WorldGraph => {
  const found = new Set([firstLevel(project), ...project.levels.filter((level) => isInOrder(project, level))]);
  const ways: Way[] = [];
  for (const level of found) {
    for (const way of waysFrom(project, level)) {
      ways.push(way);
      const next = levelAt(project, way.to);
      if (next) found.add(next);
    }
  }
  return { stops: project.levels.filter((level) => found.has(level)), ways };
});

/** The levels that ways lead to from the first one, not counting their bonus levels. No way out of `avoided` is taken. */
export function reachableStops(project: Project, avoided?: Level): Set<Level> {
  const { ways } = worldOf(project);
  const reached = new Set([firstLevel(project)]);
  for (const level of reached) {
    if (level === avoided) continue;
    for (const { from, to } of ways) if (from === level) reached.add(levelAt(project, to) ?? level);
  }
  return reached;
}

/** Whether a script may take the hero where no link does. */
export function mayWarp(project: Project): boolean {
  return [project, ...project.levels].some(({ script }) => MAY_WARP.test(script));
}

/** False only if it is certain that no play comes to the ending. */
export function hasWayToEnding(project: Project): boolean {
  const reached = reachableStops(project);
  const isScripted = [project, ...project.levels].some(({ script }) => MAY_CHANGE_WAYS.test(script));
  return isScripted || worldOf(project).ways.some(({ from, to }) => to === ENDING && reached.has(from));
}

/** The levels that the hero can play before he first comes to this one, with their bonus levels. */
export function levelsBefore(project: Project, level: Level): Level[] {
  const { stops, ways } = worldOf(project);
  const hosts = stops.includes(level)
    ? [level]
    : stops.filter((stop) => withBonusLevels(project, stop).includes(level));
  if (hosts.length === 0) return [];
  const leadingHere = new Set(hosts);
  for (const each of leadingHere) {
    for (const { from, to } of ways) if (to !== ENDING && to.level === each.id) leadingHere.add(from);
  }
  // From a map he can come back out of any level. Without one, a level must lead here to count.
  const earlier = [...reachableStops(project, level)].filter(
    (stop) => stop !== level && (project.mapScreen || leadingHere.has(stop)),
  );
  return [...new Set(earlier.flatMap((stop) => withBonusLevels(project, stop)))].filter((each) => each !== level);
}

export function gemCount(project: Project, levels: readonly Level[]): number {
  return levels.reduce((sum, level) => sum + gemsOf(project, level).length, 0);
}
