type Rgb = readonly [number, number, number];

export function toRgb(colour: string): Rgb {
  const value = parseInt(colour.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

/** Never index 0, which is transparent. */
export function nearestColour(palette: readonly string[], wanted: Rgb): number {
  const distances = palette.map((colour, index) =>
    index === 0
      ? Infinity
      : toRgb(colour).reduce((sum, value, channel) => sum + (value - wanted[channel]!) * (value - wanted[channel]!), 0),
  );
  return distances.indexOf(Math.min(...distances));
}
