import type { GameEvent } from '../../engine/scene';
import { eachTick, parseInputs } from '../../model/inputs';
import type { Game } from '../game';

/** Steps a game through a line of inputs, and gives all that happened. */
export function play(game: Game, inputs: string): GameEvent[] {
  const events: GameEvent[] = [];
  for (const buttons of eachTick(parseInputs(inputs))) {
    game.step(buttons);
    events.push(...game.events);
  }
  return events;
}
