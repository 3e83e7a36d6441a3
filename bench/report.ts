import { cpus, totalmem } from 'node:os';

export interface Row {
  readonly name: string;
  readonly figure: number;
  readonly unit: string;
  /** What the figure stands beside, measured in the same run and the same unit. */
  readonly baseline?: { readonly name: string; readonly figure: number };
  /** The most that the figure may be. With neither this nor `least`, the row only informs. */
  readonly target?: number;
  readonly least?: number;
}

export type Section = () => Row[] | Promise<Row[]>;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/** A figure that is no number is a miss too. */
export function isMiss({ figure, target, least }: Row): boolean {
  return (target !== undefined && !(figure <= target)) || (least !== undefined && !(figure >= least));
}

export function describeHardware(): string {
  const memory = Math.round(totalmem() / 2 ** 30);
  return `${cpus()[0]?.model}, ${cpus().length} cores, ${memory} GB, ${process.platform}, Node ${process.version}`;
}

function verdictOf(row: Row): string {
  if (row.target === undefined && row.least === undefined) return '';
  return isMiss(row) ? 'MISS' : 'pass';
}

export function formatRows(rows: readonly Row[]): string {
  const amount = (figure: number, unit: string): string =>
    `${figure.toLocaleString('en', { maximumSignificantDigits: 3 })} ${unit}`.trim();
  const boundOf = ({ target, least, unit }: Row): string => {
    if (least !== undefined) return `≥ ${amount(least, unit)}`;
    return target === undefined ? '' : `≤ ${amount(target, unit)}`;
  };
  const table = [
    ['', 'Figure', 'Baseline', 'Target', ''],
    ...rows.map((row) => [
      row.name,
      amount(row.figure, row.unit),
      row.baseline ? `${amount(row.baseline.figure, row.unit)} (${row.baseline.name})` : '',
      boundOf(row),
      verdictOf(row),
    ]),
  ];
  const widths = table[0]!.map((_, column) => Math.max(...table.map((cells) => cells[column]!.length)));
  const line = (cells: string[]): string => cells.map((cell, column) => cell.padEnd(widths[column]!)).join('  ');
  return table.map((cells) => line(cells).trimEnd()).join('\n');
}
