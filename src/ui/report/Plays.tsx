import { Gamepad2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { currentLevel } from '../../editor/state';
import { counted } from '../../model/wording';
import type { Visit } from '../../playtest/plays/play';
import type { FiledPlay } from '../../playtest/plays/read';
import { describeOlderFiles, describePlays, isOlder } from '../../playtest/plays/summary';
import { playRowsOf } from '../../playtest/report-view/rows';
import { describeTime } from '../../playtest/wording';
import { useApp, useEditor, useFindings } from '../app/context';
import { watchPlay } from './actions';
import { Rows, WatchButton } from './Rows';
import { settledProject, shownPlays } from './state';

const FIRST_SHOWN = 20;
const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function describeVisit({ deaths, quit, hasSeenEnding }: FiledPlay, { level, wonAfter, cells }: Visit): string {
  const ticks = cells.reduce((sum, [, , spent]) => sum + spent, 0);
  const stay = `${quit?.level === level ? 'quit' : 'left'} after ${describeTime(ticks)}`;
  const outcome = wonAfter === undefined ? stay : `won in ${describeTime(wonAfter)}`;
  const lost = counted(deaths.filter((death) => death.level === level).length, 'death');
  return `${outcome}, ${lost}${hasSeenEnding ? ', saw the ending' : ''}`;
}

/** One edit makes every file older, and a note for each would push all else out of view. */
function OlderFiles({ notes }: { notes: readonly string[] }): ReactNode {
  if (notes.length === 0) return null;
  if (notes.length === 1) return <p className="report-note older">{notes[0]}</p>;
  return (
    <details className="report-note older">
      <summary>{notes.length} files have plays from an older version of the game.</summary>
      {notes.map((text) => (
        <p key={text}>{text}</p>
      ))}
    </details>
  );
}

/** What friends' plays say of the level on show. */
export function Plays(): ReactNode {
  const app = useApp();
  const plays = useFindings((all) => all.plays);
  const [project, level, summary] = useEditor(
    (state) => [settledProject(state), currentLevel(state).id, shownPlays(state, plays)] as const,
  );
  return (
    <div role="group" aria-label="Friends' plays" className="plays">
      <div className="finding">
        <p className="finding-text">
          <span>
            <strong>Friends' plays</strong> {describePlays(summary)}
          </span>
        </p>
        <button
          type="button"
          className="button bare"
          title={`Put away all ${counted(plays.length, 'play')}. Their files stay as they are`}
          onClick={() => app.findings.setState({ plays: [] })}
        >
          Clear
        </button>
      </div>
      <OlderFiles notes={describeOlderFiles(project, plays)} />
      <Rows level={level} rows={playRowsOf(summary)} />
    </div>
  );
}

/** Each play that came to the level on show, to watch. */
export function PlayList(): ReactNode {
  const app = useApp();
  const plays = useFindings((all) => all.plays);
  const [project, level] = useEditor((state) => [settledProject(state), currentLevel(state).id] as const);
  const [showsAll, setShowsAll] = useState(false);
  const visits = plays.flatMap((play) =>
    play.visits.filter((visit) => visit.level === level).map((visit) => ({ play, visit })),
  );
  if (visits.length === 0) return null;
  return (
    <div role="group" aria-label="Each play" className="play-list">
      <ul>
        {visits.slice(0, showsAll ? undefined : FIRST_SHOWN).map(({ play, visit }) => (
          <li key={play.id} className="finding">
            <p className="finding-text">
              <Gamepad2 size={14} />
              <span>
                {play.file}: {describeVisit(play, visit)}{' '}
                <span className="quiet">
                  {DATES.format(new Date(play.began))}
                  {isOlder(play, project) && ' · older version'}
                </span>
              </span>
            </p>
            <WatchButton what="this play" onClick={() => watchPlay(app, play, visit.from)} />
          </li>
        ))}
      </ul>
      {!showsAll && visits.length > FIRST_SHOWN && (
        <button type="button" className="button bare" onClick={() => setShowsAll(true)}>
          Show all {visits.length}
        </button>
      )}
    </div>
  );
}
