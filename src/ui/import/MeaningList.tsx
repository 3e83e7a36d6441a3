import { useState, type ReactNode } from 'react';
import {
  countCorrections,
  folded,
  readMeanings,
  writeMeanings,
  type Guess,
  type Meanings,
} from '../../formats/meanings';
import { ABILITIES, ABILITY_NAMES } from '../../model/abilities';
import { withOverride } from '../../model/edits/lists';
import { ownValue } from '../../model/equality';
import { safeFileName } from '../../model/file-name';
import { checkLimit } from '../../model/limits';
import type { Project } from '../../model/project';
import { messageOf } from '../../model/refusal';
import { download, pickFiles } from '../../storage/files';
import { CheckField, ChoiceField } from '../controls/fields';
import { MeaningRow } from './MeaningRow';

/** More rows at once would only make the dialog slow. The search finds the rest. */
const MOST_ROWS = 120;

const GROUPS: readonly (readonly [title: string, has: (guess: Guess) => boolean])[] = [
  ['Objects', ({ section }) => section === 'objects'],
  ['Values and tags', ({ section, isOneTile }) => section === 'tiles' && !isOneTile],
  ['Layers', ({ section }) => section === 'layers'],
  ['Tiles', ({ isOneTile }) => isOneTile === true],
  ['Files', ({ section }) => section === 'files'],
];

export const keyOfGuess = ({ section, label }: Guess): string => `${section} ${label}`;

interface Props {
  readonly name: string;
  readonly project: Project;
  readonly guesses: readonly Guess[];
  readonly hasLevels: boolean;
  readonly meanings: Meanings;
  readonly onChange: (meanings: Meanings) => void;
  /** The key of the row that is open. */
  readonly open: string | undefined;
  readonly onOpen: (key: string | undefined) => void;
}

/** A correction that equals the guess is none. One from a file may spell its label otherwise. */
function corrected(meanings: Meanings, { section, label, guessed }: Guess, choice: string): Meanings {
  const others = Object.entries(meanings[section] ?? {}).filter(([other]) => folded(other) !== folded(label));
  const lines = choice === guessed ? others : [...others, [label, choice] as const];
  return withOverride(meanings, section, lines.length > 0 ? Object.fromEntries(lines) : undefined);
}

function choiceOf(meanings: Meanings, { section, label, guessed }: Guess): string {
  const lines = meanings[section] ?? {};
  const own = ownValue(lines, label) as string | undefined;
  return folded(own ?? Object.entries(lines).find(([other]) => folded(other) === folded(label))?.[1] ?? guessed);
}

function Abilities({ meanings, onChange }: Props): ReactNode {
  const { abilities = [] } = meanings;
  return (
    <section aria-label="The hero’s abilities">
      <h3 className="group-name">The hero can</h3>
      {ABILITY_NAMES.map((name) => {
        const change = (isOn: boolean): void => {
          const chosen = ABILITY_NAMES.filter((one) => (one === name ? isOn : abilities.includes(one)));
          onChange(withOverride(meanings, 'abilities', chosen.length > 0 ? chosen : undefined));
        };
        return (
          <CheckField key={name} label={ABILITIES[name].label} value={abilities.includes(name)} onChange={change} />
        );
      })}
    </section>
  );
}

/** All that an import guesses, to be corrected, and the file of those corrections. */
export function MeaningList(props: Props): ReactNode {
  const { name, project, guesses, hasLevels, meanings, onChange, open, onOpen } = props;
  const [search, setSearch] = useState('');
  const [fault, setFault] = useState<string>();
  const load = async (file: File): Promise<void> => {
    try {
      checkLimit('fileBytes', file.size);
      onChange(readMeanings(new Uint8Array(await file.arrayBuffer())));
      setFault(undefined);
    } catch (error) {
      setFault(`${file.name}: ${messageOf(error)}`);
    }
  };
  const save = (): void =>
    download(new Blob([writeMeanings(meanings)], { type: 'application/json' }), `${safeFileName(name)}.meanings.json`);
  const isOpen = (guess: Guess): boolean => keyOfGuess(guess) === open;
  const found = guesses.filter(
    (guess) => isOpen(guess) || folded(`${guess.label} ${guess.choice}`).includes(folded(search)),
  );
  const row = (guess: Guess): ReactNode => {
    const key = keyOfGuess(guess);
    const choice = choiceOf(meanings, guess);
    const choose = (chosen: string): void => onChange(corrected(meanings, guess, chosen));
    if (guess.options)
      return (
        <ChoiceField
          key={key}
          label={guess.label}
          value={choice}
          choices={guess.options.map((one) => [one, one])}
          onChange={choose}
        />
      );
    return (
      <MeaningRow
        key={key}
        {...{ project, guess, choice }}
        isOpen={key === open}
        onOpen={(opens) => onOpen(opens ? key : undefined)}
        onChoose={choose}
      />
    );
  };
  return (
    <section aria-label="Meanings">
      <div className="meanings-head">
        <input
          className="input"
          aria-label="Search the meanings"
          placeholder="Search the meanings"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
        <button
          type="button"
          className="button"
          title="Take the corrections of a saved file"
          onClick={() => pickFiles(([file]) => void load(file!))}
        >
          Load…
        </button>
        <button
          type="button"
          className="button"
          title="Save the corrections, for coyote import --meanings"
          disabled={countCorrections(meanings) === 0}
          onClick={save}
        >
          Save
        </button>
      </div>
      {fault && (
        <p role="alert" className="warning">
          {fault}
        </p>
      )}
      {GROUPS.map(([title, has]) => {
        const rows = found.filter(has);
        // A single file is no choice.
        if (rows.length === 0 || (title === 'Files' && guesses.filter(has).length < 2)) return null;
        const shown = rows.filter((guess, index) => index < MOST_ROWS || isOpen(guess));
        return (
          <section key={title} aria-label={title}>
            <h3 className="group-name">{title}</h3>
            {shown.map(row)}
            {rows.length > shown.length && (
              <p className="quiet">
                And {rows.length - shown.length} more: search for them, or click them in the level.
              </p>
            )}
          </section>
        );
      }).toSpliced(3, 0, hasLevels && !search ? <Abilities key="abilities" {...props} /> : null)}
      {found.length === 0 && search && <p className="quiet">Nothing here is called that.</p>}
    </section>
  );
}
