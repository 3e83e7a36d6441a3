import { nextRandom, seedFromText, type Seeded } from '../model/random';

/** Random choices that follow from a text, the same everywhere. */
export class Dice {
  private readonly state: Seeded;

  constructor(seed: string) {
    this.state = { seed: seedFromText(seed) };
  }

  between(low: number, high: number): number {
    return low + (high - low) * nextRandom(this.state);
  }

  /** A whole number. Both ends can come up. */
  roll(least: number, most: number): number {
    return least + Math.floor(this.between(0, most - least + 1));
  }

  chance(probability: number): boolean {
    return nextRandom(this.state) < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.roll(0, items.length - 1)]!;
  }
}
