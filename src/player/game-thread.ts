import GameWorker from './game.worker?worker';

/** In an exported page, `scripts/players.ts` puts `standalone/game-thread.ts` in the place of this file. */
export function startGameThread(): Worker {
  return new GameWorker();
}
