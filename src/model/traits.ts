import { ABILITY_NAMES } from './abilities';
import { ENEMY_TRAITS } from './enemy-traits';
import { amount, cells, seconds, speed, toggle, withDefault } from './entity-types/common-fields';
import { EXIT_FIELDS } from './exit-fields';
import type { Field } from './fields';
import { MECHANISM_TRAITS, turnsOn, waitsFor } from './mechanism-traits';

/** What a pickup can give the hero. */
export const GIFTS = ['coin', 'grow', 'fire', 'star', 'life'] as const;
export type Gift = (typeof GIFTS)[number];

/** Something about an entity that two of its traits could disagree on. */
export type Aspect = 'x' | 'y' | 'landing';

/** What a project needs to know of a trait without running it. Its code is in `engine/traits/`. */
export interface TraitDeclaration<Name extends string = string> {
  readonly description: string;
  /** The fields that it reads. Where a type does not have one of them, the trait goes by the default here. */
  readonly fields: Readonly<Record<string, Field>>;
  /** Another trait without which this one could never act. */
  readonly needs?: Name;
  /** What it must be alone in deciding. That excludes every other trait that `decides` or `affects` the same. */
  readonly decides?: readonly Aspect[];
  /** What it changes in a way that adds up with others that affect it. */
  readonly affects?: readonly Aspect[];
  /**
   * Whether it answers the hero's touch. One that `leads` must hear of it before any other, and one that `takes` every
   * touch leaves none for the traits after it.
   */
  readonly touches?: 'leads' | 'answers' | 'takes';
  /** The poses that it can show, for the type editor to offer. */
  readonly poses?: readonly string[];
  /** It excludes every other trait. */
  readonly isAlone?: true;
}

const winged = toggle('Winged', 'Hops along until it loses its wings');

/** Every trait. A new one needs an entry here, and the compiler then asks for its code in `engine/traits/index.ts`. */
export const TRAITS = {
  start: { description: 'Marks where the hero begins, and takes no part in play.', fields: {}, isAlone: true },
  goal: { description: 'Wins the level when the hero crosses it.', fields: { ...EXIT_FIELDS, waitsFor } },
  checkpoint: { description: 'Once touched, a lost life starts again here.', fields: {}, touches: 'answers' },
  door: {
    description: 'Takes the hero to its target. With a direction as its button, it is a pipe that he slides into.',
    fields: {
      target: { kind: 'link', label: 'Leads to', default: null },
      button: {
        kind: 'choice',
        label: 'Enter with',
        default: 'door',
        choices: ['door', 'down', 'up', 'left', 'right'],
      },
      waitsFor,
    },
    touches: 'answers',
  },
  sign: {
    description: 'Shows its text while the hero touches it.',
    fields: { text: { kind: 'text', label: 'Text', default: '' } },
    touches: 'answers',
  },
  region: {
    description: 'Tells scripts when the hero enters and leaves it, and can turn a channel on.',
    fields: {
      turnsOn: turnsOn('The channel that it turns on, for good'),
      when: {
        kind: 'choice',
        label: 'When',
        description: 'When the hero has entered it, or has cleared it of the enemies that were placed in it',
        default: 'entered',
        choices: ['entered', 'cleared'],
      },
    },
  },
  room: {
    description: 'Bounds the camera, and a lost life starts again where the hero came in.',
    fields: { turnsOn: turnsOn('The channel that is turned on once all the enemies placed in it are beaten') },
    isAlone: true,
  },
  marksTrap: {
    description: 'Tells the level report that a trap here is meant, and takes no part in play.',
    fields: {},
    isAlone: true,
  },
  walks: {
    description: 'Sets its sideways speed, by which `falls` or a script moves it.',
    fields: {
      speed: speed(30),
      turnsAtLedges: toggle('Turns at ledges', 'Turns round instead of walking off an edge'),
    },
  },
  falls: {
    description: 'Moves by its speed under gravity, turns round at walls, and is lost in a pit.',
    fields: {},
    affects: ['x', 'y'],
  },
  hops: {
    description: 'Jumps whenever it lands, for as long as it is winged.',
    fields: { winged: withDefault(winged, true) },
    needs: 'falls' as const,
    poses: ['wing'],
  },
  flies: {
    description: 'Goes straight ahead, through walls, until it is well out of sight or meets a lock or a gate.',
    fields: { speed: speed(60) },
    affects: ['x'],
  },
  hovers: {
    description: 'Flies to and fro around its place, bobbing above that height. It turns at walls.',
    fields: {
      speed: speed(30),
      reach: { ...cells('Reach', 3), description: 'How far it flies to each side' },
      bob: amount('Bob', 'How high it rises as it flies', 12, 'px'),
    },
    decides: ['y'],
    affects: ['x'],
  },
  marches: {
    description: 'Goes across and down through walls, and back, in formation with all that have the same fields.',
    fields: {
      speed: speed(30),
      reach: { ...cells('Reach', 3), description: 'How far it marches to the right' },
      drop: amount('Drop', 'How far it comes down at each turn', 8, 'px'),
      drops: amount('Drops', 'How often it comes down before it marches back up', 2),
    },
    decides: ['x', 'y'],
  },
  enemy: {
    description: 'Hurts the hero. A star, a shell, a fireball or a bump from below knocks it out.',
    fields: { turnsOn: turnsOn('The channel that its defeat turns on') },
    touches: 'takes',
  },
  stompable: {
    description: 'A stomp bounces the hero, and takes its wings, a hit point or else its life.',
    poses: ['flat'],
    fields: { winged },
    decides: ['landing'],
    touches: 'answers',
  },
  sturdy: {
    description: 'A stomp bounces the hero, and it lives on.',
    fields: { winged },
    decides: ['landing'],
    touches: 'answers',
  },
  shell: {
    description: 'A stomp makes it a resting shell. A touch sets that sliding, and a stomp stops it again.',
    poses: ['shell', 'sliding'],
    fields: {
      winged,
      shellSpeed: speed(200, 'Shell speed'),
      wakesAfter: seconds('Wakes after', 5, 'How long a resting shell stays shut'),
    },
    decides: ['landing'],
    touches: 'answers',
  },
  snaps: {
    description: 'Hides below its place, rises, waits and sinks again. It stays in while the hero is close.',
    fields: { pause: seconds('Pause', 1.5, 'How long it stays in, and out') },
    decides: ['y'],
  },
  fires: {
    description: 'Sends a shot towards the hero at intervals, unless he is close.',
    fields: {
      interval: { kind: 'number', label: 'Fires every', default: 3, min: 0.5, max: 600, step: 0.5, unit: 's' },
      speed: speed(90, 'Shot speed'),
      waitsFor,
    },
  },
  burns: {
    description: 'Bounces along the ground, and knocks out the first enemy that it meets.',
    fields: { speed: speed(240) },
    affects: ['x', 'y'],
  },
  block: {
    description: 'Fills a cell as a solid tile would. Only a script can move it, from cell to cell.',
    fields: { hidden: toggle('Hidden', 'Unseen, and not solid, until it is bumped') },
    decides: ['x', 'y'],
  },
  prize: {
    description: 'Gives its contents when bumped from below.',
    fields: {
      contents: {
        kind: 'choice',
        label: 'Contents',
        description: '"power" is a grow pickup for a small hero, and fire for a big one',
        default: 'coin',
        choices: ['coin', 'power', 'grow', 'fire', 'star', 'life'],
      },
      count: { kind: 'number', label: 'Count', default: 1, min: 1, max: 99, step: 1 },
    },
    needs: 'block' as const,
  },
  pickup: {
    description: 'Is taken by touch, and gives the hero a coin, a power or a life.',
    fields: { gives: { kind: 'choice', label: 'Gives', default: 'coin', choices: GIFTS } },
    touches: 'takes',
  },
  grants: {
    description: 'Is taken by touch, and gives the hero an ability for the rest of the game.',
    fields: { gives: { kind: 'choice', label: 'Gives', default: 'dash', choices: ABILITY_NAMES } },
    touches: 'takes',
  },
  refills: {
    description: 'Gives a hero who has used his dash another, and is then spent for a while.',
    fields: { returnsAfter: seconds('Returns after', 2.5, 'How long it stays spent') },
    touches: 'answers',
  },
  spring: {
    description: 'Throws the hero up when he lands on it.',
    fields: { power: speed(620, 'Power') },
    decides: ['landing'],
    touches: 'answers',
  },
  platform: { description: 'Holds from above, and carries its riders.', fields: {} },
  followsPath: {
    description: 'Moves along its path and back, through walls.',
    fields: {
      speed: speed(40),
      path: { kind: 'path', label: 'Path', default: [] },
      loops: toggle('Loops', 'Goes from the last point straight to the first, instead of turning back'),
      facesAhead: toggle('Faces ahead', 'Turns to look the way that it goes'),
      waitsFor,
    },
    decides: ['x', 'y'],
  },
  collapses: {
    description: 'Shakes once the hero stands on it, falls, and may later return.',
    fields: {
      delay: seconds('Holds for', 0.5, 'How long it shakes before it falls'),
      returnsAfter: seconds('Returns after', 0, 'How long after falling it is back; 0 is never'),
    },
    needs: 'platform' as const,
    decides: ['y'],
  },
  ...ENEMY_TRAITS,
  ...MECHANISM_TRAITS,
} satisfies Record<string, TraitDeclaration>;
