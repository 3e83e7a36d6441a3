import { JUMP } from '../../model/inputs';
import { modeOf } from '../hero/mode';
import { addEffect } from '../scene';
import { centreX } from '../world';
import type { Ability } from './ability';
import { JUMP_MOVES } from './jump-moves';
import { AbilityState } from './state';

const TICKS_A_PUFF = 10;

/** The search already tells states apart by his speed and by whether jump is held. */
const STATE = new AbilityState('glide', { isGliding: false }, () => 0);

export const glide: Ability = {
  state: STATE,
  afterMove(scene, buttons) {
    const { hero, tick } = scene.world;
    const { glideFallSpeed } = scene.compiled.tuning;
    // It opens only once he falls as fast as it would let him, so the top of a jump is as it always is.
    const isGliding = (buttons & JUMP) !== 0 && modeOf(hero) === 'air' && hero.vy >= glideFallSpeed;
    if (isGliding !== STATE.of(hero).isGliding) {
      STATE.change(hero, { isGliding });
      if (isGliding) scene.events.push({ kind: 'glide' });
    }
    if (!isGliding) return;
    hero.vy = glideFallSpeed;
    if (tick % TICKS_A_PUFF === 0)
      addEffect(scene, 'dust', centreX(hero) - hero.facing * 8, hero.y + 6, '', -hero.facing);
  },
  isActive: (hero) => STATE.of(hero).isGliding,

  moves: JUMP_MOVES,
  isWorthTrying: ({ world: { hero } }) => modeOf(hero) === 'air',
  reach: ({ glideFallSpeed }) => ({ slowestFall: glideFallSpeed }),
};
