import FlatQueue from 'flatqueue';
import { kindOf } from '../../engine/entities';
import { RULES } from '../../engine/rules';
import type { Scene } from '../../engine/scene';
import { bottomOf, centreX, feetOf } from '../../engine/world';
import { CELL, SCREEN_WIDTH, type Point } from '../../model/geometry';
import type { Buttons } from '../../model/inputs';
import type { Work } from '../work';
import { fleeingPower } from './errands';
import { COSTS } from './guide';
import { mix, spotKey, stateKey } from './keys';
import { EVERY_MOVE, MOVES, directionOf, hintOf, likeliestMove, usefulMoves, type Hint } from './moves';
import type { Pilot, Waypoint } from './pilot';
import { Rests } from './rests';
import type { Situation, Situations } from './situations';
import type { Style } from './styles';
import type { WinRule } from './wins';

interface Node extends Waypoint {
  readonly situation: Situation;
  /** The set of moves not yet tried from here. */
  untried: number;
  readonly toGoal: number;
  readonly toErrand: number;
  readonly goalHint: Hint;
  readonly errandHint: Hint;
}

/** What all rounds of one search have come to. */
export interface Findings {
  states: number;
  /** The estimate at the start, and the least on firm ground, with where that was and how to get there. */
  farthest: number;
  nearest: number;
  at: Point;
  waypoint: Waypoint | undefined;
  hasTimedOut: boolean;
  /** The name of another level in which some play has won. */
  winsIn?: string;
}

export function noFindings(at: Point): Findings {
  return { states: 0, farthest: 1, nearest: Infinity, at, waypoint: undefined, hasTimedOut: false };
}

export type Ending =
  { readonly kind: 'won' | 'failed'; readonly waypoint: Waypoint } | { kind: 'stalled' | 'exhausted' };

/** In the units of `COSTS`. */
const PRICES = {
  /** For each move that was already tried from a state, and each state that was already in its spot. */
  retry: 3,
  crowding: 3,
  /** For a move after which the guide knows no way. */
  lost: 30,
  /** A reward, for each px/s along the way. */
  speed: 0.03,
  errand: 2000,
};
/** Moves without getting nearer, after which the other queues get their turns. */
const STUCK_AFTER = 200;
/** px/s */
const AT_REST = 20;
const MOST_NODES = 250_000;
/** No move is cut shorter than this. */
const LEAST_TICKS = 3;
/** Two minutes, in steps of this many ticks, at most once in this many moves. */
const VIGIL_STEPS = 300;
const VIGIL_STEP = 24;
const VIGIL_EVERY = 500;

/**
 * One round of best-first search, a move at a time. Three queues hold the same states: by nearness to the goal, by
 * errands done and nearness to the next, and by how seldom their spot was visited.
 */
export class Search {
  private readonly byGoal = new FlatQueue<Node>();
  private readonly byErrand = new FlatQueue<Node>();
  private readonly byNovelty = new FlatQueue<Node>();
  /** The earliest tick at which each state was met. */
  private readonly seen = new Map<number, number>();
  private readonly crowds = new Map<number, number>();
  private readonly rests = new Rests<Node>();
  private nodes = 0;
  private best: Node | undefined;
  private mostMerit = 0;
  private footprints = 0;
  private sinceNearer = 0;
  private sinceNews = 0;

  constructor(
    private readonly pilot: Pilot,
    private readonly situations: Situations,
    private readonly style: Style,
    private readonly findings: Findings,
    private readonly rule: WinRule,
  ) {}

  *run(): Work<Ending> {
    const { pilot, situations, style } = this;
    const { game } = pilot;
    pilot.reset();
    this.add(undefined, 0, 0, yield* situations.changed(game.scene));
    for (let turn = 1; this.sinceNews++ < style.patience && this.nodes < MOST_NODES && !situations.isFull; turn++) {
      const isSpent = this.queueFor(turn).length === 0;
      for (const rest of isSpent || (turn % VIGIL_EVERY === 0 && this.sinceNearer > STUCK_AFTER)
        ? this.rests.take()
        : []) {
        const ending = yield* this.keepVigil(rest);
        if (ending) return ending;
      }
      const queue = this.queueFor(turn);
      const priority = queue.peekValue();
      const node = queue.pop();
      if (!node) return { kind: 'exhausted' };
      this.sinceNearer++;
      const index = likeliestMove(node.untried, queue === this.byErrand ? node.errandHint : node.goalHint);
      node.untried &= ~(1 << index);
      if (node.untried) queue.push(node, priority! + (queue === this.byNovelty ? 0.3 : PRICES.retry));

      if (!pilot.jumpTo(node)) yield* pilot.replayTo(node);
      const { buttons, length } = MOVES[index]!;
      situations.beginMove(node.situation);
      const ticks = this.play(buttons, style.ticks * length);
      const ending = this.endingAfter(node, buttons, ticks);
      if (ending) return ending;
      if (game.outcome === 'running')
        this.add(node, buttons, ticks, situations.unchanged(game.scene) ?? (yield* situations.changed(game.scene)));
      yield;
    }
    return { kind: 'stalled' };
  }

  /** The queue has a state with moves left on top, unless all are spent. */
  private queueFor(turn: number): FlatQueue<Node> {
    const { byGoal, byErrand, byNovelty, style } = this;
    const isGreedy = style.aim === 'goal' && this.sinceNearer < STUCK_AFTER && this.best?.situation.isOpen;
    let queue = isGreedy || (turn % 4 === 0 && style.aim === 'goal') ? byGoal : byNovelty;
    if (!isGreedy && turn % 2 === 1) queue = style.errands !== 'none' ? byErrand : turn % 4 === 1 ? byGoal : byNovelty;
    while (queue.peek()?.untried === 0) queue.pop();
    return queue;
  }

  /** Holds buttons, but stops where the hero lands or leaves a ledge, to choose again there. Gives the ticks played. */
  private play(buttons: Buttons, most: number): number {
    const { pilot, situations } = this;
    const { game } = pilot;
    const wasGrounded = game.world.hero.grounded;
    this.findings.states++;
    for (let ticks = 1; ; ticks++) {
      pilot.step(buttons);
      const { scene } = game;
      const { hero, outcome } = scene.world;
      if (scene.events.length > 0) situations.hear(scene);
      const isTurningPoint = ticks >= LEAST_TICKS && hero.grounded !== wasGrounded && hero.vy >= 0;
      const isOver = hero.transit ? ticks > most + RULES.doorTicks : ticks >= most || isTurningPoint;
      if (isOver || outcome !== 'running' || game.failure) return ticks;
    }
  }

  private endingAfter(parent: Node, buttons: Buttons, ticks: number): Ending | undefined {
    const { game } = this.pilot;
    if (parent.situation.isScripted) game.takeLog();
    if (game.outcome === 'died') this.findings.hasTimedOut ||= game.events.some(({ detail }) => detail === 'time');
    this.findings.winsIn ??= this.rule.otherLevelWon(game);
    if (!game.failure && (this.style.aim !== 'goal' || !this.rule.isSolvedBy(game))) return undefined;
    const waypoint = { parent, buttons, ticks, depth: 0, snapshot: undefined, wasUsed: false };
    return { kind: game.failure ? 'failed' : 'won', waypoint };
  }

  /** A far-off lift or a script's timer shows in no key, so no chain of waits would survive. This stands still for long. */
  private *keepVigil(from: Node): Work<Ending | undefined> {
    const { pilot, situations } = this;
    const { game } = pilot;
    yield* pilot.replayTo(from);
    if (!from.situation.isScripted && !game.world.awake.some((entity) => kindOf(game.scene, entity).isPlatform))
      return undefined;
    let last = from;
    let ticks = 0;
    for (let step = 0; step < VIGIL_STEPS; step++) {
      // A step that adds no state runs on into the next.
      if (ticks === 0) situations.beginMove(last.situation);
      ticks += this.play(0, VIGIL_STEP);
      const ending = this.endingAfter(last, 0, ticks);
      if (ending || game.outcome !== 'running') return ending;
      const node = this.add(
        last,
        0,
        ticks,
        situations.unchanged(game.scene) ?? (yield* situations.changed(game.scene)),
      );
      if (node) [last, ticks] = [node, 0];
      yield;
    }
    return undefined;
  }

  private add(parent: Node | undefined, buttons: Buttons, ticks: number, situation: Situation): Node | undefined {
    const { pilot, style } = this;
    const { scene, ticks: elapsed } = pilot.game;
    const { hero } = scene.world;
    const key = stateKey(scene, situation.key, style.grain);
    const earliest = this.seen.get(key);
    if (earliest !== undefined && (style.haste === 0 || elapsed >= earliest)) return undefined;
    this.seen.set(key, elapsed);

    const { toGoal: goalGuide, toErrands: errandGuide } = situation;
    const toGoal = settle(goalGuide.estimate(hero) + leftToScroll(scene), parent?.toGoal, hero.grounded);
    const power = errandGuide && fleeingPower(scene);
    let toErrand = errandGuide?.estimate(hero) ?? Infinity;
    let errandHint = errandGuide?.hint ?? 0;
    if (power) {
      const [dx, dy] = [centreX(power) - centreX(hero), bottomOf(power) - bottomOf(hero)];
      toErrand = ((Math.abs(dx) + Math.abs(dy)) / CELL) * COSTS.sidestep;
      errandHint = hintOf(Math.sign(dx), dy < -CELL ? 'jump' : 'none');
    }
    const node: Node = {
      parent,
      buttons,
      ticks,
      depth: parent ? parent.depth + 1 : 0,
      snapshot: undefined,
      wasUsed: false,
      situation,
      untried: situation.isScripted && style.triesAnything ? EVERY_MOVE : usefulMoves(scene),
      toGoal,
      toErrand: settle(toErrand, parent?.toErrand, hero.grounded),
      goalHint: goalGuide.hint,
      errandHint,
    };
    pilot.arriveAt(node);
    this.nodes++;

    const spot = spotKey(scene, power ? mix(situation.stage, power.x / 32) : situation.stage);
    const crowd = this.crowds.get(spot) ?? 0;
    this.crowds.set(spot, crowd + 1);
    const burden = crowd * PRICES.crowding + elapsed * style.haste;
    this.byGoal.push(node, toGoal + burden - hero.vx * directionOf(node.goalHint) * PRICES.speed);
    this.byNovelty.push(node, crowd + toGoal / 1e4);
    if (errandGuide) this.byErrand.push(node, node.toErrand + burden - situation.merit * PRICES.errand);
    if (hero.grounded && Math.abs(hero.vx) < AT_REST && style.aim === 'goal')
      this.rests.offer(node, toGoal, situation.merit);
    this.record(node, scene);
    return node;
  }

  private record(node: Node, { stage, world: { hero } }: Scene): void {
    const { findings, pilot } = this;
    const footprints = this.style.errands === 'untouched' ? pilot.footprints.thingsTouched : pilot.footprints.count;
    if (node.situation.merit > this.mostMerit || footprints > this.footprints) this.sinceNews = 0;
    this.mostMerit = Math.max(this.mostMerit, node.situation.merit);
    this.footprints = footprints;
    if (this.style.aim !== 'goal') return;
    if (this.best && (node.toGoal >= this.best.toGoal - 1 || !(hero.grounded || hero.climbing))) return;
    this.best = node;
    this.sinceNews = this.sinceNearer = 0;
    if (!node.parent) findings.farthest = node.toGoal;
    if (node.toGoal >= findings.nearest) return;
    findings.nearest = node.toGoal;
    if (!pilot.footprints.isOf(stage.level)) return;
    findings.waypoint = node;
    findings.at = feetOf(hero);
  }
}

/** A guide is often wrong about a hero in the air, so one move there can add only so much. */
function settle(estimate: number, before: number | undefined, isGrounded: boolean): number {
  if (before === undefined) return Math.min(estimate, 1e5);
  return isGrounded && estimate < Infinity ? estimate : Math.min(estimate, before + PRICES.lost);
}

/** Where the camera sets the pace, waiting for it is progress. */
function leftToScroll({ stage, world }: Scene): number {
  if (stage.level.camera !== 'auto') return 0;
  return (Math.max(0, stage.width - SCREEN_WIDTH - world.camera.x) / CELL) * COSTS.sidestep * 2;
}
