import { appendTick, type Buttons, type Hold } from '../../../model/inputs';
import type { Game, Snapshot } from '../../../runtime/game';
import type { Work } from '../../work';
import { Coverage } from './coverage';

/** A state of the game, as the move that leads to it from the one before. */
export interface Waypoint {
  readonly parent: Waypoint | undefined;
  readonly buttons: Buttons;
  readonly ticks: number;
  /** The number of moves from the start. */
  readonly depth: number;
  /** Only some waypoints have one, and the cache may take it away again. */
  snapshot: Snapshot | undefined;
  /** Whether its snapshot has been restored since the cache last thought of dropping it. */
  wasUsed: boolean;
}

const BUDGET_BYTES = 20e6;
// Rough sizes of the parts of a snapshot.
const WORLD_BYTES = 1500;
const ENTITY_BYTES = 350;
const CHANGED_CELL_BYTES = 16;
const SLEEPER_BYTES = 2;
const DRAW_CALL_BYTES = 64;
/** A script's memory counts for less: it burdens no garbage collector, and is slow to make again. */
const SCRIPT_DISCOUNT = 0.3;

/** Every so many waypoints along a route get a snapshot. */
const SPACING = 2;
/** When a route is played again, the last few waypoints are the likeliest to be needed, and get more snapshots. */
const ON_REPLAY = { lastWaypoints: 12, spacingOfLast: 6, spacing: 24 };

export function routeTo(waypoint: Waypoint): Hold[] {
  const steps: Waypoint[] = [];
  for (let step: Waypoint | undefined = waypoint; step; step = step.parent) steps.push(step);
  const holds: Hold[] = [];
  for (const { buttons, ticks } of steps.reverse()) {
    for (let tick = 0; tick < ticks; tick++) appendTick(holds, buttons);
  }
  return holds;
}

function bytesOf({ world, script }: Snapshot): number {
  const shared = world.cells.entries.size * CHANGED_CELL_BYTES + world.asleep.count * SLEEPER_BYTES;
  const scripts = script ? (script.memory?.length ?? 0) * SCRIPT_DISCOUNT + script.drawing.length * DRAW_CALL_BYTES : 0;
  return WORLD_BYTES + world.awake.length * ENTITY_BYTES + shared + scripts;
}

/** Puts the game into the state of any waypoint: from its snapshot, or else by playing on from an earlier one's. */
export class StateCache {
  /** Every tick of the search goes through `step`, so this is where coverage is noted. */
  readonly coverage: Coverage;
  private readonly start: Snapshot;
  /** The waypoint that the game is at right now, if any. */
  private current: Waypoint | undefined;
  /** Those that have a snapshot, oldest first. */
  private kept: Waypoint[] = [];
  private bytes = 0;

  constructor(
    readonly game: Game,
    private readonly onTick?: () => void,
  ) {
    this.start = game.snapshot();
    this.coverage = new Coverage(game.scene.compiled);
    this.coverage.note(game.scene);
  }

  /** Back to the level's start, with no waypoints. */
  reset(): void {
    this.game.restore(this.start);
    this.current = undefined;
    this.kept = [];
    this.bytes = 0;
  }

  step(buttons: Buttons): void {
    this.current = undefined;
    this.onTick?.();
    this.game.step(buttons);
    this.coverage.note(this.game.scene);
  }

  /** Says that the game is now at a new waypoint. */
  arriveAt(waypoint: Waypoint): void {
    this.current = waypoint;
    if (waypoint.depth % SPACING === 0) this.keep(waypoint);
  }

  /** The quick way to a waypoint. False if it has no snapshot, and so needs `replayTo`. */
  restore(waypoint: Waypoint): boolean {
    if (this.current === waypoint) return true;
    if (!waypoint.snapshot) return false;
    this.game.restore(waypoint.snapshot);
    waypoint.wasUsed = true;
    this.current = waypoint;
    return true;
  }

  *replayTo(waypoint: Waypoint): Work<void> {
    const steps: Waypoint[] = [];
    let from: Waypoint | undefined = waypoint;
    while (from && !this.restore(from)) {
      steps.push(from);
      from = from.parent;
    }
    if (!from) this.game.restore(this.start);
    for (let left = steps.length - 1; left >= 0; left--) {
      const step = steps[left]!;
      for (let tick = 0; tick < step.ticks; tick++) this.step(step.buttons);
      const spacing = left < ON_REPLAY.lastWaypoints ? ON_REPLAY.spacingOfLast : ON_REPLAY.spacing;
      if (left === 0 || step.depth % spacing === 0) this.keep(step);
      yield;
    }
    this.game.takeLog();
    this.current = waypoint;
  }

  private keep(waypoint: Waypoint): void {
    waypoint.snapshot = this.game.snapshot();
    this.bytes += bytesOf(waypoint.snapshot);
    this.kept.push(waypoint);
    if (this.bytes > BUDGET_BYTES) this.dropOldest();
  }

  /** Frees a quarter of the budget. A snapshot that was used goes to the back of the list instead. */
  private dropOldest(): void {
    let index = 0;
    while (this.bytes > BUDGET_BYTES * 0.75) {
      const waypoint = this.kept[index++]!;
      if (waypoint.wasUsed) {
        waypoint.wasUsed = false;
        this.kept.push(waypoint);
      } else {
        this.bytes -= bytesOf(waypoint.snapshot!);
        waypoint.snapshot = undefined;
      }
    }
    this.kept = this.kept.slice(index);
  }
}
