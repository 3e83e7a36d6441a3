import { nextRandom, seedFromText, type Seeded } from '../model/random';

/** Random choices that are seeded by a text, and are the same in every JavaScript engine. */
export class SeededRandom {
  private readonly state: Seeded;

  constructor(seed: string) {
    this.state = { seed: seedFromText(seed) };
  }

  between(low: number, high: number): number {
    return low + (high - low) * nextRandom(this.state);
  }

  /** A whole number from `least` to `most`, both included. */
  integer(least: number, most: number): number {
    return least + Math.floor(this.between(0, most - least + 1));
  }

  chance(probability: number): boolean {
    return nextRandom(this.state) < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.integer(0, items.length - 1)]!;
  }
}
