import type { EntityType } from '../entity-type';
import { TRAITS } from '../traits';
import { alwaysAwake, cells, facing, toggle, withDefault } from './common-fields';

/** A lift looks the same whichever way it goes. */
const { facesAhead, ...liftFields } = TRAITS.followsPath.fields;

export const THINGS: readonly EntityType[] = [
  {
    name: 'prize',
    description: 'A block that gives its contents when bumped from below.',
    group: 'Things',
    size: [16, 16],
    hitbox: [16, 16],
    sprites: { idle: 'prize', spent: 'prize-spent', brick: 'brick' },
    traits: ['block', 'prize'],
    fields: {
      ...TRAITS.prize.fields,
      ...TRAITS.block.fields,
      disguised: toggle('As a brick', 'Looks like a brick until it is spent'),
    },
  },
  {
    name: 'spring',
    description: 'Throws the hero up when he lands on it.',
    group: 'Things',
    size: [16, 16],
    hitbox: [16, 14],
    sprites: { idle: 'spring', pressed: 'spring-pressed' },
    traits: ['spring'],
    fields: TRAITS.spring.fields,
  },
  {
    name: 'lift',
    description: 'A platform that carries its riders along a path.',
    group: 'Things',
    size: [16, 8],
    hitbox: [16, 8],
    sprites: { idle: 'lift' },
    traits: ['platform', 'followsPath'],
    fields: {
      width: cells('Width', 3, 16),
      ...liftFields,
      path: { ...TRAITS.followsPath.fields.path, default: [[64, 0]] },
      alwaysAwake,
    },
  },
  {
    name: 'faller',
    description: 'A platform that falls soon after the hero lands on it.',
    group: 'Things',
    size: [16, 8],
    hitbox: [16, 8],
    sprites: { idle: 'falling-platform' },
    traits: ['platform', 'collapses'],
    fields: {
      width: cells('Width', 2, 16),
      ...TRAITS.collapses.fields,
      returnsAfter: withDefault(TRAITS.collapses.fields.returnsAfter, 4),
    },
  },
  {
    name: 'fireball',
    description: "The fire hero's bouncing shot.",
    size: [8, 8],
    hitbox: [8, 8],
    sprites: { idle: 'fireball' },
    traits: ['burns'],
    fields: { facing: facing('right'), ...TRAITS.burns.fields },
  },
];
