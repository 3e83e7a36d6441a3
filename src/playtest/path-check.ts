import { CELL, type Point } from '../model/geometry';
import { TRACE_TICKS, type Trace } from '../model/replay';

/** The hero's feet at one tick of a play. */
export interface Moment {
  readonly tick: number;
  readonly level: string;
  readonly at: Point;
}

/** Where a play left its recorded path. */
export interface Departure {
  readonly moment: Moment;
  /** As in "9 px lower than", or "and was soon 80 px lower than" if that showed only later. */
  readonly drift: string;
}

/** In px. A trace is rounded to whole ones. */
const LEEWAY = 1.5;

function describeOffset(offset: number, less: string, more: string): string[] {
  return Math.abs(offset) > LEEWAY ? [`${Math.round(Math.abs(offset))} px ${offset < 0 ? less : more}`] : [];
}

/** Compares a play, tick by tick, with the trace that was recorded for it. */
export class PathCheck {
  departure: Departure | undefined;
  /** Since the last point of the trace. */
  private moments: Moment[] = [];
  private nextPoint = 0;

  /** `length` is that of the recorded inputs, in ticks. */
  constructor(
    private readonly trace: Trace,
    private readonly level: string,
    private readonly length: number,
  ) {}

  private get isOver(): boolean {
    return this.departure !== undefined || this.nextPoint >= this.trace.length;
  }

  observe(moment: Moment): void {
    if (this.isOver || moment.tick > this.length) return;
    this.moments.push(moment);
    if (moment.tick % TRACE_TICKS === 0 || moment.tick === this.length) this.compare();
  }

  /** A fall can end a play before the next point of the trace is due. If that point is well above, he had left it. */
  observeFall(): void {
    const last = this.moments.at(-1);
    const recorded = this.trace[this.nextPoint];
    if (!this.isOver && last && recorded && last.at.y - recorded.y > CELL) this.compare();
  }

  private compare(): void {
    const recorded = this.trace[this.nextPoint++]!;
    const latest = this.moments.at(-1)!;
    const drift = this.describeDrift(latest, recorded);
    if (drift) {
      const moment = this.nearestTo(recorded);
      this.departure = { moment, drift: moment === latest ? drift : `and was soon ${drift}` };
    }
    this.moments = [];
  }

  /**
   * A hero can fall seven cells between two points of a trace. Where he passed nearest to the recorded point is where
   * the level has changed, as at a platform that is gone.
   */
  private nearestTo(recorded: Trace[number]): Moment {
    const latest = this.moments.at(-1)!;
    if (!recorded || latest.level !== this.level) return latest;
    const distance = ({ at }: Moment): number => Math.hypot(at.x - recorded.x, at.y - recorded.y);
    if (distance(latest) <= CELL) return latest;
    return this.moments
      .filter(({ level }) => level === this.level)
      .reduce((nearest, moment) => (distance(moment) <= distance(nearest) ? moment : nearest));
  }

  /** Empty while the hero is where he was recorded. */
  private describeDrift({ level, at }: Moment, recorded: Trace[number]): string {
    const isAway = level !== this.level;
    const wasAway = !recorded;
    if (isAway || wasAway) return isAway === wasAway ? '' : 'in another level than';
    const parts = [
      ...describeOffset(at.x - recorded.x, 'further left', 'further right'),
      ...describeOffset(at.y - recorded.y, 'higher', 'lower'),
    ];
    return parts.length > 0 ? `${parts.join(' and ')} than` : '';
  }
}
