import { feetOf } from '../../engine/world';
import { appendTick, eachTick, parseInputs, type Hold } from '../../model/inputs';
import type { Game } from '../../runtime/game';
import { LevelGraph } from '../solver/guide/level-graph';
import { nthRound } from '../solver/search/rounds';
import { type Findings } from '../solver/search/findings';
import { Search } from '../solver/search/search';
import { SituationTracker } from '../solver/search/situations';
import { StateCache, routeTo } from '../solver/search/state-cache';
import { WinRule } from '../solver/wins';
import type { Work } from '../work';
import type { Task } from './tasks';

/** Inputs from where a leg began. If they do not do its task, they lead as far as the last room that it came to. */
export interface Leg {
  readonly holds: readonly Hold[];
  readonly isDone: boolean;
}

/** The first part of some inputs that does the task. */
function* partThatDoes(task: Task, cache: StateCache, inputs: readonly Hold[]): Work<Hold[] | undefined> {
  const { game } = cache;
  const played: Hold[] = [];
  cache.reset();
  for (const buttons of eachTick(inputs)) {
    if (game.outcome !== 'running' || game.failure) break;
    cache.step(buttons);
    appendTick(played, buttons);
    if (task.isDone(game)) return played;
    yield;
  }
  return undefined;
}

/** The inputs up to the hero's first footing in the last room that they lead to. Empty if they stay in one room. */
function* partToLastRoom(cache: StateCache, inputs: readonly Hold[]): Work<Hold[]> {
  const { game } = cache;
  const played: Hold[] = [];
  let part: Hold[] = [];
  cache.reset();
  let { area } = game.world.room ?? {};
  for (const buttons of eachTick(inputs)) {
    cache.step(buttons);
    appendTick(played, buttons);
    const { room } = game.world;
    if (room?.footing && room.area !== area) {
      area = room.area;
      part = played.map((hold) => ({ ...hold }));
    }
    yield;
  }
  return part;
}

/** One round of the level's search, from the state that the game is in. The first also tries the level's replays. */
export function* searchLeg(game: Game, task: Task, round: number, findings: Findings, onTick?: () => void): Work<Leg> {
  if (task.isDone(game)) return { holds: [], isDone: true };
  const cache = new StateCache(game, onTick);
  const stored = round === 0 ? task.level.replays.filter(({ outcome, from }) => outcome === 'won' && !from) : [];
  for (const { inputs } of stored) {
    const holds = yield* partThatDoes(task, cache, parseInputs(inputs));
    if (holds) return { holds, isDone: true };
  }

  cache.reset();
  findings.nearestPlace = feetOf(game.world.hero);
  const rule = WinRule.forObjective(task.level, task);
  const graph = new LevelGraph(game.project, rule);
  yield* graph.priceDoors();
  const field = yield* graph.fieldToGoal(game.scene);
  const settings = nthRound(round, { isShortOfTime: findings.hasTimedOut, isShut: !field.isOpen });
  const situations = new SituationTracker(graph, settings, field, cache.coverage);
  const ending = yield* new Search(cache, situations, settings, findings, rule).run();
  if (ending.kind === 'won') return { holds: routeTo(ending.waypoint), isDone: true };
  const nearest = findings.nearestWaypoint;
  const isWorthKeeping = nearest && game.scene.compiled.rooms.length > 0;
  return { holds: isWorthKeeping ? yield* partToLastRoom(cache, routeTo(nearest)) : [], isDone: false };
}
