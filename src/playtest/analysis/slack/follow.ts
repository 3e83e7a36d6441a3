import type { Scene } from '../../../engine/scene';
import { bottomOf, centreX } from '../../../engine/world';
import { CELL } from '../../../model/geometry';
import { JUMP, LEFT, RIGHT, RUN, heldDirection, type Buttons } from '../../../model/inputs';
import { COSTS } from '../../solver/guide/costs';
import type { Estimate } from '../../solver/guide/distance-field';
import { MOVES, type Hint } from '../../solver/moves';
import { hasFooting, towards } from '../ledges';
import { progressKey } from '../progress';
import type { Sample, Trail } from './trail';

/** One sample in so many marks the way. */
const SPACING = 3;
/** A px off the trail counts for this many along it, or he would cut every corner. */
const STRAYING = 1.5;
/** px that are added for a part of the trail at which other things had been done. */
const OTHER_PROGRESS = 400;

interface Marker extends Sample {
  /** px along the trail to its end. */
  readonly remaining: number;
  /** What the route holds just after it. */
  readonly buttons: Buttons;
  /** Whether that is only to get along a ledge, which he can do in his own way. */
  readonly isWalking: boolean;
  /** Where he next leaves the ledge, or does something on it. */
  readonly headsFor: number;
}

const hints = new Map<Buttons, Hint>();

/** The moves in the order of how much they are like these buttons. */
function hintFor(wanted: Buttons): Hint {
  let hint = hints.get(wanted);
  if (hint) return hint;
  const direction = heldDirection(wanted);
  const misfits = MOVES.map(({ buttons, length }) => {
    const wrong = buttons ^ wanted;
    const others = wrong & ~(LEFT | RIGHT | RUN | JUMP) ? 6 : 0;
    return 2 * Math.abs(heldDirection(buttons) - direction) + (wrong & JUMP ? 1.5 : 0) + others + length / 2;
  });
  hint = { direction, order: [...MOVES.keys()].sort((a, b) => misfits[a]! - misfits[b]!) };
  hints.set(wanted, hint);
  return hint;
}

/** From the last sample back to the first. Hops that come down on the same ledge, and to and fro on it, are left out. */
function markersOf({ samples, inputs }: Trail, first: number, last: number): Marker[] {
  const markers: Marker[] = [];
  let remaining = 0;
  // The latest sample on the ledge that he is walking along, and what remains from there.
  let exit = { sample: samples[last]!, index: last, remaining };
  for (let index = last; index >= first; index--) {
    const sample = samples[index]!;
    const next = samples[Math.min(index + 1, last)]!;
    const step = Math.abs(next.x - sample.x) + Math.abs(next.y - sample.y);
    remaining += Math.min(step, CELL);
    const isOnSameFloor =
      sample.ledge > 0 &&
      sample.ledge === exit.sample.ledge &&
      sample.progress === exit.sample.progress &&
      sample.y === exit.sample.y &&
      step < CELL;
    if (isOnSameFloor) remaining = exit.remaining + Math.abs(exit.sample.x - sample.x);
    else if (sample.ledge !== 0) exit = { sample, index, remaining };
    if (index % SPACING !== 0 && index !== last) continue;
    const buttons = inputs[Math.min(index + 2, inputs.length - 1)]!;
    const isWalking = isOnSameFloor && exit.index - index > SPACING;
    markers.push({ ...sample, remaining, buttons, isWalking, headsFor: exit.sample.x });
  }
  return markers;
}

/** An estimate that leads along a part of a trail, from wherever he is near it. It needs no distance field. */
export function alongTrail(trail: Trail, first: number, last: number): (scene: Scene) => Estimate {
  const markers = markersOf(trail, first, last);
  return (scene) => {
    const { hero } = scene.world;
    const x = centreX(hero);
    const y = bottomOf(hero);
    const progress = progressKey(scene);
    let nearest = markers[0]!;
    let leastAway = Infinity;
    let least = Infinity;
    for (const marker of markers) {
      const unlike = marker.progress === progress ? 0 : OTHER_PROGRESS;
      const away = Math.abs(marker.x - x) + Math.abs(marker.y - y) + unlike;
      least = Math.min(least, away * STRAYING + marker.remaining);
      if (away >= leastAway) continue;
      nearest = marker;
      leastAway = away;
    }
    const isWalking = hasFooting(hero) && (nearest.isWalking || leastAway > CELL);
    const headsFor = nearest.isWalking ? nearest.headsFor : nearest.x;
    const buttons = isWalking ? towards(headsFor - x) : nearest.buttons;
    return { cost: (least / CELL) * COSTS.sidestep, hint: hintFor(buttons) };
  };
}
