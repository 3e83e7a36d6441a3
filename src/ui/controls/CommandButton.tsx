import type { LucideIcon } from 'lucide-react';
import { useSyncExternalStore, type ReactNode } from 'react';
import { runCommand } from '../../editor/commands/command';
import { useApp } from '../app/context';
import { commandOf, tooltipOf, type AppCommand } from '../commands';

export function useCommand(id: string): {
  command: AppCommand;
  isEnabled: boolean;
  isOn: boolean | undefined;
  run: () => void;
} {
  const app = useApp();
  const command = commandOf(id);
  const subscribe = (listener: () => void): (() => void) => {
    const unsubscribes = [
      ...[app.editor.store, app.player.speakers.store, app.page].map((store) => store.subscribe(listener)),
      // No command depends on the picture, which changes sixty times a second.
      app.player.store.subscribe((now, old) => (now.frame === old.frame || now.start !== old.start) && listener()),
    ];
    return () => unsubscribes.forEach((unsubscribe) => unsubscribe());
  };
  const isEnabled = useSyncExternalStore(subscribe, () => command.isEnabled?.(app.editor.state) ?? true);
  const isOn = useSyncExternalStore(subscribe, () => command.isOn?.(app.editor.state, app));
  return { command, isEnabled, isOn, run: () => runCommand(command, app) };
}

/** A double click runs these once. Others, such as Undo, are meant to be clicked in quick succession. */
const MAKES_OR_REMOVES = /\.(add|duplicate|delete|remove|download)/;

interface Props {
  readonly id: string;
  readonly icon?: LucideIcon;
  readonly className?: string;
  /** Without children, the command's label is the button's name only. */
  readonly children?: ReactNode;
}

export function CommandButton({ id, icon: Icon, className = '', children }: Props): ReactNode {
  const { command, isEnabled, isOn, run } = useCommand(id);
  return (
    <button
      type="button"
      className={`button ${children ? '' : 'icon'} ${className}`}
      aria-label={children ? undefined : command.label}
      aria-pressed={isOn}
      title={tooltipOf(command)}
      disabled={!isEnabled}
      data-once={MAKES_OR_REMOVES.test(id) || undefined}
      onClick={run}
    >
      {Icon && <Icon size={16} />}
      {children}
    </button>
  );
}
