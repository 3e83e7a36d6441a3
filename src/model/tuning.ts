export const TICKS_PER_SECOND = 60;

export interface TuningEntry {
  readonly label: string;
  readonly unit: string;
  readonly default: number;
  readonly min: number;
  readonly max: number;
  readonly step: number;
  readonly description: string;
}

function entry(
  label: string,
  unit: string,
  [value, min, max, step]: readonly [number, number, number, number],
  description: string,
): TuningEntry {
  return { label, unit, default: value, min, max, step, description };
}

/** Every number behind the hero's movement: [default, least, most, step]. */
export const TUNING = {
  gravity: entry('Gravity', 'px/s²', [1500, 50, 10_000, 50], 'Pulls the hero and every falling entity down'),
  maxFallSpeed: entry('Fastest fall', 'px/s', [600, 10, 5000, 10], 'No body falls faster than this'),
  acceleration: entry('Acceleration', 'px/s²', [400, 0, 10_000, 10], 'While a direction is held, in the air too'),
  deceleration: entry('Deceleration', 'px/s²', [300, 0, 10_000, 10], 'While no direction is held'),
  walkDrag: entry('Walk drag', '/px', [1 / 1000, 0, 0.01, 0.0001], 'More drag makes the top walking speed lower'),
  runDrag: entry('Run drag', '/px', [1 / 5000, 0, 0.01, 0.00005], 'More drag makes the top running speed lower'),
  jumpSpeed: entry('Jump speed', 'px/s', [200, 0, 2000, 5], 'Upward speed while the thrust lasts'),
  jumpRunBonus: entry('Run bonus', '×', [0.3, 0, 2, 0.05], 'The part of the horizontal speed that is added to a jump'),
  jumpThrust: entry('Jump thrust', 'ticks', [19, 1, 120, 1], 'How long holding jump keeps up the jump speed'),
  jumpBuffer: entry('Jump buffer', 'ticks', [6, 1, 30, 1], 'How long a press of jump waits for the ground'),
  coyoteTime: entry('Coyote time', 'ticks', [5, 0, 30, 1], 'How long a jump still works after leaving a ledge'),
  cornerCorrection: entry('Corner slide', 'px', [4, 0, 8, 1], 'A head that clips a corner by this much slides past'),
  stompBounce: entry('Stomp bounce', 'px/s', [400, 0, 2000, 10], 'Upward speed after a stomp'),
  climbSpeed: entry('Climb speed', 'px/s', [70, 10, 500, 5], 'On ladders'),
  iceGrip: entry('Ice grip', '×', [0.2, 0.05, 1, 0.05], 'The part of acceleration and braking that is left on ice'),
} as const satisfies Record<string, TuningEntry>;

export type TuningName = keyof typeof TUNING;
export type Tuning = Record<TuningName, number>;
/** Only the values that differ from the defaults, or from the project's. */
export type TuningOverrides = Readonly<Partial<Tuning>>;

export const TUNING_NAMES = Object.keys(TUNING) as TuningName[];

/** Later overrides win. */
export function resolveTuning(...overrides: TuningOverrides[]): Tuning {
  const value = (name: TuningName): number =>
    overrides.findLast((override) => override[name] !== undefined)?.[name] ?? TUNING[name].default;
  return Object.fromEntries(TUNING_NAMES.map((name) => [name, value(name)])) as Tuning;
}

export const TUNING_PRESETS: Readonly<Record<string, TuningOverrides>> = {
  Classic: {},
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
  Floaty: { gravity: 700, maxFallSpeed: 260, jumpSpeed: 160, jumpThrust: 22, stompBounce: 280 },
  Heavy: { gravity: 2200, acceleration: 300, deceleration: 500, jumpSpeed: 210, jumpThrust: 16, jumpRunBonus: 0.2 },
  Moon: { gravity: 260, maxFallSpeed: 160, deceleration: 120, jumpSpeed: 130, jumpThrust: 26, stompBounce: 180 },
};
