import { eachTick, lengthOf, parseInputs, type Buttons } from '../../model/inputs';
import { findLevel } from '../../model/lookup';
import type { Project } from '../../model/project';
import { TICKS_PER_SECOND } from '../../model/tuning';
import { Game } from '../../runtime/game';
import { solve } from '../solver';
import { Budget } from '../solver/budget';
import { Prover } from '../solver/proof';
import type { Work } from '../work';
import { Explorer } from './explore/explorer';
import { Seeker } from './explore/seek';
import { FootingGraph } from './footing-graph';
import { findMisses } from './misses';
import { STAGES, type AnalyseOptions, type LevelReport, type Stage, type Trap } from './report';
import { Runner, inputsOf, inputsText } from './runner';
import { Searcher } from './search-from';
import { SkipFinder } from './skips';
import { summariseSlack } from './slack/measure';
import { kindRouteNear, kindestRoute, type Route } from './slack/routes';
import { Things } from './things';
import { Escapes } from './traps/escapes';
import { TrapFinder, isMeant } from './traps/find-traps';

export * from './report';
export { summariseSlack } from './slack/measure';
export { SlackPreview } from './slack/preview';

/** The moves that the solver may try. A limit in time would give different verdicts on different machines. */
const SOLVER_STATES = 250_000;

/** With a clock, any footing is a trap for a player who waits there, so traps are looked for without one. */
function withoutClocks(project: Project): Project {
  if (project.levels.every(({ timeLimit }) => timeLimit === 0)) return project;
  return { ...project, levels: project.levels.map((level) => ({ ...level, timeLimit: 0 })) };
}

/** The stages that follow the solver's verdict. What each has found so far can be read at any time. */
class Analysis {
  readonly unfinished = new Set<Stage>(STAGES.slice(1));
  stage: Stage = 'slack';
  private readonly searcher: Searcher;
  private readonly graph: FootingGraph;
  private readonly explorer: Explorer;
  private readonly seeker: Seeker;
  private readonly prover: Prover;
  private readonly escapes: Escapes;
  private readonly trapFinder: TrapFinder;
  private readonly skipFinder: SkipFinder;
  private route: Route | undefined;
  private missed: LevelReport['missed'] = [];

  constructor(
    private readonly runner: Runner,
    untimed: Runner,
  ) {
    this.searcher = new Searcher(runner);
    const untimedSearcher = untimed === runner ? this.searcher : new Searcher(untimed);
    this.graph = new FootingGraph(untimed, new Things(untimed.start.snapshot.compiled));
    this.explorer = new Explorer(this.graph);
    this.seeker = new Seeker(this.graph, this.explorer, untimedSearcher);
    this.prover = new Prover(untimed.game.project, untimed.level);
    this.escapes = new Escapes(this.graph, this.explorer, untimedSearcher, this.prover);
    this.trapFinder = new TrapFinder(this.graph, this.escapes);
    this.skipFinder = new SkipFinder(runner, this.searcher, this.graph);
  }

  /** Without a win, all of a level is one trap, and nothing can be skipped. */
  *run(inputs: readonly Buttons[], isSolved: boolean): Work<void> {
    const { runner, searcher, graph, explorer } = this;
    if (isSolved) this.route = yield* kindRouteNear(runner, searcher, inputs);
    this.finish('slack', 'traps');

    if (this.route?.trail.hasBrokenBrick) graph.tellsSizesApart = !(yield* searcher.fieldAt(runner.start)).isOpen;
    graph.levelsOfRoute = new Set(this.route?.trail.samples.map(({ level }) => level));
    graph.followInputs(graph.root!, this.route?.trail.inputs ?? inputs);
    if (runner.start.snapshot.compiled.hasHero) {
      yield* explorer.spread();
      yield* this.seeker.seek();
      if (isSolved) yield* this.trapFinder.find();
    }
    this.finish(explorer.isFull ? undefined : 'traps', 'misses');
    this.missed = yield* findMisses(graph, this.escapes, searcher, this.prover);
    this.finish(explorer.isFull ? undefined : 'misses', 'skips');
    if (this.route) {
      this.route = yield* kindestRoute(runner, searcher, graph, this.route);
      yield* this.skipFinder.find(this.route.trail.inputs);
    }
    this.finish('skips', 'skips');
  }

  get findings(): Omit<LevelReport, 'verdict' | 'inputs' | 'ms'> & { inputs?: string } {
    const { runner, route } = this;
    const limit = runner.level.timeLimit * TICKS_PER_SECOND || Infinity;
    const isInTime = ({ inputs }: Trap): boolean => lengthOf(parseInputs(inputs)) < limit;
    const traps = this.trapFinder.traps.filter(isInTime);
    return {
      ...(route && { inputs: inputsText(inputsOf(route.trail.end)), slack: summariseSlack(route.jumps) }),
      traps: traps.filter((trap) => !isMeant(runner, trap)),
      meantTraps: traps.filter((trap) => isMeant(runner, trap)),
      jumps: route?.jumps ?? [],
      skippable: [...this.skipFinder.skippable],
      missed: this.missed,
      unfinished: [...this.unfinished],
    };
  }

  private finish(stage: Stage | undefined, next: Stage): void {
    if (stage) this.unfinished.delete(stage);
    this.stage = next;
  }
}

function ticksOf(inputs: string): Buttons[] {
  return [...eachTick(parseInputs(inputs))];
}

/**
 * The level report: whether a level can be won, where players get stuck, how tight each jump is, and what can be skipped
 * or not got. Unless it has `unfinished` stages, the same project always gives the same report.
 */
export async function analyse(project: Project, levelId: string, options: AnalyseOptions): Promise<LevelReport> {
  const { onProgress, onTick } = options;
  const began = performance.now();
  const msSoFar = (): number => performance.now() - began;
  const { ms, winsIn, ...verdict } = await solve(project, levelId, {
    ...options,
    states: SOLVER_STATES,
    onProgress: () => onProgress?.({ ms: msSoFar(), stage: 'solving' }),
  });
  const inputs = 'inputs' in verdict ? verdict.inputs : '';
  const wasStopped =
    verdict.verdict === 'unknown' && (ms >= options.seconds * 1000 || options.isCancelled?.() === true);

  const runnerOf = async (played: Project): Promise<Runner> =>
    new Runner(await Game.create(played, { level: levelId }), findLevel(played, levelId)!, onTick);
  const runner = await runnerOf(project);
  const untimed = withoutClocks(project);
  const untimedRunner = untimed === project ? runner : await runnerOf(untimed);
  const analysis = new Analysis(runner, untimedRunner);
  const reportSoFar = (): LevelReport => {
    const { findings } = analysis;
    const unfinished = wasStopped ? STAGES : findings.unfinished;
    return { ...verdict, inputs, ...findings, unfinished, ms: msSoFar() };
  };

  let reportedStage: Stage = 'solving';
  const tell = (): void | Promise<void> => {
    const { stage } = analysis;
    const isNew = stage !== reportedStage;
    reportedStage = stage;
    return onProgress?.({ ms: msSoFar(), stage, ...(isNew && { report: reportSoFar() }) });
  };
  const seconds = options.seconds - msSoFar() / 1000;
  const budget = new Budget({ ...options, seconds, onProgress: tell }, () => ({ states: 0, part: 0 }));
  if (!wasStopped) await budget.drive(analysis.run(ticksOf(inputs), verdict.verdict === 'solved'));
  const report = reportSoFar();
  runner.game.close();
  untimedRunner.game.close();
  return report;
}
