import FlatQueue from 'flatqueue';
import { likeliestMove, MOVES, type Hint, type Move, type MoveSet } from '../moves';
import type { ScriptedMove, ScriptedMoves } from '../scripted-moves';
import type { Round } from './rounds';

/** What the frontier needs to know of a state. */
export interface Expandable {
  /** The moves that have not been tried from it yet. */
  untried: MoveSet;
  /** Those of the level's scripts, which are tried in their order. */
  readonly scripted: ScriptedMoves | undefined;
  scriptedLeft: number;
  /** How many other moves are tried before the next of those. */
  scriptedAfter: number;
  readonly goalHint: Hint;
  readonly subgoalHint: Hint;
}

/**
 * Each queue orders the same states, lowest first.
 * - `goal`: by the estimate to the goal.
 * - `subgoal`: by the subgoals done, and then by the estimate to the next.
 * - `novelty`: by how many states had been in the same spot before.
 */
export type QueueName = 'goal' | 'subgoal' | 'novelty';

/** What a state's priority rises by with each move that is tried from it, in each queue's own units. */
const RETRY_PRICES: Record<QueueName, number> = { goal: 3, subgoal: 3, novelty: 0.3 };

/** The order in which the queues take turns, unless the search is heading straight for the goal. */
function rotationOf({ aim, subgoals }: Round): QueueName[] {
  const first = aim === 'goal' ? 'goal' : 'novelty';
  return subgoals === 'none' ? [first, 'goal', 'novelty', 'novelty'] : [first, 'subgoal', 'novelty', 'subgoal'];
}

/** Between two other moves, so many of a script's are tried. */
const SCRIPTED_IN_A_ROW = 2;

function hasMoves({ untried, scriptedLeft }: Expandable): boolean {
  return untried !== 0 || scriptedLeft > 0;
}

function takeMove(state: Expandable, hint: Hint): Move | ScriptedMove {
  const { scripted, scriptedLeft } = state;
  if (scripted && scriptedLeft > 0 && (state.scriptedAfter <= 0 || state.untried === 0)) {
    const index = scripted.count - state.scriptedLeft--;
    if ((index + 1) % SCRIPTED_IN_A_ROW === 0) state.scriptedAfter = 1;
    return scripted.nth(index, state.goalHint);
  }
  const index = likeliestMove(state.untried, hint);
  state.untried &= ~(1 << index);
  state.scriptedAfter--;
  return MOVES[index]!;
}

/** The states that still have moves to try. A state gives up one move at a time, and stays until it has none left. */
export class Frontier<State extends Expandable> {
  private readonly queues: Record<QueueName, FlatQueue<State>> = {
    goal: new FlatQueue(),
    subgoal: new FlatQueue(),
    novelty: new FlatQueue(),
  };
  private readonly rotation: readonly QueueName[];

  constructor(round: Round) {
    this.rotation = rotationOf(round);
  }

  add(queue: QueueName, state: State, priority: number): void {
    this.queues[queue].push(state, priority);
  }

  queueOfTurn(turn: number): QueueName {
    return this.rotation[turn % this.rotation.length]!;
  }

  isEmpty(name: QueueName): boolean {
    const queue = this.queues[name];
    // The other queues may have used up the moves of the states on top.
    while (queue.length > 0 && !hasMoves(queue.peek()!)) queue.pop();
    return queue.length === 0;
  }

  /** The best state of a queue, and the untried move that best fits its hint. */
  take(name: QueueName): { state: State; move: Move | ScriptedMove } | undefined {
    if (this.isEmpty(name)) return undefined;
    const queue = this.queues[name];
    const priority = queue.peekValue()!;
    const state = queue.pop()!;
    const move = takeMove(state, name === 'subgoal' ? state.subgoalHint : state.goalHint);
    if (hasMoves(state)) queue.push(state, priority + RETRY_PRICES[name]);
    return { state, move };
  }
}
