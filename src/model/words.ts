import { ABILITIES, ABILITY_NAMES } from './abilities';
import type { Project } from './project';

/** All that the game says of its own accord. A project's `words` may replace any. */
export const WORDS: readonly string[] = [
  ...['SCORE', 'COINS', 'LEVEL', 'LIVES', 'TIME', 'GEMS', 'DEATHS'],
  ...['PRESS JUMP', 'LEVEL CLEAR!', 'GAME OVER', 'THE END', 'PAUSED'],
  ...['CONTINUE', 'NEW GAME', 'ERASE SAVED GAME?', 'YES', 'NO'],
  // Shown as he gains one.
  ...ABILITY_NAMES.map((name) => ABILITIES[name].label.toUpperCase()),
  // The page around an exported game: its pause menu, its buttons and its legend of keys.
  ...['Resume', 'Retry', 'Pause', 'Mute', 'Full screen'],
  ...['move', 'jump', 'jump, glide', 'run', 'throw', 'dash', 'pound', 'action', 'pause'],
];

export const MAX_WORD_LENGTH = 40;

/** What a project shows for one of `WORDS`. */
export function wordOf({ words }: Pick<Project, 'words'>, word: string): string {
  return words && Object.hasOwn(words, word) ? words[word]! : word;
}

/** A counter whose word the designer has changed to a dash is left out, as a score is in a game that is not about one. */
export function showsCounter(project: Pick<Project, 'words'>, word: string): boolean {
  return wordOf(project, word) !== '-';
}
