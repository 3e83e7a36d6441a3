import type { Point } from '../../model/geometry';
import { lengthOf, parseInputs } from '../../model/inputs';
import { TICKS_PER_SECOND } from '../../model/tuning';
import { counted, listed } from '../../model/wording';
import { MOST_SLACK, type Jump, type LevelReport, type Missed, type Trap } from '../analysis/report';
import {
  STAGE_NAMES,
  describeJump,
  describePlace,
  describeSkippable,
  describeSlack,
  describeTrap,
} from '../analysis/wording';
import { describeSpot, type LevelPlays, type Spot } from '../plays/summary';
import { describeTime } from '../wording';

/** The others are in the chart, and marked in the level. */
const MOST_ROWS = { jumps: 3, misses: 12, deaths: 5, quits: 3 };
/** Watching begins this long before a jump, a death or a quit. */
const LEAD_TICKS = 3 * TICKS_PER_SECOND;

/** A line of the report, with its place and what to watch. */
export interface ReportRow {
  readonly kind: 'verdict' | 'trap' | 'meantTrap' | 'jump' | 'skip' | 'miss' | 'death' | 'quit';
  readonly text: string;
  /** The middle of his feet, or of the thing. */
  readonly at: Point;
  /** The name of the level that the place is in, if a door has led to another. */
  readonly inLevel?: string | undefined;
  /** From the level's start. */
  readonly inputs?: string | undefined;
  /** In place of inputs, the id of a friend's play. */
  readonly play?: string;
  /** The tick to watch from, if that is not the first. */
  readonly tick?: number;
  readonly trap?: Trap;
}

export function trapLabel({ proven }: Trap): string {
  return proven ? 'Trap' : 'Likely trap';
}

export function trapRow(trap: Trap): ReportRow {
  const { at, inLevel, inputs } = trap;
  return { kind: 'trap', text: describeTrap(trap), at, inLevel, inputs, trap };
}

export function jumpRow(jump: Jump, inputs: string): ReportRow {
  const { at, inLevel, tick } = jump;
  return { kind: 'jump', text: describeJump(jump), at, inLevel, inputs, tick: Math.max(0, tick - LEAD_TICKS) };
}

const MISSES = {
  neverGot: { proven: 'cannot be got', unproven: 'was got by no play' },
  costsTheWin: { proven: 'cannot be got on a play that wins', unproven: 'was got by no play that won' },
} as const;

function missRow({ kind, why, proven, at, inputs }: Missed): ReportRow {
  const text = `The ${kind} at ${describePlace(at)} ${MISSES[why][proven ? 'proven' : 'unproven']}.`;
  return { kind: 'miss', text, at, inputs };
}

/** The most pressing first. */
export function rowsOf(report: LevelReport): ReportRow[] {
  const { verdict, reason, at, inputs, traps, meantTraps, jumps, skippable, missed } = report;
  const tightest = jumps.filter(({ slack }) => slack < MOST_SLACK).sort((a, b) => a.slack - b.slack);
  const gemsFirst = missed.toSorted((a, b) => Number(b.kind === 'gem') - Number(a.kind === 'gem'));
  const where =
    at && `${verdict === 'unknown' ? 'The search got as far as' : 'It is cut off at'} ${describePlace(at)}.`;
  return [
    ...(verdict !== 'solved' && reason && at ? [{ kind: 'verdict', text: where!, at, inputs } as const] : []),
    ...traps.map(trapRow),
    ...tightest.slice(0, MOST_ROWS.jumps).map((jump) => jumpRow(jump, inputs)),
    ...skippable.map((skip): ReportRow => {
      return { kind: 'skip', text: describeSkippable(skip), at: skip.at, inputs: skip.inputs };
    }),
    ...gemsFirst.slice(0, MOST_ROWS.misses).map(missRow),
    ...meantTraps.map((trap): ReportRow => {
      return { ...trapRow(trap), kind: 'meantTrap', text: `Marked as meant: ${describeTrap(trap)}` };
    }),
  ];
}

export function playRowsOf({ deaths, quits }: LevelPlays): ReportRow[] {
  const rowOf = (kind: ReportRow['kind'], spot: Spot): ReportRow => {
    const { at, play, tick } = spot;
    return { kind, text: describeSpot(spot), at, play, tick: Math.max(0, tick - LEAD_TICKS) };
  };
  return [
    ...deaths.slice(0, MOST_ROWS.deaths).map((spot) => rowOf('death', spot)),
    ...quits.slice(0, MOST_ROWS.quits).map((spot) => rowOf('quit', spot)),
  ];
}

/** What the rows leave out. */
export function footnotesOf({ missed, unfinished }: LevelReport): string[] {
  const unlisted = missed.length - MOST_ROWS.misses;
  const stages = listed(unfinished.map((stage) => STAGE_NAMES[stage]));
  return [
    ...(unlisted > 0
      ? [`${counted(unlisted, 'more missed thing is', 'more missed things are')} marked in the level.`]
      : []),
    ...(unfinished.length > 0 ? [`The search for ${stages} was cut short, so there may be more.`] : []),
  ];
}

export function summaryOf({ verdict, reason, inputs, traps, jumps, slack, unfinished }: LevelReport): string {
  if (verdict !== 'solved') return `${verdict === 'unknown' ? 'No route yet' : 'Unreachable'}. ${reason}`;
  const sentences = [`Solved in ${describeTime(lengthOf(parseInputs(inputs)))}.`];
  if (traps.length > 0) sentences.push(`${counted(traps.length, 'trap')}.`);
  else if (!unfinished.includes('traps')) sentences.push('No trap was found.');
  if (slack && jumps.length === 0) sentences.push('It needs no jump.');
  else if (slack && jumps.length === 1) sentences.push(`1 jump, with ${describeSlack(slack.least)} of slack.`);
  else if (slack)
    sentences.push(`${counted(jumps.length, 'jump')}: the tightest has ${describeSlack(slack.least)} of slack.`);
  return sentences.join(' ');
}
