import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

interface Props extends Omit<ComponentProps<'button'>, 'children'> {
  readonly icon: LucideIcon;
  readonly size?: number;
  /** Its name, and its tooltip unless `title` gives another. */
  readonly label: string;
}

export function IconButton({
  icon: Icon,
  size = 16,
  label,
  title = label,
  className = '',
  ...button
}: Props): ReactNode {
  return (
    <button type="button" className={`button icon ${className}`} aria-label={label} title={title} {...button}>
      <Icon size={size} />
    </button>
  );
}
