import { memoize } from '../model/memo';
import type { Level, Placement, Project } from '../model/project';
import { runsScripts } from '../model/scripts';

/** By the look of the value, so that it does not depend on the entity types. */
const linkedLevelIds = memoize((entities: readonly Placement[]) => {
  const values = entities.flatMap(({ fields }) => Object.values(fields));
  return [...new Set(values.map((value) => (value as { level?: string } | null)?.level))];
});

function differs<Target extends object>(before: Target, after: Target, ignored: readonly (keyof Target)[]): boolean {
  return (Object.keys(after) as (keyof Target)[]).some((key) => before[key] !== after[key] && !ignored.includes(key));
}

/** The ids of the levels that an edit could make play differently. */
export function affectedLevels(before: Project, after: Project): Set<string> {
  if (
    differs(before, after, [
      'levels',
      'stamps',
      'terrains',
      'title',
      'ending',
      'sounds',
      'songs',
      'eventSounds',
      'titleSong',
      'retired',
    ])
  )
    return new Set(after.levels.map(({ id }) => id));
  const old = new Set(before.levels.map(({ id }) => id));
  const affected = new Set<string>();
  for (const [index, level] of after.levels.entries()) {
    const was = before.levels[index];
    // A script knows a level by its number too.
    if (!was || differs(was, level, ['replays', 'song'])) affected.add(level.id);
    old.delete(level.id);
  }
  for (const deleted of old) affected.add(deleted);
  // A script can warp anywhere.
  const leadsTo = (level: Level, id: string): boolean =>
    runsScripts(after, level) || linkedLevelIds(level.entities).includes(id);
  // The loop goes on to what it adds.
  for (const id of affected) for (const level of after.levels) if (leadsTo(level, id)) affected.add(level.id);
  return affected;
}
