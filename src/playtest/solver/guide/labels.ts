// The guide's search makes up to millions of labels, so they are rows in one typed array and not objects.

/**
 * One way to a target: "from this cell, with at least this energy, a target is this far, by way of that label".
 * It is the index of its row in `Labels`. 0 is no label.
 */
export type Label = number;

const CELL = 0;
const ENERGY = 1;
const COST = 2;
const ONWARD = 3;
const NEXT = 4;
const ROW_SIZE = 5;
/** 80 MB. Cells that are left over have no estimate. */
const MAX_LABELS = 4_000_000;

export function enlarged(array: Int32Array, length: number): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(length);
  larger.set(array);
  return larger;
}

export class Labels {
  private rows: Int32Array;
  private used = ROW_SIZE;

  constructor(expectedCount: number) {
    this.rows = new Int32Array(ROW_SIZE * Math.min(MAX_LABELS, expectedCount));
  }

  get bytes(): number {
    return this.rows.byteLength;
  }

  /** Gives 0 if there is no room for another. */
  add(cell: number, energy: number, cost: number, onward: Label, next: Label): Label {
    if (this.used === this.rows.length) {
      if (this.used >= MAX_LABELS * ROW_SIZE) return 0;
      this.rows = enlarged(this.rows, Math.min(MAX_LABELS * ROW_SIZE, this.used * 2));
    }
    const { rows, used: label } = this;
    rows[label + CELL] = cell;
    rows[label + ENERGY] = energy;
    rows[label + COST] = cost;
    rows[label + ONWARD] = onward;
    rows[label + NEXT] = next;
    this.used += ROW_SIZE;
    return label;
  }

  cell(label: Label): number {
    return this.rows[label + CELL]!;
  }

  /** The least with which he must be in the cell. `JumpModel` says what energy is. */
  energy(label: Label): number {
    return this.rows[label + ENERGY]!;
  }

  cost(label: Label): number {
    return this.rows[label + COST]!;
  }

  /** The following step on the way to the target, or 0 at the target. */
  onward(label: Label): Label {
    return this.rows[label + ONWARD]!;
  }

  /** Links labels into a list: first the queue's list for their cost, and once settled, the list of their cell. */
  next(label: Label): Label {
    return this.rows[label + NEXT]!;
  }

  setNext(label: Label, next: Label): void {
    this.rows[label + NEXT] = next;
  }

  /** Frees the room that was never used, if that is worth a copy. */
  trim(): void {
    if (this.used < this.rows.length / 2) this.rows = this.rows.slice(0, this.used);
  }
}
