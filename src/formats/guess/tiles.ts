import { BEHAVIOURS, BEHAVIOUR_TEXTS, flagByte, type Behaviour } from '../../model/flags';
import type { ImportJob } from '../job';
import { namesEntity } from './objects';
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

/** The flags of a cell that one word describes in full. Bricks and ice are then solid too. */
export function flagsForAll(behaviour: Behaviour | undefined, job: ImportJob): number {
  if (!behaviour) return 0;
  const flag = job.flagFor(behaviour);
  const isAlsoSolid = behaviour === 'breakable' || behaviour === 'ice';
  return isAlsoSolid ? flag | job.flagFor('solid') : flag;
}

function guessBehaviour(label: string, choice: string, job: ImportJob, more: readonly string[] = []): string {
  return job.guess({
    key: `tile ${label}`,
    section: 'Tiles',
    label,
    options: [...BEHAVIOUR_NAMES, ...more, NOTHING],
    choice,
  });
}

/** The flag for a tile's class, tag or true property. One that means nothing to the game is kept for scripts. */
export function flagOfTag(source: 'Class' | 'Tag' | 'Property' | 'Value', tag: string, job: ImportJob): number {
  const choice = guessBehaviour(`${source} “${tag}”`, nameOf(behaviourIn(tag, 'oneWay'), OWN_FLAG), job, [OWN_FLAG]);
  const behaviour = behaviourNamed(choice);
  if (!behaviour) return choice === OWN_FLAG ? job.namedFlag(tag) : 0;
  // A property is one of several, and leaves it to the others whether the tile is solid.
  return source === 'Property' ? job.flagFor(behaviour) : flagsForAll(behaviour, job);
}

export function flagsOfProperty(name: string, value: unknown, job: ImportJob): number {
  const text = String(typeof value === 'object' ? '' : (value as string)).trim();
  if (/^(false|no|none|0)$/i.test(text)) return 0;
  if (/^(true|yes)$/i.test(text)) return flagOfTag('Property', name, job);
  const acts = (behaviour: ReturnType<typeof behaviourIn>): boolean => !!behaviour && behaviour !== 'scenery';
  if (text.length <= 40 && acts(behaviourIn(text, 'oneWay'))) return flagOfTag('Value', text, job);
  if (acts(behaviourIn(name, 'oneWay'))) return flagOfTag('Property', name, job);
  job.note('These properties of tiles were left out', name);
  return 0;
}

/** In a collection each image has a name. "Wall" may be only a picture of one, but a ladder, spike or coin is meant to act. */
export function flagsOfImageName(name: string, job: ImportJob): number {
  const behaviour = behaviourIn(name, 'solid');
  if (behaviour !== 'ladder' && behaviour !== 'hazard' && behaviour !== 'coin') return 0;
  const choice = nameOf(behaviour, NOTHING);
  return flagsForAll(behaviourNamed(guessBehaviour(`Images named like a ${choice}`, choice, job)), job);
}

/** Other engines mark a ledge or a ladder as colliding too. Here that would make a wall of it. */
export function withoutNeedlessSolid(flags: number, job: ImportJob): number {
  return flags & flagByte(job.flags, ['oneWay', 'ladder', 'coin']) ? flags & ~flagByte(job.flags, ['solid']) : flags;
}

export function flagsOfShapes(job: ImportJob): number {
  job.note('A tile with collision shapes, a slope too, counts as its whole cell.');
  return flagsForAll(behaviourNamed(guessBehaviour('Tiles with collision shapes', 'solid', job)), job);
}

/** A value with a name that says nothing is solid, unless its layer's name says otherwise or it marks an entity's place. */
export function flagsOfGridValue(layer: string, value: number, name: string, job: ImportJob): number {
  const byLayer = namesEntity(name) ? undefined : (behaviourIn(layer, 'solid') ?? 'solid');
  const guess = behaviourIn(name, 'oneWay') ?? byLayer;
  const choice = guessBehaviour(`${layer}: ${value}${name && ` ${name}`}`, nameOf(guess, NOTHING), job);
  return flagsForAll(behaviourNamed(choice), job);
}
