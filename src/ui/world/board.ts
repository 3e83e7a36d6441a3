import { entityTypesOf, hasTrait } from '../../model/entity-types';
import type { Link } from '../../model/fields';
import { cellAt, type Point } from '../../model/geometry';
import { findLevel } from '../../model/lookup';
import type { Level, Placement, Project } from '../../model/project';
import { destinationOf, winnersOf, withBonusLevels, worldOf, type Destination } from '../../model/world';

/** In px of the page: a cell of the map, and a level's card. */
export const BOARD_CELL = 38;
export const CARD = { width: 116, height: 110 };
/** So that a card in the map's first cell is whole. */
export const BOARD_MARGIN = 56;

export function toBoard({ x, y }: Point): Point {
  return { x: BOARD_MARGIN + (x + 0.5) * BOARD_CELL, y: BOARD_MARGIN + (y + 0.5) * BOARD_CELL };
}

/** A goal, or a door to another level. */
export interface Exit {
  readonly level: Level;
  readonly entity: Placement;
  readonly isDoor: boolean;
  readonly label: string;
  readonly to: Destination;
}

export function exitsOf(project: Project, level: Level): Exit[] {
  const { stops } = worldOf(project);
  // A goal in a bonus level finishes the level whose door led there.
  const finished = stops.includes(level) ? level : stops.find((stop) => withBonusLevels(project, stop).includes(level));
  const exit = (entity: Placement, isDoor: boolean, to: Destination): Exit => {
    const { x, y } = cellAt(entity);
    return { level, entity, isDoor, to, label: entity.name || `The ${entity.type} at ${x}, ${y}` };
  };
  const goals = winnersOf(project, level).map((entity) => {
    const defaults = { endsGame: entityTypesOf(project).get(entity.type)?.fields.endsGame?.default };
    return exit(entity, false, destinationOf(project, (finished ?? level).id, { ...defaults, ...entity.fields }));
  });
  const doors = level.entities.flatMap((entity) => {
    const link = entity.fields.target as Link | null | undefined;
    const leadsOut =
      link && hasTrait(project, entity, 'door') && link.level !== level.id && findLevel(project, link.level);
    return leadsOut ? [exit(entity, true, link)] : [];
  });
  return [...goals, ...doors];
}

/** Where a line from the middle of a card towards a point leaves that card. */
export function edgeOfCard(middle: Point, towards: Point): Point {
  const x = towards.x - middle.x;
  const y = towards.y - middle.y;
  const part = Math.min((CARD.width / 2 + 3) / Math.abs(x), (CARD.height / 2 + 3) / Math.abs(y), 0.5);
  return { x: middle.x + x * part, y: middle.y + y * part };
}
