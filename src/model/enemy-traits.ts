import { cells, seconds, speed, toggle, withDefault } from './entity-types/common-fields';
import type { FieldOf } from './fields';
import type { TraitDeclaration } from './traits';
import { EXIT_FIELDS } from './exit-fields';

export const MAX_HIT_POINTS = 99;
export const MAX_PHASES = 8;
export const NO_LOOT = 'nothing';

function count(label: string, description: string, value: number, min: number, max: number): FieldOf<'number'> {
  return { kind: 'number', label, description, default: value, min, max, step: 1 };
}

function sight(value: number): FieldOf<'number'> {
  return { ...cells('Sight', value), min: 0, description: 'From how far it sees the hero; 0 is not at all' };
}

/** The traits that enemies of a designer's own are made of. They are part of `TRAITS`. */
export const ENEMY_TRAITS = {
  health: {
    description: 'Takes several hits, and flashes harmlessly after each. With `stompable`, a stomp is one.',
    fields: {
      hitPoints: count('Hit points', 'How many hits defeat it', 3, 1, MAX_HIT_POINTS),
      hurtByShot: withDefault(toggle('Hurt by a shot', 'A fireball or a sliding shell'), true),
      hurtByDash: toggle('Hurt by a dash', 'The hero dashes through it'),
      hurtByPound: withDefault(toggle('Hurt by a pound', 'Also a bump of the block that it stands on'), true),
      hurtByStar: withDefault(toggle('Hurt by a star', 'The touch of a hero who has one'), true),
      recovery: { ...seconds('Recovers in', 1, 'How long it flashes after a hit'), min: 0.1 },
      healthBar: {
        kind: 'choice',
        label: 'Health bar',
        description: '"above" shows once it is hurt, and "boss" at the bottom of the screen while it is in view',
        default: 'above',
        choices: ['none', 'above', 'boss'],
      },
      guard: seconds(
        'A boss guards for',
        1.5,
        'With the boss bar: how long stomps only bounce off it once it has recovered from one. Each bounce starts that again',
      ),
    },
    needs: 'enemy' as const,
    touches: 'leads',
    poses: ['hurt'],
  },
  rewards: {
    description: 'Its defeat adds to the score, and leaves something behind.',
    fields: {
      points: { ...count('Points', 'Besides those for any enemy', 1000, 0, 100_000), step: 100 },
      loot: {
        kind: 'choice',
        label: 'Leaves',
        default: NO_LOOT,
        choices: [NO_LOOT, 'coin', 'grow', 'fire', 'star', 'life', 'key', 'gem'],
      },
    },
    needs: 'enemy' as const,
  },
  winsLevel: { description: 'Its defeat wins the level.', fields: EXIT_FIELDS, needs: 'enemy' as const },
  chases: {
    description: 'Turns towards the hero while it sees him, so that whatever moves it goes after him.',
    fields: {
      sight: sight(8),
      reaction: { ...seconds('Turns after', 0.5, 'How often it looks for him'), min: 0.1 },
    },
  },
  pursues: {
    description: 'Flies at the hero while it sees him, and back to its place when it does not. Walls stop it.',
    fields: { speed: speed(40), sight: sight(8) },
    decides: ['x', 'y'],
  },
  patrols: {
    description: 'Turns back once it has walked some way from its place.',
    fields: { reach: { ...cells('Reach', 3), description: 'How far it goes to each side' } },
    needs: 'walks' as const,
  },
  leaps: {
    description: 'Crouches, and leaps at the hero, at intervals.',
    fields: {
      leapEvery: seconds('Leaps every', 2, 'How long it stays on the ground; 0 is for ever'),
      leapPower: speed(380, 'Leap power'),
      leapSpeed: speed(80, 'Leap speed'),
    },
    needs: 'falls' as const,
    poses: ['crouching', 'leaping'],
  },
  slams: {
    description: 'Hangs at its place, drops when the hero is under it, and rises again.',
    fields: {
      slamRange: { ...cells('Drops within', 1, 64), min: 0, description: 'How near he must come, to the side' },
      slamRest: seconds('Rests for', 1, 'How long it stays on the ground'),
      riseSpeed: { ...speed(50, 'Rise speed'), description: 'At 0, it breaks on the ground' },
    },
    decides: ['y'],
    poses: ['shaking', 'falling', 'resting', 'rising'],
  },
  aims: {
    description: 'Chooses what `fires` sends, how many and which way, from any distance.',
    fields: {
      aim: { kind: 'choice', label: 'Aims', default: 'hero', choices: ['hero', 'ahead', 'down', 'up'] },
      shot: { kind: 'choice', label: 'Shot', default: 'pellet', choices: ['pellet', 'shot'] },
      shotSpeed: speed(90, 'Shot speed'),
      shots: count('Shots', 'How many at once; 0 holds its fire', 1, 0, 12),
      spread: { ...count('Spread', 'Between one shot and the next', 20, 0, 180), unit: '°' },
    },
    needs: 'fires' as const,
  },
  projectile: {
    description: 'Keeps the speed and direction that it was fired with, and bursts on a wall.',
    fields: {},
    decides: ['x', 'y'],
  },
} satisfies Record<string, TraitDeclaration>;

const TYPE_NAMING_FIELDS: Readonly<Record<string, string>> = { rewards: 'loot', aims: 'shot', prize: 'contents' };

/** The names of a type's fields that hold the name of another type. */
export function typeNamingFields({ traits }: { readonly traits: readonly string[] }): string[] {
  return traits.flatMap((trait) => TYPE_NAMING_FIELDS[trait] ?? []);
}
