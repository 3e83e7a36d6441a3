import type { ReactNode } from 'react';
import type { Guess } from '../../formats/job';
import { describePath } from '../../formats/source/file';
import { pickFiles } from '../../storage/files';
import { useApp } from '../app/context';
import { ChoiceField } from '../controls/fields';
import { addFiles } from './receive';
import { takePicked } from './take';

const SECTIONS = ['Layers', 'Tiles', 'Objects', 'Files'] as const;
/** More rows than anyone would go through, which would only make the dialog slow. */
const MOST_ROWS = 200;

interface GuessProps {
  readonly guesses: readonly Guess[];
  readonly chosen: Readonly<Record<string, string>>;
  readonly onChoose: (key: string, choice: string) => void;
}

function labelOf({ label, file, count = 1 }: Guess, namesFile: boolean): string {
  const prefix = namesFile && file ? `${file}: ` : '';
  const suffix = count > 1 ? ` ×${count}` : '';
  return prefix + label + suffix;
}

export function Guesses({ guesses, chosen, onChoose }: GuessProps): ReactNode {
  return SECTIONS.map((name) => {
    const rows = guesses.filter(({ section }) => section === name);
    const hasSeveralFiles = new Set(rows.flatMap(({ file }) => file ?? [])).size > 1;
    // A single file is no choice.
    const leastRows = name === 'Files' ? 2 : 1;
    return (
      rows.length >= leastRows && (
        <section key={name} aria-label={`Guesses for ${name.toLowerCase()}`}>
          <h3 className="group-name">{name}</h3>
          {rows.slice(0, MOST_ROWS).map((guess) => (
            <ChoiceField
              key={guess.key}
              label={labelOf(guess, hasSeveralFiles)}
              value={chosen[guess.key] ?? guess.choice}
              choices={guess.options.map((option) => [option, option])}
              onChange={(option) => onChoose(guess.key, option)}
            />
          ))}
          {rows.length > MOST_ROWS && (
            <p className="quiet">And {rows.length - MOST_ROWS} more, which stay as guessed.</p>
          )}
        </section>
      )
    );
  });
}

/** The files that were not found. If a single file is picked for one, it is taken for it, whatever it is called. */
export function Missing({ names }: { names: readonly string[] }): ReactNode {
  const app = useApp();
  const find = (name: string): void =>
    pickFiles((files) => {
      const missingPath = describePath(name).path.replace(/^(\.*\/)+/, '');
      const picked = files.map((file) => [files.length === 1 ? missingPath : file.name, file] as const);
      addFiles(app, new Map(picked));
    });
  return (
    <section aria-label="Missing files" className="import-missing">
      <h3 className="group-name">Missing files</h3>
      <ul>
        {names.slice(0, MOST_ROWS).map((name) => (
          <li key={name} className="row spaced">
            <span className="spacer">{name}</span>
            <button
              type="button"
              className="button"
              aria-label={`Find ${name}`}
              title={`Find ${name}`}
              onClick={() => find(name)}
            >
              Find…
            </button>
          </li>
        ))}
      </ul>
      <p className="row spaced quiet">
        <span className="spacer">Or drop them here.</span>
        <button
          type="button"
          className="button"
          title="Look for them in a folder"
          onClick={() => takePicked(app, 'import', true)}
        >
          Search a folder…
        </button>
      </p>
    </section>
  );
}

export function Report({ lines }: { lines: readonly string[] }): ReactNode {
  return (
    <section aria-label="Report" className="import-report" tabIndex={0}>
      <h3 className="group-name">What the import changes</h3>
      {lines.length === 0 && <p className="quiet">Nothing is rescaled, quantised or left out.</p>}
      <ul className="plain-list">
        {[...new Set(lines)].map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </section>
  );
}
