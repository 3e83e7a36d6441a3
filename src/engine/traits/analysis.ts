import type { Link } from '../../model/fields';
import type { Box, Point } from '../../model/geometry';
import type { Entity } from '../world';

// The solver calls a level unreachable on the strength of these promises. `analysis.test.ts` plays every trait to see
// that it keeps them.

/**
 * Write `'unknown'` for a trait that does anything which `Promises` cannot express: one that changes tiles, flags, the
 * tuning or other entities, or that moves the hero in a new way. The solver then proves nothing about a level that has
 * the trait, and searches it as it does a level with a script.
 */
export type Analysis = 'unknown' | Promises;

/** All that a trait can do. Besides these it may only score, show effects, turn channels on, wait for them, and turn round or knock out enemies. */
export interface Promises {
  readonly help: Help;
  readonly motion: Motion;
  /**
   * With `'fillsCell'`, the entity is solid in the cell nearest to its place, unless it is `hidden`. With
   * `'barrier'`, it may be solid or not at any time, in the cells nearest to its box. None changes a tile.
   */
  readonly terrain: 'unchanged' | 'fillsCell' | 'barrier';
  readonly spawns: 'nothing' | ((entity: Entity) => readonly Spawn[]);
  /** Whether the entity can leave the game because of this trait. */
  readonly mayVanish: boolean;
}

/** How it can help the hero on his way. Hurting him is no help. */
export type Help =
  | 'none'
  /** He wins by crossing it. */
  | { readonly kind: 'wins' }
  /** He can stand on it, and moves with it. */
  | { readonly kind: 'carries' }
  /** Landing on it throws him up at the tuning's `stompBounce`. */
  | { readonly kind: 'bounces' }
  /** Landing on it throws him up at this many px/s. */
  | { readonly kind: 'launches'; readonly speed: (entity: Entity) => number }
  /** Touching it can take him to a link's target. */
  | { readonly kind: 'teleports'; readonly target: (entity: Entity) => Link | null }
  /** Once he has touched it, a lost life starts again at its place, which may be on the other side of a wall. */
  | { readonly kind: 'restarts' }
  /** Touching it gives him an ability. The proof counts those that `model/ability-sources.ts` finds. */
  | { readonly kind: 'grants' }
  /** Touching it gives him back an ability that he has used up. */
  | { readonly kind: 'refills' }
  /** It gives a key, or works a channel. The proof takes every lock and gate to open and shut whenever that suits him. */
  | { readonly kind: 'operates' }
  /** It can open a dialogue. The world waits, and then goes on as it was. */
  | { readonly kind: 'talks' }
  /** Touching it gives him one of `GIFTS`. */
  | { readonly kind: 'gives'; readonly gift: (entity: Pick<Entity, 'fields'>) => string };

/** Where it can take its entity. Speeds are in px/s. */
export type Motion =
  | 'none'
  /** Always true, but the solver then proves less if the entity also helps the hero. */
  | 'anywhere'
  /** Sideways only, through walls too. */
  | { readonly kind: 'level' }
  /** Straight down, but only once the hero has stood on it, and back to its place. */
  | { readonly kind: 'drops' }
  /** Under gravity, at no more than `speed` sideways, and leaving the ground at no more than `hopSpeed`. Of several, the greatest count. */
  | {
      readonly kind: 'onGround';
      readonly speed: (entity: Entity) => number;
      readonly hopSpeed: (entity: Entity) => number;
    }
  /** Its top-left corner goes from each of `stops` straight to the next, and its hitbox stays within `area`. */
  | {
      readonly kind: 'onTrack';
      readonly speed: (entity: Entity) => number;
      readonly stops: (entity: Entity) => readonly Point[];
      readonly area: (entity: Entity) => Box;
    };

/** An entity that a trait can make, with its type's default fields but for `facing` and `speed`. */
export interface Spawn {
  readonly type: string;
  /** The least y of its feet as it appears, if that is known. */
  readonly highestFeet?: number;
}
