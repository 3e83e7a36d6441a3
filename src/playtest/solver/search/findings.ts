import type { GameEvent } from '../../../engine/scene';
import type { Point } from '../../../model/geometry';
import type { GoalField } from '../guide/level-graph';
import { causeOfDeath } from '../obstacle';
import type { Waypoint } from './state-cache';

/** What all the rounds for one level have come to. */
export interface Findings {
  movesTried: number;
  estimateAtStart: number;
  /** The least estimate to the goal from any footing. */
  leastEstimate: number;
  /** The footing in the level itself that is nearest to the goal, and the way there. */
  nearestPlace: Point;
  nearestWaypoint: Waypoint | undefined;
  /** The distance field that he followed there. */
  nearestGuide?: GoalField;
  /** How often he has died of each cause since he got there. */
  readonly deaths: Map<string, number>;
  /** The level's clock has run out in some play. */
  hasTimedOut: boolean;
  /** The name of another level in which some play has won. */
  winsIn?: string;
}

export function noFindings(start: Point): Findings {
  return {
    movesTried: 0,
    estimateAtStart: 1,
    leastEstimate: Infinity,
    nearestPlace: start,
    nearestWaypoint: undefined,
    deaths: new Map(),
    hasTimedOut: false,
  };
}

/** Counts the death among the events of the latest tick. */
export function noteDeath(findings: Findings, events: readonly GameEvent[]): void {
  const death = events.find(({ kind }) => kind === 'die');
  findings.hasTimedOut ||= death?.detail === 'time';
  const cause = death && causeOfDeath(death);
  if (cause) findings.deaths.set(cause, (findings.deaths.get(cause) ?? 0) + 1);
}
