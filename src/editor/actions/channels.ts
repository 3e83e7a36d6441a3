import { MAX_CHANNEL_NAME, NO_CHANNEL } from '../../model/channels';
import { withField } from '../../model/edits/entities';
import { mapChanged, withChanges, withOverride } from '../../model/edits/lists';
import type { EntityType } from '../../model/entity-type';
import type { Project } from '../../model/project';
import { Refusal } from '../../model/refusal';
import { channelFieldsOf, channelsOf, wiresOf } from '../../model/wires';
import type { Editor } from '../editor';
import { renumber } from './relabel';

/** The channel that a typed name means. One that differs only in case or spaces would look wired, and not be. */
export function channelNamed(project: Project, typed: string): string {
  const name = typed.trim().replace(/\s+/g, ' ').slice(0, MAX_CHANNEL_NAME);
  return channelsOf(project).find((channel) => channel.toLowerCase() === name.toLowerCase()) ?? name;
}

function withDefaultsRenamed(type: EntityType, from: string, to: string): EntityType {
  const names = channelFieldsOf(type).filter((name) => type.fields[name]!.default === from);
  // A script would define its type again as it was.
  if (names.length === 0 || type.definedBy !== undefined) return type;
  const renamed = names.map((name) => [name, { ...type.fields[name], default: to }] as const);
  return { ...type, fields: { ...type.fields, ...(Object.fromEntries(renamed) as EntityType['fields']) } };
}

function withPhasesRenamed(type: EntityType, from: string, to: string): EntityType {
  if (!type.phases || type.definedBy !== undefined) return type;
  const phases = mapChanged(type.phases, (phase) => {
    const names = channelFieldsOf(type).filter((name) => phase.fields[name] === from);
    return withChanges(phase, { fields: names.reduce((fields, name) => withOverride(fields, name, to), phase.fields) });
  });
  return withChanges(type, { phases });
}

function withChannelRenamed(before: Project, from: string, to: string): Project {
  const types = before.entityTypes.map((type) => withPhasesRenamed(withDefaultsRenamed(type, from, to), from, to));
  const project = types.some((type, index) => type !== before.entityTypes[index])
    ? { ...before, entityTypes: types }
    : before;
  const levels = project.levels.map((level) => {
    const wires = wiresOf(project, level).filter(({ channel }) => channel === from);
    if (wires.length === 0) return level;
    if (wires.some(({ field }) => field === 'loot'))
      throw new Refusal(
        `An enemy in "${level.name}" leaves a key, which is always "${from}". So that name has to stay.`,
      );
    const byId = new Map(level.entities.map((entity) => [entity.id, entity]));
    for (const { entity, field } of wires) byId.set(entity.id, withField(project, byId.get(entity.id)!, field, to));
    return { ...level, entities: [...byId.values()] };
  });
  return { ...project, levels };
}

/** Renames it in every level, type and script, so that all stays wired as it was. */
export function renameChannel(editor: Editor, from: string, typed: string): void {
  const { project } = editor.state;
  const known = channelNamed(project, typed);
  const to = known === from ? typed.trim() : known;
  if (to === NO_CHANNEL || to === from) return;
  if (channelsOf(project).includes(to)) return editor.notify(`There is already a channel "${to}".`);
  renumber(editor, {
    label: 'Rename channel',
    kind: 'channel',
    change: (old) => withChannelRenamed(old, from, to),
    newIds: ({ id }) => (id === from ? to : undefined),
  });
}
