import { compileLevel } from '../engine/compile-level';
import { SOLID, behavioursAt, paintedTiles } from '../engine/tiles';
import type { EntityType, TraitName } from '../model/entity-type';
import { entityTypesOf, misfitFields, placementBox, placementHitbox, withDefaults } from '../model/entity-types';
import type { Link } from '../model/fields';
import { CELL, intersection, overlaps, type Box } from '../model/geometry';
import { findLevel } from '../model/lookup';
import { memoize } from '../model/memo';
import { posesOf } from '../model/poses';
import type { Level, Placement, Project } from '../model/project';
import { PROJECT_OWNER } from '../model/scripts';
import { definersOf } from '../model/uses/defined-types';
import { mayCall } from '../model/uses/script-references';
import { glyphProblems } from './glyph-problems';
import { entityProblem, type Problem } from './problem';
import { referenceProblems } from './reference-problems';
import { wiringProblems } from './wiring-problems';

export type { Problem };

// This runs in the page after every edit. It looks at the document only, and never starts a game.

/** An entity that a wall could trap. */
interface Body {
  readonly entity: Placement;
  readonly box: Box;
  readonly severity: Problem['severity'];
  readonly needsRoom: boolean;
}

/** What can be known of a level's entities without looking at its tiles, at other levels or at any script. */
interface EntityFacts {
  readonly bodies: readonly Body[];
  /** The cells that block entities fill. */
  readonly blocks: ReadonlySet<string>;
  readonly problems: readonly Problem[];
  readonly hasGoal: boolean;
  readonly doors: readonly { readonly door: Placement; readonly target: Link | undefined }[];
  readonly ids: ReadonlySet<string>;
}

/** Entities with these traits belong in walls, or pass through them. */
const ALLOWED_IN_WALLS: readonly TraitName[] = [
  'block',
  'lock',
  'gate',
  'region',
  'room',
  'snaps',
  'platform',
  'flies',
  'marches',
];
/** Entities with these traits are stuck if any part is in a wall. The rest work as long as some part can be touched. */
const NEEDS_ROOM: readonly TraitName[] = ['start', 'walks', 'falls'];

function hasAny(type: EntityType | undefined, traits: readonly TraitName[]): boolean {
  return type?.traits.some((trait) => traits.includes(trait)) ?? false;
}

type CellTest = (x: number, y: number) => boolean;

function wallsOf(project: Project, level: Level, blocks: ReadonlySet<string>): CellTest {
  const tiles = paintedTiles(compileLevel(project, level));
  return (x, y) => (behavioursAt(tiles, x, y) & SOLID) !== 0 || (blocks.size > 0 && blocks.has(`${x},${y}`));
}

function someCell(box: Box, test: CellTest): boolean {
  for (let y = Math.floor(box.y / CELL); y * CELL < box.y + box.height; y++) {
    for (let x = Math.floor(box.x / CELL); x * CELL < box.x + box.width; x++) if (test(x, y)) return true;
  }
  return false;
}

function placeProblems(project: Project, level: Level): Pick<EntityFacts, 'problems' | 'bodies' | 'blocks'> {
  const types = entityTypesOf(project);
  const bounds = { x: 0, y: 0, width: level.width * CELL, height: level.height * CELL };
  const problems: Problem[] = [];
  const bodies: Body[] = [];
  const blocks = new Set<string>();
  for (const entity of level.entities) {
    const type = types.get(entity.type);
    const severity = hasAny(type, ['start', 'goal']) ? 'error' : 'warning';
    if (hasAny(type, ['block']) && entity.fields.hidden !== true)
      blocks.add(`${Math.round(entity.x / CELL)},${Math.round(entity.y / CELL)}`);
    if (!overlaps(placementBox(type, entity), bounds))
      problems.push(entityProblem(level, entity, severity, 'is outside the level'));
    if (!type || hasAny(type, ALLOWED_IN_WALLS)) continue;
    const box = intersection(placementHitbox(type, entity), bounds);
    if (box.width > 0 && box.height > 0) bodies.push({ entity, box, severity, needsRoom: hasAny(type, NEEDS_ROOM) });
  }
  return { problems, bodies, blocks };
}

/** The one check that painting can change, and so the only one that is made again after a stroke. */
function wallProblems(project: Project, level: Level, { bodies, blocks }: EntityFacts): Problem[] {
  const isWall = wallsOf(project, level, blocks);
  const isOpen: CellTest = (x, y) => !isWall(x, y);
  return bodies
    .filter(({ box, needsRoom }) => (needsRoom ? someCell(box, isWall) : !someCell(box, isOpen)))
    .map(({ entity, severity }) => entityProblem(level, entity, severity, 'is inside a wall'));
}

/** One problem for each type, at its first entity. */
function typeProblems(project: Project, level: Level): Problem[] {
  const firsts = new Map(level.entities.toReversed().map((entity) => [entity.type, entity]));
  return [...firsts.values()].flatMap((entity) => {
    const type = entityTypesOf(project).get(entity.type);
    if (!type) return entityProblem(level, entity, 'warning', 'is of a type that this project lacks, and does nothing');
    if (hasAny(type, ['start', 'region', 'room'])) return [];
    const found = posesOf(project).get(type.name);
    const missing = Object.entries(type.sprites).filter(([pose]) => pose !== 'icon' && !found?.has(pose));
    const names = missing.map(([, sprite]) => `"${sprite}"`).join(', ');
    return names ? entityProblem(level, entity, 'warning', `needs a sprite that is missing: ${names}`) : [];
  });
}

function fieldProblems(project: Project, level: Level): Problem[] {
  const types = entityTypesOf(project);
  // The project holds another level's version of these, which says nothing about this level's.
  const redefined = project.entityTypes.filter(
    ({ name, definedBy = PROJECT_OWNER }) =>
      definedBy !== PROJECT_OWNER && definedBy !== level.id && definersOf(project, name).includes(level.id),
  );
  const entities = level.entities.filter(({ type }) => !redefined.some(({ name }) => name === type));
  return entities.flatMap((entity) =>
    misfitFields(types.get(entity.type), entity.fields).map((name) =>
      entityProblem(
        level,
        entity,
        'warning',
        `has a "${name}" that its script no longer allows, and plays with the default`,
      ),
    ),
  );
}

function startProblems(level: Level, starts: readonly Placement[]): Problem[] {
  if (starts.length === 0 && level.hero)
    return [{ severity: 'error', message: 'The level has no start.', level: level.id }];
  const fault = `is one too many: the level has ${starts.length} starts`;
  return starts.slice(1).map((start) => entityProblem(level, start, 'error', fault));
}

/** Of entities of one type at one place, only one can be seen. Areas are left out, since they are meant to overlap. */
function stackProblems(project: Project, level: Level): Problem[] {
  const seen = new Set<string>();
  return level.entities.flatMap((entity) => {
    const place = `${entity.type} ${entity.x} ${entity.y}`;
    const isHidden = seen.has(place) && !hasAny(entityTypesOf(project).get(entity.type), ['start', 'region', 'room']);
    seen.add(place);
    return isHidden ? entityProblem(level, entity, 'warning', `lies exactly on another ${entity.type}`) : [];
  });
}

function groundProblems(level: Level): Problem[] {
  if (!level.hero || level.layers.some(({ collides }) => collides)) return [];
  return [
    { severity: 'warning', message: 'No layer collides, so the hero falls through every tile.', level: level.id },
  ];
}

function readEntityFacts(project: Project, level: Level): EntityFacts {
  const types = entityTypesOf(project);
  const having = (trait: TraitName): Placement[] =>
    level.entities.filter(({ type }) => hasAny(types.get(type), [trait]));
  const targetOf = ({ type, fields }: Placement): Link | undefined =>
    (withDefaults(types.get(type), fields).target as Link | null | undefined) ?? undefined;
  const places = placeProblems(project, level);
  return {
    ...places,
    problems: [
      ...startProblems(level, having('start')),
      ...places.problems,
      ...stackProblems(project, level),
      ...typeProblems(project, level),
      ...fieldProblems(project, level),
    ],
    hasGoal: having('goal').length > 0 || having('winsLevel').length > 0,
    doors: having('door').map((door) => ({ door, target: targetOf(door) })),
    ids: new Set(level.entities.map(({ id }) => id)),
  };
}

/** Keeps one result for each level, until one of its inputs changes. A result for each version would pile up in the undo history. */
function latestByLevel<Result>(
  inputsOf: (project: Project, level: Level) => readonly unknown[],
  make: (project: Project, level: Level) => Result,
): (project: Project, level: Level) => Result {
  const caches = memoize((_types: object) => new Map<string, { inputs: readonly unknown[]; result: Result }>());
  return (project, level) => {
    const cache = caches(project.entityTypes);
    const inputs = inputsOf(project, level);
    const latest = cache.get(level.id);
    if (latest?.inputs.every((part, index) => part === inputs[index])) return latest.result;
    const result = make(project, level);
    cache.set(level.id, { inputs, result });
    return result;
  };
}

const entityFactsOf = latestByLevel(
  ({ sprites, poses }, { entities, width, height, hero, script }) => [
    entities,
    width,
    height,
    hero,
    script,
    sprites,
    poses,
  ],
  readEntityFacts,
);

const wallProblemsOf = latestByLevel(
  (project, level) => [entityFactsOf(project, level), level.layers, project.flags],
  (project, level) => wallProblems(project, level, entityFactsOf(project, level)),
);

function linkFault(project: Project, target: Link): string | undefined {
  const level = findLevel(project, target.level);
  if (!level) return 'leads to a level that no longer exists';
  if (!target.entity || entityFactsOf(project, level).ids.has(target.entity)) return undefined;
  return `leads to an entity that is no longer in "${level.name}"`;
}

function doorProblems(project: Project, level: Level, arrivals: ReadonlySet<string>): Problem[] {
  return entityFactsOf(project, level).doors.flatMap(({ door, target }) => {
    // A door that another leads to is an exit, and needs no link of its own.
    if (!target)
      return arrivals.has(`${level.id} ${door.id}`) ? [] : entityProblem(level, door, 'warning', 'leads nowhere');
    const fault = linkFault(project, target);
    return fault ? entityProblem(level, door, 'error', fault) : [];
  });
}

/** Whether a level has neither a goal nor a door to another level. */
export function lacksEnd(project: Project, level: Level): boolean {
  const { hasGoal, doors } = entityFactsOf(project, level);
  const hasExit = doors.some(({ target }) => target && target.level !== level.id && !linkFault(project, target));
  return !hasGoal && !hasExit;
}

function goalProblems(project: Project, level: Level): Problem[] {
  if (level.bonus || !lacksEnd(project, level)) return [];
  const isEndedByScript = mayCall(project, level, ['win', 'warp']);
  if (isEndedByScript && !level.hero) return [];
  return isEndedByScript
    ? [{ severity: 'warning', message: 'The level has no goal, so only its script can end it.', level: level.id }]
    : [{ severity: 'error', message: 'The level has no goal, so it cannot be won.', level: level.id }];
}

/** Every problem of the project, in the order of its levels. Missing letters are found only after `loadFontFor`. */
export function findProblems(project: Project): readonly Problem[] {
  const targets = project.levels.flatMap((level) =>
    entityFactsOf(project, level).doors.flatMap(({ target }) => target ?? []),
  );
  const arrivals = new Set(targets.map(({ level, entity }) => `${level} ${entity}`));
  const inTexts = [...referenceProblems(project), ...glyphProblems(project)];
  return project.levels.flatMap((level) => [
    ...entityFactsOf(project, level).problems,
    ...wallProblemsOf(project, level),
    ...groundProblems(level),
    ...goalProblems(project, level),
    ...doorProblems(project, level, arrivals),
    ...wiringProblems(project, level),
    ...inTexts.filter((problem) => problem.level === level.id),
  ]);
}
