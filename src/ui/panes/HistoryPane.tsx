import { useEffect, useRef, type ReactNode } from 'react';
import { findLevel } from '../../model/lookup';
import { useApp, useEditor } from '../app/context';
import { moveFocusByArrows } from '../controls/arrow-focus';

export function HistoryPane(): ReactNode {
  const { editor } = useApp();
  const { steps, index: current } = useEditor(({ history }) => history);
  const pane = useRef<HTMLElement>(null);
  useEffect(
    () => void pane.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: 'nearest' }),
    [steps, current],
  );
  return (
    <section ref={pane} aria-label="History" className="report" onKeyDown={moveFocusByArrows}>
      {steps.map(({ label, project, after }, index) => (
        <button
          key={index}
          type="button"
          className={`report-row ${index > current ? 'undone' : ''}`}
          title={index > current ? 'Redo up to here' : 'Undo back to here'}
          aria-current={index === current}
          tabIndex={index === current ? 0 : -1}
          onClick={() => editor.goToStep(index)}
        >
          <span className="row-number">{index}</span>
          <span className="spacer">{label}</span>
          <span className="quiet">{after && findLevel(project, after.levelId)?.name}</span>
        </button>
      ))}
    </section>
  );
}
