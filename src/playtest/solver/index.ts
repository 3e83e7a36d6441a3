import { feetOf } from '../../engine/world';
import { clamp } from '../../model/geometry';
import { appendTick, eachTick, formatInputs, parseInputs, type Buttons, type Hold } from '../../model/inputs';
import { findLevel } from '../../model/lookup';
import type { Level, Project } from '../../model/project';
import { Refusal } from '../../model/refusal';
import { Game } from '../../runtime/game';
import { describeFailure } from '../../script/sandbox';
import type { Work } from '../work';
import { Atlas, type GoalGuide } from './atlas';
import { Clock, type Stop } from './clock';
import { linkedLevels } from './linked-levels';
import { Pilot, routeTo } from './pilot';
import { proveUnreachable } from './proof';
import { Search, noFindings, type Ending, type Findings } from './search';
import { Situations } from './situations';
import type { Solution, SolveOptions, Verdict } from './solution';
import { GLEANING, ROUNDS_A_LAP, SURVEY, styleOfRound, type Style } from './styles';
import { WinRule } from './wins';

export type { Progress, Reach, Solution, SolveOptions, Verdict } from './solution';

/** The name under which a route is kept as a replay. */
export const ROUTE_NAME = 'Solver route';

const REASONS: Record<Stop | 'exhausted' | 'unrepeatable', string> = {
  time: 'The time ran out before a route was found.',
  states: 'The limit of states was reached before a route was found.',
  cancelled: 'The search was cancelled.',
  exhausted: 'The search ran out of moves to try. The level may be impossible, or need more precise play.',
  unrepeatable: 'A route was found, but it did not win when it was played again.',
};

const TICKS_A_YIELD = 16;

/** Plays until the inputs end, a win, a death or a script's failure. Gives the inputs that were used. */
function* replay(game: Game, holds: readonly Hold[], step: (buttons: Buttons) => void): Work<Hold[]> {
  const played: Hold[] = [];
  for (const buttons of eachTick(holds)) {
    if (game.outcome !== 'running' || game.failure) break;
    step(buttons);
    appendTick(played, buttons);
    if (game.ticks % TICKS_A_YIELD > 0) continue;
    game.takeLog();
    yield;
  }
  return played;
}

function readRoute(text: string): Hold[] {
  try {
    return parseInputs(text);
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

/** The inputs worth trying before a search: the caller's, the route that was kept, and every other stored win. */
function knownRoutes({ replays }: Level, lastRoute: string | undefined): Hold[][] {
  const wins = replays.filter(({ outcome, from }) => outcome === 'won' && !from);
  const kept = wins.filter(({ name }) => name === ROUTE_NAME);
  const texts = new Set([lastRoute ?? '', ...[...kept, ...wins].map(({ inputs }) => inputs)]);
  return [...texts].map(readRoute).filter((route) => route.length > 0);
}

/** One level's way to a verdict. */
class Inquiry {
  readonly findings: Findings;
  readonly rule: WinRule;
  /** Kept here, so that it stands even if the time runs out afterwards. */
  proof: Verdict | undefined;
  private readonly atlas: Atlas;
  private first: GoalGuide | undefined;

  constructor(
    private readonly project: Project,
    private readonly level: Level,
    private readonly pilot: Pilot,
  ) {
    this.rule = WinRule.of(project, level);
    this.atlas = new Atlas(project, this.rule);
    this.findings = noFindings(feetOf(pilot.game.world.hero));
  }

  unknown(reason: string): Verdict {
    const { waypoint, at } = this.findings;
    return { verdict: 'unknown', reason, inputs: formatInputs(waypoint ? routeTo(waypoint) : []), at };
  }

  solved(game: Game, played: readonly Hold[]): Verdict {
    const winsIn = this.rule.otherLevelWon(game);
    return { verdict: 'solved', inputs: formatInputs(played), ...(winsIn !== undefined && { winsIn }) };
  }

  /** Tells of a win that does not count, since a designer who has seen it would doubt the verdict. */
  withOtherWin(verdict: Verdict): Verdict {
    const { winsIn } = this.findings;
    if (verdict.verdict === 'solved' || winsIn === undefined) return verdict;
    return { ...verdict, winsIn, reason: `${verdict.reason} A route wins in ${winsIn}, which does not count here.` };
  }

  /** Gives a verdict, or a route that has yet to be checked. */
  *decide(routes: readonly Hold[][]): Work<Verdict | Hold[]> {
    const { pilot, findings } = this;
    const { game } = pilot;
    let failure = game.failure && this.failed([]);
    for (const route of routes) {
      const played = yield* replay(game, route, (buttons) => pilot.step(buttons));
      // Only the first route has been played in a fresh game.
      if (this.rule.isSolvedBy(game)) return route === routes[0] ? this.solved(game, played) : played;
      if (game.failure) failure ??= this.failed(played);
      findings.winsIn ??= this.rule.otherLevelWon(game);
      pilot.reset();
    }
    if (failure) return failure;
    // A script may win the level as it opens.
    if (this.rule.isSolvedBy(game)) return this.solved(game, []);

    const { isOpen } = yield* this.firstGuide();
    let exhausted = 0;
    for (let round = 0; exhausted < ROUNDS_A_LAP; round++) {
      // Most levels fall in the first round, and so never pay for a proof.
      if (round === (isOpen ? 1 : 0)) {
        this.proof = yield* proveUnreachable(this.project, this.level);
        yield* this.lookForOtherWin();
        if (this.proof) return this.proof;
      }
      const ending = yield* this.search(styleOfRound(round, { isShortOfTime: findings.hasTimedOut, isShut: !isOpen }));
      if (ending.kind === 'won') return routeTo(ending.waypoint);
      if (ending.kind === 'failed') return this.failed(routeTo(ending.waypoint));
      exhausted = ending.kind === 'exhausted' ? exhausted + 1 : 0;
    }
    return this.unknown(REASONS.exhausted);
  }

  *explore(): Work<void> {
    const { footprints } = this.pilot;
    // Each round starts again from the start, for what the last one left behind.
    for (let touched = -1; touched < footprints.thingsTouched && footprints.toReach().missed.length > 0;) {
      touched = footprints.thingsTouched;
      if ((yield* this.search(GLEANING)).kind === 'failed') return;
    }
    yield* this.search(SURVEY);
  }

  /** One quick round for any goal behind the level's doors. */
  private *lookForOtherWin(): Work<void> {
    const { project, level, pilot, findings } = this;
    if (this.rule.acceptsAnyWin || findings.winsIn !== undefined || linkedLevels(project, level).length === 1) return;
    const rule = WinRule.anyWin(level);
    const atlas = new Atlas(project, rule);
    pilot.reset();
    yield* atlas.lookBehindDoors();
    const first = yield* atlas.guideToGoal(pilot.game.scene);
    if (!first.isOpen) return;
    const style = styleOfRound(0);
    const own = noFindings(findings.at);
    yield* new Search(pilot, new Situations(atlas, style, first, pilot.footprints), style, own, rule).run();
    findings.winsIn = own.winsIn;
  }

  private *firstGuide(): Work<GoalGuide> {
    if (this.first) return this.first;
    this.pilot.reset();
    yield* this.atlas.lookBehindDoors();
    return (this.first = yield* this.atlas.guideToGoal(this.pilot.game.scene));
  }

  private *search(style: Style): Work<Ending> {
    const situations = new Situations(this.atlas, style, yield* this.firstGuide(), this.pilot.footprints);
    return yield* new Search(this.pilot, situations, style, this.findings, this.rule).run();
  }

  private failed(route: readonly Hold[]): Verdict {
    const { game } = this.pilot;
    const at = game.scene.stage.level === this.level ? feetOf(game.world.hero) : this.findings.at;
    return { verdict: 'unknown', reason: describeFailure(game.failure!), inputs: formatInputs(route), at };
  }
}

/** Looks for inputs that win a level from its start with a small hero, by stepping the real game. */
export async function solve(project: Project, levelId: string, options: SolveOptions): Promise<Solution> {
  const level = findLevel(project, levelId);
  if (!level) throw new Refusal(`There is no level with the id "${levelId}".`);
  const clock: Clock = new Clock(options, () => {
    const { states, nearest, farthest } = inquiry.findings;
    return { states, part: clamp(1 - nearest / Math.max(farthest, 1), 0, 1) };
  });
  const pilot = new Pilot(await Game.create(project, { level: levelId }), options.onTick);
  const inquiry = new Inquiry(project, level, pilot);

  const check = async (route: readonly Hold[]): Promise<Verdict | undefined> => {
    const fresh = await Game.create(project, { level: levelId });
    const step = (buttons: Buttons): void => {
      options.onTick?.();
      fresh.step(buttons);
    };
    const played = await clock.drive(replay(fresh, route, step), true);
    if (!played) return undefined;
    return inquiry.rule.isSolvedBy(fresh) ? inquiry.solved(fresh, played) : inquiry.unknown(REASONS.unrepeatable);
  };

  const found = await clock.drive(inquiry.decide(knownRoutes(level, options.lastRoute)));
  const checked = Array.isArray(found) ? await check(found) : found;
  const verdict = checked ?? inquiry.proof ?? inquiry.unknown(REASONS[clock.stop!]);
  if (options.explores && verdict.verdict !== 'unknown') await clock.drive(inquiry.explore());
  return { ...inquiry.withOtherWin(verdict), reach: pilot.footprints.toReach(), ms: clock.ms };
}
