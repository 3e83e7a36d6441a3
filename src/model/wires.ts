import { NO_CHANNEL } from './channels';
import type { EntityType } from './entity-type';
import { entityTypesOf, withDefaults } from './entity-types';
import { memoize } from './memo';
import type { Level, Placement, Project } from './project';

/**
 * What an entity has to do with a channel. A `source` turns it on, and a `follower` waits for it. Keys and locks only
 * share its name. `other` is a field that only a script gives a meaning to.
 */
export type Role = 'key' | 'lock' | 'source' | 'follower' | 'other';

/** A channel field of a placement that names a channel. */
export interface Wire {
  readonly entity: Placement;
  readonly field: string;
  readonly channel: string;
  readonly role: Role;
}

function roleOf({ traits }: EntityType, field: string): Role {
  if (field === 'waitsFor') return 'follower';
  if (field === 'turnsOn') return 'source';
  if (field !== 'channel') return 'other';
  if (traits.includes('key')) return 'key';
  if (traits.includes('lock')) return 'lock';
  if (traits.includes('gate')) return 'follower';
  return traits.some((trait) => trait === 'switch' || trait === 'plate' || trait === 'counter') ? 'source' : 'other';
}

export const channelFieldsOf = memoize((type: EntityType): readonly string[] =>
  Object.keys(type.fields).filter((name) => type.fields[name]!.kind === 'channel'),
);

const wiresTable = memoize((entities: Level['entities']) =>
  memoize((types: ReadonlyMap<string, EntityType>) => {
    const wires: Wire[] = [];
    for (const entity of entities) {
      const type = types.get(entity.type);
      if (!type) continue;
      // The key that an enemy leaves has the channel of the key's type.
      if (type.traits.includes('rewards') && withDefaults(type, entity.fields).loot === 'key')
        wires.push({ entity, field: 'loot', channel: String(withDefaults(types.get('key'), {}).channel), role: 'key' });
      for (const field of channelFieldsOf(type)) {
        const channel = entity.fields[field] ?? type.fields[field]!.default;
        if (typeof channel === 'string' && channel !== NO_CHANNEL)
          wires.push({ entity, field, channel, role: roleOf(type, field) });
      }
    }
    return wires;
  }),
);

export function wiresOf(project: Pick<Project, 'entityTypes'>, level: Level): readonly Wire[] {
  return wiresTable(level.entities)(entityTypesOf(project));
}

const channelsTable = memoize((levels: Project['levels']) =>
  memoize((entityTypes: Project['entityTypes']): readonly string[] => {
    const placed = levels.flatMap((level) => wiresOf({ entityTypes }, level).map(({ channel }) => channel));
    const ofTypes = entityTypes.flatMap((type) => channelFieldsOf(type).map((name) => withDefaults(type, {})[name]));
    return [...new Set([...placed, ...(ofTypes as string[])])].filter((name) => name !== NO_CHANNEL).sort();
  }),
);

/** The channels that some entity or type of the project names, in alphabetical order. */
export function channelsOf(project: Pick<Project, 'levels' | 'entityTypes'>): readonly string[] {
  return channelsTable(project.levels)(project.entityTypes);
}
