import { isPlainObject, isSame, ownValue } from '../equality';
import { findLevel, findSprite } from '../lookup';
import type { Project } from '../project';
import { findSong, findSound } from '../sound';
import { counted } from '../wording';

/** The designer's words for keys whose names do not say it. Any other key is spelled out, as `timeLimit` is "time limit". */
const KEY_WORDS: Readonly<Record<string, string>> = {
  id: "saved games' id",
  hud: 'HUD',
  arrivesWith: 'abilities on arrival',
  mapPlace: 'place on the map',
  mapSprite: 'sprite on the map',
  words: 'the word',
  glyphs: 'the letter',
  fps: 'frame rate',
  holds: 'frame timing',
  foot: 'foot point',
  frames: 'pixels',
  screen: 'screen size',
  eventSounds: 'the sound of',
  poses: 'the pose',
  physics: '',
  fields: '',
  definedBy: 'defining script',
  trace: 'recorded path',
  from: 'starting place',
};

/** What an item of each of the project's lists is called. */
export const LIST_NOUNS = {
  sprites: 'sprite',
  sounds: 'sound',
  songs: 'song',
  entityTypes: 'type',
  materials: 'material',
  terrains: 'terrain',
  stamps: 'stamp',
} as const;

export function keyInWords(key: string): string {
  return (
    (ownValue(KEY_WORDS, key) as string | undefined) ??
    key.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
  );
}

function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

/** As in "a walker" or "3 walkers". */
export function several(count: number, noun: string): string {
  return count === 1 ? withArticle(noun) : counted(count, noun, /(s|x|ch|sh)$/.test(noun) ? `${noun}es` : `${noun}s`);
}

const LONGEST_VALUE = 40;

/** What a number under this key stands for. */
function numberInWords(project: Project, keys: readonly string[], number: number): string | undefined {
  if (keys.some((key) => /^song$|Song$/.test(key))) return findSong(project, number)?.name;
  if (keys.includes('eventSounds')) return findSound(project, number)?.name;
  if (keys.includes('poses') || keys.includes('mapSprite')) return findSprite(project, number)?.name;
  return keys.includes('sky') ? project.palette[number] : undefined;
}

/** Undefined for a value that is too long for a sentence. `keys` lead to it. */
export function valueInWords(project: Project, keys: readonly string[], value: unknown): string | undefined {
  if (value === undefined || value === null) return 'not set';
  if (keys.at(-1) === 'mapBackdrop' && typeof value === 'string') return findLevel(project, value)?.name;
  if (isPlainObject(value) && typeof value.level === 'string' && !value.entity)
    return findLevel(project, value.level)?.name;
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (typeof value === 'number') return numberInWords(project, keys, value) ?? String(value);
  const isFlat = Array.isArray(value) && value.every((item) => typeof item !== 'object');
  const text = typeof value === 'string' ? JSON.stringify(value) : isFlat ? value.join(', ') || 'none' : undefined;
  return text !== undefined && text.length <= LONGEST_VALUE ? text : undefined;
}

/** The two projects, in one numbering. */
export interface Compared {
  readonly before: Project;
  readonly after: Project;
}

/** A phrase for each key that differs, at any depth, as in "time limit 300 → 200". Unknown keys are told too. */
export function describeKeys(
  projects: Compared,
  before: object,
  after: object,
  skipped: readonly string[] = [],
  outerKeys: readonly string[] = [],
): string[] {
  return Object.keys({ ...before, ...after }).flatMap((key) => {
    const old = ownValue(before, key);
    const now = ownValue(after, key);
    if (skipped.includes(key) || isSame(old, now)) return [];
    const keys = [...outerKeys, key];
    const isTable = (value: unknown): value is object | undefined =>
      value === undefined || (isPlainObject(value) && !('level' in value));
    const inner = isTable(old) && isTable(now) ? describeKeys(projects, old ?? {}, now ?? {}, [], keys) : [];
    if (inner.length > 0) return inner;
    const name = keys.map(keyInWords).filter(Boolean).join(' ') || key;
    const from = valueInWords(projects.before, keys, old);
    const to = valueInWords(projects.after, keys, now);
    if (key === 'name' && outerKeys.length === 0) return [`renamed from ${JSON.stringify(old)}`];
    return [from !== undefined && to !== undefined ? `${name} ${from} → ${to}` : `${name} changed`];
  });
}
