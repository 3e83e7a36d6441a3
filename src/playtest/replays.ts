import { feetOf, type Outcome } from '../engine/world';
import { cellAt, type Point } from '../model/geometry';
import { appendTick, eachTick, formatInputs, lengthOf, parseInputs, type Hold } from '../model/inputs';
import { TRACE_TICKS, formatTrace, parseTrace, type Replay, type Trace } from '../model/replay';
import { counted } from '../model/wording';
import type { Place } from '../runtime/flow';
import type { Game } from '../runtime/game';
import { describeFailure, type ScriptFailure } from '../script/sandbox';
import { lastFall } from './last-fall';
import { describeDeath, describeTime } from './wording';
import type { Work } from './work';

/** The hero's feet at one tick of a play. */
interface Moment {
  readonly tick: number;
  readonly level: string;
  readonly at: Point;
}

/** What came of playing some inputs from a fresh start. */
export interface Run {
  readonly outcome: Outcome;
  readonly coins: number;
  /** Those that were played: a win, a death or a script's failure ends a run. */
  readonly inputs: string;
  readonly end: Moment;
  /** Of a death. */
  readonly cause: string;
  readonly failure: ScriptFailure | undefined;
  /** At the even steps of a trace, where the given inputs ended, and at the end. */
  readonly moments: readonly Moment[];
}

export interface ReplayResult {
  readonly isPassed: boolean;
  /** How it ended and, if it failed, what it owed and where it went wrong. */
  readonly message: string;
  readonly outcome: Outcome;
  readonly ticks: number;
  readonly coins: number;
  /** Where it first left its recorded path. A replay may do so and still pass. */
  readonly strayed: Moment | undefined;
  readonly end: Moment;
}

/** In px. A trace is rounded to whole ones. */
const LEEWAY = 1.5;
const DUTIES: Record<Outcome, string> = { won: 'win', died: 'die', running: 'survive without winning' };

function momentOf({ ticks, scene, world: { hero } }: Game): Moment {
  return { tick: ticks, level: scene.stage.level.id, at: feetOf(hero) };
}

export function startOf(level: string, { from }: Pick<Replay, 'from'>): Place {
  return from ? { level, at: { x: from.x, y: from.y } } : { level };
}

/**
 * Starts the game again, and plays. If the inputs end in a fall that nothing can stop, their last buttons are held to
 * its end. It yields before every tick.
 */
export function* playThrough(game: Game, start: Place, inputs: string): Work<Run> {
  const played: Hold[] = [];
  const moments: Moment[] = [];
  function* play(holds: readonly Hold[]): Work<void> {
    for (const buttons of eachTick(holds)) {
      if (game.outcome !== 'running' || game.failure) break;
      yield;
      game.step(buttons);
      game.takeLog();
      appendTick(played, buttons);
      if (game.ticks % TRACE_TICKS === 0) moments.push(momentOf(game));
    }
    if (game.ticks % TRACE_TICKS > 0) moments.push(momentOf(game));
  }
  game.restart(start);
  yield* play(parseInputs(inputs));
  const buttons = played.at(-1)?.buttons ?? 0;
  const ticks = yield* lastFall(game, buttons);
  if (ticks > 0) yield* play([{ buttons, ticks }]);
  const { outcome, failure, world, events } = game;
  const cause = events.find(({ kind }) => kind === 'die')?.detail ?? '';
  return { outcome, coins: world.coins, inputs: formatInputs(played), end: momentOf(game), cause, failure, moments };
}

/** Those that a trace has for inputs of this length. */
function traced({ moments }: Run, length: number): Moment[] {
  return moments.filter(({ tick }) => tick === length || (tick < length && tick % TRACE_TICKS === 0));
}

/** A replay that asks for the run's outcome, and nothing more. */
export function replayOf(name: string, { level, at }: Place, run: Run): Replay {
  const { outcome, inputs, end } = run;
  const trace = formatTrace(traced(run, end.tick).map((moment) => (moment.level === level ? moment.at : null)));
  return { name, outcome, coins: 0, ticks: 0, ...(typeof at === 'object' && { from: at }), inputs, trace };
}

function describeMoment({ tick, at }: Moment): string {
  // Feet lie on the top of the cell below the hero's.
  const { x, y } = cellAt({ x: at.x, y: at.y - 1 });
  return `at ${describeTime(tick)} (tick ${tick}, cell ${x}, ${y})`;
}

export function describeRun({ outcome, cause, end, failure, coins }: Run): string {
  if (failure) return `was stopped ${describeMoment(end)} by an error: ${describeFailure(failure).replace(/\.$/, '')}`;
  if (outcome === 'won') return `won in ${describeTime(end.tick)} with ${counted(coins, 'coin')}`;
  return `${outcome === 'died' ? describeDeath(cause) : 'was still alive when the inputs ended'} ${describeMoment(end)}`;
}

/** Empty while the hero is where he was recorded. */
function describeDrift({ level, at }: Moment, recorded: Trace[number], home: string): string {
  if (!recorded || level !== home) return !recorded === (level !== home) ? '' : 'in another level than';
  const part = (by: number, less: string, more: string): string[] =>
    Math.abs(by) > LEEWAY ? [`${Math.round(Math.abs(by))} px ${by < 0 ? less : more}`] : [];
  const parts = [
    ...part(at.x - recorded.x, 'further left', 'further right'),
    ...part(at.y - recorded.y, 'higher', 'lower'),
  ];
  return parts.length > 0 ? `${parts.join(' and ')} than` : '';
}

function unmetDuty(replay: Replay, { outcome, coins, end, failure }: Run): string | undefined {
  if (failure || outcome !== replay.outcome) return DUTIES[replay.outcome];
  if (coins < replay.coins) return `collect ${counted(replay.coins, 'coin')}`;
  if (replay.ticks > 0 && end.tick > replay.ticks)
    return `take at most ${counted(replay.ticks, 'tick')}, and took ${end.tick.toLocaleString('en')}`;
  return undefined;
}

export function* testReplay(game: Game, level: string, replay: Replay): Work<ReplayResult> {
  const run = yield* playThrough(game, startOf(level, replay), replay.inputs);
  const trace = parseTrace(replay.trace);
  const comparable = traced(run, lengthOf(parseInputs(replay.inputs)));
  const drifts = comparable.slice(0, trace.length).map((moment, index) => describeDrift(moment, trace[index]!, level));
  const index = drifts.findIndex(Boolean);
  const strayed = comparable[index];
  const duty = unmetDuty(replay, run);
  const isShortOfCoins = run.outcome !== 'won' && run.coins < replay.coins;
  const sentences = [
    duty && `It must ${duty}.`,
    `The hero ${describeRun(run)}${isShortOfCoins ? `, with ${counted(run.coins, 'coin')}` : ''}.`,
    strayed && `He left the recorded path ${describeMoment(strayed)}, ${drifts[index]} before.`,
  ];
  const { outcome, coins, end } = run;
  return {
    isPassed: !duty,
    message: sentences.filter(Boolean).join(' '),
    outcome,
    ticks: end.tick,
    coins,
    strayed,
    end,
  };
}
