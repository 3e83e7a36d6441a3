import { getOrCreate } from '../get-or-create';
import { formatShape } from '../meanings/meaning';
import type { Acts } from './draft';

/** A cell's shape and material, and the flips that turn the shape. */
export type Form = Pick<Acts, 'shape' | 'material'> & { readonly flips: number };

/** The forms of a layer's cells. Equal ones are one object, so that a sea of water costs no more than its cells. */
export class CellForms {
  private cells: (Form | undefined)[] | undefined;
  private readonly known = new Map<string, Form>();
  private last: Form | undefined;

  constructor(private readonly count: number) {}

  get(at: number): Form | undefined {
    return this.cells?.[at];
  }

  set(at: number, { shape, material }: Omit<Acts, 'flags'>, flips = 0): void {
    if (!shape && !material) {
      if (this.cells) this.cells[at] = undefined;
      return;
    }
    const { last } = this;
    if (!last || last.shape !== shape || last.material !== material || last.flips !== flips) {
      const key = `${formatShape(shape).join()} ${material?.name} ${flips}`;
      this.last = getOrCreate(this.known, key, () => ({ shape, material, flips }));
    }
    this.cells ??= new Array<Form | undefined>(this.count).fill(undefined);
    this.cells[at] = this.last;
  }

  clear(): void {
    this.cells = undefined;
  }
}
