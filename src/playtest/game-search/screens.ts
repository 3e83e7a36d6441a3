import { JUMP, LEAVE, appendTick, type Buttons, type Hold } from '../../model/inputs';
import { movesOnMap } from '../../model/map-walk';
import type { Game } from '../../runtime/game';

// The search plays the screens between the levels by rule.

/** Longer than any screen, walk or pause after a win. */
const PATIENCE = 600;
/** So that someone who watches the route can read the title and the map. */
const PAUSE_TICKS = 40;

/** Steps a game, and writes down the buttons. */
export class Recorder {
  readonly holds: Hold[] = [];

  constructor(
    readonly game: Game,
    private readonly onTick?: () => void,
  ) {}

  step(buttons: Buttons, ticks = 1): void {
    for (let tick = 0; tick < ticks; tick++) {
      this.onTick?.();
      this.game.step(buttons);
      appendTick(this.holds, buttons);
    }
    this.game.takeLog();
  }

  /** Waits out a win or a card, and leaves the title. It ends in a level, on the map, or at the ending. */
  passScreens(): void {
    const { game } = this;
    if (game.phase === 'title') {
      this.step(0, PAUSE_TICKS);
      this.step(JUMP);
    }
    const isWaiting = (): boolean => game.phase === 'card' || (game.phase === 'playing' && game.outcome === 'won');
    for (let tick = 0; tick < PATIENCE && isWaiting(); tick++) this.step(0);
  }

  /** From a level or the map, goes over the map into an open level. */
  enterFromMap(level: string): void {
    const { game } = this;
    if (game.phase === 'playing') this.step(LEAVE);
    this.step(0, PAUSE_TICKS);
    for (const button of this.buttonsTo(level)) {
      this.step(button);
      for (let tick = 0; tick < PATIENCE && game.isWalkingOnMap; tick++) this.step(0);
    }
    this.step(JUMP);
    this.passScreens();
  }

  private buttonsTo(goal: string): readonly Buttons[] {
    const { project, progress, levelToFinish } = this.game;
    const ways = new Map<string, readonly Buttons[]>([[levelToFinish, []]]);
    for (const [level, buttons] of ways) {
      for (const [button, next] of movesOnMap(project, progress, level))
        if (!ways.has(next)) ways.set(next, [...buttons, button]);
    }
    return ways.get(goal) ?? [];
  }
}
