import { ChevronDown, Search } from 'lucide-react';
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

export function SearchBox({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange: (text: string) => void;
}): ReactNode {
  return (
    <span className="search">
      <Search size={12} />
      <input
        type="search"
        aria-label={label}
        title={label}
        placeholder="Search"
        spellCheck={false}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </span>
  );
}

export function matches(search: string, ...texts: string[]): boolean {
  const all = texts.join(' ').toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => all.includes(word));
}
