import FlatQueue from 'flatqueue';
import { countDownHolds } from '../../../engine/channels';
import { sweepRemoved } from '../../../engine/entities';
import type { Scene } from '../../../engine/scene';
import { wakeWhere } from '../../../engine/sleep';
import { copyWorld } from '../../../engine/copy-world';
import type { Work } from '../../work';
import { layoutKey } from '../search/keys';
import type { Destination } from './backward-search';
import { DistanceField } from './distance-field';
import { possibleSteps, type Step } from './mechanism-steps';
import { NavGrid } from './nav-grid';

// A plan is an order of keys, locks, switches and the like after which the distance field knows a way to the goal. It is
// found by doing each step to a copy of the scene, so the engine's own rules say what opens. It only steers the search.

/** Where to go next, and what the rest of the plan then costs. */
export interface PlannedStep {
  readonly step: Pick<Step, 'entity' | 'kind'>;
  readonly remaining: number;
}

interface PlanNode {
  readonly scene: Scene;
  readonly layout: number;
  readonly cost: number;
  /** How many of its steps cannot be undone. */
  readonly progress: number;
  readonly parent: PlanNode | undefined;
  readonly step: Step | undefined;
}

/** The cells of all the fields that one plan, and all the plans of a level, may build. A million take about half a second. */
const CELLS_A_PLAN = 4e6;
const CELLS_IN_ALL = 12e6;
/** The plan that has done more for good is followed first. Trying every order of ten keys would take too long. */
const PROGRESS_REWARD = 1e6;
/** About how many ticks he takes for a unit of cost, at his best. */
const TICKS_A_COST = 1;

function copyOf(scene: Scene): Scene {
  return { ...scene, world: copyWorld(scene.world), events: [] };
}

/** Lets the time pass for the plates that hold channels. */
function wait(scene: Scene, ticks: number): void {
  for (let tick = 0; tick < ticks && scene.world.mechanisms.holds.length > 0; tick++) countDownHolds(scene);
}

function afterStep(before: Scene, grid: NavGrid, step: Step, arrival: number, travel: number): Scene {
  const scene = copyOf(before);
  const { world } = scene;
  const feet = grid.feetIn(arrival);
  world.hero.x = feet.x - world.hero.width / 2;
  world.hero.y = feet.y - world.hero.height;
  wait(scene, travel * TICKS_A_COST);
  wakeWhere(scene, ({ id }) => id === step.entity.id);
  step.apply(
    scene,
    world.awake.find(({ id }) => id === step.entity.id)!,
  );
  sweepRemoved(scene);
  return scene;
}

/** Finds and remembers the plans of one level. */
export class MechanismPlanner {
  /** By `layoutKey`. A plan may come through the same layout twice, at different places. */
  private readonly steps = new Map<number, PlannedStep[]>();
  private readonly tried = new Set<number>();
  private cellsUsed = 0;

  constructor(private readonly goalsOf: (scene: Scene, grid: NavGrid) => Destination) {}

  /** What the plans so far say to do in the scene's layout. */
  stepsIn(scene: Scene): readonly PlannedStep[] {
    return this.steps.get(layoutKey(scene, false)) ?? [];
  }

  /** Looks for a plan from where the hero is, unless that has been tried in this layout. */
  *plan(start: Scene): Work<void> {
    const layout = layoutKey(start, false);
    if (this.tried.has(layout)) return;
    this.tried.add(layout);
    const limit = Math.min(CELLS_IN_ALL, this.cellsUsed + CELLS_A_PLAN);
    const queue = new FlatQueue<PlanNode>();
    const seen = new Set<string>();
    queue.push({ scene: copyOf(start), layout, cost: 0, progress: 0, parent: undefined, step: undefined }, 0);
    while (queue.length > 0 && this.cellsUsed < limit) {
      const node = queue.pop()!;
      const { scene } = node;
      const grid = new NavGrid(scene);
      const goals = this.goalsOf(scene, grid);
      const toGoal = (yield* this.fieldTo(grid, goals)).costFromStanding(scene.world.hero);
      if (toGoal < Infinity) return this.keep(node, node.cost + toGoal);
      for (const step of possibleSteps(scene, grid)) {
        if (this.cellsUsed >= limit) break;
        const field = yield* this.fieldTo(grid, { ...goals, targets: new Map(step.cells.map((cell) => [cell, 0])) });
        const travel = field.costFromStanding(scene.world.hero);
        if (travel === Infinity) continue;
        const after = afterStep(scene, grid, step, field.targetFrom(scene.world.hero), travel);
        const next: PlanNode = {
          scene: after,
          layout: layoutKey(after, false),
          cost: node.cost + travel + step.cost,
          progress: node.progress + Number(step.kind !== 'flip'),
          parent: node,
          step,
        };
        const key = `${next.layout} ${step.entity.id}`;
        if (!seen.has(key)) queue.push(next, next.cost - next.progress * PROGRESS_REWARD);
        seen.add(key);
      }
    }
  }

  private *fieldTo(grid: NavGrid, destination: Destination): Work<DistanceField> {
    this.cellsUsed += grid.behaviours.length;
    const field = yield* DistanceField.build(grid, destination);
    yield;
    return field;
  }

  private keep(last: PlanNode, total: number): void {
    for (let node = last; node.parent; node = node.parent) {
      const { step, parent } = node;
      const planned = { step: step!, remaining: total - node.cost + step!.cost };
      // A plate may let go when he is through its gate, but not yet at the next step.
      const lapsed = copyOf(parent.scene);
      wait(lapsed, Infinity);
      for (const layout of new Set([parent.layout, layoutKey(lapsed, false)]))
        this.steps.set(layout, [...(this.steps.get(layout) ?? []), planned]);
    }
  }
}
