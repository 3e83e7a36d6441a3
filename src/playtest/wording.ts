import { TICKS_PER_SECOND } from '../model/tuning';

const DEATHS: Readonly<Record<string, string>> = {
  pit: 'fell into a pit',
  enemy: 'was hit by an enemy',
  hazard: 'hit a hazard',
  time: 'ran out of time',
  crushed: 'was crushed',
  script: 'was killed by the script',
};

const CAUSES: Readonly<Record<string, string>> = {
  pit: 'in a pit',
  enemy: 'by an enemy',
  hazard: 'on a hazard',
  time: 'by running out of time',
  crushed: 'by being crushed',
  script: 'by the script',
};

/** What follows "The hero". */
export function describeDeath(cause: string): string {
  return DEATHS[cause] ?? 'died';
}

/** What follows "It must die". */
export function describeCause(cause: string): string {
  return CAUSES[cause] ?? `of "${cause}"`;
}

export function describeTime(ticks: number, decimals = 1): string {
  return `${(ticks / TICKS_PER_SECOND).toFixed(decimals)} s`;
}
