import { LIMITS } from '../../model/limits';
import { Refusal } from '../../model/refusal';

const ACCOUNTS = {
  read: [LIMITS.fileBytes, 'The files of one import may be at most 64 MB in all.'],
  unpacked: [LIMITS.fileBytes, 'An import may unpack to at most 64 MB.'],
  pixels: [LIMITS.fileBytes / 4, 'An import may unpack to at most 64 MB, which is 16,777,216 pixels of images.'],
  drawn: [LIMITS.fileBytes, 'An import may draw at most 67,108,864 pixels to make its sprites.'],
  cells: [LIMITS.levelCells * LIMITS.layers * 2, 'The layers of one import may have at most 33,554,432 cells.'],
  placed: [LIMITS.levelCells * LIMITS.layers * 2, 'The tiles of one import may cover at most 33,554,432 cells.'],
} as const;

export type Account = keyof typeof ACCOUNTS;

export class OverBudget extends Refusal {}

/** What one import may cost. Work is paid for before it is done, so that a false claim is refused at once. */
export class Budget {
  private readonly spent = { read: 0, unpacked: 0, pixels: 0, drawn: 0, cells: 0, placed: 0 };

  /** Refuses what could not be paid for. */
  check(account: Account, amount: number): void {
    const [limit, message] = ACCOUNTS[account];
    if (!(this.spent[account] + amount <= limit)) throw new OverBudget(message);
  }

  spend(account: Account, amount: number): void {
    this.check(account, amount);
    this.spent[account] += amount;
  }
}
