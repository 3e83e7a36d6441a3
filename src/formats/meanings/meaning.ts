// What a kind of tile or object is in the game, and the words for that, such as "solid, slope 0 16, ice".
import { BUILT_IN_TYPES } from '../../model/entity-types';
import { shapeSchema } from '../../model/file/sprite-schema';
import { BEHAVIOURS, BEHAVIOUR_TEXTS, type Behaviour } from '../../model/flags';
import { STARTER_MATERIALS } from '../../model/materials';
import { Refusal } from '../../model/refusal';
import { SIDES, type Shape } from '../../model/shape';

export interface Meaning {
  readonly behaviours: readonly Behaviour[];
  readonly shape?: Shape;
  /** The name of a starter material. */
  readonly material?: string;
  /** An entity type, `LEFT_OUT` or `OWN_FLAG`. With one, the other keys say nothing. */
  readonly role?: string;
}

export const SCENERY = 'scenery';
export const LEFT_OUT = 'leave out';
/** For a tag that means nothing to the game, and is kept for scripts. */
export const OWN_FLAG = 'a flag of its own';

export const NO_MEANING: Meaning = { behaviours: [] };

/** Ice is a material here, which costs no flag bit. */
export const FLAG_BEHAVIOURS = BEHAVIOURS.filter((behaviour) => behaviour !== 'ice');
export const MATERIAL_NAMES = STARTER_MATERIALS.map(({ name }) => name);
export const ENTITY_NAMES = BUILT_IN_TYPES.filter(({ group }) => group).map(({ name }) => name);

export function isEntity(role: string | undefined): role is string {
  return role !== undefined && ENTITY_NAMES.includes(role);
}

export function hasFlagsOrMaterial({ behaviours, material }: Meaning): boolean {
  return behaviours.length > 0 || material !== undefined;
}

export function formatShape({ slope, ceiling, box, hurtsFrom }: Shape = {}): string[] {
  const words = [
    slope && `${ceiling ? 'ceiling' : 'slope'} ${slope.join(' ')}`,
    box && `box ${box.join(' ')}`,
    hurtsFrom && `from ${hurtsFrom}`,
  ];
  return words.filter((word) => word !== undefined);
}

export function formatMeaning({ behaviours, shape, material, role }: Meaning): string {
  const words = [...behaviours.map((one) => BEHAVIOUR_TEXTS[one].name), ...formatShape(shape), material ?? []].flat();
  return role ?? (words.join(', ') || SCENERY);
}

function parseShape(word: string): Shape | undefined {
  const [kind, ...rest] = word.split(' ');
  const numbers = rest.map(Number);
  const side = SIDES.find((name) => word === `from ${name}`);
  if (side) return { hurtsFrom: side };
  if (kind !== 'slope' && kind !== 'ceiling' && kind !== 'box') return undefined;
  const shape = shapeSchema.safeParse(
    kind === 'box' ? { box: numbers } : { slope: numbers, ...(kind === 'ceiling' && { ceiling: true }) },
  ).data;
  const form = kind === 'box' ? 'X Y WIDTH HEIGHT' : 'LEFT RIGHT';
  if (!shape) throw new Refusal(`Expected "${kind} ${form}", in whole px within a cell of 16.`);
  return shape;
}

const lettersOf = (text: string): string => text.replace(/[ _-]/g, '');

/** "coin" is a flag for a tile and an entity for an object. */
export function parseMeaning(text: string, subject: 'tile' | 'object'): Meaning {
  const words = text.split(',').map((word) => word.trim().toLowerCase().replace(/\s+/g, ' '));
  let meaning = NO_MEANING;
  for (const word of words) {
    const isWord = (name: string): boolean => lettersOf(name) === lettersOf(word);
    const behaviour = FLAG_BEHAVIOURS.find((one) => isWord(BEHAVIOUR_TEXTS[one].name));
    const role = [...ENTITY_NAMES, LEFT_OUT, ...(subject === 'tile' ? [OWN_FLAG] : [])].find(isWord);
    const material = MATERIAL_NAMES.find(isWord);
    const shape = parseShape(word);
    if (word === SCENERY && words.length === 1) return NO_MEANING;
    if (role && words.length === 1 && (subject === 'object' || !behaviour)) return { ...NO_MEANING, role };
    if (behaviour) meaning = { ...meaning, behaviours: [...new Set([...meaning.behaviours, behaviour])] };
    else if (material && !meaning.material) meaning = { ...meaning, material };
    else if (shape && (shape.hurtsFrom ?? !(meaning.shape?.slope ?? meaning.shape?.box)))
      meaning = { ...meaning, shape: { ...meaning.shape, ...shape } };
    else if (material ?? shape) throw new Refusal('A meaning has one shape and one material at most.');
    else if (role ?? word === SCENERY) throw new Refusal(`"${word}" cannot be combined with other words.`);
    else throw unknownWord(word);
  }
  return meaning;
}

function unknownWord(word: string): Refusal {
  const flags = FLAG_BEHAVIOURS.map((behaviour) => BEHAVIOUR_TEXTS[behaviour].name);
  return new Refusal(
    `"${word.slice(0, 40)}" is no meaning. Write ${SCENERY} or ${LEFT_OUT}; or flags (${flags.join(', ')}), ` +
      `with a slope, ceiling or box and a material (${MATERIAL_NAMES.join(', ')}); or an entity (${ENTITY_NAMES.join(', ')}).`,
  );
}
