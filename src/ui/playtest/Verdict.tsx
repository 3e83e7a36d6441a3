import { Check, CircleHelp, Flag, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { findLevel } from '../../model/lookup';
import { lacksEnd } from '../../playtest/problems';
import type { Solution } from '../../playtest/solver';
import { useEditor } from '../app/context';
import type { Found } from './findings';

const LOOKS = {
  solved: { Icon: Check, label: 'solved', tone: 'good' },
  unreachable: { Icon: X, label: 'unreachable', tone: 'bad' },
  unknown: { Icon: CircleHelp, label: 'no route yet', tone: 'unsure' },
};

/** A new level has no goal yet. It is unreachable too, but that must not look like an error. */
const UNFINISHED = { Icon: Flag, label: 'no goal yet', tone: 'unsure' };

export function Verdict({
  levelId,
  found: { value, isStale },
}: {
  levelId: string;
  found: Found<Solution>;
}): ReactNode {
  const isUnfinished = useEditor(({ project }) => {
    const level = value.verdict === 'unreachable' && findLevel(project, levelId);
    return !!level && lacksEnd(project, level);
  });
  const { Icon, label, tone } = isUnfinished ? UNFINISHED : LOOKS[value.verdict];
  const win =
    value.winsIn === undefined ? 'A route to the goal has been played to a win.' : `A route wins in ${value.winsIn}.`;
  const reason = value.verdict === 'solved' ? win : value.reason;
  return isStale ? (
    <span className="verdict" title={`It was "${label}" before the last edit, and is checked again when you stop.`}>
      checking…
    </span>
  ) : (
    <span className={`verdict ${tone}`} title={reason}>
      <Icon size={13} strokeWidth={2.5} />
      {label}
    </span>
  );
}
