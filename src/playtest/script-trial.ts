import type { Game } from '../runtime/game';
import type { ScriptFailure } from '../script/sandbox';

/** Enough for `_update` and `_draw` to run, at 30 a second too. */
const TICKS = 2;

/** How the scripts of a game that has just been started fail at once, if they do. */
export function tryOpening(game: Game, onTick: () => void): ScriptFailure | undefined {
  for (let tick = 0; tick < TICKS && !game.failure; tick++) {
    onTick();
    game.step(0);
  }
  game.takeLog();
  return game.failure;
}
