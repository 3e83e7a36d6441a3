import { TICKS_PER_SECOND } from '../model/tuning';

const DEATHS: Readonly<Record<string, string>> = {
  pit: 'fell into a pit',
  enemy: 'was hit by an enemy',
  hazard: 'hit a hazard',
  time: 'ran out of time',
  crushed: 'was crushed',
  script: 'was killed by the script',
};

/** What follows "The hero". */
export function describeDeath(cause: string): string {
  return DEATHS[cause] ?? 'died';
}

export function describeTime(ticks: number, decimals = 1): string {
  return `${(ticks / TICKS_PER_SECOND).toFixed(decimals)} s`;
}
