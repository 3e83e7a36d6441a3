import { feetOf } from '../../engine/world';
import { appendTick, formatInputs, type Buttons, type Hold } from '../../model/inputs';
import type { Level, Project } from '../../model/project';
import type { Game } from '../../runtime/game';
import { describeFailure } from '../../script/sandbox';
import type { Work } from '../work';
import { LevelGraph, type GoalField } from './guide/level-graph';
import { linkedLevels } from './linked-levels';
import { describeObstacle } from './obstacle';
import { proveUnreachable } from './proof';
import { COLLECT_PASS, ROUNDS_A_LAP, SPREAD_PASS, nthRound, type Round } from './search/rounds';
import { noFindings, type Findings } from './search/findings';
import { Search, type Ending } from './search/search';
import { SituationTracker } from './search/situations';
import { routeTo, type StateCache } from './search/state-cache';
import type { Verdict } from './solution';
import { WinRule } from './wins';

const TICKS_A_YIELD = 16;
const MOVES_BEFORE_PROOF = 1000;
const EXHAUSTED = 'The search ran out of moves to try. The level may be impossible, or need more precise play.';

/** Plays until the inputs end, a win, a death or a script's failure. Gives the inputs that were used. */
export function* playRoute(game: Game, route: readonly Hold[], step: (buttons: Buttons) => void): Work<Hold[]> {
  const played: Hold[] = [];
  for (const { buttons, ticks } of route) {
    for (let tick = 0; tick < ticks; tick++) {
      if (game.outcome !== 'running' || game.failure) return played;
      step(buttons);
      appendTick(played, buttons);
      if (game.ticks % TICKS_A_YIELD > 0) continue;
      game.takeLog();
      yield;
    }
  }
  return played;
}

/** The steps from one level to its verdict: known routes first, then rounds of search, with one try at a proof. */
export class SolveRun {
  readonly findings: Findings;
  readonly rule: WinRule;
  /** Kept here, so that it stands even if the time runs out afterwards. */
  proof: Verdict | undefined;
  /** Builds the distance fields, which estimate how far the goal is from each cell. */
  private readonly graph: LevelGraph;
  private hasTriedProof = false;
  private fieldAtStart: GoalField | undefined;

  constructor(
    private readonly project: Project,
    private readonly level: Level,
    private readonly cache: StateCache,
  ) {
    this.rule = WinRule.of(project, level);
    this.graph = new LevelGraph(project, this.rule);
    this.findings = noFindings(feetOf(cache.game.world.hero));
  }

  /** Gives a verdict, or a route that has yet to be checked in a fresh game. */
  *decide(knownRoutes: readonly Hold[][]): Work<Verdict | Hold[]> {
    const known = yield* this.tryRoutes(knownRoutes);
    if (known) return known;

    const { isOpen } = yield* this.firstField();
    // Where the distance field knows a way, the first moves usually win, and the proof is never needed.
    if (!isOpen && (yield* this.prove())) return yield* this.proven();
    // Rounds that give up are followed by more patient ones without end, so it is usually the `Budget` that stops this.
    let exhaustedInARow = 0;
    for (let index = 0; exhaustedInARow < ROUNDS_A_LAP; index++) {
      if (index === 1 && (yield* this.prove())) return yield* this.proven();
      if (index === (isOpen ? 1 : 0)) yield* this.lookForOtherWin();
      const round = nthRound(index, {
        isShortOfTime: this.findings.hasTimedOut,
        isShut: !isOpen,
        isHasty: !this.hasTriedProof,
      });
      const ending = yield* this.hasTriedProof ? this.search(round) : this.searchOrProve(round);
      if (!ending) return yield* this.proven();
      if (ending.kind === 'won') return routeTo(ending.waypoint);
      if (ending.kind === 'failed') return this.scriptFailed(routeTo(ending.waypoint));
      exhaustedInARow = ending.kind === 'exhausted' ? exhaustedInARow + 1 : 0;
    }
    return this.stuck(EXHAUSTED);
  }

  /** Covers as much of the level as it can, for the reach overlay. */
  *explore(): Work<void> {
    const { coverage } = this.cache;
    // A pass may leave something behind for good, so the next one starts from the start again.
    let touchedBefore = -1;
    while (coverage.thingsTouched > touchedBefore && coverage.missed().length > 0) {
      touchedBefore = coverage.thingsTouched;
      const ending = yield* this.search(COLLECT_PASS);
      if (ending.kind === 'failed') return;
    }
    yield* this.search(SPREAD_PASS);
  }

  /** One round of the search. */
  *search(round: Round): Work<Ending> {
    const situations = new SituationTracker(this.graph, round, yield* this.firstField(), this.cache.coverage);
    return yield* new Search(this.cache, situations, round, this.findings, this.rule).run();
  }

  solved(game: Game, played: readonly Hold[]): Verdict {
    const winsIn = this.rule.otherLevelWon(game);
    return { verdict: 'solved', inputs: formatInputs(played), ...(winsIn !== undefined && { winsIn }) };
  }

  unknown(reason: string): Verdict {
    const { nearestWaypoint, nearestPlace } = this.findings;
    const inputs = formatInputs(nearestWaypoint ? routeTo(nearestWaypoint) : []);
    return { verdict: 'unknown', reason, inputs, at: nearestPlace };
  }

  /** As `unknown`, for a search that got no further. It adds what seems to be in the way. */
  stuck(reason: string): Verdict {
    this.cache.reset();
    const obstacle = describeObstacle(this.cache.game.scene, this.findings);
    return this.unknown(obstacle ? `${reason} What seems to be in the way: ${obstacle}.` : reason);
  }

  /** Tells of a win that does not count, since a designer who has seen it would doubt the verdict. */
  withOtherWin(verdict: Verdict): Verdict {
    const { winsIn } = this.findings;
    if (verdict.verdict === 'solved' || winsIn === undefined) return verdict;
    return { ...verdict, winsIn, reason: `${verdict.reason} A route wins in ${winsIn}, which does not count here.` };
  }

  /** Tries the proof, once. It does not touch the game. */
  private *prove(): Work<boolean> {
    if (!this.hasTriedProof) this.proof = yield* proveUnreachable(this.project, this.level);
    this.hasTriedProof = true;
    return this.proof !== undefined;
  }

  private *proven(): Work<Verdict> {
    yield* this.lookForOtherWin();
    return this.proof!;
  }

  /** A round that stops for the proof if it goes on for long. Undefined if that succeeds. */
  private *searchOrProve(round: Round): Work<Ending | undefined> {
    const work = this.search(round);
    for (let step = work.next(); ; step = work.next()) {
      if (step.done) return step.value;
      if (this.findings.movesTried >= MOVES_BEFORE_PROOF && !this.hasTriedProof && (yield* this.prove()))
        return undefined;
      yield;
    }
  }

  /** Undefined if none of them solves the level, and no script fails. */
  private *tryRoutes(routes: readonly Hold[][]): Work<Verdict | Hold[] | undefined> {
    const { cache, rule } = this;
    const { game } = cache;
    // A script may win, or fail, as the level opens.
    if (rule.isSolvedBy(game)) return this.solved(game, []);
    if (game.failure) return this.scriptFailed([]);
    let failure: Verdict | undefined;
    for (const route of routes) {
      const played = yield* playRoute(game, route, (buttons) => cache.step(buttons));
      // The first route was played in a fresh game, so its win stands. A later one began from a snapshot, and needs checking.
      if (rule.isSolvedBy(game)) return route === routes[0] ? this.solved(game, played) : played;
      if (game.failure) failure ??= this.scriptFailed(played);
      this.findings.winsIn ??= rule.otherLevelWon(game);
      cache.reset();
    }
    return failure;
  }

  /** One quick round for any goal behind the level's doors. It only sets `findings.winsIn`, for `withOtherWin`. */
  private *lookForOtherWin(): Work<void> {
    const { project, level, cache, findings } = this;
    if (this.rule.acceptsAnyWin || findings.winsIn !== undefined || linkedLevels(project, level).length === 1) return;
    const rule = WinRule.anyWin(level);
    const graph = new LevelGraph(project, rule);
    const field = yield* this.buildFirstField(graph);
    if (!field.isOpen) return;
    const round = nthRound(0);
    // Its estimates are to other goals, so they are kept out of this level's findings.
    const otherFindings = noFindings(findings.nearestPlace);
    yield* new Search(
      cache,
      new SituationTracker(graph, round, field, cache.coverage),
      round,
      otherFindings,
      rule,
    ).run();
    findings.winsIn = otherFindings.winsIn;
  }

  private *firstField(): Work<GoalField> {
    this.fieldAtStart ??= yield* this.buildFirstField(this.graph);
    return this.fieldAtStart;
  }

  private *buildFirstField(graph: LevelGraph): Work<GoalField> {
    this.cache.reset();
    yield* graph.priceDoors();
    return yield* graph.fieldToGoal(this.cache.game.scene);
  }

  private scriptFailed(route: readonly Hold[]): Verdict {
    const { game } = this.cache;
    const at = game.scene.compiled.level === this.level ? feetOf(game.world.hero) : this.findings.nearestPlace;
    return { verdict: 'unknown', reason: describeFailure(game.failure!), inputs: formatInputs(route), at };
  }
}
