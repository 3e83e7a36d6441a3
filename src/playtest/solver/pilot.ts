import { appendTick, type Buttons, type Hold } from '../../model/inputs';
import type { Game, Snapshot } from '../../runtime/game';
import type { Work } from '../work';
import { Footprints } from './footprints';

/** A state, as the buttons that lead to it from the one before. */
export interface Waypoint {
  readonly parent: Waypoint | undefined;
  readonly buttons: Buttons;
  readonly ticks: number;
  readonly depth: number;
  snapshot: Snapshot | undefined;
  /** Since the snapshot was last up for removal. */
  wasUsed: boolean;
}

const SNAPSHOT_BUDGET = 20e6;
/** A script's memory lies outside the collected heap, where it costs less, and takes longer to make again. */
const SCRIPT_DISCOUNT = 0.3;
const WORLD_BYTES = 1500;
const ENTITY_BYTES = 350;
const ENTRY_BYTES = 16;
/** Waypoints between the snapshots that are kept on the way. */
const SPACING = 6;

export function routeTo(waypoint: Waypoint): Hold[] {
  const steps: Waypoint[] = [];
  for (let each: Waypoint | undefined = waypoint; each; each = each.parent) steps.push(each);
  const holds: Hold[] = [];
  for (const { buttons, ticks } of steps.reverse()) for (let tick = 0; tick < ticks; tick++) appendTick(holds, buttons);
  return holds;
}

function bytesOf({ world, script }: Snapshot): number {
  const shared = world.cells.entries.size * ENTRY_BYTES + world.asleep.length * 2;
  const scripts = script ? (script.memory?.length ?? 0) * SCRIPT_DISCOUNT + script.drawing.length * 64 : 0;
  return WORLD_BYTES + world.awake.length * ENTITY_BYTES + shared + scripts;
}

/** Takes the game to any waypoint. Snapshots are a cache of fixed size: what it has dropped is played again. */
export class Pilot {
  readonly footprints: Footprints;
  private readonly start: Snapshot;
  private at: Waypoint | undefined;
  private kept: Waypoint[] = [];
  private bytes = 0;

  constructor(
    readonly game: Game,
    private readonly onTick: (() => void) | undefined,
  ) {
    this.start = game.snapshot();
    this.footprints = new Footprints(game.scene.stage);
    this.footprints.note(game.scene);
  }

  /** Back to the level's start, with no waypoints. */
  reset(): void {
    this.game.restore(this.start);
    this.at = undefined;
    this.kept = [];
    this.bytes = 0;
  }

  step(buttons: Buttons): void {
    this.at = undefined;
    this.onTick?.();
    this.game.step(buttons);
    this.footprints.note(this.game.scene);
  }

  /** Says that the game is now at a new waypoint. */
  arriveAt(waypoint: Waypoint): void {
    this.at = waypoint;
    if (waypoint.depth % (this.start.script?.memory ? SPACING : 2) === 0) this.keep(waypoint);
  }

  /** False if it takes a replay. */
  jumpTo(waypoint: Waypoint): boolean {
    if (this.at === waypoint) return true;
    if (!waypoint.snapshot) return false;
    this.game.restore(waypoint.snapshot);
    waypoint.wasUsed = true;
    this.at = waypoint;
    return true;
  }

  *replayTo(waypoint: Waypoint): Work<void> {
    const steps: Waypoint[] = [];
    let from: Waypoint | undefined = waypoint;
    for (; from && !this.jumpTo(from); from = from.parent) steps.push(from);
    if (!from) this.game.restore(this.start);
    for (let left = steps.length - 1; left >= 0; left--) {
      const step = steps[left]!;
      for (let tick = 0; tick < step.ticks; tick++) this.step(step.buttons);
      if (left === 0 || step.depth % (left < 2 * SPACING ? SPACING : 4 * SPACING) === 0) this.keep(step);
      yield;
    }
    this.game.takeLog();
    this.at = waypoint;
  }

  private keep(waypoint: Waypoint): void {
    waypoint.snapshot = this.game.snapshot();
    this.bytes += bytesOf(waypoint.snapshot);
    this.kept.push(waypoint);
    if (this.bytes > SNAPSHOT_BUDGET) this.dropOldest();
  }

  /** Frees a quarter of the budget. A snapshot that was used gets a second chance. */
  private dropOldest(): void {
    let index = 0;
    while (this.bytes > SNAPSHOT_BUDGET * 0.75) {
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
