import type { Outlook } from './situations';

/** How one round of the search goes about it. */
export interface Style extends Outlook {
  readonly aim: 'goal' | 'everywhere';
  /** How long a move is held. */
  readonly ticks: number;
  /** States that differ by less than about this many px count as one. */
  readonly grain: number;
  /** The price of a tick. */
  readonly haste: number;
  /** Where a script runs, tries the buttons that would do nothing without one. */
  readonly triesAnything: boolean;
  /** Moves without news after which the round gives up. */
  readonly patience: number;
}

const PLAIN = { aim: 'goal', errands: 'none', recalls: 0, haste: 0, triesAnything: false } as const;

/** Long moves come first: they are quick to search, and give routes that a person could play. */
const ROUNDS: readonly Style[] = [
  { ...PLAIN, ticks: 8, grain: 8, patience: 3000 },
  { ...PLAIN, ticks: 6, grain: 6, patience: 6000, errands: 'useful', recalls: 4 },
  { ...PLAIN, ticks: 4, grain: 4, patience: 12_000 },
  { ...PLAIN, ticks: 8, grain: 8, patience: 12_000, errands: 'useful', recalls: 4, triesAnything: true },
  { ...PLAIN, ticks: 3, grain: 2, patience: 30_000 },
  { ...PLAIN, ticks: 5, grain: 4, patience: 30_000, errands: 'useful', recalls: 8, triesAnything: true },
  { ...PLAIN, ticks: 2, grain: 1, patience: 60_000, errands: 'useful', triesAnything: true },
];

export const ROUNDS_A_LAP = ROUNDS.length;
/** About two thirds of what a tick at a run brings. */
const HASTE = 0.5;

/** Each lap is more patient than the last. Once the level's clock has run out on the hero, most rounds hurry. Where the way is shut, all run errands. */
export function styleOfRound(round: number, { isShortOfTime = false, isShut = false } = {}): Style {
  const style = ROUNDS[round % ROUNDS.length]!;
  const lap = Math.floor(round / ROUNDS.length);
  // So that no lap repeats the last.
  const grain = style.grain * (1 + lap / 8);
  const errands = isShut ? 'useful' : style.errands;
  return {
    ...style,
    errands,
    grain,
    patience: style.patience * 3 ** lap,
    haste: isShortOfTime && round % 3 !== 0 ? HASTE : 0,
  };
}

/** Goes for the things that no play has touched. */
export const GLEANING: Style = {
  ...PLAIN,
  aim: 'everywhere',
  ticks: 7,
  grain: 8,
  patience: 3000,
  errands: 'untouched',
};
/** Spreads evenly. */
export const SURVEY: Style = { ...PLAIN, aim: 'everywhere', ticks: 6, grain: 6, patience: 20_000 };
