import { Refusal } from '../../model/refusal';
import type { Picture } from '../picture/picture';
import { SECTIONS, folded, type Guess, type Meanings, type Section } from '.';

export type Question = Omit<Guess, 'choice' | 'count' | 'picture'> & {
  /** Tells it from another of the same label that was guessed otherwise, such as a layer of another map. */
  readonly context?: string;
};

/** A correction that does not suit its guess. It stops the whole import, since it is no fault of one file. */
export class WrongCorrection extends Refusal {}

const keyOf = (section: Section, label: string): string => `${section} ${label}`;

/** The guesses of one import, with the designer's corrections applied. */
export class Guesses {
  private readonly made = new Map<string, Guess>();
  private readonly exact = new Map<string, string>();
  private readonly byFoldedLabel = new Map<string, string>();
  private readonly used = new Set<string>();

  constructor(private readonly meanings: Meanings) {
    for (const section of SECTIONS) {
      for (const [label, text] of Object.entries(meanings[section] ?? {})) {
        this.exact.set(keyOf(section, label), text);
        this.byFoldedLabel.set(keyOf(section, folded(label)), keyOf(section, label));
      }
    }
  }

  get all(): Guess[] {
    return [...this.made.values()];
  }

  /** The labels of the corrections that no guess has. */
  get unused(): string[] {
    return SECTIONS.flatMap((section) =>
      Object.keys(this.meanings[section] ?? {}).filter((label) => !this.used.has(keyOf(section, label))),
    );
  }

  /** The same question gives the same `Guess`, however often it is asked. */
  ask({ context, ...question }: Question): Guess {
    const { section, guessed } = question;
    const labels = [context && `${question.label} (${context})`, `${question.label} (${guessed})`];
    const isFree = (label: string): boolean => (this.made.get(keyOf(section, label))?.guessed ?? guessed) === guessed;
    const label = [question.label, ...labels].find((one) => one && isFree(one)) ?? labels[1]!;
    const key = keyOf(section, label);
    if (!this.made.has(key)) this.made.set(key, { ...question, label, choice: this.choiceFor({ ...question, label }) });
    return this.made.get(key)!;
  }

  withdraw({ section, label }: Guess): void {
    this.made.delete(keyOf(section, label));
  }

  private choiceFor({ section, label, options, guessed }: Question): string {
    const own = keyOf(section, label);
    const key = this.exact.has(own) ? own : this.byFoldedLabel.get(keyOf(section, folded(label)));
    if (key === undefined) return guessed;
    this.used.add(key);
    const text = folded(this.exact.get(key)!);
    if (!options || options.includes(text)) return text;
    const choices = options.map((option) => `"${option}"`).join(', ');
    throw new WrongCorrection(`The meanings make "${label}" "${text.slice(0, 40)}". It can be: ${choices}.`);
  }
}

/** Counts some more cells or objects that a guess decides. The first picture stands for them all. */
export function tally(guess: Guess, count: number, picture: Picture | undefined): void {
  guess.count = (guess.count ?? 0) + count;
  if (picture) guess.picture ??= picture;
}
