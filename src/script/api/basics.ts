import { BUTTON_NAMES } from '../../model/inputs';
import { nextRandom } from '../../model/random';
import { TICKS_PER_SECOND } from '../../model/tuning';
import type { Value } from '../sandbox';
import { whole, type ApiEntry, type Machine } from './api';

/** At 30 updates a second, as in PICO-8. Twice as many at 60. */
const REPEAT_DELAY = 15;
const REPEAT_INTERVAL = 4;

function buttonTest(isOn: (heldFor: number, machine: Machine) => boolean): NonNullable<ApiEntry['run']> {
  return (machine, [button]): Value => {
    const mask = machine.heldFor.reduce((bits, held, bit) => (isOn(held, machine) ? bits | (1 << bit) : bits), 0);
    if (button === undefined) return mask;
    const bit = typeof button === 'string' ? (BUTTON_NAMES as readonly string[]).indexOf(button) : whole(button);
    if (typeof button === 'string' && bit < 0) throw new Error(`There is no button named "${button}".`);
    return bit >= 0 && bit < BUTTON_NAMES.length && (mask & (1 << bit)) !== 0;
  };
}

export const LOOP_API: readonly ApiEntry[] = [
  {
    name: '_init',
    forms: ['var _init: (() => void) | undefined'],
    doc: 'Runs when the level starts, and again after the script is edited.',
  },
  { name: '_update', forms: ['var _update: (() => void) | undefined'], doc: 'Runs 30 times a second.' },
  {
    name: '_update60',
    forms: ['var _update60: (() => void) | undefined'],
    doc: 'Runs 60 times a second, in place of `_update`.',
  },
  {
    name: '_draw',
    forms: ['var _draw: (() => void) | undefined'],
    doc: 'Runs after each update. It draws over the level and under the HUD.',
  },
  { name: '__beginFrame', run: (machine, [rate]) => machine.beginFrame(whole(rate)) },
];

export const INPUT_API: readonly ApiEntry[] = [
  {
    name: 'btn',
    forms: ['function btn(button: ButtonRef): boolean', 'function btn(): number'],
    doc: 'Whether a button is held: 0 to 5 are left, right, up, down, jump and run. Without one, a bit for each.',
    run: buttonTest((heldFor) => heldFor > 0),
  },
  {
    name: 'btnp',
    forms: ['function btnp(button: ButtonRef): boolean', 'function btnp(): number'],
    doc: 'Whether a button was just pressed. Held for half a second, it repeats.',
    run: buttonTest((heldFor, { updatesPerSecond }) => {
      const scale = updatesPerSecond / 30;
      const sinceDelay = heldFor - 1 - REPEAT_DELAY * scale;
      return heldFor === 1 || (sinceDelay >= 0 && sinceDelay % (REPEAT_INTERVAL * scale) === 0);
    }),
  },
];

export const NUMBER_API: readonly ApiEntry[] = [
  {
    name: 'time',
    forms: ['function time(): number'],
    doc: 'Seconds of play since the level started.',
    run: ({ scene }) => scene.world.tick / TICKS_PER_SECOND,
  },
  {
    name: 'rnd',
    forms: ['function rnd(limit?: number): number'],
    doc: 'A number from 0 up to, but not including, the limit (1 by default). Every run gives the same ones; so does `Math.random`.',
    run: ({ scene }, [limit = 1]) => nextRandom(scene.world) * Number(limit),
  },
  {
    name: 'srand',
    forms: ['function srand(seed: number): void'],
    doc: 'Starts `rnd` on the sequence of this seed.',
    run({ scene }, [seed]) {
      scene.world.seed = whole(Number(seed) * 0x10000);
    },
  },
  { name: 'flr', forms: ['function flr(value: number): number'], doc: 'Rounds down.' },
];

export const LOG_API: readonly ApiEntry[] = [
  {
    name: 'printh',
    forms: ['function printh(...values: unknown[]): void'],
    doc: 'Writes a line to the Console, and to the log of `coyote run`.',
  },
  { name: 'console', forms: ['const console: { log(...values: unknown[]): void }'], doc: '`console.log` is `printh`.' },
  { name: '__log', run: (machine, [text]) => void machine.log(String(text)) },
];
