import { Check, CircleHelp, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Solution } from '../../playtest/solver';
import type { Found } from './findings';

const LOOKS = {
  solved: { Icon: Check, label: 'solved', tone: 'good' },
  unreachable: { Icon: X, label: 'unreachable', tone: 'bad' },
  unknown: { Icon: CircleHelp, label: 'no route yet', tone: 'unsure' },
};

export function Verdict({ found: { value, isStale } }: { found: Found<Solution> }): ReactNode {
  const { Icon, label, tone } = LOOKS[value.verdict];
  const reason = value.verdict === 'solved' ? 'A route to the goal has been played to a win.' : value.reason;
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
