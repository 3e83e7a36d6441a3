import { gradientUnderfoot } from '../floor';
import { materialsUnderfoot, mediumAround } from '../materials';
import type { Scene } from '../scene';
import { isOnIce } from './stance';

/** How the hero's surroundings answer to his running. */
export interface Traction {
  /** Multiplies his acceleration, braking and drag. */
  readonly grip: number;
  /** Multiplies his top speed. */
  readonly speed: number;
}

const FIRM: Traction = { grip: 1, speed: 1 };
/** A liquid's own grip and speed multiply these. */
const IN_LIQUID: Traction = { grip: 0.8, speed: 0.6 };

/** Plain ground under one foot does not cancel ice or mud under the other. Of two such materials, the lesser value counts. */
function leastUnusual(values: readonly number[]): number {
  const unusual = values.filter((value) => value !== 1);
  return unusual.length > 0 ? Math.min(...unusual) : 1;
}

function tractionUnderfoot(scene: Scene): Traction {
  if (!scene.compiled.hasMaterials && !isOnIce(scene)) return FIRM;
  const underfoot: Traction[] = materialsUnderfoot(scene, scene.world.hero);
  // A tile with the ice flag feels like a material whose grip is in the tuning.
  if (isOnIce(scene)) underfoot.push({ grip: scene.compiled.tuning.iceGrip, speed: 1 });
  if (underfoot.length === 0) return FIRM;
  return {
    grip: leastUnusual(underfoot.map(({ grip }) => grip)),
    speed: leastUnusual(underfoot.map(({ speed }) => speed)),
  };
}

export function tractionOf(scene: Scene): Traction {
  const { hero } = scene.world;
  if (hero.swimming) {
    const { grip, speed } = mediumAround(scene, hero);
    return { grip: IN_LIQUID.grip * grip, speed: IN_LIQUID.speed * speed };
  }
  return hero.grounded ? tractionUnderfoot(scene) : { grip: scene.compiled.tuning.airControl, speed: 1 };
}

/** The way that he slides on a slope that is steeper than its grip, as if he were walking down it. Otherwise 0. */
export function slideDirection(scene: Scene, { grip }: Traction): number {
  const { hero } = scene.world;
  if (grip >= 1 || !hero.grounded || hero.swimming) return 0;
  const gradient = gradientUnderfoot(scene, hero);
  return Math.abs(gradient) > grip ? Math.sign(gradient) : 0;
}
