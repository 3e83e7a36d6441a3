// How wide text is and where its lines break. This goes by the characters alone, never by a font that may not have been
// fetched, because the pages of a dialogue and the result of a script's `print` are part of the game's state.

/** In px, with the gap after the letter. A column of text is one narrow letter. */
export const NARROW = 6;
export const WIDE = 10;

/** Latin, Greek and Cyrillic; punctuation, arrows and signs; the font's own symbols; and half-width kana. */
const NARROW_LETTER = /^[\0-\u052f\u1e00-\u22ff♥◆●\uff61-\uff9f]/;
/** A letter with its accents. Controls of joining and direction take no room. */
const LETTER = /[^\p{M}\p{Cf}]\p{M}*/gu;
const ASCII = /^[\0-\x7f]*$/;

/** Chinese and Japanese have no spaces, and may break between any two letters. Korean breaks at its spaces. */
const BREAKS_ANYWHERE = /[\u3000-\u30ff\u3400-\u9fff\uff00-\uff9f]/;
const NEVER_FIRST =
  /[、。，．・：；？！ー〜…‥）」』】〕〉》｝］ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ々ゝゞヽヾ,.!?:;)\]”’»]/;
const NEVER_LAST = /[（「『【〔〈《｛［([“‘«]/;
/** A no-break space is left out. */
const SPACE = /[^\S\u00a0\u202f]/;

export function lettersOf(line: string): string[] {
  return ASCII.test(line) ? [...line] : (line.normalize('NFC').match(LETTER) ?? []);
}

export function letterWidth(letter: string): number {
  return NARROW_LETTER.test(letter) ? NARROW : WIDE;
}

function lineWidth(line: string): number {
  if (ASCII.test(line)) return line.length * NARROW;
  return lettersOf(line).reduce((sum, letter) => sum + letterWidth(letter), 0);
}

export function textWidth(text: string): number {
  return text.split('\n').reduce((widest, line) => Math.max(widest, lineWidth(line)), 0);
}

function mayBreakBetween(before: string, after: string): boolean {
  if (SPACE.test(after)) return true;
  if (NEVER_FIRST.test(after) || NEVER_LAST.test(before)) return false;
  return BREAKS_ANYWHERE.test(before) || BREAKS_ANYWHERE.test(after);
}

/** The index after the last letter of a line that begins at `start`. */
function endOfLine(letters: readonly string[], start: number, width: number): number {
  let end = start + 1;
  let used = letterWidth(letters[start]!);
  while (end < letters.length && used + letterWidth(letters[end]!) <= width) used += letterWidth(letters[end++]!);
  if (end === letters.length) return end;
  for (let at = end; at > start; at--) if (mayBreakBetween(letters[at - 1]!, letters[at]!)) return at;
  return end;
}

function wrapParagraph(paragraph: string, width: number): string[] {
  const letters = lettersOf(paragraph);
  const lines: string[] = [];
  let start = 0;
  while (start < letters.length) {
    if (SPACE.test(letters[start]!)) {
      start++;
      continue;
    }
    const end = endOfLine(letters, start, width);
    lines.push(letters.slice(start, end).join('').trimEnd());
    start = end;
  }
  return lines.length > 0 ? lines : [''];
}

/** Breaks text between words, or within a word that is too long, into at most `maxLines` lines. */
export function wrapText(text: string, columns: number, maxLines = Infinity): string[] {
  const paragraphs = text.slice(0, 2 * columns * maxLines).split('\n');
  return paragraphs.flatMap((paragraph) => wrapParagraph(paragraph, columns * NARROW)).slice(0, maxLines);
}
