import type { Save } from '../runtime/flow-state';
import type { Game } from '../runtime/game';

/** Tells when a game's save is worth storing again. The time that it has been played changes in every tick, and is not. */
export class SaveWatch {
  private seen: readonly unknown[] = [];

  changed(game: Game, isPaused: boolean): Save | undefined {
    const { save, phase } = game;
    const { level, respawn, progress, lives, gained } = save.game ?? {};
    const parts = [save.bestTimes, save.numbers, level, respawn?.at, progress, lives, gained, phase, isPaused];
    const isSame = parts.every((part, index) => part === this.seen[index]);
    this.seen = parts;
    return isSame ? undefined : save;
  }
}
