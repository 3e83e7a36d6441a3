import { die } from '../../engine/hero/outcome';
import type { Scene } from '../../engine/scene';
import { feetOf } from '../../engine/world';
import { eachTick, type Buttons } from '../../model/inputs';
import { hasUnknownRules } from '../solver/assumptions';
import { LevelGraph, type GoalField } from '../solver/guide/level-graph';
import { layoutKey } from '../solver/search/keys';
import { nthRound } from '../solver/search/rounds';
import { noFindings } from '../solver/search/findings';
import { Search } from '../solver/search/search';
import { SituationTracker } from '../solver/search/situations';
import { StateCache, routeTo } from '../solver/search/state-cache';
import type { Work } from '../work';
import { progressKey } from './progress';
import type { Play, Runner } from './runner';

export interface SearchLimits {
  /** Which of the solver's rounds to try, by their numbers. */
  readonly rounds: readonly number[];
  /** The most moves for each of them. */
  readonly moves: number;
  /** Asked after each move. A win always counts. */
  readonly hasArrived?: (scene: Scene) => boolean;
  /** Called after each tick. If it is true, that play ends. */
  readonly isForbidden?: (scene: Scene) => boolean;
}

const FIELD_BUDGET_BYTES = 48e6;

/** Keeps the latest fields to the goal, since many searches of one level ask for the same. */
class CachedLevelGraph extends LevelGraph {
  private readonly fields = new Map<string, GoalField>();
  private bytes = 0;

  override *fieldToGoal(scene: Scene): Work<GoalField> {
    const key = `${scene.compiled.level.id} ${layoutKey(scene, hasUnknownRules(scene.compiled))}`;
    const known = this.fields.get(key);
    const goal = known ?? (yield* super.fieldToGoal(scene));
    if (!known) this.bytes += goal.field.bytes;
    // A map keeps its order, so this makes the first one the least recently used.
    this.fields.delete(key);
    for (const [oldKey, { field }] of this.fields) {
      if (this.bytes <= FIELD_BUDGET_BYTES) break;
      this.fields.delete(oldKey);
      this.bytes -= field.bytes;
    }
    this.fields.set(key, goal);
    return goal;
  }
}

class WatchedStateCache extends StateCache {
  isForbidden: SearchLimits['isForbidden'];

  override step(buttons: Buttons): void {
    super.step(buttons);
    const { scene } = this.game;
    if (!this.isForbidden?.(scene)) return;
    // It may have been done in the very tick of a win.
    scene.world.outcome = 'running';
    die(scene, 'retry');
  }
}

/** The solver's own search, with its subgoals and long waits, started from any state. */
export class Searcher {
  readonly graph: LevelGraph;
  private readonly firstPlays = new Map<string, Play>();
  private hasPricedDoors = false;

  constructor(private readonly runner: Runner) {
    this.graph = new CachedLevelGraph(runner.game.project, runner.rule);
  }

  /** Leaves the game in that state. */
  *fieldAt(play: Play): Work<GoalField> {
    if (!this.hasPricedDoors) yield* this.graph.priceDoors();
    this.hasPricedDoors = true;
    this.runner.restore(play.snapshot);
    return yield* this.graph.fieldToGoal(this.runner.game.scene);
  }

  /** The field of the first state with the same progress. Each broken brick would otherwise cost a field of its own. */
  *roughFieldAt(play: Play): Work<GoalField> {
    const key = `${play.snapshot.compiled.level.id} ${progressKey(play.snapshot)}`;
    if (!this.firstPlays.has(key)) this.firstPlays.set(key, play);
    return yield* this.fieldAt(this.firstPlays.get(key)!);
  }

  /** Gives the inputs from that state on. */
  *search(from: Play, { rounds, moves, hasArrived, isForbidden }: SearchLimits): Work<Buttons[] | undefined> {
    const { game, rule, countTick } = this.runner;
    const field = yield* this.fieldAt(from);
    const cache = new WatchedStateCache(game, countTick);
    cache.isForbidden = isForbidden;
    const aim = hasArrived ? rule.orWhere(hasArrived) : rule;
    for (const index of rounds) {
      const round = nthRound(index, { isShut: !field.isOpen });
      const findings = noFindings(feetOf(from.snapshot.world.hero));
      const situations = new SituationTracker(this.graph, round, field, cache.coverage);
      const work = new Search(cache, situations, round, findings, aim).run();
      let step = work.next();
      for (; !step.done && findings.movesTried < moves; step = work.next()) yield;
      if (step.done && step.value.kind === 'won') return [...eachTick(routeTo(step.value.waypoint))];
    }
    return undefined;
  }
}
