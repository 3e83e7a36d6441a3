import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApp, usePage } from '../app/context';
import { setSectionOpen } from './folding';

interface Props {
  readonly name: string;
  /** Shown in place of the name. */
  readonly heading?: string;
  /** Shown beside the heading while it is folded. */
  readonly summary?: string;
  readonly className: string;
  readonly tools?: ReactNode;
  readonly children: ReactNode;
}

/** A part of the palettes that folds away, to make room for the others. */
export function Section({ name, heading = name, summary, className, tools, children }: Props): ReactNode {
  const { page } = useApp();
  const isOpen = usePage(({ folded }) => !folded.includes(name));
  return (
    <section aria-label={name} className={`section ${isOpen ? className : ''}`}>
      <div className="section-head">
        <button
          type="button"
          className="section-title"
          aria-expanded={isOpen}
          title={isOpen ? 'Fold away' : 'Unfold'}
          onClick={() => setSectionOpen(page, name, !isOpen)}
        >
          <ChevronDown size={12} />
          <span>{heading}</span>
          {!isOpen && summary && <span className="section-summary">{summary}</span>}
        </button>
        {isOpen && tools}
      </div>
      {isOpen && children}
    </section>
  );
}
