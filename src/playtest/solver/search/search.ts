import { compiledTypeOf } from '../../../engine/entities';
import { RULES } from '../../../engine/rules';
import { feetOf } from '../../../engine/world';
import type { Point } from '../../../model/geometry';
import type { Buttons } from '../../../model/inputs';
import type { Work } from '../../work';
import { hasMechanisms } from '../mechanisms';
import { everyMove, usefulMoves } from '../moves';
import type { WinRule } from '../wins';
import { estimateToGoal, estimateToSubgoal } from './estimates';
import { Frontier, type Expandable, type QueueName } from './frontier';
import { mix, spotKey, stateKey } from './keys';
import type { Round } from './rounds';
import type { Situation, SituationTracker } from './situations';
import type { StateCache, Waypoint } from './state-cache';
import { movingSubgoal } from './subgoals';
import { WaitingSpots } from './waiting-spots';

/** A state of the game that the search has come to. */
interface Node extends Waypoint, Expandable {
  readonly situation: Situation;
  /** Estimates, in the units of `COSTS`. */
  readonly toGoal: number;
  readonly toSubgoal: number;
}

/** What all the rounds for one level have come to. */
export interface Findings {
  movesTried: number;
  estimateAtStart: number;
  /** The least estimate to the goal from any footing. */
  leastEstimate: number;
  /** The footing in the level itself that is nearest to the goal, and the way there. */
  nearestPlace: Point;
  nearestWaypoint: Waypoint | undefined;
  /** The level's clock has run out in some play. */
  hasTimedOut: boolean;
  /** The name of another level in which some play has won. */
  winsIn?: string;
}

export function noFindings(start: Point): Findings {
  return {
    movesTried: 0,
    estimateAtStart: 1,
    leastEstimate: Infinity,
    nearestPlace: start,
    nearestWaypoint: undefined,
    hasTimedOut: false,
  };
}

export type Ending =
  /** The way to a win, or to a script's failure. */
  | { readonly kind: 'won' | 'failed'; readonly waypoint: Waypoint }
  /** `gaveUp`: it ran out of patience or memory. `exhausted`: no move is left, which is no proof, since states merge. */
  | { readonly kind: 'gaveUp' | 'exhausted' };

// These adjust a state's priority, in the units of `COSTS`.
/** Added for each state that was already in its spot. This is what fills a dead end, and gets the search out of it. */
const CROWDING_PRICE = 3;
/** Taken off for each px/s in the hinted direction. */
const SPEED_REWARD = 0.03;
/** Taken off for each subgoal done. It outweighs any distance. */
const PROGRESS_REWARD = 2000;
/** In the novelty queue, the estimate only breaks ties. */
const TIE_BREAK = 1e4;

/** After this many moves without getting nearer, the search stops heading straight for the goal. */
const STUCK_AFTER = 200;
const MAX_NODES = 250_000;
/** No move is cut shorter than this many ticks. */
const MIN_MOVE_TICKS = 3;
/** Below this many px/s, the hero counts as standing still. */
const AT_REST = 20;
/** A long wait lasts two minutes in all. While the search is stuck, one is tried every so many moves. */
const LONG_WAIT = { steps: 300, ticksAStep: 24, everyMoves: 500 };

/**
 * One round of best-first search over states of the real game.
 *
 * Each turn takes the best state of a queue, restores it, and plays one move that has not been tried from there. The
 * state that results is added, unless one with the same key has been seen. While that keeps getting nearer, only the
 * goal queue is used, so the search runs straight along the distance field. Once it is stuck, the queues take turns.
 *
 * States are grouped in three ways:
 * - By `stateKey`: those that are so alike that only the first is kept.
 * - By spot (`spotKey`): those with the hero in the same cell, moving in about the same way. A crowded spot is tried later.
 * - By `Situation`: those in which play has changed the same things, wherever the hero is. They share distance fields.
 */
export class Search {
  private readonly frontier: Frontier<Node>;
  /** By `stateKey`, the earliest tick at which that state was reached. */
  private readonly earliestTicks = new Map<number, number>();
  /** By `spotKey`, how many states have been there. */
  private readonly crowds = new Map<number, number>();
  private readonly waitingSpots = new WaitingSpots<Node>();
  private nodeCount = 0;
  /** The state on firm footing with the least estimate to the goal. */
  private nearest: Node | undefined;
  private mostProgress = 0;
  private mostCoverage = 0;
  private movesSinceNearer = 0;
  /** News is getting nearer, doing a further subgoal, or covering more of the level. */
  private movesSinceGain = 0;

  constructor(
    private readonly cache: StateCache,
    private readonly situations: SituationTracker,
    private readonly round: Round,
    private readonly findings: Findings,
    private readonly rule: WinRule,
  ) {
    this.frontier = new Frontier(round);
  }

  *run(): Work<Ending> {
    const { cache, situations, frontier, round } = this;
    const { game } = cache;
    cache.reset();
    this.addNode(undefined, 0, 0, yield* situations.afterChange(game.scene));

    for (let turn = 1; this.mayGoOn(); turn++) {
      this.movesSinceGain++;
      if (this.isTimeToWait(turn)) {
        const ending = yield* this.tryLongWaits();
        if (ending) return ending;
      }
      const next = frontier.take(this.queueFor(turn));
      if (!next) return { kind: 'exhausted' };
      this.movesSinceNearer++;

      const { state: node, move } = next;
      if (!cache.restore(node)) yield* cache.replayTo(node);
      situations.beginMove(node.situation);
      const ticks = this.hold(move.buttons, round.moveTicks * move.length);
      const ending = this.endingAfter(node, move.buttons, ticks);
      if (ending) return ending;
      if (game.outcome === 'running') {
        const situation = situations.ifUnchanged(game.scene) ?? (yield* situations.afterChange(game.scene));
        this.addNode(node, move.buttons, ticks, situation);
      }
      yield;
    }
    return { kind: 'gaveUp' };
  }

  private mayGoOn(): boolean {
    return this.movesSinceGain < this.round.patience && this.nodeCount < MAX_NODES && !this.situations.isFull;
  }

  private queueFor(turn: number): QueueName {
    const isGettingNearer = this.round.aim === 'goal' && this.movesSinceNearer < STUCK_AFTER;
    return isGettingNearer && this.nearest?.situation.isOpen ? 'goal' : this.frontier.queueOfTurn(turn);
  }

  /** Holds buttons, but stops where the hero lands or leaves a ledge, to choose again there. Gives the ticks played. */
  private hold(buttons: Buttons, maxTicks: number): number {
    const { cache, situations } = this;
    const { game } = cache;
    const wasGrounded = game.world.hero.grounded;
    const wasTalking = game.world.dialogue !== undefined;
    this.findings.movesTried++;
    for (let ticks = 1; ; ticks++) {
      cache.step(buttons);
      const { scene } = game;
      const { hero, outcome } = scene.world;
      if (scene.events.length > 0) situations.noteEvents(scene);
      if (outcome !== 'running' || game.failure) return ticks;
      // Holding jump skips a dialogue. That is one move, which begins as the dialogue opens and ends as it closes.
      const { dialogue } = scene.world;
      if (wasTalking && dialogue?.heldTicks) continue;
      if (wasTalking || dialogue) return ticks;
      if (hero.transit) {
        // There is nothing to choose on the way through a door, so the move lasts until he is out.
        if (ticks > maxTicks + RULES.doorTicks) return ticks;
        continue;
      }
      const hasLandedOrFallen = hero.grounded !== wasGrounded && hero.vy >= 0;
      if (ticks >= maxTicks || (hasLandedOrFallen && ticks >= MIN_MOVE_TICKS)) return ticks;
    }
  }

  /** Takes note of how a move came out, and says whether that ends the round. */
  private endingAfter(parent: Node, buttons: Buttons, ticks: number): Ending | undefined {
    const { findings, rule } = this;
    const { game } = this.cache;
    // Nobody reads what a script logs here, and it would pile up.
    if (parent.situation.hasUnknownRules) game.takeLog();
    if (game.outcome === 'died') findings.hasTimedOut ||= game.events.some(({ detail }) => detail === 'time');
    findings.winsIn ??= rule.otherLevelWon(game);
    const hasWon = this.round.aim === 'goal' && rule.isSolvedBy(game);
    if (!hasWon && !game.failure) return undefined;
    const waypoint = { parent, buttons, ticks, depth: 0, snapshot: undefined, wasUsed: false };
    return { kind: hasWon ? 'won' : 'failed', waypoint };
  }

  private isTimeToWait(turn: number): boolean {
    if (this.frontier.isEmpty(this.queueFor(turn))) return true;
    return turn % LONG_WAIT.everyMoves === 0 && this.movesSinceNearer > STUCK_AFTER;
  }

  private *tryLongWaits(): Work<Ending | undefined> {
    for (const spot of this.waitingSpots.take()) {
      const ending = yield* this.waitLong(spot);
      if (ending) return ending;
    }
    return undefined;
  }

  /**
   * Stands still for a long time. Ordinary moves cannot do that: a far-off lift or a script's timer is in no key, so the
   * state after a short wait looks like the one before it, and is dropped.
   */
  private *waitLong(from: Node): Work<Ending | undefined> {
    const { cache, situations } = this;
    const { game } = cache;
    yield* cache.replayTo(from);
    const hasPlatforms = game.world.awake.some((entity) => compiledTypeOf(game.scene, entity).isPlatform);
    if (!hasPlatforms && !hasMechanisms(game.scene.compiled) && !from.situation.hasUnknownRules) return undefined;

    let last = from;
    let ticksSinceLast = 0;
    for (let step = 0; step < LONG_WAIT.steps; step++) {
      // A step that adds no new state is joined with the next into one longer move.
      if (ticksSinceLast === 0) situations.beginMove(last.situation);
      ticksSinceLast += this.hold(0, LONG_WAIT.ticksAStep);
      const ending = this.endingAfter(last, 0, ticksSinceLast);
      if (ending || game.outcome !== 'running') return ending;
      const situation = situations.ifUnchanged(game.scene) ?? (yield* situations.afterChange(game.scene));
      const node = this.addNode(last, 0, ticksSinceLast, situation);
      if (node) {
        last = node;
        ticksSinceLast = 0;
      }
      yield;
    }
    return undefined;
  }

  /** False for a state that has been seen. In a hurried round, reaching one sooner than before makes it new again. */
  private markIfNew(situation: Situation): boolean {
    const { scene, ticks } = this.cache.game;
    const key = stateKey(scene, situation.key, this.round.grain);
    const earliest = this.earliestTicks.get(key);
    const isNew = earliest === undefined || (this.round.tickPrice > 0 && ticks < earliest);
    if (isNew) this.earliestTicks.set(key, ticks);
    return isNew;
  }

  /** Adds the state that the game is now in, if it is new. The hero came to it from `parent` by holding `buttons`. */
  private addNode(parent: Node | undefined, buttons: Buttons, ticks: number, situation: Situation): Node | undefined {
    if (!this.markIfNew(situation)) return undefined;
    const { scene } = this.cache.game;
    const { subgoalField } = situation;
    const quarry = subgoalField && movingSubgoal(scene);
    const toGoal = estimateToGoal(scene, situation, parent?.toGoal);
    const toSubgoal = subgoalField ? estimateToSubgoal(scene, subgoalField, quarry, parent?.toSubgoal) : toGoal;
    const node: Node = {
      parent,
      buttons,
      ticks,
      depth: parent ? parent.depth + 1 : 0,
      snapshot: undefined,
      wasUsed: false,
      situation,
      untried: situation.hasUnknownRules && this.round.triesEveryMove ? everyMove(scene) : usefulMoves(scene),
      toGoal: toGoal.cost,
      toSubgoal: toSubgoal.cost,
      goalHint: toGoal.hint,
      subgoalHint: toSubgoal.hint,
    };
    this.cache.arriveAt(node);
    this.nodeCount++;
    // While he chases a power or an enemy, a spot is worth another visit once that has moved on.
    this.enqueue(node, spotKey(scene, quarry ? mix(situation.progressKey, quarry.x / 32) : situation.progressKey));
    this.noteNews(node);
    if (this.round.aim === 'goal') this.noteNearness(node);
    return node;
  }

  private enqueue(node: Node, spot: number): void {
    const { frontier } = this;
    const { world, ticks } = this.cache.game;
    const crowd = this.crowds.get(spot) ?? 0;
    this.crowds.set(spot, crowd + 1);
    const penalty = crowd * CROWDING_PRICE + ticks * this.round.tickPrice;
    frontier.add('goal', node, node.toGoal + penalty - world.hero.vx * node.goalHint.direction * SPEED_REWARD);
    frontier.add('novelty', node, crowd + node.toGoal / TIE_BREAK);
    if (node.situation.subgoalField) {
      frontier.add('subgoal', node, node.toSubgoal + penalty - node.situation.progress * PROGRESS_REWARD);
    }
  }

  /** Renews the round's patience if the state has done a further subgoal, or more of the level has been covered. */
  private noteNews({ situation }: Node): void {
    const { coverage } = this.cache;
    const covered = this.round.subgoals === 'untouched' ? coverage.thingsTouched : coverage.size;
    if (situation.progress > this.mostProgress || covered > this.mostCoverage) this.movesSinceGain = 0;
    this.mostProgress = Math.max(this.mostProgress, situation.progress);
    this.mostCoverage = covered;
  }

  /** Offers the state as a place to wait. If it is the nearest yet, it renews the patience and goes into the findings. */
  private noteNearness(node: Node): void {
    const { findings, nearest } = this;
    const { compiled, world } = this.cache.game.scene;
    const { hero } = world;
    if (hero.grounded && Math.abs(hero.vx) < AT_REST)
      this.waitingSpots.offer(node, node.toGoal, node.situation.progress);

    // Only footing counts, because a leap into a pit also gets nearer for a while.
    const hasFooting = hero.grounded || hero.climbing;
    if (nearest && !(hasFooting && node.toGoal < nearest.toGoal - 1)) return;
    this.nearest = node;
    this.movesSinceGain = 0;
    this.movesSinceNearer = 0;

    if (!node.parent) findings.estimateAtStart = node.toGoal;
    if (node.toGoal >= findings.leastEstimate) return;
    findings.leastEstimate = node.toGoal;
    if (!this.cache.coverage.isOf(compiled.level)) return;
    findings.nearestWaypoint = node;
    findings.nearestPlace = feetOf(hero);
  }
}
