import type { Box } from '../../model/geometry';
import type { Scene } from '../scene';
import type { Entity } from '../world';

/** One thing that an entity can do. A trait keeps no state of its own: it all lives in the entity. */
export interface Trait {
  readonly create?: (scene: Scene, entity: Entity) => void;
  /** Once a tick while awake. */
  readonly update?: (scene: Scene, entity: Entity) => void;
  /** Each tick that the hero overlaps it. True keeps the touch from the traits after this one. */
  readonly touch?: (scene: Scene, entity: Entity) => boolean;
  /** Each tick that it overlaps another entity that has this hook. */
  readonly meet?: (scene: Scene, entity: Entity, other: Entity) => void;
  /** The hero's head has hit this block. */
  readonly bump?: (scene: Scene, entity: Entity) => void;
  /** The block under it was bumped. */
  readonly jolt?: (scene: Scene, entity: Entity, block: Box) => void;
  /** Takes its place in the level (1) or gives it up (-1). Both happen around every change of its fields or position. */
  readonly occupy?: (scene: Scene, entity: Entity, count: 1 | -1) => void;
  /** The area that keeps it awake while near the camera, if that is not its hitbox. */
  readonly range?: (entity: Entity) => Box;
  /** Whether it stays awake for now, however far from the camera it is. */
  readonly staysAwake?: (entity: Entity) => boolean;
}
