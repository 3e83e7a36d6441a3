/** One bit mask a row, with the highest of `width` bits as the leftmost pixel. */
export interface Glyph {
  /** Of its first pixel, from the top-left of a capital. */
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly rows: readonly number[];
}

/** Glyphs that the game's own font lacks, by their letters. */
export type ExtraGlyphs = Readonly<Record<string, Glyph>>;
