import { feetOf } from '../../../engine/world';
import type { Buttons } from '../../../model/inputs';
import type { Work } from '../../work';
import { everyMove, usefulMoves } from '../moves';
import { scriptedMovesOf, type ScriptedMove } from '../scripted-moves';
import type { WinRule } from '../wins';
import { estimateToGoal, estimateToSubgoal } from './estimates';
import { noteDeath, type Findings } from './findings';
import { Frontier, type QueueName } from './frontier';
import { hold, holdWhileSteered } from './hold';
import { mix, spotKey, stateKey } from './keys';
import type { Node } from './node';
import { keyOfWaitAtGate } from './remote-work';
import type { Round } from './rounds';
import type { Situation, SituationTracker } from './situations';
import type { StateCache, Waypoint } from './state-cache';
import { movingSubgoal } from './subgoals';
import { AT_REST, Waiting, hasPlatforms, type Mover } from './waiting';
import { WaitingSpots } from './waiting-spots';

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
/** After so many moves without getting nearer, he waits for any platforms. */
const RIDE_AFTER = 100;
/** While the search is stuck, a long wait is tried every so many moves. A script's own moves come first. */
const LONG_WAIT_EVERY = { moves: 500, withScriptedMoves: 3000 };
/** On the ground, so many other moves are tried before a script's. */
const SCRIPTED_AFTER_ON_GROUND = 4;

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
export class Search implements Mover {
  private readonly frontier: Frontier<Node>;
  /** By `stateKey`, the earliest tick at which that state was reached. */
  private readonly earliestTicks = new Map<number, number>();
  /** By `spotKey`, how many states have been there. */
  private readonly crowds = new Map<number, number>();
  private readonly waitingSpots = new WaitingSpots<Node>();
  private readonly waiting: Waiting;
  private ending: Ending | undefined;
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
    this.waiting = new Waiting(cache, this);
  }

  get leastEstimate(): number {
    return this.nearest?.toGoal ?? Infinity;
  }

  get hasEnded(): boolean {
    return this.ending !== undefined;
  }

  *run(): Work<Ending> {
    const { cache, situations, frontier, round } = this;
    const { game } = cache;
    cache.reset();
    this.addNode(undefined, 0, 0, yield* situations.afterChange(game.scene));

    for (let turn = 1; this.mayGoOn(); turn++) {
      this.movesSinceGain++;
      if (this.movesSinceNearer === RIDE_AFTER && hasPlatforms(game.scene.compiled) && this.nearest)
        yield* this.waiting.ridePlatforms(this.nearest);
      if (!this.ending && this.isTimeToWait(turn)) yield* this.tryLongWaits();
      if (this.ending) break;
      const next = frontier.take(this.queueFor(turn));
      if (!next) return { kind: 'exhausted' };
      this.movesSinceNearer++;

      const { state: node, move } = next;
      if (!cache.restore(node)) yield* cache.replayTo(node);
      situations.beginMove(node.situation);
      if ('presses' in move) {
        yield* this.playScripted(node, move);
      } else {
        const buttons = node.scripted && !round.triesEveryMove ? move.buttons | node.scripted.held : move.buttons;
        const ticks = this.hold(buttons, round.moveTicks * move.length);
        if (this.goesOnAfter(node, buttons, ticks)) {
          const situation = situations.ifUnchanged(game.scene) ?? (yield* situations.afterChange(game.scene));
          this.addNode(node, buttons, ticks, situation);
        }
      }
      if (!this.ending) yield;
    }
    return this.ending ?? { kind: 'gaveUp' };
  }

  *playOn(from: Node, buttons: Buttons, maxTicks: number): Work<Node | undefined> {
    const { cache, situations } = this;
    const { game } = cache;
    const held = buttons | (from.scripted?.held ?? 0);
    situations.beginMove(from.situation);
    const ticks = this.hold(held, maxTicks);
    if (!this.goesOnAfter(from, held, ticks)) return undefined;
    const situation = situations.ifUnchanged(game.scene) ?? (yield* situations.afterChange(game.scene));
    let node = this.addNode(from, held, ticks, situation);
    if (!node) {
      node = this.createNode(from, held, ticks, situation, 0);
      cache.arriveAt(node);
    }
    yield;
    return node;
  }

  private mayGoOn(): boolean {
    if (this.ending) return false;
    return this.movesSinceGain < this.round.patience && this.nodeCount < MAX_NODES && !this.situations.isFull;
  }

  private queueFor(turn: number): QueueName {
    const isGettingNearer = this.round.aim === 'goal' && this.movesSinceNearer < STUCK_AFTER;
    return isGettingNearer && this.nearest?.situation.isOpen ? 'goal' : this.frontier.queueOfTurn(turn);
  }

  private hold(buttons: Buttons, maxTicks: number): number {
    this.findings.movesTried++;
    return hold(this.cache, this.situations, buttons, maxTicks);
  }

  /** Makes a new press, and holds it for as long as the script steers him, within reason. */
  private *playScripted(node: Node, { buttons, presses }: ScriptedMove): Work<void> {
    const { cache, situations, round } = this;
    const { game } = cache;
    const { ticksAnUpdate } = node.scripted!;
    let from = node;
    if (game.world.hero.buttons & presses) {
      const letGo = game.world.hero.buttons & ~presses;
      const ticks = this.hold(letGo, ticksAnUpdate);
      if (!this.goesOnAfter(node, letGo, ticks)) return;
      from = { ...node, parent: node, buttons: letGo, ticks, snapshot: undefined };
    } else {
      this.findings.movesTried++;
    }
    // A press may also do something that only shows later, so the thorough rounds keep them all.
    const mustMoveHim = presses !== 0 && !round.triesEveryMove;
    const held = holdWhileSteered(cache, situations, {
      buttons,
      moveTicks: round.moveTicks,
      ticksAnUpdate,
      mustMoveHim,
    });
    if (!held) return;
    const { ticks, wasSteered } = held;
    if (!this.goesOnAfter(from, buttons, ticks)) return;
    const situation = situations.ifUnchanged(game.scene) ?? (yield* situations.afterChange(game.scene));
    this.addNode(from, buttons, ticks, situation, wasSteered ? presses : 0);
  }

  /** Takes note of how a move came out. False if it has ended the play, and perhaps the round. */
  private goesOnAfter(parent: Node, buttons: Buttons, ticks: number): boolean {
    const { findings, rule } = this;
    const { game } = this.cache;
    // Nobody reads what a script logs here, and it would pile up.
    if (parent.situation.hasUnknownRules) game.takeLog();
    if (game.outcome === 'died') noteDeath(findings, game.events);
    findings.winsIn ??= rule.otherLevelWon(game);
    const hasWon = this.round.aim === 'goal' && rule.isSolvedBy(game);
    if (!hasWon && !game.failure) return game.outcome === 'running';
    const waypoint = { parent, buttons, ticks, depth: 0, snapshot: undefined, wasUsed: false };
    this.ending = { kind: hasWon ? 'won' : 'failed', waypoint };
    return false;
  }

  private isTimeToWait(turn: number): boolean {
    if (this.frontier.isEmpty(this.queueFor(turn))) return true;
    const every = this.nearest?.scripted ? LONG_WAIT_EVERY.withScriptedMoves : LONG_WAIT_EVERY.moves;
    return turn % every === 0 && this.movesSinceNearer > STUCK_AFTER;
  }

  private *tryLongWaits(): Work<void> {
    for (const spot of this.waitingSpots.take()) {
      if (!this.ending && hasPlatforms(this.cache.game.scene.compiled)) yield* this.waiting.ridePlatforms(spot);
      if (!this.ending) yield* this.waiting.standStill(spot);
    }
  }

  /** False for a state that has been seen. In a hurried round, reaching one sooner than before makes it new again. */
  private markIfNew(situation: Situation, scriptedPresses: Buttons): boolean {
    const { scene, ticks } = this.cache.game;
    const key = stateKey(scene, situation.key ^ scriptedPresses, this.round.grain);
    const earliest = this.earliestTicks.get(key);
    const isNew = earliest === undefined || (this.round.tickPrice > 0 && ticks < earliest);
    if (isNew) this.earliestTicks.set(key, ticks);
    return isNew;
  }

  /** Adds the state that the game is now in, if it is new. The hero came to it from `parent` by holding `buttons`. */
  private addNode(
    parent: Node | undefined,
    buttons: Buttons,
    ticks: number,
    situation: Situation,
    presses: Buttons = 0,
  ): Node | undefined {
    const { scene } = this.cache.game;
    const scriptedPresses = scene.world.hero.grounded ? 0 : (parent?.scriptedPresses ?? 0) | presses;
    if (!this.markIfNew(situation, scriptedPresses)) return undefined;
    const node = this.createNode(parent, buttons, ticks, situation, scriptedPresses);
    this.cache.arriveAt(node);
    // While he chases a power or an enemy, a spot is worth another visit once that has moved on.
    const quarry = situation.subgoalField && movingSubgoal(scene);
    const progressKey = situation.progressKey ^ scriptedPresses;
    this.enqueue(node, spotKey(scene, quarry ? mix(progressKey, quarry.x / 32) : progressKey));
    this.noteNews(node);
    if (this.round.aim === 'goal') this.noteNearness(node);
    return node;
  }

  private createNode(
    parent: Node | undefined,
    buttons: Buttons,
    ticks: number,
    situation: Situation,
    scriptedPresses: Buttons,
  ): Node {
    const { scene } = this.cache.game;
    const { subgoalField, hasUnknownRules } = situation;
    const toGoal = estimateToGoal(scene, situation, parent?.toGoal);
    const toSubgoal = subgoalField
      ? estimateToSubgoal(scene, subgoalField, movingSubgoal(scene), parent?.toSubgoal)
      : toGoal;
    const scripted = hasUnknownRules && !scene.world.dialogue ? scriptedMovesOf(scene.compiled) : undefined;
    this.nodeCount++;
    return {
      parent,
      buttons,
      ticks,
      depth: parent ? parent.depth + 1 : 0,
      snapshot: undefined,
      wasUsed: false,
      situation,
      untried: hasUnknownRules && this.round.triesEveryMove ? everyMove(scene) : usefulMoves(scene),
      scripted: scripted?.count ? scripted : undefined,
      scriptedLeft: scripted?.count ?? 0,
      scriptedAfter: scene.world.hero.grounded ? SCRIPTED_AFTER_ON_GROUND : 1,
      scriptedPresses,
      toGoal: toGoal.cost,
      toSubgoal: toSubgoal.cost,
      goalHint: toGoal.hint,
      subgoalHint: toSubgoal.hint,
    };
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
    if (hero.grounded && Math.abs(hero.vx) < AT_REST) {
      this.waitingSpots.offer(node, node.toGoal, node.situation.progress);
      const atGate = keyOfWaitAtGate(this.cache.game.scene);
      if (atGate !== undefined) this.waitingSpots.offerAtGate(node, mix(node.situation.key, atGate));
    }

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
    findings.nearestGuide = { field: node.situation.goalField, isOpen: node.situation.isOpen };
    if (findings.deaths.size > 0) findings.deaths.clear();
  }
}
