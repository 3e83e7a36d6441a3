import { isWaiting } from '../../../engine/channels';
import { entitiesOf } from '../../../engine/entities';
import { arrive, createHero } from '../../../engine/hero/arrive';
import { openLevel } from '../../../engine/open-level';
import type { Scene } from '../../../engine/scene';
import { compileLevel } from '../../../engine/compile-level';
import { copyWorld } from '../../../engine/copy-world';
import { bottomOf, type Entity, type Hero } from '../../../engine/world';
import { abilitiesOnArrival } from '../../../model/ability-sources';
import type { Link } from '../../../model/fields';
import { CELL, type Box } from '../../../model/geometry';
import { doorLinksOf } from '../../../model/links';
import type { Level, Project } from '../../../model/project';
import type { Work } from '../../work';
import { hasUnknownRules } from '../assumptions';
import { linkedLevels } from '../linked-levels';
import { hasMechanisms } from '../mechanisms';
import { profileOf, targetsOf } from '../profile';
import type { WinRule } from '../wins';
import type { Destination } from './backward-search';
import { COSTS } from './costs';
import { DistanceField } from './distance-field';
import { MechanismPlanner, type PlannedStep } from './mechanism-plan';
import { possibleSteps } from './mechanism-steps';
import { NavGrid } from './nav-grid';

/** The cost of a goal in another level that counts, so that the level's own is preferred. */
const OTHER_GOAL_COST = 2000;
/** The cost of a door behind which no way to a goal is known. */
const UNPROMISING_DOOR_COST = 2 * OTHER_GOAL_COST;
/** Levels may lead to each other in circles, so their costs are improved in at most this many passes. */
const MAX_PASSES = 6;

export interface GoalField {
  readonly field: DistanceField;
  /** Whether it knows a way that needs nothing but mechanisms to change. If not, it leads to where the way is shut. */
  readonly isOpen: boolean;
  /** The enemies that it leads to, which will have moved. */
  readonly fights?: readonly PlannedStep[];
}

interface Doors {
  /** Those that stay in the level. */
  readonly within: Destination['doors'];
  /** The cells of those that lead to other levels. */
  readonly exits: readonly (readonly [cell: number, target: Link])[];
}

/** The hero as he would arrive at a placement, or at the start. */
function heroAt(scene: Scene, placement: string | undefined): Hero {
  const world = { ...copyWorld(scene.world), hero: createHero('small') };
  arrive({ ...scene, world }, placement);
  return world.hero;
}

function doorsOf(scene: Scene, grid: NavGrid): Doors {
  const within = new Map<number, number[]>();
  const exits: [number, Link][] = [];
  for (const door of entitiesOf(scene)) {
    if (isWaiting(scene, door)) continue;
    for (const target of targetsOf(scene, door)) {
      const cells = grid.cellsIn({ x: door.x, y: bottomOf(door) - 1, width: door.width, height: 1 });
      if (target.level === scene.compiled.level.id) {
        const arrival = grid.cellOfFeet(heroAt(scene, target.entity));
        within.set(arrival, [...(within.get(arrival) ?? []), ...cells]);
      } else {
        for (const cell of cells) exits.push([cell, target]);
      }
    }
  }
  return { within, exits };
}

/** A pole that reaches the top of the level also wins in the sky above it. */
function winningArea(goal: Entity): Box {
  const y = goal.y <= 0 ? goal.y - 8 * CELL : goal.y;
  return { x: goal.x, y, width: goal.width, height: bottomOf(goal) - y };
}

function keyOfArrival({ level, entity }: Link, isBig: boolean): string {
  return `${isBig} ${level} ${entity}`;
}

/** Builds distance fields for the levels that doors join, and knows how far a win is behind each door. */
export class LevelGraph {
  /** The cost of winning from where a link leads, by `keyOfArrival`. */
  private readonly costsAfterArrival = new Map<string, number>();
  /** By the level's id. */
  private readonly planners = new Map<string, MechanismPlanner>();

  constructor(
    private readonly project: Project,
    private readonly rule: WinRule,
  ) {}

  /** Call this before asking for a field to the goal. Each level's costs depend on the others', so it repeats. */
  *priceDoors(): Work<void> {
    const { project } = this;
    const levels = linkedLevels(project, this.rule.home).reverse();
    if (levels.length === 1) return;
    const links = levels.flatMap(({ id, entities }) =>
      entities.flatMap((entity) => doorLinksOf(project, entity)).filter(({ level }) => level !== id),
    );
    for (let pass = 0; pass < MAX_PASSES; pass++) {
      let hasImproved = false;
      for (const level of levels) {
        const waysIn = links.filter((link) => link.level === level.id);
        if (waysIn.length > 0 && (yield* this.priceArrivals(level, waysIn))) hasImproved = true;
      }
      if (!hasImproved) return;
    }
  }

  *fieldToGoal(scene: Scene): Work<GoalField> {
    const { hero } = scene.world;
    const grid = new NavGrid(scene);
    const destination = this.goalsOf(scene, grid, hero.form !== 'small');
    const field = yield* DistanceField.build(grid, destination);
    if (field.costFromStanding(hero) < Infinity) return { field, isOpen: true };
    const planned = hasMechanisms(scene.compiled) ? yield* this.fieldByPlan(scene, grid, destination) : undefined;
    if (planned) return planned;

    const targets = new Map(destination.targets);
    for (const [cell] of doorsOf(scene, grid).exits) {
      if (!targets.has(cell)) targets.set(cell, UNPROMISING_DOOR_COST);
    }
    for (const goal of entitiesOf(scene).filter(
      (entity) => profileOf(scene, entity).wins && isWaiting(scene, entity),
    )) {
      for (const cell of grid.cellsIn(goal)) targets.set(cell, UNPROMISING_DOOR_COST);
    }
    // A mechanism, a script or anything else that is unknown may open a wall.
    const cheats = hasUnknownRules(scene.compiled) || hasMechanisms(scene.compiled) ? 'walls' : 'jumps';
    return { field: yield* DistanceField.build(grid, { ...destination, targets, cheats }), isOpen: false };
  }

  /** A field to the nearest of some cells of the level in play. */
  *fieldTo(scene: Scene, cellsOf: (grid: NavGrid) => number[]): Work<DistanceField> {
    const grid = new NavGrid(scene);
    return yield* DistanceField.build(grid, {
      targets: new Map(cellsOf(grid).map((cell) => [cell, 0])),
      doors: doorsOf(scene, grid).within,
      breaksBricks: scene.world.hero.form !== 'small',
      cheats: 'never',
    });
  }

  /** A field to the next key, lock, switch or the like on the way to the goal. Undefined if no plan is found. */
  private *fieldByPlan(scene: Scene, grid: NavGrid, goals: Destination): Work<GoalField | undefined> {
    const { id } = scene.compiled.level;
    const planner =
      this.planners.get(id) ??
      new MechanismPlanner((each, itsGrid) => this.goalsOf(each, itsGrid, each.world.hero.form !== 'small'));
    this.planners.set(id, planner);
    for (const mayPlan of [false, true]) {
      if (mayPlan) yield* planner.plan(scene);
      const planned = planner.stepsIn(scene);
      if (planned.length === 0) continue;
      const targets = new Map(goals.targets);
      // Enemies have moved and coins have been taken since the plan was made.
      const cellsNow = new Map(possibleSteps(scene, grid).map(({ entity, cells }) => [entity.source, cells]));
      for (const { step, remaining } of planned) {
        for (const cell of cellsNow.get(step.entity.source) ?? [])
          targets.set(cell, Math.min(remaining, targets.get(cell) ?? Infinity));
      }
      const field = yield* DistanceField.build(grid, { ...goals, targets });
      const fights = planned.filter(({ step }) => step.kind === 'fight');
      if (field.costFromStanding(scene.world.hero) < Infinity) return { field, isOpen: true, fights };
    }
    return undefined;
  }

  /** True if a cheaper win was found from any of the places where these links enter the level. */
  private *priceArrivals(level: Level, waysIn: readonly Link[]): Work<boolean> {
    const scene = openLevel(compileLevel(this.project, level), {
      gained: abilitiesOnArrival(this.project, this.rule.home),
    });
    const grid = new NavGrid(scene);
    let hasImproved = false;
    for (const isBig of [false, true]) {
      const field = yield* DistanceField.build(grid, this.goalsOf(scene, grid, isBig));
      for (const link of waysIn) {
        const key = keyOfArrival(link, isBig);
        const cost = field.costFromStanding(heroAt(scene, link.entity));
        if (cost >= (this.costsAfterArrival.get(key) ?? Infinity)) continue;
        this.costsAfterArrival.set(key, cost);
        hasImproved = true;
      }
    }
    return hasImproved;
  }

  /** The level's goals, if they count, and the doors behind which a win is known. */
  private goalsOf(scene: Scene, grid: NavGrid, isBig: boolean): Destination {
    const { level } = scene.compiled;
    const { within, exits } = doorsOf(scene, grid);
    const targets = new Map<number, number>();
    for (const [cell, link] of exits) {
      const cost = this.costsAfterArrival.get(keyOfArrival(link, isBig));
      if (cost !== undefined) targets.set(cell, cost + COSTS.door);
    }
    const aim = this.rule.objective?.aim;
    if (aim) {
      const isWanted = (entity: Entity): boolean => entity.source === aim.entity && !isWaiting(scene, entity);
      const wanted = level.id === aim.level ? entitiesOf(scene).filter(isWanted) : [];
      for (const cell of wanted.flatMap((entity) => grid.cellsIn(winningArea(entity)))) targets.set(cell, 0);
    } else if (this.rule.aimsAtGoalOf(level)) {
      const cost = level.id === this.rule.home.id ? 0 : OTHER_GOAL_COST;
      const goals = entitiesOf(scene).filter((entity) => profileOf(scene, entity).wins && !isWaiting(scene, entity));
      for (const cell of goals.flatMap((goal) => grid.cellsIn(winningArea(goal)))) targets.set(cell, cost);
    }
    return { targets, doors: within, breaksBricks: isBig, cheats: 'never' };
  }
}
