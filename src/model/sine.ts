export const TURN = 2 * Math.PI;

/** JavaScript engines differ in the last bits of `Math.sin`. This Taylor series uses only arithmetic that is exact in all. */
export function sine(turns: number): number {
  const phase = turns - Math.floor(turns);
  const half = phase % 0.5;
  const angle = Math.min(half, 0.5 - half) * TURN;
  let sum = 1;
  for (let power = 21; power > 1; power -= 2) sum = 1 - (sum * angle * angle) / (power * (power - 1));
  const size = half === 0.25 ? 1 : Math.min(1, angle * sum);
  return phase < 0.5 ? size : 0 - size;
}

export function cosine(turns: number): number {
  return sine(turns + 0.25);
}
