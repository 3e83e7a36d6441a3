/** A sparse table of changes. Snapshots share it until the next write. */
export interface Overlay {
  /** Only `writeOverlay` may change these. */
  readonly entries: Map<number, number>;
  shared: boolean;
  /** The `rowBit` of every key that has been written. */
  rows: number;
}

export function emptyOverlay(): Overlay {
  return { entries: new Map(), shared: false, rows: 0 };
}

/** Rows that are 16 apart share a bit. */
function rowBit(y: number): number {
  return 1 << (y & 15);
}

/** False if no cell of this row has an entry. Most have none, and this is much quicker than looking for one. */
export function mayHaveRow(overlay: Overlay, y: number): boolean {
  return (overlay.rows & rowBit(y)) !== 0;
}

/** Writes an entry, or removes it for undefined. Gives back the overlay to keep, which may be a copy. */
export function writeOverlay(overlay: Overlay, key: number, value: number | undefined): Overlay {
  if (overlay.entries.get(key) === value) return overlay;
  const own = overlay.shared ? { entries: new Map(overlay.entries), shared: false, rows: overlay.rows } : overlay;
  if (value === undefined) own.entries.delete(key);
  else own.entries.set(key, value);
  own.rows |= rowBit(unpackCellKey(key).y);
  return own;
}

/** A level is at most 4,096 cells a side, with 16 layers. */
export function cellKey(x: number, y: number, layer = 0): number {
  return (layer << 24) | (y << 12) | x;
}

export function unpackCellKey(key: number): { x: number; y: number; layer: number } {
  return { x: key & 0xfff, y: (key >> 12) & 0xfff, layer: key >> 24 };
}
