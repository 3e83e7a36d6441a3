import type { Scene } from '../../../engine/scene';
import { formOf } from '../../../engine/tile-forms';
import { ONE_WAY, SOLID, behavioursAt } from '../../../engine/tiles';

/** What the shapes and materials in a cell mean for finding a way. */
export interface GroundKind {
  /** He stands with his feet inside the cell, as on a slope or a half block. */
  hasLowFloor: boolean;
  isLiquid: boolean;
  /** Wind takes him up through it. */
  lifts: boolean;
  /** All that he could stand on here gives way. */
  crumbles: boolean;
  /** In px/s. */
  bounce: number;
}

export function groundKindAt(scene: Scene, x: number, y: number): GroundKind {
  const kind = { hasLowFloor: false, isLiquid: false, lifts: false, crumbles: false, bounce: 0 };
  let isFilled = false;
  let lasts = false;
  behavioursAt(scene, x, y, (tile, behaviours) => {
    const { top, gradient, isCeiling, material } = formOf(scene.compiled.tileForms, tile);
    if (!(behaviours & (SOLID | ONE_WAY))) {
      kind.isLiquid ||= material.liquid;
      kind.lifts ||= material.pushY < 0;
      return;
    }
    if (top > 0 || (gradient !== 0 && !isCeiling)) kind.hasLowFloor = true;
    else isFilled ||= (behaviours & SOLID) !== 0;
    if (material.crumbleTime > 0) kind.crumbles = true;
    else lasts = true;
    kind.bounce = Math.max(kind.bounce, material.bounce);
  });
  kind.hasLowFloor &&= !isFilled;
  kind.crumbles &&= !lasts;
  return kind;
}
