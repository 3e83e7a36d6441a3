import type { EntityType } from '../entity-type';
import { TRAITS } from '../traits';
import { alwaysAwake, facing, withDefault } from './common-fields';

const walking = {
  facing: facing('left'),
  ...TRAITS.walks.fields,
  winged: withDefault(TRAITS.hops.fields.winged, false),
};

const onFoot = { group: 'Enemies', size: [16, 16], hitbox: [14, 14] } as const;

export const ENEMIES: readonly EntityType[] = [
  {
    name: 'walker',
    description: 'Walks until something turns it round. One stomp flattens it.',
    ...onFoot,
    sprites: { walk: 'walker', flat: 'walker-flat', wing: 'wing' },
    traits: ['walks', 'hops', 'falls', 'stompable', 'enemy'],
    fields: { ...walking, ...TRAITS.enemy.fields, alwaysAwake },
  },
  {
    name: 'shellback',
    description: 'A stomp rolls it into a shell. Kicked, the shell knocks out others; left alone, it wakes.',
    ...onFoot,
    sprites: { walk: 'shellback', shell: 'shell', sliding: 'shell-spin', wing: 'wing' },
    traits: ['walks', 'hops', 'falls', 'shell', 'enemy'],
    fields: { ...walking, ...TRAITS.shell.fields, ...TRAITS.enemy.fields, alwaysAwake },
  },
  {
    name: 'spiker',
    description: 'Cannot be stomped. A shell, a fireball, a star or a bump from below knocks it out.',
    ...onFoot,
    sprites: { walk: 'spiker', wing: 'wing' },
    traits: ['walks', 'hops', 'falls', 'enemy'],
    fields: { ...walking, ...TRAITS.enemy.fields, alwaysAwake },
  },
  {
    name: 'snapper',
    description: 'Placed on a pipe, it hides inside and rises when the hero is not close.',
    group: 'Enemies',
    size: [32, 16],
    hitbox: [12, 22],
    sprites: { idle: 'snapper' },
    traits: ['snaps', 'enemy'],
    fields: { ...TRAITS.snaps.fields, ...TRAITS.enemy.fields, alwaysAwake },
  },
  {
    name: 'cannon',
    description: 'A solid block that fires at the hero unless he stands next to it.',
    group: 'Enemies',
    size: [16, 16],
    hitbox: [16, 16],
    sprites: { idle: 'cannon' },
    traits: ['block', 'fires'],
    fields: { ...TRAITS.fires.fields, alwaysAwake },
  },
  {
    name: 'shot',
    description: "A cannon's shot. It flies straight, through walls, and can be stomped.",
    size: [16, 16],
    hitbox: [14, 10],
    sprites: { idle: 'shot' },
    traits: ['flies', 'stompable', 'enemy'],
    fields: { facing: facing('left'), speed: withDefault(TRAITS.flies.fields.speed, 90) },
  },
  {
    name: 'pellet',
    description: 'An aimed shot. It cannot be stomped, and bursts on a wall.',
    size: [8, 8],
    hitbox: [6, 6],
    sprites: { idle: 'pellet' },
    traits: ['projectile', 'enemy'],
    fields: { facing: facing('left') },
  },
];
