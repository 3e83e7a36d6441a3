import { ABILITY_TUNING } from './abilities';
import { entry } from './tuning-entry';

export const TICKS_PER_SECOND = 60;

const RUNNING = {
  acceleration: entry('Acceleration', 'px/s²', [400, 0, 10_000, 10], 'While a direction is held'),
  deceleration: entry('Deceleration', 'px/s²', [300, 0, 10_000, 10], 'While no direction is held'),
  turnRound: entry('Turn-round', '×', [1, 0.1, 10, 0.1], 'Multiplies acceleration while he steers against his speed'),
  airControl: entry('Air control', '×', [1, 0, 1, 0.05], 'The part of acceleration, braking and drag left in the air'),
  walkSpeed: entry('Top walk', 'px/s', [0, 0, 1000, 5], 'The top walking speed; at 0, only drag limits it'),
  runSpeed: entry('Top run', 'px/s', [0, 0, 1000, 5], 'The top running speed; at 0, only drag limits it'),
  overspeedBraking: entry('Excess braking', 'px/s²', [800, 0, 10_000, 10], 'How fast speed above a top speed is lost'),
  walkDrag: entry('Walk drag', '/px', [1 / 1000, 0, 0.01, 0.0001], 'More drag makes the top walking speed lower'),
  runDrag: entry('Run drag', '/px', [1 / 5000, 0, 0.01, 0.00005], 'More drag makes the top running speed lower'),
  climbSpeed: entry('Climb speed', 'px/s', [70, 10, 500, 5], 'On ladders'),
  iceGrip: entry('Ice grip', '×', [0.2, 0.05, 1, 0.05], 'The part of acceleration and braking that is left on ice'),
};

const JUMPING = {
  jumpSpeed: entry('Jump speed', 'px/s', [200, 0, 2000, 5], 'Upward speed while the thrust lasts'),
  jumpRunBonus: entry('Run bonus', '×', [0.3, 0, 2, 0.05], 'The part of the horizontal speed that is added to a jump'),
  jumpThrust: entry('Jump thrust', 'ticks', [19, 1, 120, 1], 'How long holding jump keeps up the jump speed'),
  jumpCut: entry('Jump cut', '×', [1, 0, 1, 0.05], 'The part of the upward speed that is left when jump is let go'),
  jumpPush: entry('Jump push', 'px/s', [0, 0, 300, 5], 'Speed that a jump adds in the held direction'),
  liftSpeedKept: entry('Lift speed kept', '×', [0, 0, 1, 0.05], "The part of a platform's speed that a jump keeps"),
  jumpBuffer: entry('Jump buffer', 'ticks', [6, 1, 30, 1], 'How long a press of jump waits for the ground'),
  coyoteTime: entry('Coyote time', 'ticks', [5, 0, 30, 1], 'How long a jump still works after leaving a ledge'),
  cornerCorrection: entry(
    'Corner slide',
    'px',
    [4, 0, 8, 1],
    'A head or a dash that clips a corner by this much slides past',
  ),
  stompBounce: entry('Stomp bounce', 'px/s', [400, 0, 2000, 10], 'Upward speed after a stomp'),
};

const FALLING = {
  gravity: entry('Gravity', 'px/s²', [1500, 50, 10_000, 50], 'Pulls the hero and every falling entity down'),
  maxFallSpeed: entry('Fastest fall', 'px/s', [600, 10, 5000, 10], 'Gravity makes no body fall faster than this'),
  apexGravity: entry('Apex gravity', '×', [1, 0.1, 1, 0.05], 'The part of gravity left near the top of a held jump'),
  apexSpeed: entry(
    'Apex below',
    'px/s',
    [80, 0, 500, 5],
    'He is near the top while he rises or falls slower than this',
  ),
  fallGravity: entry('Fall gravity', '×', [1, 1, 5, 0.1], "Multiplies the hero's gravity on the way down"),
  fastFall: entry(
    'Fast fall',
    '×',
    [1, 1, 3, 0.1],
    'Multiplies his gravity and fastest fall while he falls with down held',
  ),
};

const HITBOX = {
  heroWidth: entry('Width', 'px', [14, 8, 32, 1], "The width of the hero's hitbox"),
  smallHeight: entry('Small height', 'px', [16, 8, 48, 1], 'Its height while he is small, or crouches'),
  bigHeight: entry('Big height', 'px', [26, 8, 64, 1], 'Its height in his other forms'),
};

/** Every number behind the hero's movement. */
export const TUNING = { ...FALLING, ...RUNNING, ...JUMPING, ...HITBOX, ...ABILITY_TUNING };

export type TuningName = keyof typeof TUNING;
export type Tuning = Record<TuningName, number>;
/** Only the values that differ from the defaults, or from the project's. */
export type TuningOverrides = Readonly<Partial<Tuning>>;

export function tuningNamesIn(group: object): TuningName[] {
  return Object.keys(group) as TuningName[];
}

export const TUNING_NAMES = tuningNamesIn(TUNING);
export const HITBOX_NAMES = tuningNamesIn(HITBOX);

/** The values that make up how the hero feels, by their headings. A preset sets these and no others. */
export const FEEL_GROUPS: Readonly<Record<string, readonly TuningName[]>> = {
  Running: tuningNamesIn(RUNNING),
  Jumping: tuningNamesIn(JUMPING),
  Falling: tuningNamesIn(FALLING),
};
export const FEEL_NAMES = Object.values(FEEL_GROUPS).flat();

const DEFAULT_TUNING = Object.fromEntries(TUNING_NAMES.map((name) => [name, TUNING[name].default])) as Tuning;

/** Later overrides win. */
export function resolveTuning(...overrides: TuningOverrides[]): Tuning {
  // A copy has the shape of its original, which keeps reading it in every tick fast.
  const tuning = { ...DEFAULT_TUNING };
  for (const override of overrides) {
    for (const name of TUNING_NAMES) tuning[name] = override[name] ?? tuning[name];
  }
  return tuning;
}

export const TUNING_PRESETS: Readonly<Record<string, TuningOverrides>> = {
  Classic: {},
  /** One speed, reached and lost at once, and a short jump that hangs at its top. */
  Precise: {
    gravity: 1800,
    maxFallSpeed: 320,
    apexGravity: 0.5,
    fastFall: 1.5,
    acceleration: 2000,
    deceleration: 2000,
    airControl: 0.65,
    walkSpeed: 180,
    runSpeed: 180,
    walkDrag: 0,
    runDrag: 0,
    jumpSpeed: 230,
    jumpRunBonus: 0,
    jumpThrust: 13,
    jumpPush: 60,
    liftSpeedKept: 1,
    coyoteTime: 6,
    cornerCorrection: 8,
  },
  Snappy: {
    gravity: 2400,
    acceleration: 900,
    deceleration: 1400,
    walkDrag: 0.0016,
    runDrag: 0.0004,
    jumpSpeed: 270,
    jumpThrust: 14,
    stompBounce: 480,
  },
  /** As on 8-bit consoles: slow to start, hard to steer in the air, and down faster than up. */
  Heavy: {
    gravity: 1100,
    maxFallSpeed: 300,
    fallGravity: 2,
    acceleration: 260,
    deceleration: 300,
    turnRound: 2,
    airControl: 0.6,
    walkSpeed: 95,
    runSpeed: 160,
    overspeedBraking: 300,
    walkDrag: 0,
    runDrag: 0,
    jumpSpeed: 290,
    jumpRunBonus: 0.2,
    jumpThrust: 7,
    jumpCut: 0.5,
    coyoteTime: 2,
    stompBounce: 320,
  },
  Floaty: { gravity: 700, maxFallSpeed: 260, apexGravity: 0.6, jumpSpeed: 160, jumpThrust: 22, stompBounce: 280 },
  Moon: { gravity: 260, maxFallSpeed: 160, deceleration: 120, jumpSpeed: 130, jumpThrust: 26, stompBounce: 180 },
};
