import { defeatsOf } from '../model/defeats';
import { entityTypesOf } from '../model/entity-types';
import { linksOf } from '../model/links';
import { memoize } from '../model/memo';
import type { Level, Project } from '../model/project';
import { mayCall } from '../model/uses/script-references';
import { wiresOf, type Role, type Wire } from '../model/wires';
import { counted } from '../model/wording';
import { entityProblem, type Problem } from './problem';

const doorsOf = memoize((entities: Level['entities']) =>
  memoize((entityTypes: Project['entityTypes']) => {
    const types = entityTypesOf({ entityTypes });
    return entities.filter(({ type }) => types.get(type)?.traits.includes('door'));
  }),
);

/** Keys and channels go through doors, so a level shares them with all that doors join it to, either way. */
function joinedLevels(project: Project, home: Level): Level[] {
  const leadsTo = (from: Level, to: Level): boolean =>
    doorsOf(from.entities)(project.entityTypes).some((door) =>
      linksOf(project, door).some(({ level }) => level === to.id),
    );
  const joined = new Set([home]);
  // The loop goes on to the levels that it adds.
  for (const level of joined) {
    for (const other of project.levels)
      if (!joined.has(other) && (leadsTo(level, other) || leadsTo(other, level))) joined.add(other);
  }
  return [...joined];
}

type Count = (channel: string, role: Role) => number;

function counterOf(wires: readonly Wire[]): Count {
  const counts = new Map<string, number>();
  for (const { role, channel } of wires) counts.set(`${role} ${channel}`, (counts.get(`${role} ${channel}`) ?? 0) + 1);
  return (channel, role) => counts.get(`${role} ${channel}`) ?? 0;
}

function faultOf({ channel, role }: Wire, count: Count): string | undefined {
  if (count(channel, 'other') > 0) return undefined;
  const keys = count(channel, 'key');
  const locks = count(channel, 'lock');
  switch (role) {
    case 'lock':
      if (keys === 0) return `has no key: no key has the channel "${channel}"`;
      return keys < locks
        ? `may stay shut: "${channel}" has ${counted(locks, 'lock')} and ${counted(keys, 'key')}`
        : undefined;
    case 'key':
      return locks === 0 ? `opens nothing: no lock has the channel "${channel}"` : undefined;
    case 'follower':
      return count(channel, 'source') === 0 ? `has no source: nothing turns on the channel "${channel}"` : undefined;
    case 'source':
      return count(channel, 'follower') === 0 ? `does nothing: nothing follows the channel "${channel}"` : undefined;
    case 'other':
      return undefined;
  }
}

/** Mechanisms that lack their other half. Where a script may supply it, nothing is said. */
export function wiringProblems(project: Project, level: Level): Problem[] {
  const wires = wiresOf(project, level);
  if (wires.length === 0) return [];
  const emptyRooms = defeatsOf(project, level)
    .clearings.filter(({ enemies }) => enemies.size === 0)
    .map(({ area, channel }) =>
      entityProblem(level, area, 'warning', `has no enemy to beat, so it never turns on "${channel}"`),
    );
  const levels = joinedLevels(project, level);
  if (levels.some((each) => mayCall(project, each, ['channel', 'spawn']))) return emptyRooms;
  const count = counterOf(levels.flatMap((each) => wiresOf(project, each)));
  // A wall of fifty gates has one fault, not fifty.
  const firsts = new Map(wires.toReversed().map((wire) => [`${wire.role} ${wire.channel}`, wire]));
  const unmatched = [...firsts.values()].flatMap((wire) => {
    const fault = faultOf(wire, count);
    return fault ? entityProblem(level, wire.entity, 'warning', fault) : [];
  });
  return [...emptyRooms, ...unmatched];
}
