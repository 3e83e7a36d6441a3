/** Each colour follows the character that stands for it in a picture. Ramps run from dark to light. */
const SWATCHES = `
  .#000000 0#191325 1#2b2540 2#423d5e 3#616283 4#8b91ad 5#bec7d8 6#fdfbf4
  a#3f2230 b#663733 c#8e5239 d#bb7641 e#e3a35c f#f6d095 g#fff0cf h#cfc6e0
  p#6e1f3c q#ab2c44 r#e5483f s#f67e35 t#fcb437 u#ffe869 v#ff9fa4 w#d2628f
  A#14303a B#1c5448 C#2a7e4b D#4fab45 E#92d24e F#d5f07f O#1d8a90 P#4ad4bf
  I#1b2145 J#253160 K#2f559e L#3884cf M#58b2ea N#8fd3f4 Q#cfeefa R#a6b7e2
  S#382450 T#573570 U#82509a V#b67ec6 W#5ea58f X#7abf9b Y#9cd5ab Z#cdebbd`
  .trim()
  .split(/\s+/);

/** Index 0 is transparent. */
export const PALETTE: readonly string[] = SWATCHES.map((swatch) => swatch.slice(1));

const INKS = SWATCHES.map((swatch) => swatch.charAt(0)).join('');

export function paletteIndex(ink: string): number {
  const index = INKS.indexOf(ink);
  if (index < 0) throw new Error(`The palette has no colour "${ink}".`);
  return index;
}
