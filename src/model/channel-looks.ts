import { memoize } from './memo';
import type { Project } from './project';
import { seedFromText } from './random';
import { channelsOf } from './wires';

/** Four shades from dark to light. Starter sprites are drawn in the first ramp, which the others replace. */
export const CHANNEL_COLOURS = {
  red: ['#6e1f3c', '#ab2c44', '#e5483f', '#ff9fa4'],
  blue: ['#253160', '#2f559e', '#3884cf', '#8fd3f4'],
  green: ['#1c5448', '#2a7e4b', '#4fab45', '#d5f07f'],
  yellow: ['#8e5239', '#bb7641', '#fcb437', '#ffe869'],
  purple: ['#382450', '#573570', '#82509a', '#cfc6e0'],
  teal: ['#14303a', '#1d8a90', '#4ad4bf', '#cfeefa'],
  pink: ['#573570', '#d2628f', '#ff9fa4', '#fff0cf'],
  white: ['#423d5e', '#8b91ad', '#bec7d8', '#fdfbf4'],
} as const;

export type ChannelColour = keyof typeof CHANNEL_COLOURS;
export const COLOUR_NAMES = Object.keys(CHANNEL_COLOURS) as ChannelColour[];

/** Each is six rows of six pixels. A channel that is named after a colour has the symbol at that colour's place. */
export const CHANNEL_SYMBOLS = {
  circle: '.####. ###### ###### ###### ###### .####.',
  triangle: '..##.. ..##.. .####. .####. ###### ######',
  cross: '..##.. ..##.. ###### ###### ..##.. ..##..',
  bolt: '..###. .###.. ###### ...##. ..##.. .##...',
  moon: '.####. ###... ##.... ##.... ###..# .####.',
  bars: '###### ###### ...... ...... ###### ######',
  heart: '##..## ###### ###### ###### .####. ..##..',
  ring: '###### ###### ##..## ##..## ###### ######',
  saltire: '##..## ###### .####. .####. ###### ##..##',
  crown: '#.##.# #.##.# ###### ###### ###### ......',
  steps: '....## ....## ..#### ..#### ###### ######',
  arch: '.####. ###### ##..## ##..## ##..## ##..##',
  checks: '###... ###... ###... ...### ...### ...###',
  arrow: '..##.. ..##.. ###### ###### .####. ..##..',
  columns: '##..## ##..## ##..## ##..## ##..## ##..##',
  tee: '###### ###### ..##.. ..##.. ..##.. ..##..',
} as const;

export type ChannelSymbol = keyof typeof CHANNEL_SYMBOLS;
export const SYMBOL_NAMES = Object.keys(CHANNEL_SYMBOLS) as ChannelSymbol[];

export interface ChannelLook {
  readonly colour: ChannelColour;
  readonly symbol: ChannelSymbol;
}

/** The one that is used least, searching from the place that the name points at. So few looks change when a channel is added. */
function leastUsed<Item>(items: readonly Item[], taken: readonly Item[], name: string): Item {
  const start = (seedFromText(name) >>> 0) % items.length;
  const uses = (item: Item): number => taken.filter((other) => other === item).length;
  return [...items.slice(start), ...items.slice(0, start)].reduce((best, item) =>
    uses(item) < uses(best) ? item : best,
  );
}

function lookAmong(others: readonly ChannelLook[], name: string): ChannelLook {
  const index = COLOUR_NAMES.indexOf(name as ChannelColour);
  if (index >= 0) return { colour: COLOUR_NAMES[index]!, symbol: SYMBOL_NAMES[index]! };
  const words = name.toLowerCase().split(/[^a-z]+/);
  const colours = others.map(({ colour }) => colour);
  const symbols = others.map(({ symbol }) => symbol);
  return {
    colour: COLOUR_NAMES.find((colour) => words.includes(colour)) ?? leastUsed(COLOUR_NAMES, colours, name),
    symbol: leastUsed(SYMBOL_NAMES, symbols, name),
  };
}

/** Past this many, looks have long been shared, and comparing with all the others would only take time. */
const MOST_COMPARED = 64;

const looksOf = memoize((channels: readonly string[]) => {
  const isColour = (name: string): boolean => Object.hasOwn(CHANNEL_COLOURS, name);
  const looks = new Map<string, ChannelLook>();
  for (const name of [...channels.filter(isColour), ...channels.filter((name) => !isColour(name))])
    looks.set(name, lookAmong(looks.size < MOST_COMPARED ? [...looks.values()] : [], name));
  return looks;
});

/** Any name has a look. Up to sixteen channels of a project all have different symbols. */
export function channelLook(project: Pick<Project, 'levels' | 'entityTypes'>, name: string): ChannelLook {
  return looksOf(channelsOf(project)).get(name) ?? lookAmong([], name);
}
