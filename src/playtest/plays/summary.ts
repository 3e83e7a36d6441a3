import { CELL, cellAt, clamp, type Point } from '../../model/geometry';
import { findLevel } from '../../model/lookup';
import type { Level, Project } from '../../model/project';
import { counted } from '../../model/wording';
import { describeDeath, describeTime } from '../wording';
import { buildOf } from './build';
import type { Play, PlayMoment, Visit } from './play';
import type { FiledPlay } from './read';

/** Deaths or quits, gathered by cell. */
export interface Spot {
  /** The middle of the cell, in px. */
  readonly at: Point;
  readonly count: number;
  /** Of deaths, the commonest. */
  readonly cause?: string;
  /** The first of them, to watch: the id of its play, and its tick. */
  readonly play: string;
  readonly tick: number;
}

/** What some plays say of one level. Spots come with the largest count first. */
export interface LevelPlays {
  /** How many came to the level, and how many of those won it. */
  readonly visits: number;
  readonly wins: number;
  /** How many of the visits were to another version of the game. */
  readonly older: number;
  /** The median of the time in the level until the first win, lost lives included. */
  readonly ticksToWin?: number;
  readonly deaths: readonly Spot[];
  readonly quits: readonly Spot[];
  /** The time that all plays spent in each cell. */
  readonly times: readonly (readonly [column: number, row: number, ticks: number])[];
}

export function isOlder(play: Play, project: Project): boolean {
  return play.build !== buildOf(project);
}

export function visitOf(play: Play, level: Level): Visit | undefined {
  return play.visits.find((visit) => visit.level === level.id);
}

/** A fall ends below the level, and an older version of it may have been larger. */
function cellWithin({ width, height }: Level, { x, y }: Point): Point {
  return { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
}

function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(item);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

function spotsOf(level: Level, moments: readonly (PlayMoment & { play: string; cause?: string })[]): Spot[] {
  const placed = moments
    .filter((moment) => moment.level === level.id)
    .map((moment) => ({ ...moment, cell: cellWithin(level, cellAt(moment)) }));
  return grouped(placed, ({ cell }) => cell.y * level.width + cell.x).map((group) => {
    const { cell, cause, play, tick } = grouped(group, (moment) => moment.cause)[0]![0]!;
    return { at: { x: (cell.x + 0.5) * CELL, y: (cell.y + 0.5) * CELL }, count: group.length, cause, play, tick };
  });
}

function timesOf(level: Level, visits: readonly Visit[]): LevelPlays['times'] {
  const times = new Map<number, [number, number, number]>();
  for (const [column, row, ticks] of visits.flatMap(({ cells }) => cells)) {
    const { x, y } = cellWithin(level, { x: column, y: row });
    const key = y * level.width + x;
    times.set(key, [x, y, ticks + (times.get(key)?.[2] ?? 0)]);
  }
  return [...times.values()];
}

export function summarisePlays(project: Project, level: Level, all: readonly Play[]): LevelPlays {
  const visitors = all.filter((play) => visitOf(play, level));
  // The one to watch at a spot should be one that still plays as it did.
  const plays = visitors.toSorted((a, b) => Number(isOlder(a, project)) - Number(isOlder(b, project)));
  const visits = plays.map((play) => visitOf(play, level)!);
  const winTimes = visits.flatMap(({ wonAfter }) => wonAfter ?? []).sort((a, b) => a - b);
  const deaths = plays.flatMap((play) => play.deaths.map((death) => ({ ...death, play: play.id })));
  const quits = plays.flatMap(({ id, quit }) => (quit ? { ...quit, play: id } : []));
  return {
    visits: visits.length,
    wins: winTimes.length,
    older: plays.filter((play) => isOlder(play, project)).length,
    ticksToWin: winTimes[winTimes.length >> 1],
    deaths: spotsOf(level, deaths),
    quits: spotsOf(level, quits),
    times: timesOf(level, visits),
  };
}

function totalOf(spots: readonly Spot[]): number {
  return spots.reduce((sum, { count }) => sum + count, 0);
}

export function describePlays({ visits, wins, ticksToWin, deaths, quits }: LevelPlays): string {
  if (visits === 0) return 'No play came to this level.';
  const time = ticksToWin === undefined ? '' : ` in ${wins > 1 ? 'a median of ' : ''}${describeTime(ticksToWin)}`;
  const outcome = `${wins} won${time}, and ${totalOf(quits)} quit here`;
  return `${counted(visits, 'play')}, with ${counted(totalOf(deaths), 'death')}: ${outcome}.`;
}

export function describeSpot({ at, count, cause }: Spot): string {
  const { x, y } = cellAt(at);
  if (cause === undefined) return `${counted(count, 'play')} quit at column ${x}, row ${y}.`;
  const what = cause === 'retry' ? 'gave up the life' : describeDeath(cause);
  return `${counted(count, 'death')} at column ${x}, row ${y}: he ${what}.`;
}

/** A sentence for each file that is not of the game as it is now. */
export function describeOlderFiles(project: Project, plays: readonly FiledPlay[]): string[] {
  const older = plays.filter((play) => isOlder(play, project));
  return grouped(older, ({ file }) => file).map((group) => {
    const { file } = group[0]!;
    const isWhole = plays.every((play) => play.file !== file || group.includes(play));
    const lost = group.flatMap(({ deaths }) => deaths).filter(({ level }) => !findLevel(project, level)).length;
    const lostNote = lost > 0 ? ` It has ${counted(lost, 'death')} in levels that are gone.` : '';
    const subject = isWhole ? `${file} is` : `${file} has ${counted(group.length, 'play')}`;
    return `${subject} from an older version of the game, so its places may have moved, and watching may go another way.${lostNote}`;
  });
}
