import type { Scene } from '../../../engine/scene';
import type { Ledge } from '../ledges';
import { progressKey } from '../progress';
import type { Trail } from './trail';

/** A winning route, split into legs at each landing on another ledge, or after something has been done. */
export class Legs {
  /** The sample at which each leg ends. The last is the win. */
  readonly ends: number[] = [];

  constructor(readonly trail: Trail) {
    const { samples, stays, presses } = trail;
    const takeOffs = new Set(presses.map(({ started }) => started));
    let before = samples[0]!;
    for (const { ledge, first } of stays.slice(1)) {
      const sample = samples[first]!;
      // A jump that starts in the tick of a landing leaves him no moment to choose in.
      if ((ledge === before.ledge && sample.progress === before.progress) || takeOffs.has(first)) continue;
      if (first < samples.length - 1) this.ends.push(first);
      before = sample;
    }
    this.ends.push(samples.length - 1);
  }

  startOf(leg: number): number {
    return this.ends[leg - 1] ?? 0;
  }

  /** Which of some legs' ends he is at, or -1. */
  endAt(scene: Scene, ledge: Ledge, first: number, last: number): number {
    if (ledge === 0) return -1;
    for (let leg = Math.min(last, this.ends.length - 2); leg >= first; leg--) {
      const sample = this.trail.samples[this.ends[leg]!]!;
      if (sample.ledge === ledge && sample.progress === progressKey(scene)) return leg;
    }
    return -1;
  }
}
