import { Check, ChevronRight } from 'lucide-react';
import { ContextMenu, DropdownMenu, type Menubar } from 'radix-ui';
import { useEffect, useRef, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { useApp } from '../app/context';
import { showKeys } from '../commands';
import { focusWorkCanvas } from '../commands/focus';
import { useCommand } from './CommandButton';
import { IconButton } from './IconButton';

/** A command's id, `-` for a rule, a submenu, or an action that belongs to this menu alone. */
export type MenuEntry =
  | string
  | { readonly label: string; readonly entries: readonly MenuEntry[] }
  | { readonly label: string; readonly run: () => void; readonly isOn?: boolean };

type Kit = typeof Menubar | typeof ContextMenu | typeof DropdownMenu;
type Choose = (action: () => void) => void;

interface ItemProps {
  readonly kit: Kit;
  readonly label: string;
  readonly keys?: string;
  readonly isOn?: boolean;
  readonly isEnabled?: boolean;
  readonly onSelect: () => void;
  readonly onPointedAt?: (isPointedAt: boolean) => void;
}

function Item({ kit: Kit, label, keys, isOn, isEnabled = true, onSelect, onPointedAt }: ItemProps): ReactNode {
  const Row = isOn === undefined ? Kit.Item : Kit.CheckboxItem;
  return (
    <Row
      className="menu-item"
      disabled={!isEnabled}
      onSelect={onSelect}
      onFocus={() => onPointedAt?.(true)}
      onBlur={() => onPointedAt?.(false)}
      {...(isOn !== undefined && { checked: isOn })}
    >
      <span className="menu-check">{isOn && <Check size={14} />}</span>
      {label}
      {keys && <kbd aria-hidden>{showKeys(keys)}</kbd>}
    </Row>
  );
}

function CommandItem({ kit, id, choose }: { kit: Kit; id: string; choose: Choose }): ReactNode {
  const { command, isEnabled, isOn, run } = useCommand(id);
  const { editor } = useApp();
  const { area } = command;
  // A menu that closes takes its items away without a blur.
  useEffect(() => area && (() => editor.set({ marquee: null })), [editor, area]);
  return (
    <Item
      kit={kit}
      label={command.label}
      keys={command.keys?.[0]}
      isOn={isOn}
      isEnabled={isEnabled}
      onSelect={() => choose(run)}
      onPointedAt={area && ((isPointedAt) => editor.set({ marquee: isPointedAt ? area(editor.state) : null }))}
    />
  );
}

function Entries({
  kit: Kit,
  entries,
  choose,
}: {
  kit: Kit;
  entries: readonly MenuEntry[];
  choose: Choose;
}): ReactNode {
  return entries.map((entry, index) => {
    if (entry === '-') return <Kit.Separator key={index} className="menu-rule" />;
    if (typeof entry === 'string') return <CommandItem key={index} kit={Kit} id={entry} choose={choose} />;
    if ('run' in entry)
      return <Item key={index} kit={Kit} label={entry.label} isOn={entry.isOn} onSelect={() => choose(entry.run)} />;
    return (
      <Kit.Sub key={index}>
        <Kit.SubTrigger className="menu-item">
          <span className="menu-check" />
          {entry.label}
          <ChevronRight size={14} className="menu-more" />
        </Kit.SubTrigger>
        <Kit.Portal>
          <Kit.SubContent className="menu" alignOffset={-5}>
            <Entries kit={Kit} entries={entry.entries} choose={choose} />
          </Kit.SubContent>
        </Kit.Portal>
      </Kit.Sub>
    );
  });
}

/** A choice runs once the menu has closed, or the menu would take the focus back from whatever the choice gave it to. */
export function MenuContent({ kit: Kit, entries }: { kit: Kit; entries: readonly MenuEntry[] }): ReactNode {
  const chosen = useRef<(() => void) | null>(null);
  const onClosed = (event: Event): void => {
    const action = chosen.current;
    chosen.current = null;
    if (!action) return;
    event.preventDefault();
    focusWorkCanvas();
    action();
  };
  return (
    <Kit.Portal>
      <Kit.Content
        className="menu"
        // A long menu scrolls.
        tabIndex={0}
        collisionPadding={8}
        onCloseAutoFocus={onClosed}
        {...(Kit !== ContextMenu && { align: 'start', sideOffset: 4 })}
      >
        <Entries kit={Kit} entries={entries} choose={(action) => (chosen.current = action)} />
      </Kit.Content>
    </Kit.Portal>
  );
}

export function WithContextMenu({
  entries,
  isOff,
  children,
}: {
  entries: readonly MenuEntry[];
  isOff?: boolean;
  children: ReactElement;
}): ReactNode {
  return (
    <ContextMenu.Root modal={false}>
      <ContextMenu.Trigger asChild disabled={isOff}>
        {children}
      </ContextMenu.Trigger>
      <MenuContent kit={ContextMenu} entries={entries} />
    </ContextMenu.Root>
  );
}

export function MenuButton({
  entries,
  ...button
}: ComponentProps<typeof IconButton> & { entries: readonly MenuEntry[] }): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>
        <IconButton {...button} />
      </DropdownMenu.Trigger>
      <MenuContent kit={DropdownMenu} entries={entries} />
    </DropdownMenu.Root>
  );
}
