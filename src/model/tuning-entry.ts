/** One number that a designer can tune. */
export interface TuningEntry {
  readonly label: string;
  readonly unit: string;
  readonly default: number;
  readonly min: number;
  readonly max: number;
  readonly step: number;
  readonly description: string;
}

export function entry(
  label: string,
  unit: string,
  [value, min, max, step]: readonly [usual: number, min: number, max: number, step: number],
  description: string,
): TuningEntry {
  return { label, unit, default: value, min, max, step, description };
}
