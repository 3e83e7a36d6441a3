import { Refusal } from './refusal';

/** The buttons held during one tick, a bit each, in the order of `btn`. */
export type Buttons = number;

export const BUTTON_NAMES = ['left', 'right', 'up', 'down', 'jump', 'run', 'action'] as const;
export type ButtonName = (typeof BUTTON_NAMES)[number];

export function buttonBit(name: ButtonName): Buttons {
  return 1 << BUTTON_NAMES.indexOf(name);
}

export const LEFT = buttonBit('left');
export const RIGHT = buttonBit('right');
export const UP = buttonBit('up');
export const DOWN = buttonBit('down');
export const JUMP = buttonBit('jump');
export const RUN = buttonBit('run');
export const ACTION = buttonBit('action');
export const ALL_BUTTONS: Buttons = (1 << BUTTON_NAMES.length) - 1;

// These come from the pause menu of a whole game. They are given with a tick's buttons, but no script hears of them.
/** Gives up the life. */
export const RETRY: Buttons = 1 << 15;
/** Leaves the level for the map. */
export const LEAVE: Buttons = 1 << 14;

/** Jump is written last, as in `right+run+jump`. */
const WORDS = new Map<string, Buttons>([
  ...BUTTON_NAMES.filter((name) => name !== 'jump').map((name) => [name, buttonBit(name)] as const),
  ['retry', RETRY],
  ['map', LEAVE],
  ['jump', JUMP],
]);

export interface Hold {
  buttons: Buttons;
  ticks: number;
}

/** Ten hours. */
export const MAX_INPUT_TICKS = 2_160_000;

function parseHold(word: string): Hold {
  const [, names = '', count = '1'] = /^([^*]+)(?:\*(\d+))?$/.exec(word) ?? [];
  if (!names) throw new Refusal(`"${word}" is not an input. Write buttons and ticks, as in right+run*60 or -*30.`);
  let buttons = 0;
  for (const name of names === '-' ? [] : names.split('+')) {
    const bit = WORDS.get(name.toLowerCase());
    if (bit === undefined) {
      throw new Refusal(
        `"${name}" in "${word}" is not a button. The buttons are ${BUTTON_NAMES.join(', ')}, or - for none.`,
      );
    }
    buttons |= bit;
  }
  return { buttons, ticks: Number(count) };
}

/** Reads `right+run*180 right+run+jump*60 -*30`. A word without a count lasts one tick. */
export function parseInputs(text: string): Hold[] {
  const words = text
    .replace(/\s+/g, ' ')
    .replace(/ ?([+*]) ?/g, '$1')
    .split(' ')
    .filter(Boolean);
  const holds = words.map(parseHold);
  if (lengthOf(holds) > MAX_INPUT_TICKS) {
    throw new Refusal(`Inputs may last at most ${MAX_INPUT_TICKS.toLocaleString('en')} ticks (ten hours).`);
  }
  return holds;
}

export function formatInputs(holds: readonly Hold[]): string {
  const word = ({ buttons, ticks }: Hold): string => {
    const names = [...WORDS.keys()].filter((name) => buttons & WORDS.get(name)!);
    return `${names.join('+') || '-'}*${ticks}`;
  };
  return holds.map(word).join(' ');
}

export function appendTick(holds: Hold[], buttons: Buttons): void {
  const last = holds.at(-1);
  if (last?.buttons === buttons) last.ticks++;
  else holds.push({ buttons, ticks: 1 });
}

export function* eachTick(holds: readonly Hold[]): Generator<Buttons> {
  for (const { buttons, ticks } of holds) for (let tick = 0; tick < ticks; tick++) yield buttons;
}

/** In ticks. */
export function lengthOf(holds: readonly Hold[]): number {
  return holds.reduce((sum, { ticks }) => sum + ticks, 0);
}

/** -1 for left, 1 for right, and 0 for both or neither. */
export function heldDirection(buttons: Buttons): number {
  return (buttons & RIGHT ? 1 : 0) - (buttons & LEFT ? 1 : 0);
}
