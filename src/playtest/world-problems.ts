import type { Link } from '../model/fields';
import { findLevel } from '../model/lookup';
import type { Level, Project } from '../model/project';
import {
  firstLevel,
  hasWayToEnding,
  mayWarp,
  reachableStops,
  winnersOf,
  withBonusLevels,
  worldOf,
} from '../model/world';
import type { Problem } from './problem';

function brokenGoals(project: Project, level: Level): Problem[] {
  return winnersOf(project, level).flatMap(({ id, type, fields }): Problem[] => {
    const link = fields.leadsTo as Link | null | undefined;
    if (typeof link?.level !== 'string' || fields.endsGame === true || findLevel(project, link.level)) return [];
    const message = `The ${type} leads to a level that no longer exists, and so to the next one.`;
    return [{ severity: 'error', message, level: level.id, entity: id }];
  });
}

/** What is wrong with the ways between the levels. */
export function worldProblems(project: Project): Problem[] {
  const { stops, ways } = worldOf(project);
  const first = firstLevel(project).id;
  const reached = [...reachableStops(project)];
  const visited = new Set(reached.flatMap((stop) => withBonusLevels(project, stop)));
  // A level without a way out is a problem of its own, and what lies beyond it is not blamed for that.
  const isCutShort = reached.some((stop) => !ways.some(({ from }) => from === stop));
  const isForgotten = (level: Level): boolean =>
    !visited.has(level) &&
    level.id !== project.mapBackdrop &&
    !(isCutShort && stops.some((stop) => withBonusLevels(project, stop).includes(level)));
  const forgotten = mayWarp(project) ? [] : project.levels.filter(isForgotten);
  const warning = (message: string, level: string): Problem => ({ severity: 'warning', message, level });
  const hasLostBackdrop = project.mapBackdrop !== undefined && !findLevel(project, project.mapBackdrop);
  return [
    ...project.levels.flatMap((level) => brokenGoals(project, level)),
    ...forgotten.map(({ id }) => warning('Nothing that the hero can come to leads to this level.', id)),
    ...(isCutShort || hasWayToEnding(project) ? [] : [warning('The game has no way to its ending.', first)]),
    ...(hasLostBackdrop ? [warning("The level that was the map's backdrop no longer exists.", first)] : []),
  ];
}
