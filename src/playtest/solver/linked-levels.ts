import { doorLinksOf } from '../../model/links';
import { findLevel } from '../../model/lookup';
import type { Level, Project } from '../../model/project';

/** A level, then those that its doors lead to, and so on, as far as `mayEnter` allows. */
export function linkedLevels(project: Project, first: Level, mayEnter = (_level: Level): boolean => true): Level[] {
  const levels = new Set([first]);
  // The loop goes on to the levels that it adds.
  for (const { entities } of levels) {
    for (const link of entities.flatMap((entity) => doorLinksOf(project, entity))) {
      const level = findLevel(project, link.level);
      if (level && mayEnter(level)) levels.add(level);
    }
  }
  return [...levels];
}
