import { JUMP } from '../../model/inputs';
import { startJump } from '../hero/jump';
import { DT } from '../rules';
import { addEffect, type Scene } from '../scene';
import { bottomOf, centreX } from '../world';
import type { Ability } from './ability';
import { JUMP_MOVES } from './jump-moves';
import { AbilityState } from './state';

const STATE = new AbilityState('airJump', { used: 0, isRising: false }, ({ used }) => used);

function hasJumpLeft({ compiled, world }: Scene): boolean {
  return STATE.of(world.hero).used < compiled.tuning.airJumps;
}

export const airJump: Ability = {
  state: STATE,
  refill(hero) {
    if (STATE.of(hero).used > 0) STATE.change(hero, { used: 0 });
  },
  jump(scene) {
    const { hero } = scene.world;
    if (!hasJumpLeft(scene)) return false;
    STATE.change(hero, { used: STATE.of(hero).used + 1, isRising: true });
    startJump(scene, scene.compiled.tuning.airJumpPower);
    for (const side of [-1, 1]) addEffect(scene, 'dust', centreX(hero), bottomOf(hero) + 4, '', side);
    scene.events.push({ kind: 'airJump' });
    return true;
  },
  afterMove({ world: { hero } }) {
    if (STATE.of(hero).isRising && hero.vy >= 0) STATE.change(hero, { isRising: false });
  },
  isActive: (hero) => STATE.of(hero).isRising,

  moves: JUMP_MOVES,
  isWorthTrying: (scene) => !(scene.world.hero.buttons & JUMP) && hasJumpLeft(scene),
  spareRise({ airJumps, airJumpPower, jumpSpeed, jumpThrust, gravity }, hero) {
    const speed = jumpSpeed * airJumpPower;
    return (airJumps - STATE.of(hero).used) * (speed * jumpThrust * DT + (speed * speed) / (2 * gravity));
  },
  reach: ({ airJumps, airJumpPower }) => ({ jumps: { count: Math.ceil(airJumps), power: airJumpPower } }),
};
