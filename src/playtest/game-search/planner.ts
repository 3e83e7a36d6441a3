import { LEAVE, appendTick, eachTick, type Hold } from '../../model/inputs';
import { findLevel } from '../../model/lookup';
import { openLevels } from '../../model/map-walk';
import type { Game, Snapshot } from '../../runtime/game';
import { noFindings, type Findings } from '../solver/search/findings';
import type { Work } from '../work';
import { searchLeg } from './leg';
import { Recorder } from './screens';
import { opensSomething, tasksOf, type Task } from './tasks';

/** A state of the whole game that the search has come to: in a level, or on the map. */
interface Station {
  readonly parent: Station | undefined;
  /** From the parent to here. */
  readonly holds: readonly Hold[];
  readonly snapshot: Snapshot;
  readonly tasks: readonly Task[];
  /** Stations with the same `place` would have the same luck with a task, and so share their failures. */
  readonly place: string;
  /** Stands for what he has and where he can go. */
  readonly standing: string;
}

/** What has been tried for one task from one place. */
interface Effort {
  rounds: number;
  hasTimedOut: boolean;
}

const NEVER_AGAIN = Infinity;

/**
 * Finds a way through a game, one task at a time. It always takes the task that has had the fewest rounds of search,
 * from the latest station first. So it runs straight on while it can, and a level that needs an ability which he lacks
 * costs one quick round before the others are tried. Whatever he gains makes every task new again.
 */
export class Planner {
  /** The task that is most likely in the way: the first way out that was tried from the latest station. */
  obstacle: Task | undefined;
  /** The latest first. */
  private stations: Station[] = [];
  private readonly efforts = new Map<string, Effort>();
  private readonly seen = new Set<string>();
  /** By the legs that are over. */
  private movesTried = 0;
  private findings: Findings | undefined;

  constructor(
    private readonly game: Game,
    private readonly onTick?: () => void,
  ) {}

  get moves(): number {
    return this.movesTried + (this.findings?.movesTried ?? 0);
  }

  get levelsWon(): number {
    return this.stations[0]?.snapshot.flow.progress.won.length ?? 0;
  }

  /** The inputs to the latest station. */
  get bestRoute(): Hold[] {
    const parts: (readonly Hold[])[] = [];
    for (let station: Station | undefined = this.stations[0]; station; station = station.parent)
      parts.push(station.holds);
    const route: Hold[] = [];
    for (const buttons of eachTick(parts.reverse().flat())) appendTick(route, buttons);
    return route;
  }

  /** True once `bestRoute` leads to the ending, and false if nothing is left to try. */
  *run(): Work<boolean> {
    const { game } = this;
    this.arrive(undefined, new Recorder(game, this.onTick));
    while (this.stations[0]!.snapshot.flow.phase !== 'ending') {
      const next = this.nextTry();
      if (!next) return false;
      yield* this.attempt(next.station, next.task);
    }
    return true;
  }

  private effortOf({ place }: Station, { key }: Task): Effort {
    const name = `${place} ${key}`;
    if (!this.efforts.has(name)) this.efforts.set(name, { rounds: 0, hasTimedOut: false });
    return this.efforts.get(name)!;
  }

  private nextTry(): { station: Station; task: Task } | undefined {
    let best: { station: Station; task: Task } | undefined;
    let fewest = NEVER_AGAIN;
    for (const station of this.stations) {
      for (const task of station.tasks) {
        const { rounds } = this.effortOf(station, task);
        if (rounds >= fewest) continue;
        fewest = rounds;
        best = { station, task };
      }
    }
    return best;
  }

  private *attempt(station: Station, task: Task): Work<void> {
    const { game, onTick } = this;
    const effort = this.effortOf(station, task);
    const recorder = new Recorder(game, onTick);
    game.restore(station.snapshot);
    if (game.phase === 'map') recorder.enterFromMap(task.level.id);
    if (!task.isTaken) this.obstacle ??= task;
    const start = game.snapshot();
    const findings = { ...noFindings({ x: 0, y: 0 }), hasTimedOut: effort.hasTimedOut };
    this.findings = findings;
    const { holds, isDone } = yield* searchLeg(game, task, effort.rounds, findings, onTick);
    this.findings = undefined;
    this.movesTried += findings.movesTried;
    effort.hasTimedOut = findings.hasTimedOut;
    effort.rounds = isDone ? NEVER_AGAIN : effort.rounds + 1;
    if (!isDone && holds.length === 0) return;
    game.restore(start);
    for (const { buttons, ticks } of holds) recorder.step(buttons, ticks);
    this.arrive(station, recorder);
  }

  private arrive(parent: Station | undefined, recorder: Recorder): void {
    const { game } = this;
    recorder.passScreens();
    if (!game.project.mapScreen || game.phase !== 'playing') return this.add(parent, recorder.holds);
    // In the middle of a level he can go on, or leave for the map. Going on is tried first.
    const inLevel = game.snapshot();
    game.step(LEAVE);
    this.add(parent, [...recorder.holds, { buttons: LEAVE, ticks: 1 }]);
    game.restore(inLevel);
    this.add(parent, recorder.holds);
  }

  private add(parent: Station | undefined, holds: readonly Hold[]): void {
    const { game } = this;
    const { project, progress, phase, world, levelToFinish } = game;
    const snapshot = game.snapshot();
    const open = project.mapScreen ? openLevels(project, progress) : [];
    const holdings = [world.hero.gained, progress.gems.length, progress.unlocked.length].join();
    const inLevel = [game.scene.compiled.level.id, snapshot.flow.respawn.at, world.room?.area, world.mechanisms];
    const place = `${holdings} ${phase} ${phase === 'playing' ? JSON.stringify([levelToFinish, ...inLevel]) : ''}`;
    const standing = `${holdings} ${open.join()}`;
    if (this.seen.has(`${place} ${standing}`)) return;
    this.seen.add(`${place} ${standing}`);

    const levels = (phase === 'map' ? open.toReversed() : [levelToFinish]).map((id) => findLevel(project, id)!);
    const isLeft = (task: Task): boolean => opensSomething(task, open) && !task.isTaken?.(game);
    const tasks = levels.flatMap((level) => tasksOf(project)(level)).filter(isLeft);
    // On a map nothing is ever lost, so a station where he had less is of no more use.
    const kept = project.mapScreen ? this.stations.filter((other) => other.standing === standing) : this.stations;
    this.stations = [{ parent, holds, snapshot, tasks, place, standing }, ...kept];
    this.obstacle = undefined;
  }
}
