import type { ReactNode } from 'react';
import type { User } from '../../model/uses';
import './uses.css';

const MAX_SHOWN = 50;
const MAX_WITHOUT_SCROLLING = 4;

interface Props {
  readonly users: readonly User[];
  /** The lines of scripts that choose such a thing as they run. */
  readonly possibleUsers?: readonly User[];
  /** Makes links of the users that have a place to show. */
  readonly onVisit?: (user: User) => void;
}

function Rows({ label, users, onVisit }: { label: string } & Omit<Props, 'possibleUsers'>): ReactNode {
  // A line of a script may use a thing twice.
  const distinct = [...new Map(users.map((user) => [user.text, user])).values()];
  if (distinct.length === 0) return null;
  // A list in a dialog scrolls when it is long, which the keyboard can only do with the focus on it.
  const mayScroll = !onVisit && distinct.length > MAX_WITHOUT_SCROLLING;
  return (
    <ul className="uses" aria-label={label} tabIndex={mayScroll ? 0 : undefined}>
      {distinct.slice(0, MAX_SHOWN).map((user) => (
        <li key={user.text}>
          {onVisit && (user.level ?? user.sprite ?? user.reference) ? (
            <button type="button" className="link" title="Go there" onClick={() => onVisit(user)}>
              {user.text}
            </button>
          ) : (
            user.text
          )}
        </li>
      ))}
      {distinct.length > MAX_SHOWN && <li className="quiet">And {distinct.length - MAX_SHOWN} more</li>}
    </ul>
  );
}

export function UserList({ users, possibleUsers = [], onVisit }: Props): ReactNode {
  return (
    <>
      <Rows label="Uses" users={users} onVisit={onVisit} />
      {possibleUsers.length > 0 && <p className="warning uses-note">These lines may choose it as the game runs:</p>}
      <Rows label="Possible uses" users={possibleUsers} onVisit={onVisit} />
    </>
  );
}
