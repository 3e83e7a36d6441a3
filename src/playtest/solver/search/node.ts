import type { Buttons } from '../../../model/inputs';
import type { Expandable } from './frontier';
import type { Situation } from './situations';
import type { Waypoint } from './state-cache';

/** A state of the game that the search has come to. */
export interface Node extends Waypoint, Expandable {
  readonly parent: Node | undefined;
  readonly situation: Situation;
  /** Estimates, in the units of `COSTS`. */
  readonly toGoal: number;
  readonly toSubgoal: number;
  /** The presses by which a script has moved him since he last had footing. They stand in for its unseen variables. */
  readonly scriptedPresses: Buttons;
}
