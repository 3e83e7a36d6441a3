import type { Command } from './command';
import { EDITING_COMMANDS } from './editing';
import { OPTION_COMMANDS } from './options';
import { SPRITE_COMMANDS } from './sprites';
import { STRUCTURE_COMMANDS } from './structure';

/** The commands that need no page. `ui/commands` adds the rest. */
export const EDITOR_COMMANDS: readonly Command[] = [
  ...EDITING_COMMANDS,
  ...SPRITE_COMMANDS,
  ...STRUCTURE_COMMANDS,
  ...OPTION_COMMANDS,
];
