import { abilitiesOnArrival, gainableAbilities, gemsOnArrival } from '../model/ability-sources';
import { memoize } from '../model/memo';
import type { Level, Placement, Project } from '../model/project';
import { runsScripts } from '../model/scripts';

/** No change to these can alter how a level plays. The levels are compared one by one. */
const IGNORED_PROJECT_KEYS = [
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
  'conflicts',
  'id',
  'continues',
  'mapScreen',
  'mapBackdrop',
  'mapSong',
  'replays',
] as const;

/** What the hero brings to a test of a level depends on other levels. */
const ARRIVALS = [abilitiesOnArrival, gemsOnArrival];

/** A field counts as a link if its value has a `level`, so that the result does not depend on the entity types. */
const linkedLevelIds = memoize((entities: readonly Placement[]) => {
  const values = entities.flatMap(({ fields }) => Object.values({ ...fields, leadsTo: null }));
  return [...new Set(values.map((value) => (value as { level?: string } | null)?.level))];
});

function differs<Target extends object>(before: Target, after: Target, ignored: readonly (keyof Target)[]): boolean {
  return (Object.keys({ ...before, ...after }) as (keyof Target)[]).some(
    (key) => before[key] !== after[key] && !ignored.includes(key),
  );
}

/** Whether an edit that leaves every level playing as it did could still change a play of the whole game. */
export function isWorldChanged(before: Project, after: Project): boolean {
  const isMoved = after.levels.some(({ mapPlace }, index) => mapPlace !== before.levels[index]?.mapPlace);
  return isMoved || before.mapScreen !== after.mapScreen || before.mapBackdrop !== after.mapBackdrop;
}

/** The ids of the levels that an edit could make play differently. */
export function affectedLevels(before: Project, after: Project): Set<string> {
  // An ability that can be gained in one level may be brought into any other.
  const hasOtherGains = gainableAbilities(before) !== gainableAbilities(after);
  if (hasOtherGains || differs(before, after, IGNORED_PROJECT_KEYS)) return new Set(after.levels.map(({ id }) => id));
  const old = new Set(before.levels.map(({ id }) => id));
  const affected = new Set<string>();
  const mayArriveOtherwise =
    isWorldChanged(before, after) ||
    before.levels.length !== after.levels.length ||
    after.levels.some(
      ({ entities, bonus }, index) =>
        entities !== before.levels[index]!.entities || bonus !== before.levels[index]!.bonus,
    );
  for (const [index, level] of after.levels.entries()) {
    const was = before.levels[index];
    // Levels are compared by their place in the list, since a script can warp to a level by its number.
    if (!was || differs(was, level, ['replays', 'conflicts', 'song', 'mapPlace', 'mapSprite'])) affected.add(level.id);
    else if (mayArriveOtherwise && ARRIVALS.some((brought) => brought(before, was) !== brought(after, level)))
      affected.add(level.id);
    old.delete(level.id);
  }
  for (const deleted of old) affected.add(deleted);
  // A script can warp anywhere.
  const leadsTo = (level: Level, id: string): boolean =>
    runsScripts(after, level) || linkedLevelIds(level.entities).includes(id);
  // A loop over a set also visits what is added meanwhile, so this follows chains of doors.
  for (const id of affected) for (const level of after.levels) if (leadsTo(level, id)) affected.add(level.id);
  return affected;
}
