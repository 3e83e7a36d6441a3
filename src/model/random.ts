/** The state of a seeded generator. It is plain data, so it rewinds with whatever holds it. */
export interface Seeded {
  seed: number;
}

/** A number in [0, 1): a Weyl sequence, mixed by multiplying and shifting. */
export function nextRandom(state: Seeded): number {
  state.seed = (state.seed + 0x9e3779b9) | 0;
  let mixed = Math.imul(state.seed ^ (state.seed >>> 16), 0x21f0aaad);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
  return ((mixed ^ (mixed >>> 15)) >>> 0) / 0x1_0000_0000;
}

export function seedFromText(text: string): number {
  let seed = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) seed = Math.imul(seed ^ text.charCodeAt(index), 0x01000193);
  return seed;
}
