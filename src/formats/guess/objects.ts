import { BUILT_IN_TYPES } from '../../model/entity-types';
import { BEHAVIOUR_TEXTS, type Behaviour } from '../../model/flags';
import type { SourceObject } from '../draft/draft';
import type { ImportJob } from '../job';
import { anyOf, behaviourIn, firstMatch, wordsOf } from './words';

const shapeRole = (behaviour: Behaviour): string => `${BEHAVIOUR_TEXTS[behaviour].name} shape`;

/** The roles of the shapes that give their behaviour to the tiles under them. */
export const SHAPE_ROLES: ReadonlyMap<string, Behaviour> = new Map(
  (['solid', 'oneWay', 'hazard', 'ladder'] as const).map((behaviour) => [shapeRole(behaviour), behaviour]),
);
export const SOLID_SHAPE = shapeRole('solid');
export const LEFT_OUT = 'leave out';

const TYPE_NAMES = BUILT_IN_TYPES.filter(({ group }) => group).map(({ name }) => name);
const OPTIONS = [...TYPE_NAMES, ...SHAPE_ROLES.keys(), LEFT_OUT];

/** Designers hide markers and collision shapes to see their art. Any other hidden object is not part of the level. */
const MARKER_ROLES = ['start', 'goal', 'region', 'room', 'door', 'checkpoint', ...SHAPE_ROLES.keys()];

const FLIERS = 'bat|bird|fly|flie|flying|flyer|flier|bee|wasp|winged';

const ROLE_WORDS = [
  ['region', anyOf('camera|trigger|light|zone|area|region|bound')],
  ['checkpoint', anyOf('check ?point|save ?point|respawn')],
  ['spiker', anyOf('spiker|spiny|hedgehog')],
  ['shellback', anyOf('shell\\w*|turtle|koopa|snail')],
  ['cannon', anyOf('cannon|turret')],
  [
    'walker',
    anyOf(`enemy|enemie|mob|monster|foe|baddie|walker|goomba|slime|blob|zombie|skeleton|spider|crab|boss|${FLIERS}`),
  ],
  ['coin', anyOf('coin|gem|diamond|gold|jewel|ring|fruit|cherry|collect[ai]ble')],
  ['life', anyOf('life|heart')],
  ['grow', anyOf('mushroom|power ?up')],
  ['spring', anyOf('spring\\w*|bounce\\w*|trampoline|jump ?pad')],
  ['faller', anyOf('(falling|crumbling) ?platform')],
  ['lift', anyOf('moving ?platform|lift|elevator')],
  ['goal', anyOf('goal|exit|finish|end|flag ?pole|flag|win|victory|next ?level|level ?(entity|change)')],
  ['start', anyOf('player\\w*|hero|start\\w*|spawn ?point|spawn|entrance|mario')],
  ['sign', anyOf('sign ?post|sign|text|label')],
  ['door', anyOf('door|portal|teleport\\w*|warp')],
] as const;

/** What the source says about an object, the strongest evidence first. Any may be empty. */
export interface Clues {
  readonly type: string;
  readonly name: string;
  /** Its layer's name or its tags. */
  readonly around: string;
  /** Weaker words: its image's name, its true properties and its layer's, and the groups around that. */
  readonly hints: readonly string[];
  /** It is a bare shape with an area, and shows no picture. */
  readonly isShape: boolean;
  /** It, or its layer, is switched off in the source's editor. */
  readonly isHidden?: boolean;
}

export function namesEntity(name: string): boolean {
  return ![undefined, 'region'].includes(firstMatch(name, ROLE_WORDS));
}

function roleIn(word: string, object: Omit<SourceObject, 'role' | 'kind'>, { isShape }: Clues): string | undefined {
  const role = firstMatch(word, ROLE_WORDS);
  const behaviour = isShape ? behaviourIn(word, 'solid') : undefined;
  const shape = [...SHAPE_ROLES].find(([, each]) => each === behaviour)?.[0];
  // A "death zone" is a hazard, while a "wall trigger" is no wall.
  if (!role || (role === 'region' && shape && shape !== SOLID_SHAPE)) return shape;
  if (role !== 'door' || object.references.length > 0) return role;
  const namesLevel = Object.keys(object.properties).some((name) => anyOf('level|map|scene').test(wordsOf(name)));
  return namesLevel ? 'goal' : 'region';
}

/** Objects of one kind share a guess. */
export function withRole(object: Omit<SourceObject, 'role' | 'kind'>, clues: Clues, job: ImportJob): SourceObject {
  const { type, name, around } = clues;
  const varieties = Object.entries(object.properties).flatMap(([key, value]) =>
    /(type|kind|class)$/i.test(key) && typeof value === 'string' ? value : [],
  );
  const kind = type || name || around || 'object';
  // Coyote's own export gives every door a target. A door from another editor may be the way out of its level.
  const isFromCoyote = TYPE_NAMES.includes(type) && (type !== 'door' || 'target' in object.properties);
  const byType = isFromCoyote ? type : roleIn(type, object, clues);
  const detail = [...varieties, name].find((word) => roleIn(word, object, clues));
  // A layer that is named for the player or the goal may hold other things too, so it decides only for nameless objects.
  const byLayer = roleIn(around, object, clues);
  const layerDecides = kind === around || ['walker', 'coin', ...SHAPE_ROLES.keys()].includes(byLayer!);
  const hint = type || detail ? undefined : clues.hints.find((word) => roleIn(word, object, clues));
  const byDetail = detail && roleIn(detail, object, clues);
  const byHint = hint && roleIn(hint, object, clues);
  const byText = object.text === undefined ? undefined : 'sign';
  // A shape's own word, such as `oneway`, is more exact than a layer of collisions.
  const hintRefinesLayer = byLayer === SOLID_SHAPE && SHAPE_ROLES.has(byHint!);
  const byDecidingLayer = layerDecides && !hintRefinesLayer ? byLayer : undefined;
  const guess = byType ?? byText ?? byDetail ?? byDecidingLayer ?? byHint ?? 'region';
  // The label shows the word that led to the guess, unless the type or the text did.
  const decidingHint = guess === byHint ? hint : undefined;
  const reason = byType || byText ? undefined : (detail ?? decidingHint);
  const isLeftOut = clues.isHidden && !MARKER_ROLES.includes(guess);
  const label = (reason && reason !== kind ? `${kind}: ${reason}` : kind) + (isLeftOut ? ' (hidden)' : '');
  const role = job.guess({
    key: `object ${label} ${guess}`,
    section: 'Objects',
    label,
    options: OPTIONS,
    choice: isLeftOut ? LEFT_OUT : guess,
    count: 1,
  });
  if (isLeftOut && role === LEFT_OUT) job.note('Hidden objects were left out', name || kind);
  const canFly = BUILT_IN_TYPES.some((one) => one.name === role && 'winged' in one.fields);
  const flies = canFly && [kind, name, ...varieties, hint ?? ''].some((word) => anyOf(FLIERS).test(wordsOf(word)));
  return { ...object, kind, role, properties: flies ? { winged: true, ...object.properties } : object.properties };
}
