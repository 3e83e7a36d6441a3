import { Funnel } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactNode } from 'react';
import { useEditor } from '../app/context';
import { MenuContent, type MenuEntry } from '../controls/menus';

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
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger
        className={`button icon small ${byte ? 'lit' : 'bare'}`}
        aria-label="Filter by flag"
        title="Filter by flag"
      >
        <Funnel size={16} />
      </DropdownMenu.Trigger>
      <MenuContent kit={DropdownMenu} entries={entries} />
    </DropdownMenu.Root>
  );
}
