import { CELL, type Box } from '../../model/geometry';
import { appendTick, formatInputs, type Buttons, type Hold } from '../../model/inputs';
import type { Outcome } from '../../engine/world';
import type { Phase } from '../../runtime/phase';
import type { AttemptSummary } from '../attempt';
import { PLAY_LIMITS, type Death, type Play, type PlayMoment, type Visit } from './play';

/** A game after a few more ticks. */
export interface PlayedFrame {
  readonly played: readonly Buttons[];
  readonly ticks: number;
  readonly phase: Phase;
  readonly outcome: Outcome;
  readonly level: string;
  readonly hero: Box;
  readonly attempts: readonly AttemptSummary[];
}

interface OpenVisit {
  readonly from: number;
  ticks: number;
  wonAfter?: number;
  readonly cells: Map<string, [column: number, row: number, ticks: number]>;
}

/** Makes a `Play` of the frames of a whole game. */
export class PlayRecorder {
  ticks = 0;
  private readonly holds: Hold[] = [];
  private readonly visits = new Map<string, OpenVisit>();
  private readonly deaths: Death[] = [];
  private marksSeen = 0;
  private quit: PlayMoment | undefined;
  private hasSeenEnding = false;

  constructor(private readonly beginning: Pick<Play, 'id' | 'build' | 'began' | 'save'>) {}

  /** A look at the title alone is no play. */
  get hasPlayed(): boolean {
    return this.visits.size > 0;
  }

  get play(): Play {
    const { beginning, holds, hasSeenEnding, deaths, quit } = this;
    const visits = [...this.visits].map(([level, { from, wonAfter, cells }]): Visit => {
      return { level, from, wonAfter, cells: [...cells.values()].map((cell) => [...cell]) };
    });
    return { ...beginning, inputs: formatInputs(holds), hasSeenEnding, visits, deaths: [...deaths], quit };
  }

  /** False, and nothing is noted, once the play has reached its greatest length. */
  note(frame: PlayedFrame): boolean {
    if (frame.ticks > PLAY_LIMITS.ticks) return false;
    for (const buttons of frame.played) appendTick(this.holds, buttons);
    this.ticks = frame.ticks;
    if (frame.phase === 'playing' && frame.outcome === 'running' && frame.played.length > 0) this.notePlace(frame);
    this.noteMarks(frame);
    this.hasSeenEnding ||= frame.phase === 'ending';
    return true;
  }

  private notePlace({ played, ticks, level, hero }: PlayedFrame): void {
    const x = Math.round(hero.x + hero.width / 2);
    const y = Math.round(hero.y + hero.height / 2);
    const visit: OpenVisit = this.visits.get(level) ?? { from: ticks - played.length, ticks: 0, cells: new Map() };
    const column = Math.floor(x / CELL);
    const row = Math.floor(y / CELL);
    const cell = visit.cells.get(`${column} ${row}`) ?? [column, row, 0];
    cell[2] += played.length;
    visit.ticks += played.length;
    visit.cells.set(`${column} ${row}`, cell);
    this.visits.set(level, visit);
    this.quit = { level, x, y, tick: ticks };
  }

  private noteMarks({ attempts }: PlayedFrame): void {
    const marks = attempts.at(-1)?.marks ?? [];
    for (const { kind, level, x, y, tick, detail } of marks.slice(this.marksSeen)) {
      const visit = this.visits.get(level);
      if (kind === 'death') this.deaths.push({ level, x: Math.round(x), y: Math.round(y), tick, cause: detail });
      if (kind === 'win' && visit) visit.wonAfter ??= visit.ticks;
      if (kind === 'win' && this.quit?.level === level) this.quit = undefined;
    }
    this.marksSeen = marks.length;
  }
}
