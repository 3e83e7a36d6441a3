import { EDITOR_COMMANDS } from '../../editor/commands';
import type { Command } from '../../editor/commands/command';
import type { App } from '../app/app';
import { CLIPBOARD_COMMANDS } from './clipboard';
import { FILE_COMMANDS } from './file';
import { PAGE_COMMANDS } from './page';
import { PLAY_COMMANDS } from './play';
import { SOUND_COMMANDS, withSoundPaneAction } from './sound';
import { SPRITE_DIALOG_COMMANDS } from './sprites';

export type AppCommand = Command<App>;

export const COMMANDS: readonly AppCommand[] = [
  ...FILE_COMMANDS,
  ...PLAY_COMMANDS,
  ...CLIPBOARD_COMMANDS,
  ...EDITOR_COMMANDS,
  ...PAGE_COMMANDS,
  ...SPRITE_DIALOG_COMMANDS,
  ...SOUND_COMMANDS,
].map(withSoundPaneAction);

export function commandOf(id: string): AppCommand {
  const command = COMMANDS.find((each) => each.id === id);
  if (!command) throw new Error(`There is no command "${id}".`);
  return command;
}

/** Headings for the command palette and the shortcut sheet, by the first part of a command's id. */
const HEADINGS: Readonly<Record<string, string>> = {
  file: 'File',
  play: 'Play',
  edit: 'Edit',
  tool: 'Level tools',
  pixelTool: 'Sprite tools',
  sprite: 'Sprite tools',
  frame: 'Frames and colours',
  frames: 'Frames and colours',
  colour: 'Frames and colours',
  sound: 'Sound',
  brush: 'Brush',
  level: 'Level',
  layer: 'Layer',
  option: 'View',
  view: 'View',
  pane: 'View',
  game: 'Game',
  help: 'Help',
};

export function commandsByHeading(isWanted: (command: AppCommand) => boolean): [string, AppCommand[]][] {
  return [...new Set(Object.values(HEADINGS))]
    .map((heading): [string, AppCommand[]] => [
      heading,
      COMMANDS.filter((command) => HEADINGS[command.id.split('.')[0]!] === heading && isWanted(command)),
    ])
    .filter(([, commands]) => commands.length > 0);
}

export function showKeys(keys: string): string {
  const modifier = /Mac|iP/.test(navigator.userAgent) ? 'Cmd' : 'Ctrl';
  return keys.replace('Escape', 'Esc').replace('Ctrl', modifier);
}

export function tooltipOf({ label, keys = [] }: AppCommand): string {
  return keys[0] ? `${label} (${showKeys(keys[0])})` : label;
}
