import { FLIP_X } from '../../model/cell';
import { getOrCreate } from '../get-or-create';
import { formatShape } from '../meanings/meaning';
import type { Acts } from './draft';

/** A cell's shape and material, and the flips that turn the shape. */
export type Form = Pick<Acts, 'shape' | 'material'> & { readonly flips: number };

/** The forms of a layer's cells. Equal ones are one object, so that a sea of water costs no more than its cells. */
export class CellForms {
  /** Indices into `all`. Most layers have no form, and never need this. */
  private cells: Uint32Array | undefined;
  private readonly all: (Form | undefined)[] = [undefined];
  private readonly byText = new Map<string, number>();
  /** By the shape, the material and the flips, which spares writing each cell's form as text. */
  private readonly byParts = new Map<Form['shape'], Map<Form['material'], number[]>>();
  private last = 0;

  constructor(private readonly count: number) {}

  get(at: number): Form | undefined {
    return this.cells && this.all[this.cells[at]!];
  }

  set(at: number, { shape, material }: Omit<Acts, 'flags'>, flips = 0): void {
    if (!shape && !material) {
      if (this.cells) this.cells[at] = 0;
      return;
    }
    const last = this.all[this.last];
    if (!last || last.shape !== shape || last.material !== material || last.flips !== flips)
      this.last = this.indexOf({ shape, material, flips });
    this.cells ??= new Uint32Array(this.count);
    this.cells[at] = this.last;
  }

  clear(): void {
    this.cells = undefined;
  }

  private indexOf(form: Form): number {
    const { shape, material, flips } = form;
    const byMaterial = getOrCreate(this.byParts, shape, () => new Map<Form['material'], number[]>());
    const byFlips = getOrCreate(byMaterial, material, () => []);
    const turn = flips / FLIP_X;
    byFlips[turn] ??= getOrCreate(
      this.byText,
      `${formatShape(shape).join()} ${material?.name} ${flips}`,
      () => this.all.push(form) - 1,
    );
    return byFlips[turn];
  }
}
