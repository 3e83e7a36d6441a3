import type { Buttons } from '../../model/inputs';
import type { Tuning } from '../../model/tuning';
import type { Scene } from '../scene';
import type { Hero } from '../world';

/**
 * The code of one thing that the hero can do. Its tuning values, pose and sound are declared in `model/abilities.ts`,
 * where the editor and the file reader can see them. `hero/move.ts` calls the hooks in the order in which they stand here.
 */
export interface Ability {
  /** What it remembers. It must keep nothing anywhere else, or rewinding would miss it. */
  readonly state: { readonly searchKey: (hero: Hero) => number };

  /** Starts or ends it by the buttons. It gives the buttons that the rest of the tick is to see. */
  readonly readButtons?: (scene: Scene, buttons: Buttons, pressed: Buttons) => Buttons;
  /** While `isActive`, it moves the hero in place of his mode, and he takes no ladder and no jump from another ability. */
  readonly move?: (scene: Scene) => void;
  /** He has a footing, a ladder or water, so what he had used up is back. */
  readonly refill?: (hero: Hero) => void;
  /** Offered a press of jump in the air, for which he has no footing. True if it took it. */
  readonly jump?: (scene: Scene) => boolean;
  /** Has the last word on his speed for the next tick. */
  readonly afterMove?: (scene: Scene, buttons: Buttons) => void;
  /** Whether he is in the middle of it, and so shown in its pose. */
  readonly isActive: (hero: Hero) => boolean;

  /** The buttons that the solver tries for its sake, and when they would do something. */
  readonly moves: readonly Buttons[];
  readonly isWorthTrying: (scene: Scene) => boolean;
  /** Roughly how many px higher it can still take him. That only steers the solver, and may be wrong. */
  readonly spareRise?: (tuning: Tuning, hero: Hero) => number;
  /** The most that it can do for him. The solver calls a level unreachable on the strength of this. */
  readonly reach: (tuning: Tuning) => Reach | 'unknown';
}

/**
 * All that an ability can add to one flight, from a footing or a launch to the next. Lengths are in px, and speeds in
 * px/s. What is left out, it does not do. `soundness.test.ts` plays every ability to see that it keeps within this.
 */
export interface Reach {
  /** It starts up to `count` further jumps, each at this part of a jump's speed. */
  readonly jumps?: { readonly count: number; readonly power: number };
  /** It moves him at up to `speed` in any direction for some ticks. He may then go on upwards at `upwardSpeed`. */
  readonly burst?: { readonly speed: number; readonly ticks: number; readonly upwardSpeed: number };
  /** It holds him still in the air for this many ticks. */
  readonly hoverTicks?: number;
  /** He may leave it with this much speed to the side. */
  readonly sidewaysSpeed?: number;
  /** It may hold his fall to this speed, or raise it to that one. */
  readonly slowestFall?: number;
  readonly fastestFall?: number;
  /** From anywhere within a cell of a wall, he can jump at this part of a jump's speed. */
  readonly wallJumpPower?: number;
  /** He can break bricks from above, however small he is. */
  readonly breaksBricks?: true;
}
