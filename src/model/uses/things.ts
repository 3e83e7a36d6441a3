import { entityTypesOf } from '../entity-types';
import { findLevel, findSprite, matchLevel } from '../lookup';
import { findMaterial } from '../materials';
import type { Level, Project } from '../project';
import { findSong, findSound } from '../sound';

export const THING_KINDS = [
  'sprite',
  'sound',
  'song',
  'colour',
  'flag',
  'level',
  'layer',
  'entity',
  'type',
  'material',
  'channel',
] as const;
export type ThingKind = (typeof THING_KINDS)[number];

/** A part of a project that another part can refer to. */
export interface Thing {
  readonly kind: ThingKind;
  /** Its `id`. For a colour it is the index, for a flag the bit, and for an entity type, a material or a channel the name. */
  readonly id: number | string;
  /** For a layer or an entity, the id of its level. */
  readonly level?: string;
}

/** How a script names a thing. */
export type Label = number | string;

/** The ways to name a thing. Some kinds have only one of them. */
export interface Labels {
  readonly number?: number;
  readonly name?: string;
}

export function keyOf({ kind, id, level = '' }: Thing): string {
  return JSON.stringify([kind, id, level]);
}

export function belongsToLevel(kind: ThingKind): boolean {
  return kind === 'layer' || kind === 'entity';
}

/** `level` is given for the kinds that belong to one. */
interface Naming {
  /** The ids of what a label means. These rules are those of the script API. */
  readonly find: (project: Project, label: Label, level: Level) => readonly (Thing['id'] | undefined)[];
  readonly labels: (project: Project, id: Thing['id'], level: Level) => Labels | undefined;
}

function numberedLabels(item: { id: number; name: string } | undefined): Labels | undefined {
  return item && { number: item.id, name: item.name };
}

function listedLabels(
  items: readonly { id: string; name: string }[],
  id: Thing['id'],
  first: number,
): Labels | undefined {
  const index = items.findIndex((item) => item.id === id);
  return index < 0 ? undefined : { number: first + index, name: items[index]!.name };
}

const NAMING: Readonly<Record<ThingKind, Naming>> = {
  sprite: {
    find: (project, label) => [findSprite(project, label)?.id],
    labels: (project, id) => numberedLabels(findSprite(project, id)),
  },
  sound: {
    find: (project, label) => [findSound(project, label)?.id],
    labels: (project, id) => numberedLabels(findSound(project, id)),
  },
  song: {
    find: (project, label) => [findSong(project, label)?.id],
    labels: (project, id) => numberedLabels(findSong(project, id)),
  },
  colour: {
    find: ({ palette }, label) => (palette[Number(label)] ? [Number(label)] : []),
    labels: ({ palette }, id) => (palette[Number(id)] ? { number: Number(id) } : undefined),
  },
  flag: {
    find({ flags }, label) {
      const bit = typeof label === 'string' ? flags.findIndex(({ name }) => name === label) : label;
      return flags[bit] ? [bit] : [];
    },
    labels({ flags }, id) {
      const flag = flags[Number(id)];
      return flag && { number: Number(id), name: flag.name || undefined };
    },
  },
  level: {
    find: (project, label) => [matchLevel(project, label)?.id],
    labels: ({ levels }, id) => listedLabels(levels, id, 1),
  },
  layer: {
    find(_project, label, { layers }) {
      if (typeof label === 'number') return [layers[label]?.id];
      return [layers.find(({ name }) => name.toLowerCase() === label.toLowerCase())?.id];
    },
    labels: (_project, id, { layers }) => listedLabels(layers, id, 0),
  },
  entity: {
    find: (_project, label, { entities }) => entities.filter(({ name }) => name === label).map(({ id }) => id),
    labels(_project, id, { entities }) {
      const entity = entities.find((each) => each.id === id);
      return entity && { name: entity.name || undefined };
    },
  },
  type: {
    find: (project, label) => [entityTypesOf(project).get(String(label))?.name],
    labels: (project, id) => (entityTypesOf(project).has(String(id)) ? { name: String(id) } : undefined),
  },
  // A channel is only a name, so a script may use any.
  channel: {
    find: (_project, label) => [String(label)],
    labels: (_project, id) => ({ name: String(id) }),
  },
  material: {
    find: (project, label) => [findMaterial(project, String(label))?.name],
    labels: (project, id) => findMaterial(project, String(id)) && { name: String(id) },
  },
};

/** What a label means. Layers and entities are looked for in each of the levels, and so may be several. */
export function findThings(project: Project, kind: ThingKind, label: Label, levels: readonly Level[]): Thing[] {
  const idsIn = (level: Level): Thing['id'][] =>
    NAMING[kind].find(project, label, level).filter((id) => id !== undefined);
  if (!belongsToLevel(kind)) return idsIn(project.levels[0]!).map((id) => ({ kind, id }));
  return levels.flatMap((level) => idsIn(level).map((id) => ({ kind, id, level: level.id })));
}

/** Undefined if the project does not have the thing. */
export function labelsOf(project: Project, { kind, id, level }: Thing): Labels | undefined {
  const home = findLevel(project, level ?? '');
  return belongsToLevel(kind) && !home ? undefined : NAMING[kind].labels(project, id, home!);
}
