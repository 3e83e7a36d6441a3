import { Command } from 'cmdk';
import type { ReactNode } from 'react';
import { runCommand } from '../../editor/commands/command';
import { useApp } from '../app/context';
import { commandsByHeading, showKeys, type AppCommand } from '../commands';
import { focusWorkCanvas } from '../commands/focus';
import { Modal } from '../controls/Modal';
import { matches } from '../controls/SearchBox';

/** Every word must be there. A name that begins with the search comes first. */
function rank(_id: string, search: string, [label = '', heading = '']: string[] = []): number {
  if (!matches(search, label, heading)) return 0;
  const shorterFirst = label.length / 1000;
  if (label.toLowerCase().startsWith(search.trim().toLowerCase())) return 1 - shorterFirst;
  const score = matches(search, label) ? 0.6 : 0.3;
  return score - shorterFirst;
}

export function CommandPalette(): ReactNode {
  const app = useApp();
  const groups = commandsByHeading(
    ({ id, isEnabled }) => id !== 'help.commands' && (isEnabled?.(app.editor.state) ?? true),
  );
  const choose = (command: AppCommand): void => {
    app.page.setState({ dialog: null });
    // After the dialog has let go of the focus.
    setTimeout(() => {
      focusWorkCanvas();
      runCommand(command, app);
    });
  };
  return (
    <Modal title="Search commands" className="palette">
      <Command label="Search commands" filter={rank} loop>
        <Command.Input className="input" placeholder="Type a command…" />
        <Command.List>
          <Command.Empty className="empty">No command matches.</Command.Empty>
          {groups.flatMap(([heading, commands]) =>
            commands.map((command) => (
              <Command.Item
                key={command.id}
                value={command.id}
                keywords={[command.label, heading]}
                className="menu-item"
                onSelect={() => choose(command)}
              >
                <span className="quiet palette-heading">{heading}</span>
                {command.label}
                {command.keys?.[0] && <kbd>{showKeys(command.keys[0])}</kbd>}
              </Command.Item>
            )),
          )}
        </Command.List>
      </Command>
    </Modal>
  );
}
