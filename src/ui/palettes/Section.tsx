import { ChevronDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';

interface Props {
  readonly name: string;
  /** Shown in place of the name. */
  readonly heading?: string;
  readonly className: string;
  readonly tools?: ReactNode;
  readonly children: ReactNode;
}

/** A part of the palettes that folds away, to make room for the others. */
export function Section({ name, heading = name, className, tools, children }: Props): ReactNode {
  const [isOpen, setOpen] = useState(true);
  return (
    <section aria-label={name} className={`section ${isOpen ? className : ''}`}>
      <div className="section-head">
        <button
          type="button"
          className="section-title"
          aria-expanded={isOpen}
          title={isOpen ? 'Fold away' : 'Unfold'}
          onClick={() => setOpen(!isOpen)}
        >
          <ChevronDown size={12} />
          <span>{heading}</span>
        </button>
        {isOpen && tools}
      </div>
      {isOpen && children}
    </section>
  );
}
