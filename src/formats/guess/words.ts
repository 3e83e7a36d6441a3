import type { Behaviour } from '../../model/flags';

/** `isSpike`, `is_spike` and `Is-Spike2` are all "is spike". */
export function wordsOf(name: string): string {
  const spaced = name.slice(0, 200).replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return (spaced.toLowerCase().match(/\p{L}+/gu) ?? []).join(' ');
}

/** Matches any of the words or phrases, or their plurals. */
export function anyOf(choices: string): RegExp {
  return new RegExp(`\\b(${choices})s?\\b`);
}

export function firstMatch<Meaning>(
  name: string,
  meanings: readonly (readonly [Meaning, RegExp])[],
): Meaning | undefined {
  const words = wordsOf(name);
  return meanings.find(([, pattern]) => pattern.test(words))?.[0];
}

const SCENERY =
  'bg|background|backdrop|back|behind|fg|foreground|front|overlay|above|deco\\w*|detail|prop|sky|water|shadow|shading|light|parallax|air|empty|(no|non|not) ?(colli\\w+|solid)';

const BEHAVIOUR_WORDS = [
  ['scenery', anyOf(SCENERY)],
  ['oneWay', anyOf('one ?(way|sided)|(jump|pass|drop) ?(through|thru)|semi ?solid')],
  ['ladder', anyOf('ladder|climb\\w*|vine|rope')],
  [
    'hazard',
    anyOf(
      'spike|hazard\\w*|lava|acid|danger\\w*|deadly|death|kill\\w*|damage|hurt|harm\\w*|trap|(don t|dont|do not) touch',
    ),
  ],
  ['coin', anyOf('coin|collect[ai]ble')],
  ['breakable', anyOf('break\\w*|destruct\\w*')],
  ['ice', anyOf('ice|icy|slippery')],
  ['solid', anyOf('solid|colli\\w+|wall|ground|floor|block\\w*|terrain|obstacle|impassable|[lr]?slope')],
  ['platform', anyOf('platform')],
] as const;

/** The behaviour that a name suggests. The caller says what "platform" means: one-way for a tile, solid for a layer. */
export function behaviourIn(name: string, platform: Behaviour): Behaviour | 'scenery' | undefined {
  const meaning = firstMatch(name, BEHAVIOUR_WORDS);
  return meaning === 'platform' ? platform : meaning;
}
