import type { ReactNode } from 'react';
import { pickFiles } from '../../storage/files';
import { useApp } from '../app/context';
import { supplyFile } from './receive';
import { takePicked } from './take';

/** More rows than anyone would go through, which would only make the dialog slow. */
const MOST_ROWS = 200;

/** The files that were not found, and those that were picked for some, which can be picked again. */
export function Missing({ names, picked = [] }: { names: readonly string[]; picked?: readonly string[] }): ReactNode {
  const app = useApp();
  const all = [...new Set([...names, ...picked])];
  if (all.length === 0) return null;
  return (
    <section aria-label="Missing files" className="import-missing">
      <h3 className="group-name">{names.length > 0 ? 'Missing files' : 'Files that you found'}</h3>
      <ul>
        {all.slice(0, MOST_ROWS).map((name) => {
          const isMissing = names.includes(name);
          const label = `${isMissing ? 'Find' : 'Change'} ${name}`;
          return (
            <li key={name} className="row spaced">
              <span className={isMissing ? 'spacer' : 'spacer quiet'}>{name}</span>
              <button
                type="button"
                className="button"
                aria-label={label}
                title={label}
                onClick={() => pickFiles((files) => supplyFile(app, name, files))}
              >
                {isMissing ? 'Find…' : 'Change…'}
              </button>
            </li>
          );
        })}
      </ul>
      {names.length > 0 && (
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
      )}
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
