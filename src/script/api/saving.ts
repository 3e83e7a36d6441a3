import { SAVED_NUMBERS } from '../game-link';
import type { Value } from '../sandbox';
import { finite, textOf, whole, type ApiEntry } from './api';

function slotOf(given: Value): number {
  if (typeof given === 'number' && given >= 0 && given < SAVED_NUMBERS) return whole(given);
  throw new Error(`The slot must be a number from 0 to ${SAVED_NUMBERS - 1}, not ${textOf(given)}.`);
}

export const SAVING_API: readonly ApiEntry[] = [
  {
    name: 'dget',
    forms: ['function dget(slot: number): number'],
    doc: `The saved number in a slot from 0 to ${SAVED_NUMBERS - 1}, or 0.`,
    example: 'printh(dget(0))',
    run: ({ game }, [slot]) => game.readNumber(slotOf(slot)),
  },
  {
    name: 'dset',
    forms: ['function dset(slot: number, value: number): void'],
    doc: 'Keeps a number across levels and lives. An exported game saves it; in the editor it rewinds, and each test starts without any.',
    example: 'dset(0, dget(0) + 1)',
    cost: 10,
    run: ({ game }, [slot, value]) => void game.writeNumber(slotOf(slot), finite('The value', value, Number.MAX_VALUE)),
  },
  {
    name: 'ownTitle',
    forms: ['function ownTitle(): boolean'],
    doc: "At the top of the project's script, says that it draws the title itself. A whole game then starts in play, where its save left off. True if the title is due now, and false as later levels and lives begin, and in a test of one level.",
    example: 'if (ownTitle()) level.hud = false',
    run: ({ game }) => game.claimTitle(),
  },
  {
    name: 'canContinue',
    forms: ['function canContinue(): boolean'],
    doc: 'Whether the player has got anywhere that `newGame` would lose.',
    example: 'if (canContinue()) print("CONTINUE", 100, 120)',
    cost: 10,
    run: ({ game }) => game.isContinued(),
  },
  {
    name: 'newGame',
    forms: ['function newGame(): void'],
    doc: 'After this tick, a whole game starts again from its first level, without its progress and saved numbers.',
    example: 'if (btnp("down")) newGame()',
    run: ({ game }) => void game.requestNewGame(),
  },
];
