import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { currentStep } from '../../editor/history';
import { MERGE_SIDES, openConflicts, type MergeSide, type OpenConflict } from '../../model/conflicts';
import { boundsOfConflict, describeConflict } from '../../model/merge/describe-conflict';
import { resolveAll, resolveConflict } from '../../model/merge/resolve';
import { counted } from '../../model/wording';
import type { App } from '../app/app';
import { useApp, useEditor } from '../app/context';
import { showPlace } from './actions';
import { ConflictSide } from './ConflictSide';
import { mergeView } from './state';
import './merge.css';

const MOST_SHOWN = 200;

function goTo(app: App, open: OpenConflict | undefined): void {
  if (open?.level) showPlace(app, open.level.id, boundsOfConflict(describeConflict(app.editor.state.project, open)));
}

function keepAll({ editor }: App, side: MergeSide): void {
  if (!editor.edit(`Keep all ${side}`, (project) => resolveAll(project, side))) return;
  const { length } = openConflicts(editor.state.project);
  if (length > 0)
    editor.notify(`${counted(length, 'conflict')} could not be resolved that way. Each says why.`, 'error');
}

export default function ConflictsPane(): ReactNode {
  const app = useApp();
  const { editor } = app;
  const project = useEditor(({ history }) => currentStep(history).project);
  const isReadOnly = useEditor((state) => state.isReadOnly);
  const [wanted, setWanted] = useState(0);
  const conflicts = useMemo(() => openConflicts(project).slice(0, MOST_SHOWN), [project]);
  const descriptions = useMemo(() => conflicts.map((open) => describeConflict(project, open)), [project, conflicts]);
  const index = Math.min(wanted, conflicts.length - 1);
  const open = conflicts[index];

  useEffect(() => goTo(app, openConflicts(app.editor.state.project)[0]), [app]);
  useEffect(() => {
    mergeView.setState({ conflict: open?.conflict, preview: undefined });
    return () => mergeView.setState({ conflict: undefined, preview: undefined });
  }, [open]);

  if (!open) {
    return (
      <section aria-label="Conflicts" className="report">
        <p className="empty">No conflicts are left.</p>
      </section>
    );
  }
  const keep = (side: MergeSide): void => {
    if (!editor.edit(`Keep ${side}`, (old) => resolveConflict(old, open, side))) return;
    const left = openConflicts(editor.state.project);
    goTo(app, left[Math.min(index, left.length - 1)]);
  };
  const choose = (chosen: number): void => {
    setWanted(chosen);
    goTo(app, conflicts[chosen]);
  };
  return (
    <section aria-label="Conflicts" className="merge-pane">
      <div className="merge-column">
        <div className="report">
          {conflicts.map(({ level }, at) => (
            <button
              key={at}
              type="button"
              className="report-row"
              title="Show both sides"
              aria-current={at === index}
              onClick={() => choose(at)}
            >
              <span className="spacer">{descriptions[at]!.text}</span>
              {level && <span className="quiet">{level.name}</span>}
            </button>
          ))}
          {conflicts.length === MOST_SHOWN && <p className="quiet none">More follow when these are resolved.</p>}
        </div>
        <div className="merge-foot">
          {MERGE_SIDES.map((side) => (
            <button
              key={side}
              type="button"
              className="button"
              title={`Keep ${side} in every conflict`}
              disabled={isReadOnly}
              data-once
              onClick={() => keepAll(app, side)}
            >
              Keep all {side}
            </button>
          ))}
        </div>
      </div>
      <div className="conflict-sides">
        {MERGE_SIDES.map((side) => (
          <ConflictSide
            key={side}
            project={project}
            open={open}
            description={descriptions[index]!}
            side={side}
            isReadOnly={isReadOnly}
            onChoose={() => keep(side)}
          />
        ))}
      </div>
    </section>
  );
}
