import { getOrCreate } from '../get-or-create';
import { NO_MEANING, type Meaning } from '../meanings/meaning';

const MOST_REMEMBERED = 1024;

/** Thousands of objects share a few names, and each name is asked about several times. */
function remembering<Result>(read: (name: string) => Result): (name: string) => Result {
  const results = new Map<string, Result>();
  return (name) => {
    if (results.size === MOST_REMEMBERED) results.clear();
    return getOrCreate(results, name, () => read(name));
  };
}

/** `isSpike`, `is_spike` and `Is-Spike2` are all "is spike". */
export const wordsOf = remembering((name) => {
  const spaced = name.slice(0, 200).replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return (spaced.toLowerCase().match(/\p{L}+/gu) ?? []).join(' ');
});

/** Matches any of the words or phrases, or their plurals. */
export function anyOf(choices: string): RegExp {
  return new RegExp(`\\b(${choices})s?\\b`);
}

export function says(name: string, pattern: RegExp): boolean {
  return name !== '' && pattern.test(wordsOf(name));
}

/** Gives a function that finds the first entry of the table that a name's words match. */
function firstMatchIn<Found>(table: readonly (readonly [Found, RegExp])[]): (name: string) => Found | undefined {
  const match = remembering((words) => table.find(([, pattern]) => pattern.test(words))?.[0]);
  return (name) => match(wordsOf(name));
}

const IN_FRONT = 'fg|foreground|front|overlay|above|over|top';
export const FOREGROUND = anyOf(IN_FRONT);
export const COLLISION = anyOf('colli\\w+|solid|hitbox\\w*|physics|mask|meta');
export const SLOPE = anyOf('[lr]?slope|ramp|stair');
const POINTED = 'spike|spiky|thorn|saw|sawblade|buzzsaw|blade|cact(us|i)';
/** Hazards that are things to see, unlike a zone of death. */
export const SPIKES = anyOf(POINTED);

const TERRAIN_WORDS = [
  [
    'scenery',
    anyOf(
      'bg|background|backdrop|back|behind|fg|foreground|front|overlay|above|deco\\w*|detail|prop|sky|shadow|shading|parallax|air|empty|(no|non|not) ?(colli\\w+|solid)',
    ),
  ],
  [
    'oneWay',
    anyOf(
      '(one|single) ?(way|sided?)|(jump|pass|drop|fall) ?(through|thru)|(semi|uni|half|top) ?(solid|colli\\w+)|solid ?top|top ?only|bridge|ledge',
    ),
  ],
  ['ladder', anyOf('ladder|climb\\w*|vine|rope')],
  [
    'hazard',
    anyOf(
      `${POINTED}|hazard\\w*|lava|acid|poison|toxic|danger\\w*|deadly|lethal|death|kill\\w*|damage|hurt|harm\\w*|trap|(don t|dont|do not) touch`,
    ),
  ],
  ['water', anyOf('water|liquid|swim\\w*|pool|ocean|sea')],
  ['coin', anyOf('coin|collect[ai]ble')],
  ['breakable', anyOf('break\\w*|destruct\\w*')],
  ['crumbling', anyOf('crumbl\\w+|(fall|falling|collapsing) ?(floor|block|tile)')],
  ['ice', anyOf('ice|icy|slippery')],
  ['mud', anyOf('mud|sticky')],
  ['conveyor', anyOf('conveyor')],
  ['platform', anyOf('platform')],
  [
    'solid',
    anyOf('solid|colli\\w+|wall|ground|floor|ceiling|block\\w*|terrain|geometry|obstacle|impassable|[lr]?slope|ramp'),
  ],
  // "Light walls" are walls.
  ['scenery', anyOf('light|lighting')],
] as const;

/** What a name says of the ground. The caller decides what a platform is: one-way as a tile, and often solid as a layer. */
export type Terrain = (typeof TERRAIN_WORDS)[number][0];

export const terrainIn = firstMatchIn<Terrain>(TERRAIN_WORDS);

const solidWith = (material: string): Meaning => ({ behaviours: ['solid'], material });

export const TERRAIN_MEANINGS: Record<Terrain, Meaning> = {
  scenery: NO_MEANING,
  solid: { behaviours: ['solid'] },
  oneWay: { behaviours: ['oneWay'] },
  platform: { behaviours: ['oneWay'] },
  ladder: { behaviours: ['ladder'] },
  hazard: { behaviours: ['hazard'] },
  coin: { behaviours: ['coin'] },
  breakable: { behaviours: ['solid', 'breakable'] },
  water: { behaviours: [], material: 'water' },
  crumbling: solidWith('crumbling'),
  ice: solidWith('ice'),
  mud: solidWith('mud'),
  conveyor: solidWith('conveyor-right'),
};

export function actsAsTerrain(name: string): boolean {
  return (terrainIn(name) ?? 'scenery') !== 'scenery';
}

const FLYING = 'bat|bird|fly|flie|flying|flyer|flier|bee|wasp|winged|ghost';
export const FLIERS = anyOf(FLYING);
export const HERO = anyOf('player\\w*|hero|start\\w*|mario|protagonist');
export const SPAWNER = anyOf('spawn ?point|spawn|spawner');

/** Words that name an entity wherever they stand, even on a tile. */
const ENTITY_WORDS = [
  [
    'goal',
    anyOf(
      'goal|exit|finish\\w*|flag ?pole|win|victory|next ?(level|map|stage|scene)|(level|map|stage|scene) ?(entity|change|complete\\w*|clear\\w*|end|transition)|end ?(level|point|zone|game)',
    ),
  ],
  // A trigger for an enemy is no enemy.
  ['region', anyOf('camera|trigger|sensor|detector|zone|area|region|bound|path|waypoint|patrol')],
  ['checkpoint', anyOf('check ?point|save ?point|respawn')],
  ['spiker', anyOf('spiker|spiny|hedgehog')],
  ['shellback', anyOf('shell|shellback|turtle|koopa|snail')],
  ['cannon', anyOf('cannon|turret')],
  ['coin', anyOf('coin|gem|diamond|jewel|fruit|cherry|cherrie|strawberry|collect[ai]ble|pickup')],
  [
    'walker',
    anyOf(
      `enemy|enemie|mob|monster|foe|baddie|walker|goomba|slime|blob|zombie|skeleton|goblin|orc|spider|crab|rat|snake|frog|chicken|boss|${FLYING}`,
    ),
  ],
  ['spring', anyOf('spring\\w*|bounce\\w*|bumper|trampoline|launcher|(jump|launch|boost) ?pad')],
  ['key', anyOf('key|key ?card')],
  ['lock', anyOf('lock|locked')],
  ['faller', anyOf('(falling|crumbling) ?platform')],
  ['lift', anyOf('moving ?platform|lift|elevator')],
  ['start', HERO],
] as const;

/** These name an entity only as an object. A tile may be the end of a ledge, or a picture of a mushroom. */
const OBJECT_WORDS = [
  ['region', anyOf('light')],
  ['room', anyOf('room')],
  ['coin', anyOf('gold|silver|ring|star|item|treasure')],
  ['life', anyOf('life|heart|health')],
  ['grow', anyOf('mushroom|power ?up')],
  ['goal', anyOf('end|flag')],
  ['start', anyOf('entrance')],
  ['sign', anyOf('sign ?post|sign|text|label')],
  ['door', anyOf('door|gate|portal|teleport\\w*|warp')],
] as const;

const entityIn = firstMatchIn<string>(ENTITY_WORDS);

export function entityOfTile(name: string): string | undefined {
  const role = entityIn(name);
  return role === 'region' ? undefined : role;
}

export const entityOfObject = firstMatchIn<string>([...ENTITY_WORDS, ...OBJECT_WORDS]);

/** What a word says of a tile. A "player wall" is a wall, while a "moving platform" is no ledge. */
export function tileMeaningIn(name: string): Meaning | undefined {
  const terrain = terrainIn(name);
  const role = entityOfTile(name);
  if (role && (!terrain || role === 'lift' || role === 'faller' || (role === 'lock' && terrain === 'solid')))
    return role === 'coin' ? TERRAIN_MEANINGS.coin : { ...NO_MEANING, role };
  if (terrain === 'conveyor' && says(name, anyOf('left'))) return solidWith('conveyor-left');
  return terrain && TERRAIN_MEANINGS[terrain];
}
