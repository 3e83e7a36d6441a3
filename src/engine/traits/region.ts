import { overlaps } from '../../model/geometry';
import { channelIn, setChannel } from '../channels';
import { fieldsOf } from './fields';
import { Phases } from './state';
import type { Trait } from './trait';

const FIELDS = fieldsOf('region');
const PHASES = new Phases<'inside'>('region');

export const region: Trait = {
  state: PHASES,
  update(scene, entity) {
    const isInside = scene.compiled.hasHero && overlaps(scene.world.hero, entity);
    if (isInside === (PHASES.current(entity) === 'inside')) return;
    PHASES.enter(entity, isInside ? 'inside' : 'active');
    scene.events.push({ kind: isInside ? 'enter' : 'leave', entity });
    if (isInside && FIELDS.when(entity) === 'entered') setChannel(scene, channelIn(scene, entity, 'turnsOn'), true);
  },
  analysis: { help: 'none', motion: 'none', terrain: 'unchanged', spawns: 'nothing', mayVanish: false },
};
