import type { ReactNode } from 'react';
import { useApp, useEditor } from '../app/context';
import type { Destination } from './request';

const DESTINATIONS: readonly (readonly [Destination, label: string, hint: string])[] = [
  ['new', 'As a new project', 'The open project stays under File, Projects'],
  ['add', 'Into this project', 'One step, which Undo takes back'],
  ['update', 'Update its levels', 'This project has these files from an earlier import. What you added here is kept'],
];

interface Props {
  readonly chosen: Destination;
  readonly canUpdate: boolean;
  readonly onChoose: (destination: Destination) => void;
}

export function Destinations({ chosen, canUpdate, onChoose }: Props): ReactNode {
  const { session } = useApp();
  const isReadOnly = useEditor((state) => state.isReadOnly);
  return (
    <>
      <div role="radiogroup" aria-label="Import as" className="import-as">
        {DESTINATIONS.filter(([destination]) => destination !== 'update' || canUpdate).map(
          ([destination, label, hint]) => (
            <label key={destination} title={hint}>
              <input
                type="radio"
                name="as"
                checked={chosen === destination}
                disabled={isReadOnly && destination !== 'new'}
                onChange={() => onChoose(destination)}
              />{' '}
              {label}
            </label>
          ),
        )}
      </div>
      {isReadOnly && (
        <>
          <span className="quiet">Another tab is editing this project.</span>
          <button
            type="button"
            className="button"
            title="The other tab becomes read-only"
            onClick={() => void session.takeOver()}
          >
            Edit here
          </button>
        </>
      )}
    </>
  );
}
