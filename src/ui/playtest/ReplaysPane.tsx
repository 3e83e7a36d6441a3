import { CircleCheck, CircleDashed, CircleX, Film, Pencil, Play, Trash2, type LucideIcon } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { changeReplay, deleteReplay } from '../../model/edits/replays';
import { replayOwnersOf } from '../../model/lookup';
import type { Replay } from '../../model/replay';
import { counted } from '../../model/wording';
import { startOf } from '../../playtest/replays';
import { describeTime } from '../../playtest/wording';
import { useApp, useEditor, useFindings } from '../app/context';
import { commandOf, showKeys } from '../commands';
import { DraftInput } from '../controls/fields';
import { IconButton } from '../controls/IconButton';
import { downloadGif, openReplay, watch } from './actions';
import { findingsOf } from './findings';
import { GameSolverRow, SolverRow } from './SolverRow';

const DUTIES = { won: 'win', died: 'die', running: 'survive' };
const STATES = {
  passes: { Icon: CircleCheck, tone: 'good' },
  fails: { Icon: CircleX, tone: 'bad' },
  waiting: { Icon: CircleDashed, tone: '' },
};

function describeDuties({ outcome, coins, ticks }: Replay): string {
  const withCoins = coins ? ` with ${counted(coins, 'coin')}` : '';
  const inTime = ticks ? ` in ${describeTime(ticks, 2)}` : '';
  return `must ${DUTIES[outcome]}${withCoins}${inTime}`;
}

interface RowProps {
  readonly level: string;
  readonly levelName: string;
  readonly replay: Replay;
}

function ReplayRow({ level, levelName, replay }: RowProps): ReactNode {
  const app = useApp();
  const { editor } = app;
  const { name } = replay;
  const row = useRef<HTMLLIElement>(null);
  const found = useFindings((all) => findingsOf(all, level).replays?.get(replay));
  const [isRenaming, setRenaming] = useState(false);
  const [isFilming, setFilming] = useState(false);
  const result = found?.value.isPassed ? 'passes' : 'fails';
  const state = !found || found.isStale ? 'waiting' : result;
  const { Icon, tone } = STATES[state];

  const tool = (ToolIcon: LucideIcon, label: string, run: () => void): ReactNode => (
    <IconButton
      icon={ToolIcon}
      size={14}

      className="bare small"
      label={`${label} ${name}`}
      title={label}
      onClick={run}
    />
  );
  const film = (): void => {
    if (isFilming) return;
    setFilming(true);
    void downloadGif(app, level, replay).then(() => setFilming(false));
  };
  const remove = (): void => {
    // The button goes, and the focus must stay in the pane.
    document.activeElement?.closest('section')?.focus();
    editor.edit('Delete replay', (project) => deleteReplay(project, level, name));
  };
  const endRenaming = (): void => {
    setRenaming(false);
    requestAnimationFrame(
      () => document.activeElement === document.body && row.current?.querySelector('button')?.focus(),
    );
  };

  return (
    <li ref={row} className="replay">
      <Icon size={15} role="img" aria-label={state} className={`verdict ${tone}`} />
      {isRenaming ? (
        <DraftInput
          name="Name of the replay"
          text={name}
          autoFocus
          onCommit={(text) =>
            editor.edit('Rename replay', (project) => changeReplay(project, level, name, { name: text }))
          }
          onDone={endRenaming}
        />
      ) : (
        <button
          type="button"
          className="replay-main"
          title={`${state === 'fails' ? 'Open it where it went wrong' : 'Open it on the timeline'}. F2 renames`}
          onClick={() => openReplay(app, level, replay, found?.value)}
          onKeyDown={({ key }) => key === 'F2' && setRenaming(true)}
        >
          <span className="replay-name">{name}</span>
          <span className="quiet">
            {levelName} · {describeDuties(replay)}
            {state === 'passes' &&
              ` · ${describeTime(found!.value.ticks ?? 0)}${found!.value.strayed ? ', off its recorded path' : ''}`}
            {isFilming && ' · making the GIF…'}
          </span>
          {found?.value.isPassed === false && (
            <span className={`replay-fault ${found.isStale ? 'quiet' : 'warning'}`}>{found.value.message}</span>
          )}
        </button>
      )}
      {tool(Play, 'Watch', () => watch(app, startOf(level, replay), replay.inputs))}
      {tool(Film, 'Download a GIF of', film)}
      {tool(Pencil, 'Rename', () => setRenaming(true))}
      {tool(Trash2, 'Delete', remove)}
    </li>
  );
}

export default function ReplaysPane(): ReactNode {
  const ids = useEditor(({ project }) => replayOwnersOf(project).map(({ id }) => id));
  const names = useEditor(({ project }) => replayOwnersOf(project).map(({ name }) => name));
  const lists = useEditor(({ project }) => replayOwnersOf(project).map(({ replays }) => replays));
  const shown = ids.indexOf(useEditor(({ levelId }) => levelId));
  const order = [shown, ...[...ids.keys()].filter((index) => index !== shown)];
  return (
    <section aria-label="Replays" className="report replays" tabIndex={-1}>
      <SolverRow />
      <GameSolverRow />
      {lists.every(({ length }) => length === 0) && (
        <p className="empty">
          Play, then choose Keep replay ({showKeys(commandOf('play.keep').keys![0]!)}). It then tells you when an edit
          breaks it.
        </p>
      )}
      <ul>
        {order.flatMap((index) =>
          lists[index]!.map((replay, at) => (
            <ReplayRow key={`${ids[index]} ${at}`} level={ids[index]!} levelName={names[index]!} replay={replay} />
          )),
        )}
      </ul>
    </section>
  );
}
