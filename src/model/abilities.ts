import { entry, type TuningEntry } from './tuning-entry';

/** What a project needs to know of an ability without running it. Its code is in `engine/abilities/`. */
export interface AbilityDeclaration {
  readonly label: string;
  /** How a player uses it. */
  readonly description: string;
  /** These join the other tuning values, so their names must be unique among all of them. */
  readonly tuning: Readonly<Record<string, TuningEntry>>;
  /** The pose that every form gains, and the older pose that is shown where a project has no sprite for it. */
  readonly pose: string;
  readonly standInPose: string;
  /** When its sound plays. The sound's event, and the event that scripts hear, have the ability's name. */
  readonly event: string;
}

/** Every ability. A new one needs an entry here, and the compiler then asks for the rest. */
export const ABILITIES = {
  airJump: {
    label: 'Air jump',
    description: 'Press jump in the air to jump again.',
    tuning: {
      airJumps: entry('Air jumps', 'jumps', [1, 1, 9, 1], 'How often he can jump in the air before he lands'),
      airJumpPower: entry('Air jump power', '×', [0.9, 0.1, 2, 0.05], "An air jump's speed, as a part of a jump's"),
    },
    pose: 'air-jump',
    standInPose: 'jump',
    event: 'He jumps in the air',
  },
  wallJump: {
    label: 'Wall jump',
    description: 'Push against a wall to slide down it, and press jump to leap off.',
    tuning: {
      wallSlideSpeed: entry('Slide speed', 'px/s', [60, 0, 1000, 5], 'The fastest that he slides down a wall'),
      wallJumpPower: entry('Wall jump power', '×', [0.9, 0.1, 2, 0.05], "A wall jump's speed, as a part of a jump's"),
      wallJumpPush: entry('Push off', 'px/s', [170, 0, 1000, 10], 'The speed at which he leaves the wall'),
      wallJumpLock: entry('Held away', 'ticks', [10, 0, 60, 1], 'How long he cannot steer back to the wall'),
    },
    pose: 'wall-slide',
    standInPose: 'climb',
    event: 'He jumps off a wall',
  },
  dash: {
    label: 'Dash',
    description: 'Press action to dash in any of eight directions, once until he lands.',
    tuning: {
      dashSpeed: entry('Dash speed', 'px/s', [480, 50, 2000, 10], 'His speed during a dash'),
      dashTime: entry('Dash time', 'ticks', [9, 1, 60, 1], 'How long a dash lasts'),
      dashEndSpeed: entry('End speed', 'px/s', [280, 0, 2000, 10], 'The most speed that he keeps when a dash ends'),
      dashCooldown: entry('Cooldown', 'ticks', [4, 0, 120, 1], 'The wait between the end of a dash and the next'),
    },
    pose: 'dash',
    standInPose: 'jump',
    event: 'He dashes',
  },
  glide: {
    label: 'Glide',
    description: 'Hold jump to fall slowly.',
    tuning: {
      glideFallSpeed: entry('Glide fall', 'px/s', [80, 5, 1000, 5], 'The fastest that he falls while he glides'),
    },
    pose: 'glide',
    standInPose: 'jump',
    event: 'He begins to glide',
  },
  pound: {
    label: 'Pound',
    description: 'Press down in the air to slam down. In any form, that breaks bricks and sets off blocks.',
    tuning: {
      poundPause: entry('Wind-up', 'ticks', [8, 0, 60, 1], 'How long he hangs in the air before a pound'),
      poundSpeed: entry('Pound speed', 'px/s', [600, 50, 2000, 10], 'How fast he comes down in a pound'),
    },
    pose: 'pound',
    standInPose: 'crouch',
    event: 'His pound lands',
  },
} as const satisfies Record<string, AbilityDeclaration>;

export type AbilityName = keyof typeof ABILITIES;
export const ABILITY_NAMES = Object.keys(ABILITIES) as AbilityName[];

export type AbilityTuningName = { [Name in AbilityName]: keyof (typeof ABILITIES)[Name]['tuning'] }[AbilityName];

export const ABILITY_TUNING = Object.fromEntries(
  ABILITY_NAMES.flatMap((name) => Object.entries(ABILITIES[name].tuning)),
) as Readonly<Record<AbilityTuningName, TuningEntry>>;

export const ABILITY_EVENTS = Object.fromEntries(
  ABILITY_NAMES.map((name) => [name, ABILITIES[name].event]),
) as Readonly<Record<AbilityName, string>>;

/** A bit for each of `ABILITY_NAMES`. */
export type AbilitySet = number;

export const ALL_ABILITIES: AbilitySet = (1 << ABILITY_NAMES.length) - 1;

/** A name that is no ability's adds nothing. */
export function abilitySet(names: readonly unknown[]): AbilitySet {
  return ABILITY_NAMES.reduce((set, name, bit) => (names.includes(name) ? set | (1 << bit) : set), 0);
}

export function abilityNames(set: AbilitySet): AbilityName[] {
  return ABILITY_NAMES.filter((_, bit) => set & (1 << bit));
}

export function hasAbility(set: AbilitySet, name: AbilityName): boolean {
  return (set & (1 << ABILITY_NAMES.indexOf(name))) !== 0;
}
