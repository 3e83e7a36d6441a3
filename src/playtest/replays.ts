import { feetOf, type Outcome } from '../engine/world';
import { abilityNames, abilitySet } from '../model/abilities';
import { CELL, cellAt, type Point } from '../model/geometry';
import { appendTick, eachTick, formatInputs, lengthOf, parseInputs, type Hold } from '../model/inputs';
import { findLevel } from '../model/lookup';
import type { Level } from '../model/project';
import { TRACE_TICKS, WHOLE_GAME, formatTrace, parseTrace, type Replay } from '../model/replay';
import { counted } from '../model/wording';
import type { Game, GameStart } from '../runtime/game';
import { describeFailure, type ScriptFailure } from '../script/sandbox';
import { lastFall } from './last-fall';
import { PathCheck, type Moment } from './path-check';
import { describeCause, describeDeath, describeTime } from './wording';
import type { Work } from './work';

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
  /** Only for a whole game. `place` is where it ended, as in "on the map". */
  readonly totals?: { readonly place: string; readonly deaths: number; readonly gems: number };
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

/** In px. A death further than this from the recorded one is another death. */
const SAME_DEATH = 2 * CELL;
const DUTIES: Record<Outcome, string> = { won: 'win', died: 'die', running: 'survive without winning' };

export function momentOf({ ticks, scene, world: { hero } }: Game): Moment {
  return { tick: ticks, level: scene.compiled.level.id, at: feetOf(hero) };
}

/** The id of the level that keeps replays with this start, or `WHOLE_GAME`. */
export function ownerOf(start: GameStart): string {
  return start === 'whole' ? WHOLE_GAME : start.level;
}

export function startOf(level: string, { from, gained }: Pick<Replay, 'from' | 'gained'>): GameStart {
  if (level === WHOLE_GAME) return 'whole';
  return { level, ...(from && { at: { x: from.x, y: from.y } }), ...(gained && { gained: abilitySet(gained) }) };
}

/**
 * Starts the game again, and plays. If the inputs end in a fall that nothing can stop, their last buttons are held to
 * its end. It yields before every tick.
 */
export function* playThrough(game: Game, start: GameStart, inputs: string, path?: PathCheck): Work<Run> {
  const played: Hold[] = [];
  const moments: Moment[] = [];
  function* play(holds: readonly Hold[]): Work<void> {
    for (const buttons of eachTick(holds)) {
      if (game.outcome !== 'running' || game.failure) break;
      yield;
      game.step(buttons);
      game.takeLog();
      appendTick(played, buttons);
      path?.observe(momentOf(game));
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

/** A replay that asks for the run's outcome, and nothing more. */
export function replayOf(name: string, start: GameStart, run: Run): Replay {
  const { outcome, cause, inputs, moments, end } = run;
  if (start === 'whole')
    return { name, outcome, coins: 0, ticks: 0, inputs, trace: formatTrace(moments.map(({ at }) => at)) };
  const { level, at, gained } = start;
  const traced = moments.filter(({ tick }) => tick === end.tick || tick % TRACE_TICKS === 0);
  const trace = formatTrace(traced.map((moment) => (moment.level === level ? moment.at : null)));
  const from = typeof at === 'object' && { from: at };
  const brought = gained !== undefined && { gained: abilityNames(gained) };
  return { name, outcome, ...(cause && { cause }), coins: 0, ticks: 0, ...from, ...brought, inputs, trace };
}

function describeCell(feet: Point): string {
  // Feet lie on the top of the cell below the hero's.
  const { x, y } = cellAt({ x: feet.x, y: feet.y - 1 });
  return `cell ${x}, ${y}`;
}

export function describeMoment({ tick, at }: Moment): string {
  return `at ${describeTime(tick)} (tick ${tick}, ${describeCell(at)})`;
}

function describeGameRun(
  outcome: Outcome,
  { tick }: Moment,
  { place, deaths, gems }: NonNullable<Run['totals']>,
): string {
  const totals = `with ${counted(gems, 'gem')} and ${counted(deaths, 'death')}`;
  if (outcome === 'won') return `came to the ending in ${describeTime(tick)}, ${totals}`;
  const ending = outcome === 'died' ? `lost his last life ${place}` : `was ${place} when the inputs ended`;
  return `${ending} at ${describeTime(tick)} (tick ${tick}), ${totals}`;
}

export function describeRun({ outcome, cause, end, failure, coins, totals }: Run): string {
  if (failure) return `was stopped ${describeMoment(end)} by an error: ${describeFailure(failure).replace(/\.$/, '')}`;
  if (totals) return describeGameRun(outcome, end, totals);
  if (outcome === 'won') return `won in ${describeTime(end.tick)} with ${counted(coins, 'coin')}`;
  return `${outcome === 'died' ? describeDeath(cause) : 'was still alive when the inputs ended'} ${describeMoment(end)}`;
}

/** A replay that ends in a death tests that one death: of its cause, and where its trace ends. */
function unmetDeath(replay: Replay, level: Level, { cause, end }: Run): string | undefined {
  const place = parseTrace(replay.trace).at(-1);
  // Replays from version 1 name no cause, but only a fall ends below the level.
  const endsBelowLevel = !!place && place.y > level.height * CELL;
  const wanted = replay.cause ?? (endsBelowLevel ? 'pit' : cause);
  if (cause !== wanted) return `die ${describeCause(wanted)}`;
  if (place === undefined) return undefined;
  if (place === null) return end.level === level.id ? 'die in another level' : undefined;
  const isNearAcross = Math.abs(end.at.x - place.x) <= SAME_DEATH;
  // A pit that has become deeper is still the same pit.
  const isNearDown = Math.abs(end.at.y - place.y) <= SAME_DEATH || (cause === 'pit' && replay.cause === 'pit');
  return end.level === level.id && isNearAcross && isNearDown ? undefined : `die near ${describeCell(place)}`;
}

function unmetDuty(replay: Replay, level: Level, run: Run): string | undefined {
  const { outcome, failure } = run;
  if (failure || outcome !== replay.outcome) return DUTIES[replay.outcome];
  const death = outcome === 'died' ? unmetDeath(replay, level, run) : undefined;
  return death ?? unmetAmount(replay, run);
}

/** Too few coins, or too many ticks. */
export function unmetAmount(replay: Replay, { coins, end }: Run): string | undefined {
  if (coins < replay.coins) return `collect ${counted(replay.coins, 'coin')}`;
  if (replay.ticks > 0 && end.tick > replay.ticks)
    return `take at most ${counted(replay.ticks, 'tick')}, and took ${end.tick.toLocaleString('en')}`;
  return undefined;
}

export function* testReplay(game: Game, level: string, replay: Replay): Work<ReplayResult> {
  const path = new PathCheck(parseTrace(replay.trace), level, lengthOf(parseInputs(replay.inputs)));
  const run = yield* playThrough(game, startOf(level, replay), replay.inputs, path);
  if (run.cause === 'pit') path.observeFall();
  const { departure } = path;
  const duty = unmetDuty(replay, findLevel(game.project, level)!, run);
  const isShortOfCoins = run.outcome !== 'won' && run.coins < replay.coins;
  const sentences = [
    duty && `It must ${duty}.`,
    `The hero ${describeRun(run)}${isShortOfCoins ? `, with ${counted(run.coins, 'coin')}` : ''}.`,
    departure && `He left the recorded path ${describeMoment(departure.moment)}, ${departure.drift} before.`,
  ];
  const { outcome, coins, end } = run;
  return {
    isPassed: !duty,
    message: sentences.filter(Boolean).join(' '),
    outcome,
    ticks: end.tick,
    coins,
    strayed: departure?.moment,
    end,
  };
}
