/** How many numbers a game saves for its scripts. */
export const SAVED_NUMBERS = 64;

/** What scripts may ask of the game around the level. All of it is part of the game's state, and so rewinds. */
export interface GameLink {
  /** A slot that was never written holds 0. */
  readNumber(slot: number): number;
  writeNumber(slot: number, value: number): void;
  /**
   * While the scripts start: they draw their own title, so the built-in one is skipped and a saved game goes on at once.
   * True if this is the opening at which a title is due.
   */
  claimTitle(): boolean;
  /** Whether the hero has got anywhere that a new game would lose. */
  isContinued(): boolean;
  /** After this tick, a whole game starts again from its first level, without its progress and numbers. */
  requestNewGame(): void;
}
