import type { Size } from './geometry';
import { NARROW, wrapText } from './text-layout';

// A dialogue is one text. A blank line ends a page, and a page that begins with ">" is the hero's.

/** A page as the designer wrote it. */
export interface Speech {
  readonly text: string;
  readonly isHero: boolean;
}

/** As much of a speech as the box holds at once. */
export interface Page {
  readonly lines: readonly string[];
  readonly isHero: boolean;
}

/** The rest of a longer text is not shown. */
export const MAX_DIALOGUE_LENGTH = 10_000;

export function speechesOf(text: string): Speech[] {
  return text
    .slice(0, MAX_DIALOGUE_LENGTH)
    .replace(/\r\n?/g, '\n')
    .split(/\n\s*\n/)
    .map((part) => ({ text: part.trim().replace(/^>\s*/, ''), isHero: part.trim().startsWith('>') }))
    .filter((speech) => speech.text !== '');
}

export function dialogueText(speeches: readonly Speech[]): string {
  return speeches
    .filter(({ text }) => text.trim() !== '')
    .map(({ text, isHero }) => (isHero ? '> ' : '') + text.trim())
    .join('\n\n');
}

/** In px. */
export const PORTRAIT_SIDE = 32;
export const DIALOGUE_PITCH = 12;
export const DIALOGUE_PADDING = 7;
/** Longer lines are hard to read. */
const WIDEST_BOX = 336;
/** On a screen narrower than this, the portrait stands outside the box and leaves the text all the room. */
const ROOMY_SCREEN = 208;

export interface DialogueBox extends Size {
  readonly lines: number;
  readonly columns: number;
  readonly holdsPortrait: boolean;
}

export function dialogueBox(screen: Size, hasPortrait: boolean): DialogueBox {
  const isRoomy = screen.width >= ROOMY_SCREEN;
  const width = Math.min(WIDEST_BOX, screen.width - (isRoomy ? 16 : 4));
  const holdsPortrait = hasPortrait && isRoomy;
  const room = width - 2 * DIALOGUE_PADDING - (holdsPortrait ? PORTRAIT_SIDE + DIALOGUE_PADDING : 0);
  const lines = 3;
  const height = lines * DIALOGUE_PITCH + 2 * DIALOGUE_PADDING - 2;
  return { width, height, lines, columns: Math.floor(room / NARROW), holdsPortrait };
}

/** A speech that is too long for the box goes on over further pages. */
export function pagesOf(text: string, screen: Size, hasPortrait: boolean): Page[] {
  return speechesOf(text).flatMap(({ text: spoken, isHero }) => {
    const box = dialogueBox(screen, hasPortrait || isHero);
    const lines = wrapText(spoken, box.columns);
    return Array.from({ length: Math.ceil(lines.length / box.lines) }, (_, index) => ({
      lines: lines.slice(index * box.lines, (index + 1) * box.lines),
      isHero,
    }));
  });
}
