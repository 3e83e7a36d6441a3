import { UP } from '../../model/inputs';
import { channelIn, setChannel } from '../channels';
import { say } from '../dialogue';
import { distanceToHero } from '../entities';
import type { Scene } from '../scene';
import type { Entity } from '../world';
import { fieldsOf } from './fields';
import { TraitState } from './state';
import type { Trait } from './trait';

const FIELDS = fieldsOf('talks');
/** What it has said changes nothing in the level but its channel, which the search sees. */
const STATE = new TraitState('talks', { hasSpoken: false }, () => 0);

/** Whether the hero, where he is, could start it talking with Up. Never in the air, where the wait would spoil a jump. */
export function isListening({ world }: Pick<Scene, 'world'>, entity: Entity): boolean {
  const canStay = world.hero.grounded || world.hero.swimming;
  return entity.touching && canStay && !world.dialogue && FIELDS.says(entity).trim() !== '';
}

export const talks: Trait = {
  state: STATE,
  touch(scene, entity) {
    const { hero } = scene.world;
    const speaksFirst = FIELDS.speaksFirst(entity) && !STATE.of(entity).hasSpoken;
    const isAsked = hero.buttons & ~hero.spentButtons & UP;
    if (!(speaksFirst || isAsked) || !isListening(scene, entity)) return false;
    STATE.set(entity, { hasSpoken: true });
    hero.spentButtons |= hero.buttons & UP;
    const isStill = entity.vx === 0;
    if (isStill) entity.facing = distanceToHero(scene, entity) < 0 ? -1 : 1;
    say(scene, FIELDS.says(entity), { name: FIELDS.speaker(entity), type: entity.type });
    setChannel(scene, channelIn(scene, entity, 'turnsOn'), true);
    return false;
  },
  analysis: { help: { kind: 'talks' }, motion: 'none', terrain: 'unchanged', spawns: 'nothing', mayVanish: false },
};
