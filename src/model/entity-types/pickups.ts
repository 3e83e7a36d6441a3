import type { EntityType, TraitName } from '../entity-type';
import { TRAITS, type Gift } from '../traits';
import { facing, withDefault } from './common-fields';

function pickup(gift: Gift, description: string, motion: readonly TraitName[] = [], speed = 0): EntityType {
  return {
    name: gift,
    description,
    group: 'Pickups',
    size: [16, 16],
    hitbox: [14, 14],
    sprites: { idle: gift },
    traits: ['pickup', ...motion],
    fields: {
      gives: { ...TRAITS.pickup.fields.gives, default: gift },
      ...(motion.includes('walks') && {
        facing: facing('right'),
        speed: withDefault(TRAITS.walks.fields.speed, speed),
      }),
    },
  };
}

export const PICKUPS: readonly EntityType[] = [
  pickup('coin', 'A coin that need not keep to the grid. A hundred give a life.'),
  pickup('grow', 'Makes the hero big: he breaks bricks and survives a hit.', ['walks', 'falls'], 50),
  pickup('fire', 'Lets the hero throw fireballs with the run button.'),
  pickup('star', 'For ten seconds, the hero knocks out every enemy that he touches.', ['walks', 'hops', 'falls'], 60),
  pickup('life', 'One more life.', ['walks', 'falls'], 50),
  {
    name: 'ability',
    description: 'Gives the hero an ability for the rest of the game, in every level and after a lost life.',
    group: 'Pickups',
    size: [16, 16],
    hitbox: [14, 14],
    sprites: { idle: 'ability' },
    traits: ['grants'],
    fields: TRAITS.grants.fields,
  },
  {
    name: 'crystal',
    description: "Refills the hero's dash in mid-air, and comes back after a while.",
    group: 'Pickups',
    size: [16, 16],
    hitbox: [16, 16],
    sprites: { idle: 'crystal', spent: 'crystal-spent' },
    traits: ['refills'],
    fields: TRAITS.refills.fields,
  },
];
