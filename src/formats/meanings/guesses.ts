import { Refusal } from '../../model/refusal';
import { getOrCreate } from '../get-or-create';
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
  ask(question: Question): Guess {
    const { section, guessed, options, isOneTile } = question;
    const label = this.freeLabel(question);
    return getOrCreate(this.made, keyOf(section, label), () => {
      const choice = this.choiceFor(question, label);
      return { section, label, guessed, options, isOneTile, choice, count: undefined, picture: undefined };
    });
  }

  withdraw({ section, label }: Guess): void {
    this.made.delete(keyOf(section, label));
  }

  private freeLabel({ section, label, guessed, context }: Question): string {
    for (const one of context ? [label, `${label} (${context})`] : [label]) {
      if ((this.made.get(keyOf(section, one))?.guessed ?? guessed) === guessed) return one;
    }
    return `${label} (${guessed})`;
  }

  private choiceFor({ section, options, guessed }: Question, label: string): string {
    if (this.exact.size === 0) return guessed;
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
