import type { Scene } from '../../engine/scene';
import type { Point } from '../../model/geometry';
import { LIMITS } from '../../model/limits';
import { findSprite } from '../../model/lookup';
import type { DrawCall } from '../../render/script-drawing';
import type { Roster } from '../roster';
import type { Value } from '../sandbox';

/** What the API's functions work on. */
export interface Machine {
  readonly scene: Scene;
  readonly roster: Roster;
  /** For each button, for how many updates it has been held. */
  readonly heldFor: readonly number[];
  readonly updatesPerSecond: number;
  /** Subtracted from all drawing positions. */
  origin: Point;
  /** Where `print` goes on without a position. */
  cursor: Point;
  draw(call: DrawCall): void;
  log(text: string): void;
  /** Whether the update that runs at this rate is due. If so, a new frame of drawing begins. */
  beginFrame(updatesPerSecond: number): boolean;
}

/** One name of the script API. The sandbox's bindings, the script pane's types and the manual all come from these. */
export interface ApiEntry {
  readonly name: string;
  /** TypeScript declarations, one for each form. Without any, the entry is for the sandbox's own use. */
  readonly forms?: readonly string[];
  readonly doc?: string;
  /** Without it, the entry lives inside the sandbox. */
  readonly run?: (machine: Machine, args: readonly Value[]) => Value;
}

/** Rounded down, as PICO-8 does. Anything that is no number counts as 0. */
export function whole(value: Value): number {
  return Math.floor(Number(value)) | 0;
}

/** A sprite by number or name. A number need not have a sprite; a name that has none is a mistake. */
export function spriteId({ scene }: Machine, value: Value): number {
  if (typeof value !== 'string') return whole(value);
  const sprite = findSprite(scene.stage.project, value);
  if (!sprite) throw new Error(`There is no sprite named "${value}".`);
  return sprite.id;
}

export function isSpriteId(id: number): boolean {
  return id >= 0 && id <= LIMITS.sprites;
}
