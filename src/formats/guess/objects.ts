import { BUILT_IN_TYPES } from '../../model/entity-types';
import type { Thing } from '../draft/draft';
import type { Job } from '../job';
import { anyOf, firstMatch, wordsOf } from './words';

export const SOLID_SHAPE = 'solid shape';
export const LEFT_OUT = 'leave out';

const TYPE_NAMES = BUILT_IN_TYPES.filter(({ group }) => group).map(({ name }) => name);
const OPTIONS = [...TYPE_NAMES, SOLID_SHAPE, LEFT_OUT];

const ROLE_WORDS = [
  ['region', anyOf('camera|trigger|light|zone|area|region|bound')],
  ['checkpoint', anyOf('check ?point|save ?point|respawn')],
  ['spiker', anyOf('spiker|spiny|hedgehog')],
  ['shellback', anyOf('shell\\w*|turtle|koopa|snail')],
  ['cannon', anyOf('cannon|turret')],
  [
    'walker',
    anyOf('enemy|enemie|mob|monster|foe|baddie|walker|goomba|slime|blob|zombie|skeleton|spider|bat|crab|boss'),
  ],
  ['coin', anyOf('coin|gem|diamond|gold|jewel|ring|fruit|cherry|collect[ai]ble')],
  ['life', anyOf('life|heart')],
  ['grow', anyOf('mushroom|power ?up')],
  ['spring', anyOf('spring\\w*|bounce\\w*|trampoline|jump ?pad')],
  ['faller', anyOf('(falling|crumbling) ?platform')],
  ['lift', anyOf('moving ?platform|lift|elevator')],
  ['goal', anyOf('goal|exit|finish|end|flag ?pole|flag|win|victory')],
  ['start', anyOf('player\\w*|hero|start\\w*|spawn ?point|spawn|entrance|mario')],
  ['sign', anyOf('sign ?post|sign|text|label')],
  ['door', anyOf('door|portal|teleport\\w*|warp')],
  [SOLID_SHAPE, anyOf('colli\\w+|solid|wall|ground|floor|platform|obstacle')],
] as const;

/** What the source says about an object, the weightiest first. Any may be empty. */
export interface Clues {
  readonly type: string;
  readonly name: string;
  /** Its layer's name or its tags. */
  readonly around: string;
  /** It is a bare shape with an area, and shows no picture. */
  readonly isShape: boolean;
}

function roleIn(word: string, thing: Omit<Thing, 'role' | 'kind'>, { isShape }: Clues): string | undefined {
  const role = firstMatch(word, ROLE_WORDS);
  if (role === SOLID_SHAPE) return isShape ? role : undefined;
  if (role !== 'door' || thing.refers.length > 0) return role;
  const leadsOn = Object.keys(thing.properties).some((name) => anyOf('level|map|scene').test(wordsOf(name)));
  return leadsOn ? 'goal' : 'region';
}

/** Objects of one kind share a guess. */
export function withRole(thing: Omit<Thing, 'role' | 'kind'>, clues: Clues, job: Job): Thing {
  const { type, name, around } = clues;
  const variety = Object.entries(thing.properties).find(([key]) => /^(type|kind)$/i.test(key))?.[1];
  const kind = type || name || around || 'object';
  const byType = TYPE_NAMES.includes(type) ? type : roleIn(type, thing, clues);
  const detail = [typeof variety === 'string' ? variety : '', name].find((word) => roleIn(word, thing, clues));
  // A layer that is named for the player or the goal may hold other things too, so it speaks only for the nameless.
  const byLayer = roleIn(around, thing, clues);
  const isTold = kind === around || ['walker', 'coin', SOLID_SHAPE].includes(byLayer!);
  const guess =
    byType ??
    (thing.text === undefined ? undefined : 'sign') ??
    (detail && roleIn(detail, thing, clues)) ??
    (isTold ? byLayer : undefined) ??
    'region';
  const label = !byType && detail && detail !== kind && thing.text === undefined ? `${kind}: ${detail}` : kind;
  const role = job.guess({
    key: `object ${label} ${guess}`,
    section: 'Objects',
    label,
    options: OPTIONS,
    choice: guess,
    count: 1,
  });
  return { ...thing, kind, role };
}
