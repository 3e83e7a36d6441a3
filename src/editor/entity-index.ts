import { entityTypesOf, placementBox } from '../model/entity-types';
import { CELL, contains, overlaps, type Box, type Point } from '../model/geometry';
import { linksOf } from '../model/links';
import { memoize } from '../model/memo';
import type { Level, Placement, Project } from '../model/project';

/** Entities are sorted into a grid of squares with sides of this many px. Larger entities have a list of their own. */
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

/** Remembered for each entity, so that a drag of a few among thousands measures only those few. */
const locatorFor = memoize((entityTypes: Project['entityTypes']) =>
  memoize((entity: Placement) => {
    const box = placementBox(entityTypesOf({ entityTypes }).get(entity.type), entity);
    const square = `${Math.floor(box.x / SQUARE)},${Math.floor(box.y / SQUARE)}`;
    return { entity, box, square, hasLinks: linksOf({ entityTypes }, entity).length > 0 };
  }),
);

function buildIndex({ entityTypes }: Project, entities: Level['entities']): EntityIndex {
  const all = entities.map(locatorFor(entityTypes));
  const squares = new Map<string, Located[]>();
  const large: Located[] = [];
  const byId = new Map<string, Located>();
  for (const located of all) {
    byId.set(located.entity.id, located);
    if (located.box.width > SQUARE || located.box.height > SQUARE) large.push(located);
    else if (squares.has(located.square)) squares.get(located.square)!.push(located);
    else squares.set(located.square, [located]);
  }
  return { squares, large, byId, linked: all.filter(({ hasLinks }) => hasLinks) };
}

let latest: { entities: object; entityTypes: object; index: EntityIndex } | undefined;

/** Only the latest index is kept. One for each version of the list would live as long as the undo history. */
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

/** The smallest entity under a point, so that one inside a region can still be picked. One that is thinner than a cell counts as a cell high. */
export function entityAt(project: Project, level: Level, point: Point): Placement | undefined {
  const near = entitiesIn(project, level, { x: point.x, y: point.y - CELL, width: 1, height: CELL + 1 });
  const under = near.filter(({ box }) => contains({ ...box, height: Math.max(box.height, CELL) }, point));
  return under.sort((a, b) => a.box.width * a.box.height - b.box.width * b.box.height)[0]?.entity;
}
