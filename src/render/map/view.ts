import type { Form } from '../../engine/world';
import type { BestTime, OpenPath, Progress } from '../../model/progress';

/** All of a game's state that its map shows. */
export interface MapView {
  /** Since the map appeared. */
  readonly tick: number;
  /** The id of the level that the hero stands on, or walks to. */
  readonly level: string;
  readonly progress: Progress;
  readonly bestTimes: readonly BestTime[];
  readonly form: Form;
  readonly lives: number;
  /** `part` is how much of the way he has come, from 0 to 1. */
  readonly walk?: { readonly from: string; readonly part: number } | undefined;
  /** The path that the latest win opened, which is laid step by step. */
  readonly opening?: OpenPath | undefined;
}
