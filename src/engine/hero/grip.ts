import type { Scene } from '../scene';
import { isOnIce } from './stance';

/** The part of the hero's acceleration, braking and drag that the ground under him leaves. In the air it is 1. */
export function gripUnderfoot(scene: Scene): number {
  return isOnIce(scene) ? scene.stage.tuning.iceGrip : 1;
}
