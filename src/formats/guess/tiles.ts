import { BEHAVIOURS, BEHAVIOUR_TEXTS, type Behaviour } from '../../model/flags';
import type { Job } from '../job';
import { behaviourIn } from './words';

export const NOTHING = 'nothing';
const OWN_FLAG = 'a flag of its own';

export const BEHAVIOUR_NAMES = BEHAVIOURS.map((behaviour) => BEHAVIOUR_TEXTS[behaviour].name);

export function behaviourNamed(name: string): Behaviour | undefined {
  return BEHAVIOURS[BEHAVIOUR_NAMES.indexOf(name)];
}

export function nameOf(behaviour: Behaviour | 'scenery' | undefined, otherwise: string): string {
  return behaviour && behaviour !== 'scenery' ? BEHAVIOUR_TEXTS[behaviour].name : otherwise;
}

/** Where one word says all about a cell, bricks and ice hold too. */
export function flagsForAll(behaviour: Behaviour | undefined, job: Job): number {
  const holds = behaviour === 'breakable' || behaviour === 'ice';
  return behaviour ? job.flagFor(behaviour) | (holds ? job.flagFor('solid') : 0) : 0;
}

function ask(label: string, choice: string, job: Job, more: readonly string[] = []): string {
  return job.guess({
    key: `tile ${label}`,
    section: 'Tiles',
    label,
    options: [...BEHAVIOUR_NAMES, ...more, NOTHING],
    choice,
  });
}

/** The flag for a tile's class, tag or true property. One that means nothing to the game is kept for scripts. */
export function flagOfTag(source: string, tag: string, job: Job): number {
  const choice = ask(`${source} “${tag}”`, nameOf(behaviourIn(tag, 'oneWay'), OWN_FLAG), job, [OWN_FLAG]);
  const behaviour = behaviourNamed(choice);
  return behaviour ? job.flagFor(behaviour) : choice === OWN_FLAG ? job.namedFlag(tag) : 0;
}

export function flagsOfProperty(name: string, value: unknown, job: Job): number {
  const text = String(typeof value === 'object' ? '' : (value as string)).trim();
  if (/^(false|no|none|0)$/i.test(text)) return 0;
  if (/^(true|yes)$/i.test(text)) return flagOfTag('Property', name, job);
  const meant = (behaviour: ReturnType<typeof behaviourIn>): boolean => !!behaviour && behaviour !== 'scenery';
  if (text.length <= 40 && meant(behaviourIn(text, 'oneWay'))) return flagOfTag('Value', text, job);
  if (meant(behaviourIn(name, 'oneWay'))) return flagOfTag('Property', name, job);
  job.note('These properties of tiles were left out', name);
  return 0;
}

export function flagsOfShapes(job: Job): number {
  job.note('A tile with collision shapes, a slope too, counts as its whole cell.');
  return flagsForAll(behaviourNamed(ask('Tiles with collision shapes', 'solid', job)), job);
}

/** A value with a name that says nothing is solid, unless its layer's name says otherwise. */
export function flagsOfGridValue(layer: string, value: number, name: string, job: Job): number {
  const guess = behaviourIn(name, 'oneWay') ?? behaviourIn(layer, 'solid') ?? 'solid';
  const choice = ask(`${layer}: ${value}${name && ` ${name}`}`, nameOf(guess, NOTHING), job);
  return flagsForAll(behaviourNamed(choice), job);
}
