import { useEffect, useState, type ReactNode } from 'react';
import { keepReplay } from '../../model/edits/replays';
import { freeName } from '../../model/ids';
import { replayOwnersOf } from '../../model/lookup';
import { messageOf } from '../../model/refusal';
import { counted } from '../../model/wording';
import { describeRun, ownerOf, replayOf, type Run } from '../../playtest/replays';
import type { Keeping } from '../app/app';
import { useApp, useEditor } from '../app/context';
import { showBottomTab } from '../commands/page';
import { Modal } from '../controls/Modal';
import { replayJobs } from './jobs';

const DUTIES = { won: 'Win', died: 'End in a death', running: 'Survive, without winning' };
const GAME_DUTIES = { won: 'Come to the ending', died: 'End in a game over', running: 'End before the game does' };

/** The inputs are played from a fresh start first, since the level may have been edited while they were recorded. */
export default function KeepReplayDialog({
  keeping: { start, inputs, name: offered },
}: {
  keeping: Keeping;
}): ReactNode {
  const app = useApp();
  const { editor, page } = app;
  const taken = useEditor(
    ({ project }) =>
      replayOwnersOf(project)
        .find(({ id }) => id === ownerOf(start))
        ?.replays.map(({ name }) => name) ?? [],
  );
  const [name, setName] = useState(() => freeName(offered, taken));
  const [asks, setAsks] = useState({ coins: false, ticks: false });
  const [{ run, fault }, setPlayed] = useState<{ run?: Run; fault?: string }>({});
  const [isSubmitted, setSubmitted] = useState(false);

  useEffect(() => {
    const stop = new AbortController();
    replayJobs.run('playThrough', { project: editor.state.project, start, inputs }, { signal: stop.signal }).then(
      (played) => played && setPlayed(played.failure ? { fault: `The hero ${describeRun(played)}.` } : { run: played }),
      (error: unknown) => setPlayed({ fault: messageOf(error) }),
    );
    return () => stop.abort();
  }, [editor, start, inputs]);

  // Enter may come before the run has ended, and then waits for it.
  useEffect(() => {
    if (!isSubmitted || !run) return;
    const replay = {
      ...replayOf(name, start, run),
      coins: asks.coins ? run.coins : 0,
      ticks: asks.ticks ? run.end.tick : 0,
    };
    if (editor.edit('Keep replay', (project) => keepReplay(project, ownerOf(start), replay)))
      showBottomTab(app, 'replays');
    page.setState({ keeping: null });
  }, [app, editor, page, start, isSubmitted, run, name, asks]);

  const replaces = taken.includes(name.trim());
  const submit = (): boolean => {
    setSubmitted(true);
    return false;
  };
  const ask = (key: keyof typeof asks, label: string, isPossible: boolean): ReactNode => (
    <label className={isPossible ? '' : 'quiet'} title="The replay fails if it does not">
      <input
        type="checkbox"
        checked={asks[key]}
        disabled={!isPossible}
        onChange={({ target }) => setAsks({ ...asks, [key]: target.checked })}
      />
      {label}
    </label>
  );
  return (
    <Modal
      title="Keep replay"
      description="It is saved in the project, and played again after every edit."
      className="keep-replay"
      action={{
        label: replaces ? 'Replace' : 'Keep',
        isDangerous: replaces,
        isDisabled: !!fault || !name.trim(),
        run: submit,
      }}
      onClose={() => page.setState({ keeping: null })}
    >
      <label className="field">
        <span className="label">Name</span>
        <input className="input" value={name} autoComplete="off" onChange={({ target }) => setName(target.value)} />
      </label>
      <div role="group" aria-label="It must" className="field top">
        <span className="label">It must</span>
        <div className="duties">
          <label title="The outcome is always checked">
            <input type="checkbox" checked disabled />
            {run ? (start === 'whole' ? GAME_DUTIES : DUTIES)[run.outcome] : 'End as it does now'}
          </label>
          {ask(
            'coins',
            run?.coins ? `Collect at least ${counted(run.coins, 'coin')}` : 'Collect its coins',
            !!run?.coins,
          )}
          {ask('ticks', 'Win at least as quickly', run?.outcome === 'won')}
        </div>
      </div>
      <p className={fault ? 'warning' : 'quiet'} aria-live="polite">
        {fault ?? (run ? `The hero ${describeRun(run)}.` : 'Playing it from the start…')}
        {replaces && ' This replaces the replay of that name.'}
      </p>
    </Modal>
  );
}
