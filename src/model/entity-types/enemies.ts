import type { EntityType } from '../entity-type';
import { alwaysAwake, facing, seconds, speed, toggle } from './common-fields';

const walking = {
  facing: facing('left'),
  speed: speed(30),
  turnsAtLedges: toggle('Turns at ledges', 'Turns round instead of walking off an edge'),
  winged: toggle('Winged', 'Hops along until it loses its wings'),
};

const onFoot = { group: 'Enemies', size: [16, 16], hitbox: [14, 14] } as const;

export const ENEMIES: readonly EntityType[] = [
  {
    name: 'walker',
    description: 'Walks until something turns it round. One stomp flattens it.',
    ...onFoot,
    sprites: { walk: 'walker', flat: 'walker-flat', wing: 'wing' },
    traits: ['walks', 'hops', 'falls', 'stompable', 'enemy'],
    fields: { ...walking, alwaysAwake },
  },
  {
    name: 'shellback',
    description: 'A stomp rolls it into a shell. Kicked, the shell knocks out others; left alone, it wakes.',
    ...onFoot,
    sprites: { walk: 'shellback', shell: 'shell', sliding: 'shell-spin', wing: 'wing' },
    traits: ['walks', 'hops', 'falls', 'shell', 'enemy'],
    fields: {
      ...walking,
      shellSpeed: speed(200, 'Shell speed'),
      wakesAfter: seconds('Wakes after', 5, 'How long a resting shell stays shut'),
      alwaysAwake,
    },
  },
  {
    name: 'spiker',
    description: 'Cannot be stomped. A shell, a fireball, a star or a bump from below knocks it out.',
    ...onFoot,
    sprites: { walk: 'spiker', wing: 'wing' },
    traits: ['walks', 'hops', 'falls', 'enemy'],
    fields: { ...walking, alwaysAwake },
  },
  {
    name: 'snapper',
    description: 'Placed on a pipe, it hides inside and rises when the hero is not close.',
    group: 'Enemies',
    size: [32, 16],
    hitbox: [12, 22],
    sprites: { idle: 'snapper' },
    traits: ['snaps', 'enemy'],
    fields: { pause: seconds('Pause', 1.5, 'How long it stays in, and out'), alwaysAwake },
  },
  {
    name: 'cannon',
    description: 'A solid block that fires at the hero unless he stands next to it.',
    group: 'Enemies',
    size: [16, 16],
    hitbox: [16, 16],
    sprites: { idle: 'cannon' },
    traits: ['block', 'fires'],
    fields: {
      interval: { kind: 'number', label: 'Fires every', default: 3, min: 0.5, max: 600, step: 0.5, unit: 's' },
      speed: speed(90, 'Shot speed'),
      alwaysAwake,
    },
  },
  {
    name: 'shot',
    description: "A cannon's shot. It flies straight, through walls, and can be stomped.",
    size: [16, 16],
    hitbox: [14, 10],
    sprites: { idle: 'shot' },
    traits: ['flies', 'stompable', 'enemy'],
    fields: { facing: facing('left'), speed: speed(90) },
  },
];
