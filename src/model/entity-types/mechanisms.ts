import type { EntityType } from '../entity-type';
import { TRAITS } from '../traits';
import { cells } from './common-fields';

/** In cells. */
const LONGEST_BARRIER = 64;

const oneCell = { group: 'Mechanisms', size: [16, 16], hitbox: [16, 16] } as const;
const doorSized = { width: cells('Width', 1, LONGEST_BARRIER), height: cells('Height', 2, LONGEST_BARRIER) };

export const MECHANISMS: readonly EntityType[] = [
  {
    name: 'key',
    description: 'Opens one lock of its channel. The hero carries it through doors.',
    ...oneCell,
    hitbox: [14, 14],
    sprites: { idle: 'key' },
    traits: ['key'],
    fields: TRAITS.key.fields,
  },
  {
    name: 'lock',
    description: 'Solid until the hero touches it with a key of its channel, which that uses up.',
    ...oneCell,
    sprites: { idle: 'lock', body: 'lock-body' },
    traits: ['lock'],
    fields: { ...TRAITS.lock.fields, ...doorSized },
  },
  {
    name: 'switch',
    description: 'A block that turns its channel on or off when it is bumped, pounded or shot. A channel starts off.',
    ...oneCell,
    sprites: { idle: 'switch', on: 'switch-on' },
    traits: ['block', 'switch'],
    fields: TRAITS.switch.fields,
  },
  {
    name: 'plate',
    description: 'Holds its channel on while something stands on it, or for a time.',
    ...oneCell,
    hitbox: [14, 4],
    sprites: { idle: 'plate', pressed: 'plate-pressed' },
    traits: ['plate'],
    fields: TRAITS.plate.fields,
  },
  {
    name: 'gate',
    description: 'Solid while its channel is off or, inverted, while it is on. It never shuts on anything.',
    ...oneCell,
    sprites: { idle: 'gate', moving: 'gate-moving', open: 'gate-open' },
    traits: ['gate'],
    fields: { ...TRAITS.gate.fields, ...doorSized },
  },
  {
    name: 'counter',
    description: 'Shows how many more coins or gems it wants, and then turns its channel on.',
    ...oneCell,
    sprites: { idle: 'counter' },
    traits: ['counter'],
    fields: TRAITS.counter.fields,
  },
  {
    name: 'gem',
    description: 'A treasure that stays collected, and is counted for each level.',
    ...oneCell,
    group: 'Pickups',
    hitbox: [14, 14],
    sprites: { idle: 'gem' },
    traits: ['gem'],
    fields: {},
  },
];
