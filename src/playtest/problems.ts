import { spriteOf } from '../model/cell';
import type { EntityType, TraitName } from '../model/entity-type';
import { entityTypesOf, misfitFields, placementBox, placementHitbox, withDefaults } from '../model/entity-types';
import type { Link } from '../model/fields';
import { flagByte } from '../model/flags';
import { CELL, intersection, overlaps, type Box } from '../model/geometry';
import { getCell } from '../model/grid';
import { findLevel, spritesById } from '../model/lookup';
import { memoize } from '../model/memo';
import { posesOf } from '../model/poses';
import type { Level, Placement, Project } from '../model/project';

// This runs in the page after every edit. It looks at the document only, and never starts a game.

export interface Problem {
  /** An error keeps the level from being played as it was meant. */
  readonly severity: 'error' | 'warning';
  readonly message: string;
  /** Ids. */
  readonly level: string;
  readonly entity?: string;
  readonly script?: 'project' | 'level';
  readonly line?: number;
}

/** What can be known of a level without looking at the others, or at any script. */
interface Survey {
  readonly problems: readonly Problem[];
  readonly hasGoal: boolean;
  readonly doors: readonly { readonly door: Placement; readonly target: Link | undefined }[];
  readonly ids: ReadonlySet<string>;
}

/** These belong in walls, or pass through them. */
const AT_HOME_IN_WALLS: readonly TraitName[] = ['block', 'region', 'snaps', 'platform', 'flies'];
/** These are stuck if any part is in a wall. The rest work as long as some part can be touched. */
const NEEDS_ROOM: readonly TraitName[] = ['start', 'walks', 'falls'];

function hasAny(type: EntityType | undefined, traits: readonly TraitName[]): boolean {
  return type?.traits.some((trait) => traits.includes(trait)) ?? false;
}

function about(level: Level, entity: Placement, severity: Problem['severity'], fault: string): Problem {
  const name = entity.name && ` "${entity.name}"`;
  const cell = `${Math.floor(entity.x / CELL)}, ${Math.floor(entity.y / CELL)}`;
  return { severity, message: `The ${entity.type}${name} at ${cell} ${fault}.`, level: level.id, entity: entity.id };
}

type CellTest = (x: number, y: number) => boolean;

function wallsOf(project: Project, level: Level): CellTest {
  const solid = flagByte(project.flags, ['solid']);
  const [sprites, types] = [spritesById(project.sprites), entityTypesOf(project)];
  const layers = level.layers.filter(({ collides }) => collides);
  const blocks = new Set(
    level.entities
      .filter(({ type, fields }) => hasAny(types.get(type), ['block']) && fields.hidden !== true)
      .map(({ x, y }) => `${Math.round(x / CELL)},${Math.round(y / CELL)}`),
  );
  return (x, y) =>
    layers.some(({ cells }) => (sprites[spriteOf(getCell(cells, x, y))]?.flags ?? 0) & solid) ||
    (blocks.size > 0 && blocks.has(`${x},${y}`));
}

function someCell(box: Box, test: CellTest): boolean {
  for (let y = Math.floor(box.y / CELL); y * CELL < box.y + box.height; y++) {
    for (let x = Math.floor(box.x / CELL); x * CELL < box.x + box.width; x++) if (test(x, y)) return true;
  }
  return false;
}

function isInWall(type: EntityType, entity: Placement, bounds: Box, isWall: CellTest): boolean {
  if (hasAny(type, AT_HOME_IN_WALLS)) return false;
  const box = intersection(placementHitbox(type, entity), bounds);
  if (box.width === 0 || box.height === 0) return false;
  return hasAny(type, NEEDS_ROOM) ? someCell(box, isWall) : !someCell(box, (x, y) => !isWall(x, y));
}

function misplacements(project: Project, level: Level): Problem[] {
  const [types, isWall] = [entityTypesOf(project), wallsOf(project, level)];
  const bounds = { x: 0, y: 0, width: level.width * CELL, height: level.height * CELL };
  return level.entities.flatMap((entity) => {
    const type = types.get(entity.type);
    const severity = hasAny(type, ['start', 'goal']) ? 'error' : 'warning';
    if (!overlaps(placementBox(type, entity), bounds)) return about(level, entity, severity, 'is outside the level');
    return type && isInWall(type, entity, bounds, isWall) ? about(level, entity, severity, 'is inside a wall') : [];
  });
}

/** One problem for each type, at its first entity. */
function typeProblems(project: Project, level: Level): Problem[] {
  const firsts = new Map(level.entities.toReversed().map((entity) => [entity.type, entity]));
  return [...firsts.values()].flatMap((entity) => {
    const type = entityTypesOf(project).get(entity.type);
    if (!type) return about(level, entity, 'warning', 'is of a type that this project lacks, and does nothing');
    if (hasAny(type, ['start', 'region'])) return [];
    const found = posesOf(project).get(type.name);
    const missing = Object.entries(type.sprites).filter(([pose]) => pose !== 'icon' && !found?.has(pose));
    const names = missing.map(([, sprite]) => `"${sprite}"`).join(', ');
    return names ? about(level, entity, 'warning', `needs a sprite that is missing: ${names}`) : [];
  });
}

function fieldProblems(project: Project, level: Level): Problem[] {
  const types = entityTypesOf(project);
  return level.entities.flatMap((entity) =>
    misfitFields(types.get(entity.type), entity.fields).map((name) =>
      about(level, entity, 'warning', `has a "${name}" that its script no longer allows, and plays with the default`),
    ),
  );
}

function startProblems(level: Level, starts: readonly Placement[]): Problem[] {
  if (starts.length === 0 && level.hero)
    return [{ severity: 'error', message: 'The level has no start.', level: level.id }];
  const fault = `is one too many: the level has ${starts.length} starts`;
  return starts.slice(1).map((start) => about(level, start, 'error', fault));
}

function survey(project: Project, level: Level): Survey {
  const types = entityTypesOf(project);
  const having = (trait: TraitName): Placement[] =>
    level.entities.filter(({ type }) => hasAny(types.get(type), [trait]));
  const targetOf = ({ type, fields }: Placement): Link | undefined =>
    (withDefaults(types.get(type), fields).target as Link | null | undefined) ?? undefined;
  return {
    problems: [
      ...startProblems(level, having('start')),
      ...misplacements(project, level),
      ...typeProblems(project, level),
      ...fieldProblems(project, level),
    ],
    hasGoal: having('goal').length > 0,
    doors: having('door').map((door) => ({ door, target: targetOf(door) })),
    ids: new Set(level.entities.map(({ id }) => id)),
  };
}

const latestById = memoize((_types: object): Record<string, { basis?: readonly object[]; survey?: Survey }> => ({}));

function surveyOf(project: Project, level: Level): Survey {
  const basis = [level, project.sprites, project.flags, project.poses];
  const latest = (latestById(project.entityTypes)[`level ${level.id}`] ??= {});
  if (!latest.survey || basis.some((part, index) => part !== latest.basis?.[index])) {
    Object.assign(latest, { basis, survey: survey(project, level) });
  }
  return latest.survey!;
}

function linkFault(project: Project, target: Link): string | undefined {
  const level = findLevel(project, target.level);
  if (!level) return 'leads to a level that no longer exists';
  if (!target.entity || surveyOf(project, level).ids.has(target.entity)) return undefined;
  return `leads to an entity that is no longer in "${level.name}"`;
}

function doorProblems(project: Project, level: Level, arrivals: ReadonlySet<string>): Problem[] {
  return surveyOf(project, level).doors.flatMap(({ door, target }) => {
    // One that another door leads to is a way out, and needs no link of its own.
    if (!target) return arrivals.has(`${level.id} ${door.id}`) ? [] : about(level, door, 'warning', 'leads nowhere');
    const fault = linkFault(project, target);
    return fault ? about(level, door, 'error', fault) : [];
  });
}

function goalProblems(project: Project, level: Level): Problem[] {
  const { hasGoal, doors } = surveyOf(project, level);
  const hasExit = doors.some(({ target }) => target && target.level !== level.id && !linkFault(project, target));
  if (hasGoal || hasExit || level.bonus) return [];
  const isEndedByScript = [project.script, level.script].some((script) => /\b(win|warp)\b/.test(script));
  if (isEndedByScript && !level.hero) return [];
  return isEndedByScript
    ? [{ severity: 'warning', message: 'The level has no goal, so only its script can end it.', level: level.id }]
    : [{ severity: 'error', message: 'The level has no goal, so it cannot be won.', level: level.id }];
}

/** In the order of the levels. Only levels that changed are looked at again. */
export function findProblems(project: Project): readonly Problem[] {
  const targets = project.levels.flatMap((level) =>
    surveyOf(project, level).doors.flatMap(({ target }) => target ?? []),
  );
  const arrivals = new Set(targets.map(({ level, entity }) => `${level} ${entity}`));
  return project.levels.flatMap((level) => [
    ...surveyOf(project, level).problems,
    ...goalProblems(project, level),
    ...doorProblems(project, level, arrivals),
  ]);
}
