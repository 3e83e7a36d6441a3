import { LIMITS } from '../../model/limits';
import { Refusal } from '../../model/refusal';

/** Each resource's limit, and the message for an import that goes past it. */
const RESOURCES = {
  read: [LIMITS.fileBytes, 'The files of one import may be at most 64 MB in all.'],
  unpacked: [LIMITS.fileBytes, 'An import may unpack to at most 64 MB.'],
  pixels: [LIMITS.fileBytes / 4, 'An import may unpack to at most 64 MB, which is 16,777,216 pixels of images.'],
  drawn: [LIMITS.fileBytes, 'An import may draw at most 67,108,864 pixels to make its sprites.'],
  cells: [LIMITS.levelCells * LIMITS.layers * 2, 'The layers of one import may have at most 33,554,432 cells.'],
  placed: [LIMITS.levelCells * LIMITS.layers * 2, 'The tiles of one import may cover at most 33,554,432 cells.'],
} as const;

export type Resource = keyof typeof RESOURCES;

export class OverBudget extends Refusal {}

/** Limits the work of one import. Work is counted before it is done, so a file that claims a huge size is refused at once. */
export class Budget {
  private readonly spent = { read: 0, unpacked: 0, pixels: 0, drawn: 0, cells: 0, placed: 0 };

  /** Refuses an amount that would go past the limit, or is not a number, without counting it. */
  check(resource: Resource, amount: number): void {
    const [limit, message] = RESOURCES[resource];
    if (!(this.spent[resource] + amount <= limit)) throw new OverBudget(message);
  }

  spend(resource: Resource, amount: number): void {
    this.check(resource, amount);
    this.spent[resource] += amount;
  }
}
