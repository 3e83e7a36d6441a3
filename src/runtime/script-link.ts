import type { Project } from '../model/project';
import type { GameLink } from '../script/game-link';
import type { Flow } from './flow-state';
import { hasGotAnywhere } from './saved-game';

/** Gives scripts their part of a game's flow. */
export class ScriptLink implements GameLink {
  /** Whether the scripts claimed the title as the latest level opened. */
  hasOwnTitle = false;
  /** The level of a saved game is being opened in place of the title. */
  isResuming = false;

  /** A function, because a restore or an edit gives the game another flow or project. */
  constructor(private readonly game: () => { project: Project; flow: Flow }) {}

  readNumber(slot: number): number {
    return this.game().flow.records.numbers[slot] ?? 0;
  }

  writeNumber(slot: number, value: number): void {
    // JSON has no NaN or infinity, and a save must give back what a rewind does.
    const stored = Number.isFinite(value) ? value + 0 : 0;
    if (stored === this.readNumber(slot)) return;
    const { flow } = this.game();
    const before = flow.records.numbers;
    const numbers = Array.from({ length: Math.max(before.length, slot + 1) }, (_, each) => before[each] ?? 0);
    flow.records = { ...flow.records, numbers: numbers.with(slot, stored) };
  }

  claimTitle(): boolean {
    this.hasOwnTitle = true;
    return this.isResuming || this.game().flow.phase === 'title';
  }

  isContinued(): boolean {
    const { project, flow } = this.game();
    return hasGotAnywhere(project, flow);
  }

  requestNewGame(): void {
    this.game().flow.wantsNewGame = true;
  }
}
