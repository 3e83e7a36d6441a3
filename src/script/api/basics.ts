import { BUTTON_NAMES } from '../../model/inputs';
import type { Value } from '../sandbox';
import { textOf, whole, type ApiEntry, type ApiState } from './api';

/** At 30 updates a second, as in PICO-8. Twice as many at 60. */
const REPEAT_DELAY = 15;
const REPEAT_INTERVAL = 4;

function buttonTest(isOn: (heldFor: number, state: ApiState) => boolean): NonNullable<ApiEntry['run']> {
  return ({ state, heldFor }, [button, player]): Value => {
    const mask = heldFor.reduce((bits, held, bit) => (isOn(held, state) ? bits | (1 << bit) : bits), 0);
    if (button === undefined) return mask;
    const bit = typeof button === 'string' ? (BUTTON_NAMES as readonly string[]).indexOf(button) : whole(button);
    if (typeof button === 'string' && bit < 0) throw new Error(`There is no button named "${button}".`);
    return whole(player) === 0 && bit >= 0 && bit < BUTTON_NAMES.length && (mask & (1 << bit)) !== 0;
  };
}

function loopFunction(name: string, doc: string, body: string): ApiEntry {
  return {
    name,
    forms: [`var ${name}: (() => void) | undefined`],
    doc,
    example: [`function ${name}() {\n  ${body};\n}`, `function ${name}()\n  ${body}\nend`],
  };
}

export const LOOP_API: readonly ApiEntry[] = [
  loopFunction('_init', 'Runs when the level starts, and again after the script is edited.', 'hero.form = "big"'),
  loopFunction('_update', 'Runs 30 times a second.', 'hero.score += 1'),
  loopFunction('_update60', 'Runs 60 times a second, in place of `_update`.', 'hero.vx -= 2'),
  loopFunction('_draw', 'Runs after each update. It draws over the level and under the HUD.', 'print("Hello!", 8, 40)'),
  { name: '__beginFrame', run: (context, [rate]) => context.beginFrame(whole(rate)) },
];

export const INPUT_API: readonly ApiEntry[] = [
  {
    name: 'btn',
    forms: ['function btn(button: ButtonRef, player?: number): boolean', 'function btn(): number'],
    doc: 'Whether a button is held: 0 to 6 are left, right, up, down, jump, run and action. Without one, a bit for each. Only player 0 has buttons.',
    example: 'if (btn("down")) hero.vy = 400',
    run: buttonTest((heldFor) => heldFor > 0),
  },
  {
    name: 'btnp',
    forms: ['function btnp(button: ButtonRef, player?: number): boolean', 'function btnp(): number'],
    doc: 'Whether a button was just pressed. Held for half a second, it repeats.',
    example: 'if (btnp("up")) hero.coins += 1',
    run: buttonTest((heldFor, { updatesPerSecond }) => {
      const scale = updatesPerSecond / 30;
      const sinceDelay = heldFor - 1 - REPEAT_DELAY * scale;
      return heldFor === 1 || (sinceDelay >= 0 && sinceDelay % (REPEAT_INTERVAL * scale) === 0);
    }),
  },
];

export const LOG_API: readonly ApiEntry[] = [
  {
    name: 'printh',
    forms: ['function printh(...values: unknown[]): void'],
    doc: 'Writes a line to the Console, and to the log of `coyote run`.',
    example: 'printh("The hero is at", hero.x, hero.y)',
  },
  {
    name: 'console',
    forms: ['const console: { log(...values: unknown[]): void }'],
    doc: '`console.log` is `printh`.',
    example: 'console.log(hero)',
  },
  { name: '__log', run: (context, [text]) => void context.log(textOf(text)) },
];
