// The sleeping entities are one list, kept in short groups that snapshots share. When one wakes or falls asleep, only its
// group is copied. With a flat list, a search would take time and memory by the square of a level's length.
import type { Box } from '../model/geometry';
import type { Scene } from './scene';
import type { Entity } from './world';

const GROUP_SIZE = 16;

/** Plain numbers in a row are much the quickest to go through: the left, top, right and bottom of each box. */
type Edges = number[];
const EDGES_A_BOX = 4;

/** The entity is awake while the area in play overlaps this. */
type WakeZone = (scene: Scene, entity: Entity) => Box;

interface Group {
  readonly entities: Entity[];
  /** A box round all their wake zones, and then each one's own. They are worked out when they are first needed. */
  zones: Edges | undefined;
}

export interface Sleepers {
  readonly count: number;
  readonly groups: readonly Group[];
}

function addGroups(groups: Group[], entities: readonly Entity[]): Group[] {
  for (let first = 0; first < entities.length; first += GROUP_SIZE)
    groups.push({ entities: entities.slice(first, first + GROUP_SIZE), zones: undefined });
  return groups;
}

export function toSleepers(entities: readonly Entity[]): Sleepers {
  return { count: entities.length, groups: addGroups([], entities) };
}

/** In order. Snapshots share them, so one must be copied before it is changed. */
export function listSleepers({ groups }: Sleepers, isWanted?: (sleeper: Entity) => boolean): Entity[] {
  const listed: Entity[] = [];
  for (const { entities } of groups) {
    for (const entity of entities) if (!isWanted || isWanted(entity)) listed.push(entity);
  }
  return listed;
}

/** Changes the list in place, so it must be fresh from `toSleepers`, and in no snapshot. */
export function overwriteSleeper({ groups }: Sleepers, index: number, sleeper: Entity): void {
  const group = groups[Math.floor(index / GROUP_SIZE)]!;
  group.entities[index % GROUP_SIZE] = sleeper;
  group.zones = undefined;
}

function zonesOf(scene: Scene, entities: readonly Entity[], wakeZone: WakeZone): Edges {
  const zones = [Infinity, Infinity, -Infinity, -Infinity];
  for (const entity of entities) {
    const { x, y, width, height } = wakeZone(scene, entity);
    zones.push(x, y, x + width, y + height);
    zones[0] = Math.min(zones[0]!, x);
    zones[1] = Math.min(zones[1]!, y);
    zones[2] = Math.max(zones[2]!, x + width);
    zones[3] = Math.max(zones[3]!, y + height);
  }
  return zones;
}

function overlapsZone({ x, y, width, height }: Box, zones: Edges, edge: number): boolean {
  return zones[edge]! < x + width && zones[edge + 2]! > x && zones[edge + 1]! < y + height && zones[edge + 3]! > y;
}

/** Those of a group whose wake zones overlap an area. Undefined if there is none, as in most groups. */
function membersNear(scene: Scene, group: Group, area: Box, wakeZone: WakeZone): Entity[] | undefined {
  const zones = (group.zones ??= zonesOf(scene, group.entities, wakeZone));
  if (!overlapsZone(area, zones, 0)) return undefined;
  let near: Entity[] | undefined;
  for (let member = 0; member < group.entities.length; member++) {
    if (overlapsZone(area, zones, (member + 1) * EDGES_A_BOX)) (near ??= []).push(group.entities[member]!);
  }
  return near;
}

/** Takes out of the world's sleepers those whose wake zones overlap an area, and gives them in order. */
export function takeSleepersNear(scene: Scene, area: Box, wakeZone: WakeZone): Entity[] {
  const { count, groups } = scene.world.asleep;
  const taken: Entity[] = [];
  /** The new list of groups, which is begun only at the first group that changes. */
  let remaining: Group[] | undefined;
  for (let index = 0; index < groups.length; index++) {
    const group = groups[index]!;
    const near = membersNear(scene, group, area, wakeZone);
    if (near) {
      taken.push(...near);
      remaining ??= groups.slice(0, index);
      const staying = group.entities.filter((entity) => !near.includes(entity));
      addGroups(remaining, staying);
    } else {
      remaining?.push(group);
    }
  }
  if (remaining) scene.world.asleep = { count: count - taken.length, groups: remaining };
  return taken;
}

/** With more at the end. */
export function withSleepers({ count, groups }: Sleepers, added: readonly Entity[]): Sleepers {
  const last = groups.at(-1);
  const hasRoom = last !== undefined && last.entities.length < GROUP_SIZE;
  const grown = hasRoom
    ? addGroups(groups.slice(0, -1), last.entities.concat(added))
    : addGroups(groups.slice(), added);
  return { count: count + added.length, groups: grown };
}
