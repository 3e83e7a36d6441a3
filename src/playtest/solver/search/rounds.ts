/** How one round of the search goes about it. */
export interface Round {
  /** With `everywhere`, a win does not end the round. That is for the reach overlay. */
  readonly aim: 'goal' | 'everywhere';
  /** For how many ticks a move is held. */
  readonly moveTicks: number;
  /** States that differ by less than about this many px count as one. */
  readonly grain: number;
  /** What each tick of play adds to a state's priority, which makes the search prefer quick routes. */
  readonly tickPrice: number;
  /** The round gives up after this many moves without getting nearer, doing a subgoal or seeing a new cell. */
  readonly patience: number;
  /** Which subgoals it goes for: those that could open the way, or the things that no play has touched yet. */
  readonly subgoals: 'none' | 'useful' | 'untouched';
  /** How many of the latest uses of named blocks and regions tell two states apart, in case their order matters. */
  readonly switchHistory: number;
  /** Where the rules are unknown, it also tries the buttons that would do nothing under the known ones. */
  readonly triesEveryMove: boolean;
  /** It keeps to its first distance field when bricks break and blocks appear. */
  readonly isHasty: boolean;
}

const PLAIN = {
  aim: 'goal',
  subgoals: 'none',
  switchHistory: 0,
  tickPrice: 0,
  triesEveryMove: false,
  isHasty: false,
} as const;

/** Long moves come first: they are quick to search, and give routes that a person could play. */
const ROUNDS: readonly Round[] = [
  { ...PLAIN, moveTicks: 8, grain: 8, patience: 3000 },
  { ...PLAIN, moveTicks: 6, grain: 6, patience: 6000, subgoals: 'useful', switchHistory: 4 },
  { ...PLAIN, moveTicks: 4, grain: 4, patience: 12_000 },
  { ...PLAIN, moveTicks: 8, grain: 8, patience: 12_000, subgoals: 'useful', switchHistory: 4, triesEveryMove: true },
  { ...PLAIN, moveTicks: 3, grain: 2, patience: 30_000 },
  { ...PLAIN, moveTicks: 5, grain: 4, patience: 30_000, subgoals: 'useful', switchHistory: 8, triesEveryMove: true },
  { ...PLAIN, moveTicks: 2, grain: 1, patience: 60_000, subgoals: 'useful', triesEveryMove: true },
];

/** After this many rounds the list starts again, as another lap. */
export const ROUNDS_A_LAP = ROUNDS.length;
/** About two thirds of the estimate that a tick at a run gains. */
const HURRIED_TICK_PRICE = 0.5;

interface Circumstances {
  /** The level's clock has run out in some play. */
  readonly isShortOfTime?: boolean;
  /** The distance field knows no way from the start: the opposite of its `isOpen`. */
  readonly isShut?: boolean;
  readonly isHasty?: boolean;
}

export function nthRound(
  index: number,
  { isShortOfTime = false, isShut = false, isHasty = false }: Circumstances = {},
): Round {
  const round = ROUNDS[index % ROUNDS_A_LAP]!;
  const lap = Math.floor(index / ROUNDS_A_LAP);
  // A spread would give each round another hidden class, and the search would be compiled again for each.
  return {
    aim: round.aim,
    moveTicks: round.moveTicks,
    switchHistory: round.switchHistory,
    triesEveryMove: round.triesEveryMove,
    isHasty,
    subgoals: isShut ? 'useful' : round.subgoals,
    // A slightly different grain keeps a lap from repeating the last one.
    grain: round.grain * (1 + lap / 8),
    patience: round.patience * 3 ** lap,
    // Every third round still takes its time, in case the way needs a wait.
    tickPrice: isShortOfTime && index % 3 !== 0 ? HURRIED_TICK_PRICE : 0,
  };
}

/** For the reach overlay: goes for the things that no play has touched. */
export const COLLECT_PASS: Round = {
  ...PLAIN,
  aim: 'everywhere',
  moveTicks: 7,
  grain: 8,
  patience: 3000,
  subgoals: 'untouched',
};
/** For the reach overlay: spreads evenly over the level. */
export const SPREAD_PASS: Round = { ...PLAIN, aim: 'everywhere', moveTicks: 6, grain: 6, patience: 20_000 };
