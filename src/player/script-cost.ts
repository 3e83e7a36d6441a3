import type { Game } from '../runtime/game';

/** A browser's clock is too coarse for one tick, and a figure that changed every frame could not be read. */
const TICKS_A_READING = 30;

/** What a game's scripts take in a tick. */
export class ScriptCost {
  /** Undefined until there has been play, and while no script runs. */
  ms: number | undefined;
  private ticks = 0;
  private total = 0;

  measure<Result>(game: Game, ticks: number, play: () => Result): Result {
    game.clock = () => performance.now();
    game.scriptMs = 0;
    const result = play();
    game.clock = undefined;
    this.total += game.scriptMs;
    this.ticks += ticks;
    if (this.ticks >= TICKS_A_READING) {
      this.ms = this.total / this.ticks;
      this.ticks = this.total = 0;
    }
    if (!game.isScripted) this.ms = undefined;
    return result;
  }
}
