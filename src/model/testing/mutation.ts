import fc from 'fast-check';

/** The bytes after a few cuts, repeats and insertions of the given pieces. */
export function mutationsOf(original: string | Uint8Array, pieces: readonly string[]): fc.Arbitrary<Uint8Array> {
  const bytes = [...(typeof original === 'string' ? new TextEncoder().encode(original) : original)];
  const place = fc.noBias(fc.nat(bytes.length));
  const insertion = fc.oneof(
    fc.constantFrom('', ...pieces).map((piece) => [...new TextEncoder().encode(piece)]),
    fc.array(fc.nat(255), { maxLength: 2 }),
    place.map((from) => bytes.slice(from, from + 30)),
  );
  return fc
    .array(fc.tuple(place, fc.constantFrom(0, 1, 2, 40), insertion), { minLength: 1, maxLength: 3 })
    .map((edits) =>
      Uint8Array.from(edits.reduce((result, [at, cut, added]) => result.toSpliced(at, cut, ...added), bytes)),
    );
}
