import type { ReactNode } from 'react';
import { moveFocusByArrows } from './arrow-focus';

interface Props<Name extends string> {
  readonly label: string;
  readonly tabs: readonly (readonly [name: Name, label: string, badge?: number])[];
  readonly chosen: Name;
  readonly onChoose: (name: Name) => void;
  /** Shown at the right. */
  readonly children?: ReactNode;
}

export function Tabs<Name extends string>({ label, tabs, chosen, onChoose, children }: Props<Name>): ReactNode {
  return (
    <div className="pane-head">
      <div role="tablist" aria-label={label} className="tabs" onKeyDown={moveFocusByArrows}>
        {tabs.map(([name, text, badge]) => (
          <button
            key={name}
            type="button"
            role="tab"
            title={text}
            aria-selected={name === chosen}
            tabIndex={name === chosen ? 0 : -1}
            onClick={() => onChoose(name)}
          >
            {text}
            {!!badge && <span className="badge">{badge}</span>}
          </button>
        ))}
      </div>
      <div className="pane-tools">{children}</div>
    </div>
  );
}
