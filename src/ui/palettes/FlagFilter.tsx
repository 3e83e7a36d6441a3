import { Funnel } from 'lucide-react';
import type { ReactNode } from 'react';
import { useEditor } from '../app/context';
import { MenuButton, type MenuEntry } from '../controls/menus';

/** Chooses the flags that a sprite must have to be shown. */
export function FlagFilter({ byte, onChange }: { byte: number; onChange: (byte: number) => void }): ReactNode {
  const flags = useEditor(({ project }) => project.flags);
  const entries: MenuEntry[] = [
    { label: 'All sprites', isOn: byte === 0, run: () => onChange(0) },
    '-',
    ...flags.map(({ name }, bit) => ({
      label: `${bit} ${name || '(free)'}`,
      isOn: (byte & (1 << bit)) !== 0,
      run: () => onChange(byte ^ (1 << bit)),
    })),
  ];
  return (
    <MenuButton
      icon={Funnel}
      className={`small ${byte ? 'lit' : 'bare'}`}
      label="Filter by flag"

      entries={entries}
    />
  );
}
