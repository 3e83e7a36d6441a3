import { contains, overlaps, type Box, type Point } from '../model/geometry';
import { linksOf } from '../model/links';
import type { Level, Placement, Project } from '../model/project';
import { boxOf } from './clip';

/** px along a side of the squares that entities are sorted into. Larger entities are kept apart. */
const SQUARE = 256;

export interface Located {
  readonly entity: Placement;
  readonly box: Box;
}

interface EntityIndex {
  readonly squares: ReadonlyMap<string, readonly Located[]>;
  readonly large: readonly Located[];
  readonly byId: ReadonlyMap<string, Located>;
  readonly linked: readonly Located[];
}

function buildIndex(project: Project, entities: Level['entities']): EntityIndex {
  const all = entities.map((entity) => ({ entity, box: boxOf(project, entity) }));
  const squares = new Map<string, Located[]>();
  const large: Located[] = [];
  for (const located of all) {
    const { x, y, width, height } = located.box;
    const key = `${Math.floor(x / SQUARE)},${Math.floor(y / SQUARE)}`;
    if (width > SQUARE || height > SQUARE) large.push(located);
    else if (!squares.get(key)?.push(located)) squares.set(key, [located]);
  }
  const linked = all.filter(({ entity }) => linksOf(project, entity).length > 0);
  return { squares, large, linked, byId: new Map(all.map((located) => [located.entity.id, located])) };
}

let latest: { entities: object; entityTypes: object; index: EntityIndex } | undefined;

/** Only the latest is kept: remembered for each list, the undo history would hold a thousand of them. */
export function entityIndex(project: Project, { entities }: Level): EntityIndex {
  const { entityTypes } = project;
  if (latest?.entities !== entities || latest.entityTypes !== entityTypes)
    latest = { entities, entityTypes, index: buildIndex(project, entities) };
  return latest.index;
}

/** The entities whose boxes overlap an area, at a cost that follows the area and not the level. */
export function entitiesIn(project: Project, level: Level, area: Box): Located[] {
  const { squares, large, byId } = entityIndex(project, level);
  const isSeen = ({ box }: Located): boolean => overlaps(box, area);
  if ((area.width / SQUARE + 2) * (area.height / SQUARE + 2) > squares.size) return [...byId.values()].filter(isSeen);
  const found = large.filter(isSeen);
  for (let y = Math.floor(area.y / SQUARE) - 1; y * SQUARE < area.y + area.height; y++) {
    for (let x = Math.floor(area.x / SQUARE) - 1; x * SQUARE < area.x + area.width; x++) {
      for (const located of squares.get(`${x},${y}`) ?? []) if (isSeen(located)) found.push(located);
    }
  }
  return found;
}

/** The smallest entity under a point, so that one inside a region can still be picked. */
export function entityAt(project: Project, level: Level, point: Point): Placement | undefined {
  const under = entitiesIn(project, level, { ...point, width: 1, height: 1 }).filter(({ box }) => contains(box, point));
  return under.sort((a, b) => a.box.width * a.box.height - b.box.width * b.box.height)[0]?.entity;
}
