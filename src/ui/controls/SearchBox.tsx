import { Search } from 'lucide-react';
import { type ReactNode } from 'react';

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
